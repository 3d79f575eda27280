// A trace's player. It is the last of the files that TracePage joins into one script.
(async () => {
  const [MAX_PRINTS, MAX_MARKS, OUTER_CALLS, SHORT_LINE] = [200, 200, 3, 62];
  const trace = await unpack(root.dataset.trace).json();
  const { steps, changes, printed, outermostCalls, seek } = readTapes(
    trace,
    new Uint8Array(await unpack(root.dataset.tapes).arrayBuffer()),
  );
  const last = steps.length - 1;
  const opening = Math.max(
    0,
    steps.findIndex((step) => step.number === trace.opening[0]),
  );
  let current = 0;
  let shownCell = null;
  let isAsking = false;
  const writes = makeWrites({ steps, changes });
  const calls = makeCalls(trace, outermostCalls);
  const hasThings = changes.some(({ target }) => isThing(target) && target.shape !== "BOX");
  let showsTree = calls.isRecursive && !hasThings;

  const lineOf = (site) => trace.sites[site]?.[0];

  const cellOf = (call) => trace.methods[call.method][1];

  function findStep(position, isWanted) {
    let index = position + 1;
    while (index < last && !isWanted(steps[index])) index++;
    return index;
  }
  const depthAt = (position) => steps[position].call?.depth ?? 0;
  const over = (position) => findStep(position, (step) => step.call.depth < depthAt(position) + (step.ended ? 0 : 1));
  const out = (position) => findStep(position, (step) => step.call.depth < depthAt(position));

  function nextBoardChange(position) {
    for (let index = steps[position].changes; index < changes.length; index++) {
      const { target, isRead, step } = changes[index];
      if (isThing(target) && !isRead && step > position) return step;
    }
    return last;
  }

  function goToWriter({ place: { holder: row, index } }) {
    for (let at = steps[current].changes - 1; at >= 0; at--) {
      const change = changes[at];
      const width = change.sizes ? change.after.length : 1;
      if (change.target === row && !change.isRead && index >= change.index && index < change.index + width) {
        if (change.step >= 0) go(change.step);
        return;
      }
    }
  }

  // A line that does not run again goes round to its first run.
  function goToLine(cell, line) {
    const runsIt = (step) => !step.ended && lineOf(step.site) === line && cellOf(step.call) === cell;
    const next = [findStep(current, runsIt), findStep(-1, runsIt)].find((index) => index < last);
    if (next !== undefined) go(next);
  }

  // What a line does can come after the steps of the calls that it makes, so it is looked for up to the line's end.
  function marksAt(position) {
    const marks = new Map();
    function mark({ target, index, sizes, after }, kind) {
      if (!target.shape || marks.size > MAX_MARKS) return;
      if (!marks.has(target)) marks.set(target, new Map());
      const isNew = sizes?.[0] === 0 && (target.shape === "ARRAY" || target.shape === "OBJECT");
      for (let place = index; place < index + (isNew ? 0 : sizes ? Math.min(after.length, MAX_MARKS) : 1); place++) {
        marks.get(target).set(place, [...(marks.get(target).get(place) ?? []), kind]);
      }
    }
    const { changes: start, origin } = steps[position];
    const recent = changes.slice(steps[position - 1]?.changes ?? start, start).filter((change) => !change.isRead);
    for (const change of recent) mark(change, "gw-fresh");
    const { changes: end } = steps[Math.min(last, over(position))];
    for (let index = start; index < end; index++) {
      if (changes[index].step === origin) mark(changes[index], changes[index].isRead ? "gw-read" : "gw-write");
    }
    return { marks, recent };
  }

  // Java gives an assignment a value, but with a semicolon after it nobody asked for that.
  const isSilent = (call) =>
    call &&
    calls.nameOf(call) === "the cell" &&
    /;\s*(\/\/.*)?$/.test(trace.cells[cellOf(call)].split("\n")[lineOf(call.site) - 1]);

  function variablesOf(step, call, site, recent) {
    const describe = (target) => (id) => {
      const value = target.items[id];
      const isChanged = recent.some(
        (change) =>
          (change.target === target && change.index === Number(id)) || (isRow(value) && change.target === value),
      );
      return { name: trace.variables[id][0], value, isChanged };
    };
    const own = (trace.sites[site]?.[1] ?? []).map(describe(call));
    const shared = Object.keys(step.globals.items).map(describe(step.globals));
    const result = (step.call ? step.ended : isSilent(step.last) ? null : step.last)?.result ?? "";
    const all = [
      ...own.filter(({ name, value }) => name !== "this" || value.size !== 0),
      ...shared.filter(({ name, value }) => value !== undefined && !own.some((variable) => variable.name === name)),
      ...(result === "" ? [] : [{ name: step.call ? "returned" : "result", value: result, isChanged: true }]),
    ];
    return [...all, ...outerNodes(call).filter(({ value }) => !all.some((variable) => variable.value === value))];
  }

  // A recursion down a list or a tree sees only its end. The outermost calls hold the rest, which stays in sight.
  function outerNodes(call) {
    const callers = [];
    for (let inner = call; inner?.caller; inner = inner.caller) callers.push([inner.caller, inner.callerSite]);
    const found = new Map();
    for (const [caller, site] of callers.slice(-OUTER_CALLS)) {
      for (const id of trace.sites[site]?.[1] ?? []) {
        const value = caller.items[id];
        const isLinked = isNode(value) || (value?.shape === "OBJECT" && value.items.some(isNode));
        if (isLinked) found.set(value, { name: `${trace.variables[id][0]} of a caller`, value, isOuter: true });
      }
    }
    return [...found.values()].slice(-2);
  }

  function drawSource(cell, line) {
    if (cell !== shownCell) {
      shownCell = cell;
      source.replaceChildren();
      trace.cells[cell].split("\n").forEach((text, index) => {
        html(source, "div", { "data-line": index + 1 }, text).addEventListener("click", () =>
          goToLine(cell, index + 1),
        );
      });
    }
    source.querySelector(".gw-current")?.classList.remove("gw-current");
    const element = source.children[line - 1];
    element?.classList.add("gw-current");
    if (element) reveal(source, element, 2 * element.offsetHeight);
  }

  // Only the panel scrolls. The browser's own scrollIntoView would move the notebook too.
  function reveal(panel, element, margin) {
    const [outer, inner] = [panel.getBoundingClientRect(), element.getBoundingClientRect()];
    const room = Math.max(0, Math.min(margin, (outer.height - inner.height) / 2));
    panel.scrollTop += Math.min(0, inner.top - outer.top - room) + Math.max(0, inner.bottom - outer.bottom + room);
    if (inner.width >= outer.width - 60) return;
    panel.scrollLeft += Math.min(0, inner.left - outer.left - 20) + Math.max(0, inner.right - outer.right + 30);
  }

  function describe(position) {
    const { ended, number, site } = steps[position];
    if (position === last) return trace.ending;
    if (position === opening && trace.opening[1]) return trace.opening[1];
    const skipped = number - (steps[position - 1]?.number ?? -1) - 1;
    if (skipped > 0) return `${count(skipped)} steps before this one were dropped.`;
    return ended ? `${calls.ending(ended)}, and line ${lineOf(site) ?? "?"} goes on.` : "";
  }

  // A call further out can be chosen, to see its line and its variables.
  function draw(position, asks, call = steps[position].call, site = steps[position].site) {
    [current, isAsking] = [position, asks];
    scene.classList.toggle("gw-asks", isAsking);
    seek(position);
    const step = steps[position];
    heading.textContent = position === last ? "The end." : `Step ${count(step.number + 1)} of ${count(trace.length)}.`;
    sentence.textContent = isAsking ? "Which cell does the marked line write?" : describe(position);
    drawSource(cellOf(call ?? steps[last - 1].call), call ? lineOf(site) : 0);
    calls.drawStack(stack, step, call, (...place) => draw(current, isAsking, ...place));
    const { marks, recent } = marksAt(position);
    [things.hidden, tree.hidden] = [showsTree, !showsTree];
    // The marks still decide which part of a large board is in sight, but must not give the answer away.
    const secret = (kind) => isAsking && kind !== "gw-fresh";
    for (const indexes of marks.values()) {
      for (const [index, kinds] of indexes)
        indexes.set(
          index,
          kinds.filter((kind) => !secret(kind)),
        );
    }
    memory.draw(variablesOf(step, call, site, recent), marks);
    if (showsTree) calls.drawTree(tree, position, step.call, go);
    const panel = showsTree ? tree : things;
    const kinds = [
      ".gw-current",
      ".gw-write",
      ".gw-read",
      ".gw-fresh",
      ".gw-name.gw-changed",
      ".gw-nodes .gw-name:not(.gw-outer)",
    ];
    const busiest = kinds.map((kind) => panel.querySelector(kind)).find(Boolean);
    if (busiest) reveal(panel, busiest, 60);
    output.hidden = printed.length === 0;
    output.textContent = printed
      .slice(Math.max(0, step.printed - MAX_PRINTS), step.printed)
      .join("")
      .slice(-20_000);
    output.scrollTop = output.scrollHeight;
  }

  function pick(cell) {
    const reason = writes.reasonAgainst(current, cell.place);
    if (reason !== null) return quiz.refuse(reason);
    cell.classList.add("gw-picked");
    quiz.say("✓ That is the cell.", "right");
    sentence.textContent = "What does the line write there? ";
    const form = html(sentence, "form");
    const box = html(form, "input", { type: "text", size: 8, "aria-label": "The value", autocomplete: "off" });
    html(form, "button", {}, "Answer");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!writes.isValue(current, box.value))
        return quiz.refuse(`It does not write ${box.value.trim() || "nothing"}.`);
      live.focus({ preventScroll: true });
      quiz.accept(writes.explain(current));
    });
    box.focus({ preventScroll: true });
  }

  function toggleTree(position) {
    showsTree = calls.hasTree && !showsTree;
    return position;
  }

  const jumps = [
    ["Over", "o", over],
    ["Out", "u", out],
    ["Next change", "n", nextBoardChange],
    [calls.hasTree ? "Call tree" : "", "t", toggleTree],
    [trace.opening[1] ? "The fault" : "", "p", () => opening],
  ];
  const hint = "O over a call, U out of it, N next change, T call tree";
  const questions = {
    has: writes.has,
    skip: true,
    choices: () => [...things.querySelectorAll("td.gw-cell")],
    describe: (cell) => `The cursor is on ${writes.nameOf(cell.place)}, which holds ${cell.title}.`,
  };
  const title = "A trace, line by line";
  const { live, scene, note, go, quiz } = makeControls(root, { title, last, jumps, hint, draw, questions });
  live.classList.add("gw-tracer");
  scene.className = "gw-replay";

  const widths = trace.cells.flatMap((cell) => cell.split("\n")).map((line) => line.length);
  const isNarrow = widths.filter((width) => width > SHORT_LINE).length <= widths.length / 5;
  const prefersBeside = isNarrow || changes.some(({ target }) => isNode(target));
  const isBare = !hasThings && !calls.hasTree;
  const legend = [
    ["gw-read", "read"],
    ["gw-write", "written"],
    ["gw-fresh", "just changed"],
  ];
  const key = html(note, "span", { class: "gw-keys" }, "The marked line is about to run. Cells: ");
  for (const [kind, name] of legend) html(key, "span", { class: `gw-cell ${kind}` }, name);
  key.append(" Click a cell or a line. ");
  note.append(trace.note);

  const status = html(scene, "div", { class: "gw-status", "aria-live": "polite" });
  const heading = html(status, "b", { class: "gw-heading" });
  const sentence = html(status, "span", { class: "gw-sentence" });
  const code = html(scene, "div", { class: "gw-code" });
  const source = html(code, "div", { class: "gw-source", "aria-label": "The code" });
  const side = html(code, "div", { class: "gw-side" });
  const stack = html(side, "div", { class: "gw-calls", "aria-label": "The calls in progress, the innermost first" });
  const output = html(side, "div", { class: "gw-printed", "aria-label": "Printed so far" });
  const plain = html(scene, "div", { class: "gw-plain" });
  const things = html(scene, "div", { class: "gw-things gw-scrolls", tabindex: 0, "aria-label": "The objects" });
  const tree = html(scene, "div", { class: "gw-things gw-scrolls", tabindex: 0, "aria-label": "The calls as a tree" });
  const onCell = (cell) => (isAsking ? pick(cell) : goToWriter(cell));
  const nodesHaveOwners = changes.some(({ target, after }) => isThing(target) && !isNode(target) && isNode(after));
  const memory = makeMemory(plain, things, { shades: trace.shades, nodesHaveOwners, onCell });
  // A click must leave the arrow keys stepping. They scroll a panel only for one who has come to it by Tab.
  for (const panel of [things, tree]) {
    panel.addEventListener(
      "click",
      () => document.activeElement.matches("input") || live.focus({ preventScroll: true }),
    );
  }
  if (quiz) quiz.begin();
  else go(opening);
  // A notebook may build an output before it shows it, and the line can be scrolled to only once it has a size.
  new ResizeObserver(() => {
    // A low window has no room for the objects below the code, and a narrow one none beside it.
    const isBeside = scene.clientWidth > 560 && (prefersBeside || window.innerHeight <= 600);
    scene.className = `gw-replay ${isBare ? "gw-empty" : isBeside ? "gw-beside" : ""}`;
    scene.classList.toggle("gw-asks", isAsking);
    // A phone's keyboard resizes the page, and must not take the form away.
    if (!sentence.querySelector("form")) draw(current, isAsking);
  }).observe(scene);
})();
