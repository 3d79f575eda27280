// Draws one thing as a card: a board, a strip, a map's table or an object's fields. A reference in it is a dot.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const makeCards = ({ drawn, marks, shades, onCell, onMove }) => {
  const MAP_ROWS = 7;
  const homes = new Map(); // The element that an arrow to each thing ends on.
  const dots = []; // The element that each arrow starts from, and its target.

  // On a board, 0 and -1 mean an empty cell. Beside a number below -1 they are plain numbers, such as coordinates.
  function shareOf(item, [lowest, highest]) {
    if (item === "true") return 1;
    if (lowest < -1) return Math.min(1, (item - lowest) / (highest - lowest));
    return item > 0 ? Math.min(1, item / highest) : Number.NaN;
  }

  function drawCell(parent, holder, index, range) {
    const item = holder.items[index];
    const kinds = ["gw-cell", ...(marks.get(holder)?.get(index) ?? [])];
    const cell = html(parent, "td", { class: kinds.join(" "), title: brief(item) });
    const entry = drawn.get(item);
    cell.place = { holder, index };
    cell.addEventListener("click", () => onCell(cell));
    if (entry?.isInACell) {
      cell.textContent = brief(item);
      cell.classList.add(...[...(marks.get(item)?.values() ?? [])].flat());
      homes.set(item, cell);
      for (const variable of entry.names) drawAside(cell, variable);
    } else if (entry && (isThing(item) || holder.shape === "OBJECT")) {
      const dot = html(cell, "span", { class: "gw-dot", role: "img", "aria-label": `refers to ${brief(item)}` });
      dots.push({ from: dot, target: item });
    } else if (isThing(item)) {
      cell.textContent = "…";
      cell.classList.add("gw-cut");
    } else {
      cell.textContent = (range && { true: "T", false: "F", "'\\0'": "" }[item]) ?? item;
      const share = range ? shareOf(item, range) : -1;
      if (share >= 0) [cell.style.background, cell.style.color] = shades[Math.round(share * (shades.length - 1))];
    }
  }

  function drawAside(parent, { name }) {
    html(parent, "span", { class: "gw-name gw-aside" }, `← ${name}`);
  }

  function drawBoard(table, board, { rows, columns, range }) {
    const owns = (index) =>
      drawn.get(board.items[index])?.host === board && drawn.get(board.items[index]).index === index;
    const head = html(table, "tr");
    for (const label of ["", ...(rows.shown.some(owns) ? columns.shown : [""])]) html(head, "th", {}, label);
    for (const index of rows.shown) {
      const [row, line] = [board.items[index], html(table, "tr")];
      html(line, "th", {}, index);
      if (!owns(index)) {
        drawCell(line, board, index);
        continue;
      }
      for (const column of columns.shown) {
        if (column < row.items.length) drawCell(line, row, column, range);
        else html(line, "td");
      }
      const { names, holders } = drawn.get(row);
      homes.set(row, line);
      line.classList.toggle("gw-shared", names.length + holders.length > 1);
      for (const variable of names) drawAside(line.lastChild, variable);
    }
  }

  // Each item is a little table of its own, so that a strip wraps like text.
  function drawStrip(card, thing, { columns, range }) {
    const strip = html(card, "div", { class: "gw-strip" });
    for (const index of columns.shown) {
      const table = html(strip, "table");
      if (isRow(thing)) html(html(table, "tr"), "th", {}, index);
      drawCell(html(table, "tr"), thing, index, range);
    }
  }

  function drawMap(card, map, { columns }) {
    const strip = html(card, "div", { class: "gw-strip gw-pairs" });
    columns.shown.forEach((pair, order) => {
      if (order % MAP_ROWS === 0) {
        const head = html(html(strip, "table"), "tr");
        for (const label of ["key", "value"]) html(head, "th", {}, label);
      }
      const line = html(strip.lastChild, "tr");
      for (const index of [2 * pair, 2 * pair + 1]) drawCell(line, map, index);
    });
  }

  // A node's links are at its ends, from where their arrows have a clear way.
  function drawNode(table, node, facesLeft) {
    const forward = forwardLinks(node);
    const right = forward.slice(forward.length >> 1);
    const left = node.links.filter((field) => !right.includes(field));
    const data = [...node.items.keys()].filter((field) => !node.links.includes(field));
    const [head, line] = [html(table, "tr"), html(table, "tr")];
    for (const field of facesLeft ? [...right, ...data, ...left] : [...left, ...data, ...right]) {
      const isBranch = forward.length === 2 && forward.includes(field);
      html(head, "th", { title: node.fields[field] }, isBranch ? node.fields[field][0] : node.fields[field]);
      drawCell(line, node, field);
      if (isBranch && node.items[field] === "null") line.lastChild.textContent = "∅";
    }
  }

  function drawFields(table, thing) {
    for (const field of thing.items.keys()) {
      const line = html(table, "tr");
      html(line, "th", {}, thing.fields[field]);
      drawCell(line, thing, field);
    }
  }

  function drawSlider(card, thing, axis, noun, { length, first, shown }) {
    if (shown.length === length) return;
    const label = html(card, "label", { class: "gw-window" }, `${noun} ${count(first)} to ${count(shown.at(-1))}`);
    const range = {
      type: "range",
      min: 0,
      max: length - shown.length,
      value: first,
      id: `gw-window-${thing.id}-${axis}`,
    };
    html(label, "input", range).addEventListener("change", (event) => onMove(thing, axis, Number(event.target.value)));
  }

  function sizeOf(thing, { columns }) {
    const isCut = (row) => row.size > row.items?.length;
    const rows = isBoard(thing) ? thing.items : [];
    const isEven = rows.every((row) => row.size === rows[0].size);
    const size =
      rows.length === 0
        ? count(lengthOf(thing))
        : isEven
          ? `${thing.size}×${columns.length}`
          : `${thing.size} uneven rows`;
    return size + (isCut(thing) || rows.some(isCut) ? ", not all followed" : "");
  }

  // A collection that only one variable holds needs no arrow, and has that variable's name as its title.
  function draw(parent, thing, facesLeft) {
    const { names, holders, part } = drawn.get(thing);
    const hasFields = ["OBJECT", "BOX", "ENTRY", undefined].includes(thing.shape);
    const isPlain = !hasFields && names.length === 1 && holders.length === 0;
    const place = html(parent, "div", { class: "gw-place" });
    const tags = html(place, "div", { class: "gw-names" });
    const label = names.map(({ name }) => name).join(" and ") || holders[0].fields[holders[0].items.indexOf(thing)];
    const card = html(place, "div", { class: "gw-card", role: "group", "aria-label": label || brief(thing) });
    card.classList.toggle("gw-bare", isPlain);
    card.classList.toggle("gw-changed", isPlain && names[0].isChanged);
    for (const { name, isChanged, isOuter } of isPlain ? [] : names) {
      const kinds = `gw-name${isChanged ? " gw-changed" : ""}${isOuter ? " gw-outer" : ""}`;
      dots.push({ from: html(tags, "span", { class: kinds }, name), target: thing, isName: true });
    }
    homes.set(thing, card);
    if (!isThing(thing)) {
      html(card, "div", { class: "gw-text" }, thing);
      return place;
    }
    const title = hasFields ? thing.type : `${isPlain ? names[0].name : thing.type} (${sizeOf(thing, part)})`;
    html(card, "div", { class: "gw-title" }, title);
    if (hasFields) (isNode(thing) ? drawNode : drawFields)(html(card, "table"), thing, facesLeft);
    else if (isBoard(thing)) drawBoard(html(card, "table"), thing, part);
    else (thing.shape === "MAP" ? drawMap : drawStrip)(card, thing, part);
    card.classList.toggle("gw-small", !hasFields && part.rows.length <= 5 && part.columns.length <= 9);
    drawSlider(card, thing, 0, "rows", part.rows);
    drawSlider(card, thing, 1, isBoard(thing) ? "columns" : "items", part.columns);
    return place;
  }

  return { draw, homes, dots };
};
