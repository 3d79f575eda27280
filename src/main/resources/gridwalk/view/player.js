// Replays a recording made by Film.java. It knows tiles, marks and arrows, and nothing of any problem.
(async (root) => {
  const TILE = 100; // a tile's side in the board's own units
  const SPEEDS = [1, 2, 5, 20, 100]; // frames a second

  const packed = Uint8Array.from(atob(root.dataset.film), (letter) => letter.charCodeAt(0));
  const film = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  const last = film.frames.length - 1;
  let position = 0;
  let timer = null;

  function attach(parent, element, attributes, text) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return parent.appendChild(element);
  }
  const html = (parent, tag, attributes = {}, text = "") =>
    attach(parent, document.createElement(tag), attributes, text);
  const svg = (parent, tag, attributes = {}, text = "") =>
    attach(parent, document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, text);

  function drawTile([x, y, text, fill, ink, mark]) {
    if (fill) svg(board, "rect", { x: x * TILE + 2, y: y * TILE + 2, width: TILE - 4, height: TILE - 4, fill });
    const size = Math.min(fill ? 52 : 34, (fill ? 124 : 165) / Math.max(1, text.length));
    const middle = { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
    svg(words, "text", { ...middle, "font-size": size, fill: ink ?? "currentColor" }, text);
    if (fill && mark !== "NONE") drawMark([[x, y], mark]);
  }

  function drawMark([[x, y], mark]) {
    const [colour, badge] = film.marks[mark];
    const box = { x: x * TILE + 5, y: y * TILE + 5, width: TILE - 10, height: TILE - 10 };
    svg(board, "rect", { ...box, fill: "none", stroke: colour, "stroke-width": 8 });
    svg(words, "circle", { cx: (x + 0.85) * TILE, cy: (y + 0.15) * TILE, r: 15, fill: colour });
    svg(words, "text", { x: (x + 0.85) * TILE, y: (y + 0.15) * TILE, "font-size": 24, fill: "#fff" }, badge);
  }

  function drawArrow([[x0, y0], [x1, y1]]) {
    const end = Math.hypot(x1 - x0, y1 - y0) * TILE - 32;
    const angle = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
    svg(board, "path", {
      d: `M32 -4H${end - 22}V-14L${end} 0L${end - 22} 14V4H32Z`,
      transform: `translate(${(x0 + 0.5) * TILE} ${(y0 + 0.5) * TILE}) rotate(${angle})`,
      fill: "#9c27b0",
      stroke: "#fff",
      "stroke-width": 2,
    });
  }

  // A frame gives places from its own window's corner, and only the tiles that have changed.
  function drawBoard(frame, past) {
    const tiles = new Map();
    for (const earlier of past) {
      for (const [column, row, ...look] of earlier.tiles) {
        const x = column + earlier.corner[0] - frame.corner[0];
        const y = row + earlier.corner[1] - frame.corner[1];
        if (x >= 0 && x < film.columns && y >= 0 && y < film.rows) tiles.set(y * film.columns + x, [x, y, ...look]);
      }
    }
    board.replaceChildren();
    words.replaceChildren();
    tiles.forEach(drawTile);
    frame.marks.forEach(drawMark);
    frame.arrows.forEach(drawArrow);
  }

  function drawMap(past) {
    const trail = past.map((earlier) => earlier.trail).filter(Boolean);
    const xs = trail.map(([x]) => x);
    const ys = trail.map(([, y]) => y);
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const scale = 92 / Math.max(6, right - left, bottom - top);
    const spot = ([x, y]) => [(x - (left + right) / 2) * scale, (y - (top + bottom) / 2) * scale];
    const paths = new Map();
    trail.forEach((point, index) => {
      const [, , colour, joined] = point;
      if (joined) paths.set(colour, `${paths.get(colour) ?? ""}M${spot(trail[index - 1])}L${spot(point)}`);
    });
    map.replaceChildren();
    const width = Math.min(1, Math.max(0.3, scale / 5));
    for (const [stroke, d] of paths) svg(map, "path", { d, stroke, "stroke-width": width, "stroke-linecap": "round" });
    const [cx, cy] = spot(trail.at(-1));
    svg(map, "circle", { cx, cy, r: 2, fill: "#d7301f" });
  }

  function show(index) {
    position = Math.max(0, Math.min(last, index));
    const frame = film.frames[position];
    const past = film.frames.slice(0, position + 1);
    drawBoard(frame, past);
    if (map) drawMap(past);
    heading.textContent = frame.heading + (frame.event ? ` — ${frame.event}` : "");
    sentence.textContent = frame.sentence;
    scrub.value = position;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    playButton.textContent = "Play";
  }

  function play() {
    if (position === last) show(0);
    const rate = Number(speed.value);
    const stride = Math.ceil(rate / 20);
    playButton.textContent = "Pause";
    timer = setInterval(
      () => {
        show(position + stride);
        if (position === last || !root.isConnected) pause();
      },
      (1000 * stride) / rate,
    );
  }

  function go(index) {
    pause();
    show(index);
  }

  function nextEvent() {
    const index = film.frames.findIndex((frame, at) => at > position && frame.event);
    go(index < 0 ? last : index);
  }

  const actions = [
    ["First", "Home", () => go(0)],
    ["Back", "ArrowLeft", () => go(position - 1)],
    ["Play", " ", () => (timer ? pause() : play())],
    ["Next", "ArrowRight", () => go(position + 1)],
    ["Last", "End", () => go(last)],
    ["Next event", "n", nextEvent],
  ];

  root.querySelector(".gw-live")?.remove();
  const live = html(root, "div", { class: "gw-live", tabindex: 0, role: "group", "aria-label": film.title });
  const controls = html(live, "div", { class: "gw-controls" });
  const buttons = actions.map(([name, , action]) => {
    const button = html(controls, "button", { type: "button" }, name);
    button.addEventListener("click", () => {
      action();
      live.focus({ preventScroll: true });
    });
    return button;
  });
  const playButton = buttons[2];
  playButton.className = "gw-play";

  const scrub = html(controls, "input", { type: "range", min: 0, max: last, "aria-label": "Position" });
  scrub.addEventListener("input", () => go(Number(scrub.value)));
  const speed = html(controls, "select", { "aria-label": "Speed" });
  for (const rate of SPEEDS) html(speed, "option", { value: rate }, `${rate} a second`);
  speed.addEventListener("change", () => {
    if (!timer) return;
    pause();
    play();
  });

  const stage = html(live, "div", { class: "gw-stage" });
  // A step that wraps round needs room for its arrow to leave the board.
  const leaves = ([, [x, y]]) => x >= film.columns || y >= film.rows;
  const margin = film.frames.some((frame) => frame.arrows.some(leaves)) ? 0.4 : 0;
  const [columns, rows] = [film.columns + margin, film.rows + margin];
  const pixels = Math.min(64, 480 / columns, 430 / rows);
  const frameBox = svg(stage, "svg", {
    class: "gw-board",
    role: "img",
    "aria-label": "The board at this step",
    viewBox: `0 0 ${columns * TILE} ${rows * TILE}`,
    width: columns * pixels,
    height: rows * pixels,
  });
  const board = svg(frameBox, "g");
  const words = svg(frameBox, "g");
  const story = html(stage, "div", { class: "gw-story" });
  const heading = html(story, "div", { class: "gw-heading" });
  const sentence = html(story, "div", { class: "gw-sentence", "aria-live": "polite" });
  const mapAttributes = { class: "gw-map", role: "img", "aria-label": "The path so far", viewBox: "-50 -50 100 100" };
  const map = film.frames[0].trail ? svg(story, "svg", mapAttributes) : null;
  html(live, "div", { class: "gw-keys" }, "Click the player, then: ← → step, Space plays, N next event, Home, End.");

  // Only these keys are kept from JupyterLab, so Shift+Enter and the rest work as ever.
  live.addEventListener("keydown", (event) => {
    const action = actions.find(([, key]) => key.toLowerCase() === event.key.toLowerCase());
    const ownsKey = event.target === speed || (event.key === " " && buttons.includes(event.target));
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if (ownsKey) return;
    event.preventDefault();
    action[2]();
  });

  show(0);
  root.classList.add("gw-playing");
})(document.currentScript.closest(".gw-player"));
