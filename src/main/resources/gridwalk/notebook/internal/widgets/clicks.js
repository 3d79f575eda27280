// Sends the clicks on every live board to its kernel. A board is redrawn at each move, so the page itself listens.
if (!window.gridwalkHearsClicks) {
  window.gridwalkHearsClicks = true;
  const logOf = (element) => element.closest?.(".gw-sliders")?.querySelector(".gw-clicks input");
  const boardOf = (log) => log.closest(".gw-sliders").querySelector(".gw-game table[data-board]");
  const shapeOf = (table) => table.dataset.board.split(" ").map(Number);

  const send = (log, move) => {
    log.value += `${move};`;
    log.closest(".gw-sliders").dataset.sent = log.value.length;
    log.dispatchEvent(new Event("input", { bubbles: true }));
  };

  // The hidden box keeps the focus while the board is replaced, so it takes the keys.
  const prepare = (log) =>
    Object.assign(log, { readOnly: true, ariaLabel: "The board. The arrows move, Enter plays, and Backspace undoes." });

  const placeCursor = (log, row, column) => {
    const panel = log.closest(".gw-sliders");
    const [top, rows, columns] = shapeOf(boardOf(log));
    log.cursor = [Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(columns - 1, column))];
    log.rule ??= panel.appendChild(document.createElement("style"));
    const own = [...panel.classList].find((name) => /^gw-[0-9a-f]{8}-/.test(name));
    const cell = `tr:nth-child(${top + log.cursor[0] + 1}) > :nth-child(${log.cursor[1] + 1})`;
    log.rule.textContent = `.${own}:has(.gw-clicks input:focus) .gw-game ${cell} { outline: 3px dashed #1e88e5; }`;
  };

  document.addEventListener("click", ({ target }) => {
    const log = logOf(target);
    const cell = log && target.closest("td");
    if (log && target.dataset.move) send(log, target.dataset.move);
    if (!cell || cell.closest("table") !== boardOf(log)) return;
    const [top, rows, columns] = shapeOf(boardOf(log));
    const [row, column] = [cell.parentNode.rowIndex - top, cell.cellIndex];
    if (row >= 0 && row < rows && column < columns) send(log, `${row} ${column}`);
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target === logOf(target) && boardOf(target)) placeCursor(prepare(target), ...(target.cursor ?? [0, 0]));
  });

  const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const press = (event) => {
    const [log, way] = [logOf(event.target), WAYS[event.key]];
    if (event.target !== log || !log.cursor || event.shiftKey) return;
    if (way) placeCursor(log, log.cursor[0] + way[0], log.cursor[1] + way[1]);
    else if (event.key === "Enter" || event.key === " ") send(log, log.cursor.join(" "));
    else if (event.key === "Backspace") send(log, "undo");
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("keydown", press, true);
}
