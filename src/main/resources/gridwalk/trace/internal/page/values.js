// Draws a trace's variables: plain values as words, and arrays and lists as boards and strips.
// biome-ignore lint/correctness/noUnusedVariables: trace.js follows it in the same script.
const makeValues = (shades, onCell) => {
  const [WHOLE_BOARD, BOARD_WINDOW, STRIP_WINDOW, SHORT_WINDOW, MAX_WORDS] = [11, 7, 20, 7, 160];
  const isThing = (value) => typeof value === "object";
  const isRow = (value) => value?.shape === "ARRAY" || value?.shape === "LIST";
  const corners = new WeakMap(); // Where each board's window was left.

  function words(value, depth = 0) {
    if (!isThing(value)) return String(value);
    if (value.shape === "BOX") return `${value.type}(${depth > 3 ? "…" : words(value.items[0], depth + 1)})`;
    let text = "";
    for (let index = 0; index < value.size; index++) {
      const separator = index === 0 ? "" : value.shape === "MAP" && index % 2 ? "=" : ", ";
      if (depth > 3 || text.length > MAX_WORDS >> depth || index === value.items.length) {
        text += `${separator}…`;
        break;
      }
      text +=
        separator + (value.shape === "OBJECT" ? `${value.fields[index]}=` : "") + words(value.items[index], depth + 1);
    }
    return isRow(value) ? `[${text}]` : `${value.shape === "OBJECT" ? value.type : ""}{${text}}`;
  }

  // The window stays still while it holds the marked places, and otherwise is centred on the last of them.
  function windowOn(length, size, start, marked) {
    const holdsAll = start >= 0 && marked.every((place) => place >= start && place < start + size);
    const first = Math.max(0, Math.min(holdsAll ? start : (marked.at(-1) ?? 0) - (size >> 1), length - size));
    return Array.from({ length: Math.min(size, length) }, (_, offset) => first + offset);
  }

  // On a board, 0 and -1 mean an empty cell. Beside a number below -1 they are plain numbers, such as coordinates.
  function shareOf(item, lowest, highest) {
    if (item === "true") return 1;
    if (lowest < -1) return Math.min(1, (item - lowest) / (highest - lowest));
    return item > 0 ? Math.min(1, item / highest) : Number.NaN;
  }

  function drawCell(parent, row, index, range, marks) {
    if (!isRow(row) || index >= row.items.length) return html(parent, "td", {}, index === 0 ? words(row) : "");
    const item = row.items[index];
    const text = { true: "T", false: "F", "'\\0'": "" }[item] ?? words(item, 2);
    const kinds = ["gw-cell", ...(marks.get(row)?.get(index) ?? [])];
    const cell = html(parent, "td", { class: kinds.join(" "), title: words(item) }, text);
    const share = shareOf(item, ...range);
    if (share >= 0) [cell.style.background, cell.style.color] = shades[Math.round(share * (shades.length - 1))];
    cell.addEventListener("click", () => onCell(row, index));
    return cell;
  }

  // A strip is a board of one row. Marks map each row to its marked indexes, and those to their kinds.
  function drawBoard(parent, name, thing, marks) {
    const isBoard = thing.items.some(isRow);
    const rows = isBoard ? thing.items : [thing];
    const width = rows.reduce((most, row) => Math.max(most, isRow(row) ? row.items.length : 1), 0);
    const isWhole = Math.max(rows.length, width) <= WHOLE_BOARD;
    const highest = rows.reduce((most, row) => Math.max(most, row.highest ?? 0), 0);
    const lowest = rows.reduce((least, row) => Math.min(least, row.lowest ?? 0), 0);
    const size = isBoard ? (isWhole ? WHOLE_BOARD : BOARD_WINDOW) : width <= STRIP_WINDOW ? width : SHORT_WINDOW;
    const busiest = rows.reduce((best, row) => (row.touched > (best.touched ?? 0) ? row : best));
    const marked = [...marks].filter(([row]) => rows.includes(row));
    const places = marked.length > 0 ? marked : [[busiest, new Map([[busiest.focus ?? 0]])]];
    const [top, left] = corners.get(thing) ?? [];
    const shownRows = windowOn(
      rows.length,
      size,
      top,
      places.map(([row]) => rows.indexOf(row)),
    );
    const shownColumns = windowOn(
      width,
      size,
      left,
      places.flatMap(([, indexes]) => [...indexes.keys()]),
    );
    corners.set(thing, [shownRows[0], shownColumns[0] ?? 0]);

    const table = html(parent, "table", {
      "aria-label": name,
      class: rows.length <= 5 && width <= 9 ? "gw-small" : "",
    });
    const sizes = isBoard ? `${thing.size}×${width}` : count(thing.size);
    html(table, "caption", {}, `${name} (${sizes}${thing.size > thing.items.length ? ", not all followed" : ""})`);
    const head = html(table, "tr");
    for (const label of isBoard ? ["", ...shownColumns] : shownColumns) html(head, "th", {}, label);
    for (const row of shownRows) {
      const line = html(table, "tr");
      if (isBoard) html(line, "th", {}, row);
      for (const column of shownColumns) drawCell(line, rows[row], column, [lowest, highest], marks);
    }
  }

  function draw(plainParent, boardParent, variables, marks) {
    plainParent.replaceChildren();
    boardParent.replaceChildren();
    for (const { name, value, isChanged } of variables) {
      const kinds = { class: isChanged ? "gw-variable gw-changed" : "gw-variable" };
      if (isRow(value) && value.size > 0) drawBoard(html(boardParent, "div", kinds), name, value, marks);
      else html(plainParent, "span", kinds, `${name} = ${words(value)}`);
    }
  }

  return { draw, words, isRow };
};
