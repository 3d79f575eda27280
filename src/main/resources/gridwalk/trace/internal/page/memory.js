// Draws a step's variables: plain values as words, and things as cards with each one's contents to its right.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const makeMemory = (plain, panel, { shades, nodesHaveOwners, onCell }) => {
  const [FIRST_BUDGET, NODE_GAP, OWNER_LETTERS] = [120, 24, 18];
  let budget = FIRST_BUDGET;
  let latest = null;

  function redraw() {
    const focused = document.activeElement?.id;
    draw(...latest, true);
    (panel.querySelector(`[id="${focused}"]`) ?? panel).focus({ preventScroll: true });
  }

  function onMove(thing, axis, first) {
    thing.corner[axis] = first;
    thing.isMovedByHand = true;
    redraw();
  }

  function openMore() {
    budget *= 2;
    redraw();
  }

  function roomIn() {
    const size = Number.parseFloat(getComputedStyle(panel).fontSize);
    const rows = Math.max(5, Math.floor(panel.clientHeight / (1.4 * size + 2)) - 4);
    return { width: panel.clientWidth || 600, letter: 0.62 * size, rows };
  }

  // All nodes of a structure get the room of its largest, which is known only once they are drawn.
  function spread({ element, structure, members }) {
    const cards = members.map(([, place]) => place.lastChild);
    const pitch = structure.pitch;
    const isTree = forwardLinks(members[0][0]).length > 1;
    pitch[0] = Math.max(pitch[0], ...cards.map((card) => card.offsetWidth + (isTree ? 4 : NODE_GAP)));
    pitch[1] = Math.max(pitch[1], ...members.map(([, place]) => place.offsetHeight + (isTree ? -6 : 8)));
    const all = [...structure.places.values()];
    const spotOf = (node) => structure.places.get(node);
    element.style.width = `${(Math.max(...all.map(([x]) => x)) + 1) * pitch[0]}px`;
    element.style.height = `${(Math.max(...members.map(([node]) => spotOf(node)[1])) + 1) * pitch[1] + 16}px`;
    for (const [node, place] of members) {
      Object.assign(place.style, { left: `${spotOf(node)[0] * pitch[0]}px`, top: `${spotOf(node)[1] * pitch[1]}px` });
    }
  }

  function draw(variables, marks, isByHand) {
    latest = [variables, marks];
    if (!isByHand) for (const thing of marks.keys()) thing.isMovedByHand = false;
    const room = roomIn();
    const drawn = takeCensus(variables, marks, room, budget);
    for (const [thing, { host }] of drawn) if (host && marks.has(thing) && !isByHand) host.isMovedByHand = false;
    plain.replaceChildren();
    for (const { name, value, isChanged } of variables) {
      const entry = drawn.get(value);
      const isLoneBox = value?.shape === "BOX" && isFlat(value) && entry.names.length + entry.holders.length === 1;
      if (isLoneBox) drawn.delete(value);
      if (drawn.has(value)) continue;
      html(plain, "span", { class: `gw-variable${isChanged ? " gw-changed" : ""}` }, `${name} = ${brief(value)}`);
    }

    const scroll = [panel.scrollLeft, panel.scrollTop];
    panel.replaceChildren();
    const sheet = html(panel, "div", { class: "gw-sheet" });
    const cards = makeCards({ drawn, marks, shades, onCell, onMove });
    const perRow = ({ fields }) => {
      const width = fields.reduce((sum, name) => sum + Math.max(4, 0.8 * name.length) + 1, 0) * room.letter + NODE_GAP;
      return Math.max(3, Math.floor((room.width - (nodesHaveOwners ? OWNER_LETTERS * room.letter : 0)) / width));
    };
    const [claimed, groups] = [new Set(), []];

    // Returns the things that share one element: a whole structure of nodes, or else the thing alone.
    function claim(thing) {
      if (claimed.has(thing) || drawn.get(thing).host) return null;
      const structure = isNode(thing) ? structureOf(thing, drawn, perRow(thing), room.width) : null;
      const things = structure ? [...structure.places.keys()].filter((node) => drawn.has(node)) : [thing];
      for (const each of things) claimed.add(each);
      return { structure, things };
    }

    function drawBranch(parent, { structure, things }) {
      const branch = html(parent, "div", { class: structure ? "gw-branch gw-downward" : "gw-branch" });
      const element = structure ? html(branch, "div", { class: "gw-nodes" }) : branch;
      const before = cards.dots.length;
      const members = things.map((thing) => [thing, cards.draw(element, thing, structure?.places.get(thing)[2])]);
      if (structure) groups.push({ element, structure, members });
      const children = cards.dots.slice(before).flatMap(({ target }) => claim(target) ?? []);
      const column = children.length > 0 && html(branch, "div", { class: "gw-held" });
      for (const child of children) drawBranch(column, child);
    }

    // The oldest come first, so that a card keeps its place while variables come and go.
    const byAge = [...drawn.keys()].sort((a, b) => (a.id ?? Infinity) - (b.id ?? Infinity));
    for (const thing of [...byAge.filter((each) => drawn.get(each).holders.length === 0), ...byAge]) {
      const unit = claim(thing);
      if (unit) drawBranch(sheet, unit);
    }
    if (sheet.querySelector(".gw-cut")) {
      html(sheet, "button", { type: "button", id: "gw-more" }, "… Draw more").addEventListener("click", openMore);
    }
    groups.forEach(spread);
    drawArrows(sheet, cards.dots, cards.homes);
    [panel.scrollLeft, panel.scrollTop] = scroll;
  }

  return { draw };
};
