// Offers each long solution's lines shuffled, as a step between the hints and the solution.
// The site loads this file too. A page on a USB stick cannot load modules, so it imports and exports nothing.
{
  const FEWEST_LINES = 6;
  const PROSE = ".jp-RenderedMarkdown, .prose";
  const MOVES = { ArrowUp: -1, ArrowDown: 1 };
  const SOLVED = "That is the solution's order. Copy it into your cell, above the check, and run it.";
  const UNSOLVED = "Any order that passes the check is right. To try yours, copy it into your cell and run it.";

  // JupyterLab makes a cell's elements anew whenever it renders it, so the work is kept here, by the solution's text.
  const attempts = new Map();
  const seen = new WeakSet();

  const add = (parent, tag, properties = {}) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));

  const shuffled = (lines) => {
    const order = [];
    for (const line of lines) order.splice(Math.floor(Math.random() * (order.length + 1)), 0, line);
    return order.every((line, index) => line === lines[index]) ? shuffled(lines) : order;
  };

  const fill = (puzzle, solution, order) => {
    let held = null;
    add(puzzle, "p", { textContent: "Click a line, then the place where it belongs. Or use Enter, ↑ and ↓." });
    const list = add(puzzle, "div", { className: "gw-puzzle-lines", role: "group", ariaLabel: "The lines" });
    const rows = order.map((_, index) => add(list, "button", { type: "button", onclick: () => choose(index) }));
    const footer = add(puzzle, "p");
    add(footer, "button", { type: "button", textContent: "Copy", onclick: copy });
    const status = add(footer, "span", { role: "status" });
    const spare = add(puzzle, "textarea", { hidden: true, readOnly: true, ariaLabel: "The lines, to copy" });

    function draw(current) {
      const isSolved = order.join("\n") === solution;
      rows.forEach((row, index) => {
        Object.assign(row, { textContent: order[index], tabIndex: index === current ? 0 : -1 });
        row.ariaPressed = index === held;
      });
      puzzle.classList.toggle("gw-puzzle-solved", isSolved);
      status.textContent = isSolved ? SOLVED : UNSOLVED;
      spare.hidden = true;
    }

    function goTo(index, keepsHold) {
      if (held !== null) order.splice(index, 0, ...order.splice(held, 1));
      held = keepsHold ? index : null;
      draw(index);
      rows[index].focus();
    }

    function choose(index) {
      goTo(index, held === null);
    }

    async function copy() {
      spare.value = `${order.join("\n")}\n`;
      try {
        await navigator.clipboard.writeText(spare.value);
        status.textContent = "Copied. Paste it over the method in your cell, keep the check below it, and run it.";
      } catch {
        // A page that is served over plain HTTP has no clipboard.
        status.textContent = "Copy the text that is selected below.";
        spare.hidden = false;
        spare.focus();
        spare.select();
      }
    }

    list.addEventListener("keydown", (event) => {
      if (!MOVES[event.key]) return;
      event.preventDefault();
      event.stopPropagation();
      const index = rows.indexOf(event.target) + MOVES[event.key];
      if (rows[index]) goTo(index, held !== null);
    });
    draw(0);
  };

  const offerPuzzle = (fold) => {
    const blocks = fold.querySelectorAll("pre");
    if (fold.querySelector("summary")?.textContent.trim() !== "Solution" || blocks.length !== 1) return;
    const lines = blocks[0].textContent.match(/^.*\S/gm) ?? [];
    if (lines.length < FEWEST_LINES || new Set(lines).size === 1) return;
    const solution = lines.join("\n");
    if (!attempts.has(solution)) attempts.set(solution, { order: shuffled(lines), isOpen: false });
    const attempt = attempts.get(solution);

    const puzzle = Object.assign(document.createElement("details"), { className: "gw-puzzle", open: attempt.isOpen });
    // The lines are drawn only when they are first wanted, and before a slide is fitted round them.
    const prepare = () => puzzle.childElementCount === 1 && fill(puzzle, solution, attempt.order);
    add(puzzle, "summary", { textContent: "Put the lines in order", onclick: prepare });
    if (attempt.isOpen) prepare();
    puzzle.addEventListener("toggle", () => {
      attempt.isOpen = puzzle.open;
      prepare();
    });
    fold.before(puzzle);
  };

  // JupyterLab would answer Enter, or two quick clicks, by showing the cell's source with the solution in it.
  const keepFromEditor = (event) => {
    const isPlainEnter = event.key === "Enter" && !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
    if (isPlainEnter || (event.type === "dblclick" && event.target.closest(".gw-puzzle"))) event.stopPropagation();
  };

  const search = (element) => {
    for (const fold of element.matches("details") ? [element] : element.querySelectorAll("details")) {
      if (seen.has(fold) || !fold.closest(PROSE)) continue;
      seen.add(fold);
      for (const type of ["keydown", "dblclick"]) fold.addEventListener(type, keepFromEditor);
      offerPuzzle(fold);
    }
  };

  // Only what has just been added is searched, so a long notebook costs no more than a short one.
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) if (node.firstElementChild) search(node);
    }
  }).observe(document.body, { childList: true, subtree: true });
  search(document.body);
}
