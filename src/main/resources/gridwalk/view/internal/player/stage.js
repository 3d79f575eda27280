// Draws a frame's board and its map. It knows cells, highlights, arrows and paths, and nothing of any problem.
// biome-ignore lint/correctness/noUnusedVariables: player.js follows it in the same script.
const makeStage = (film, boardParent, mapParent, isTight) => {
  const CELL = 100; // A cell's side, in the board's own units.

  const middle = (place) => (place + 0.5) * CELL;

  // A step that wraps round needs room for its arrow to leave the board.
  const leaves = ({ arrows }) => arrows.some((place, i) => place >= (i % 2 ? film.columns : film.rows));
  const margin = film.frames.some(leaves) ? 0.4 : 0;
  // A quiz gives its room to the cells that can be clicked, and none to the margin where jumps leave a board.
  const isUsed = (row, column) =>
    [0, film.frames.length - 1].some((index) => film.faceAt(index, row, column)?.join(""));
  const blankBefore = (length, across, isUsedAt) =>
    Array.from({ length }).findIndex((_, place) =>
      Array.from({ length: across }).some((_, other) => isUsedAt(place, other)),
    );
  const sides = [
    blankBefore(film.rows, film.columns, isUsed),
    blankBefore(film.rows, film.columns, (row, column) => isUsed(film.rows - 1 - row, column)),
    blankBefore(film.columns, film.rows, (column, row) => isUsed(row, column)),
    blankBefore(film.columns, film.rows, (column, row) => isUsed(row, film.columns - 1 - column)),
  ];
  const inset = isTight && !film.scrolls ? Math.max(0, Math.min(...sides)) : 0;
  const [columns, rows] = [film.columns + margin - 2 * inset, film.rows + margin - 2 * inset];
  const board = svg(boardParent, "svg", {
    class: "gw-board",
    role: "img",
    "aria-label": "The board at this step",
    viewBox: `${inset * CELL} ${inset * CELL} ${columns * CELL} ${rows * CELL}`,
    preserveAspectRatio: "xMinYMin",
  });
  const [fills, lines, words, badges] = [0, 1, 2, 3].map(() => svg(board, "g"));
  const mapAttributes = { class: "gw-map", role: "img", "aria-label": "The path so far", viewBox: "-50 -50 100 100" };
  const map = film.scrolls && film.longestTrail > 0 ? svg(mapParent, "svg", mapAttributes) : null;

  const cells = Array.from({ length: film.rows * film.columns }, (_, index) => {
    const [row, column] = [Math.floor(index / film.columns), index % film.columns];
    const box = { x: column * CELL + 2, y: row * CELL + 2, width: CELL - 4, height: CELL - 4, fill: "none" };
    return {
      row,
      column,
      box: svg(fills, "rect", box),
      word: svg(words, "text", { x: middle(column), y: middle(row) }),
    };
  });

  function drawCell(cell, face) {
    if (face === cell.face) return;
    cell.face = face;
    const [text, fill, ink] = face ?? [""];
    cell.box.setAttribute("fill", fill ?? "none");
    cell.word.setAttribute("fill", ink ?? "currentColor");
    cell.word.setAttribute("font-size", Math.min(fill ? 52 : 34, (fill ? 124 : 165) / Math.max(1, text.length)));
    cell.word.textContent = text;
  }

  function drawHighlight([row, column, kind]) {
    const [colour, badge] = film.highlights[kind];
    const box = { x: column * CELL + 5, y: row * CELL + 5, width: CELL - 10, height: CELL - 10 };
    const [x, y] = [(column + 0.85) * CELL, (row + 0.15) * CELL];
    svg(lines, "rect", { ...box, fill: "none", stroke: colour, "stroke-width": 8 });
    svg(badges, "circle", { cx: x, cy: y, r: 15, fill: colour });
    svg(badges, "text", { x, y, "font-size": 24, fill: "#fff" }, badge);
  }

  function drawArrow([y0, x0, y1, x1]) {
    const end = Math.hypot(x1 - x0, y1 - y0) * CELL - 32;
    const angle = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
    svg(lines, "path", {
      d: `M32 -4H${end - 22}V-14L${end} 0L${end - 22} 14V4H32Z`,
      transform: `translate(${middle(x0)} ${middle(y0)}) rotate(${angle})`,
      fill: "#9c27b0",
      stroke: "#fff",
      "stroke-width": 2,
    });
  }

  // Each line stops short of its ends by the clearance, to leave the cells' text legible.
  function drawTrail(parent, trail, spot, width, clearance) {
    const paths = new Map();
    trail.forEach((step, index) => {
      if (!step.joined) return;
      const [[x0, y0], [x1, y1]] = [spot(step.before), spot(step)];
      const share = clearance / (Math.hypot(x1 - x0, y1 - y0) || 1);
      const [dx, dy] = [share * (x1 - x0), share * (y1 - y0)];
      const colour = film.trailColours[Math.floor((index / film.longestTrail) * film.trailColours.length)];
      paths.set(colour, `${paths.get(colour) ?? ""}M${x0 + dx} ${y0 + dy}L${x1 - dx} ${y1 - dy}`);
    });
    for (const [stroke, d] of paths)
      svg(parent, "path", { d, stroke, "stroke-width": width, "stroke-linecap": "round" });
  }

  function drawMap(trail) {
    map.replaceChildren();
    if (trail.length === 0) return;
    const range = (axis) =>
      [Math.min, Math.max].map((pick) => trail.map((step) => step[axis]).reduce((a, b) => pick(a, b)));
    const [[left, right], [top, bottom]] = [range("column"), range("row")];
    const scale = 92 / Math.max(6, right - left, bottom - top);
    const spot = ({ row, column }) => [(column - (left + right) / 2) * scale, (row - (top + bottom) / 2) * scale];
    drawTrail(map, trail, spot, Math.min(1, Math.max(0.3, scale / 5)), 0);
    const [cx, cy] = spot(trail.at(-1));
    svg(map, "circle", { cx, cy, r: 2, fill: "#d7301f" });
  }

  function draw(frame) {
    for (const cell of cells) drawCell(cell, frame.faceAt(cell.row, cell.column));
    lines.replaceChildren();
    badges.replaceChildren();
    if (map) drawMap(frame.trail);
    else
      drawTrail(lines, frame.trail, ({ row, column }) => [middle(column - frame.left), middle(row - frame.top)], 5, 25);
    frame.highlights.forEach(drawHighlight);
    frame.arrows.forEach(drawArrow);
  }

  return { draw, cells, rows, columns, hasMap: map !== null };
};
