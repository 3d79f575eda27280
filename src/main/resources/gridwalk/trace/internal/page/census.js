// Decides what one step draws: which things, which part of each, and where each has its one home.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const [WHOLE_STRIP, STRIP_WINDOW, WHOLE_BOARD, LARGE_BOARD_COLUMNS, FEW_ITEMS] = [100, 30, 12, 15, 6];

const isBoard = (thing) =>
  isRow(thing) && thing.items.some(isRow) && !thing.items.find(isRow).items.slice(0, WHOLE_STRIP).some(isRow);

// A window stays still while it holds the marked places, and otherwise is centred on the last of them.
function windowOn(length, size, start, marked) {
  const holdsAll = start >= 0 && marked.every((place) => place >= start && place < start + size);
  const first = Math.max(0, Math.min(holdsAll ? start : (marked.at(-1) ?? 0) - (size >> 1), length - size));
  return { length, first, shown: Array.from({ length: Math.min(size, length) }, (_, offset) => first + offset) };
}

// Gives the rows and columns of a thing that are in sight. Anything but a board is one row, and a map's pair is a column.
function partOf(thing, marks, room) {
  const rows = isBoard(thing) ? thing.items : [thing];
  const span = thing.shape === "MAP" ? 2 : 1;
  const most = (measure) => rows.reduce((best, row) => Math.max(best, isThing(row) ? measure(row) : 0), 0);
  const width = most((row) => row.items.length) / span;
  const range = [-most((row) => -row.lowest), most((row) => row.highest)];
  let [high, wide] = [1, width <= WHOLE_STRIP ? width : STRIP_WINDOW];
  if (rows[0] !== thing) {
    const fitting = Math.floor(room.width / (room.letter * (Math.max(2, String(range[1]).length) + 1.2))) - 1;
    const isWhole = rows.length <= Math.max(WHOLE_BOARD, room.rows) && width <= Math.max(WHOLE_BOARD, fitting);
    [high, wide] = isWhole ? [rows.length, width] : [room.rows, Math.max(5, Math.min(LARGE_BOARD_COLUMNS, fitting))];
  }
  const busiest = rows.reduce((best, row) => (row.touched > (best.touched ?? 0) ? row : best));
  const marked = [...marks].filter(([row]) => rows.includes(row));
  const places = thing.isMovedByHand ? [] : marked.length > 0 ? marked : [[busiest, new Map([[busiest.focus ?? 0]])]];
  const [top, left] = thing.corner ?? [];
  const markedRows = places.map(([row]) => rows.indexOf(row));
  const markedColumns = places.flatMap(([, indexes]) => [...indexes.keys()].map((index) => Math.floor(index / span)));
  const part = {
    rows: windowOn(rows.length, high, top, markedRows),
    columns: windowOn(width, wide, left, markedColumns),
  };
  thing.corner = [part.rows.first, part.columns.first];
  return { ...part, range, span };
}

// Maps each thing in sight to its variables, the things that hold it, its part, and the thing that it is drawn inside.
function takeCensus(variables, marks, room, budget) {
  const drawn = new Map();
  let cards = 0;

  function meet(value) {
    if (!drawn.has(value)) {
      drawn.set(value, { names: [], holders: [] });
      if (!isFlat(value) || isNode(value)) cards++;
    }
    return drawn.get(value);
  }

  function lookInto(holder, indexes) {
    for (const item of indexes.map((index) => holder.items[index]).filter(isThing)) {
      if (drawn.has(item) || cards < budget) meet(item).holders.push(holder);
    }
  }

  for (const variable of variables.filter(({ value }) => isThing(value))) meet(variable.value).names.push(variable);
  const isEmbedded = new Set();
  for (const [thing, entry] of drawn) {
    if (isEmbedded.has(thing)) continue;
    entry.part = partOf(thing, marks, room);
    const { rows, columns, span } = entry.part;
    if (!isBoard(thing)) {
      lookInto(
        thing,
        columns.shown.flatMap((column) => (span === 2 ? [2 * column, 2 * column + 1] : [column])),
      );
      continue;
    }
    for (const index of rows.shown.filter((each) => isThing(thing.items[each]))) {
      const row = thing.items[index];
      const own = meet(row);
      own.holders.push(thing);
      // Of two boards that share a row, the older shows it and the newer points to it.
      if (isRow(row) && !isBoard(row) && !(own.host?.id <= thing.id)) Object.assign(own, { host: thing, index });
      if (own.host && !own.part && !isEmbedded.has(row)) {
        isEmbedded.add(row);
        lookInto(row, columns.shown);
      }
    }
  }

  // A board of small objects would be a tangle of arrows, so one that nothing else holds is written into its cell.
  for (const [thing, entry] of drawn) {
    const [holder, another] = entry.holders;
    const isInACrowd = holder && holder.shape !== "OBJECT" && (holder.size > FEW_ITEMS || drawn.get(holder).host);
    const isSmall = thing.shape === "BOX" || (!isNode(thing) && isFlat(thing) && thing.size <= FEW_ITEMS);
    if (isInACrowd && !another && isSmall && !entry.host) Object.assign(entry, { host: holder, isInACell: true });
  }
  addSharedTexts(variables, drawn);
  return drawn;
}

// A string is written in place, unless a variable shares it with another or with a field.
function addSharedTexts(variables, drawn) {
  const objects = [...drawn.keys()].filter((thing) => thing.shape === "OBJECT");
  for (const { value } of variables.filter((variable) => variable.value instanceof String)) {
    const names = variables.filter((variable) => variable.value === value);
    const holders = objects.filter((thing) => !drawn.get(thing).isInACell && thing.items.includes(value));
    if (names.length + holders.length > 1) drawn.set(value, { names, holders });
  }
}
