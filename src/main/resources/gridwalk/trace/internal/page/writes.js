// Turns a trace into questions: which cell is this line about to write, and what?
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const makeWrites = ({ steps, changes }) => {
  // A line that writes several cells at once, as Arrays.fill does, has no one answer.
  function writeAt(position) {
    const { changes: start, origin } = steps[position];
    const own = changes.slice(start, steps[position + 1]?.changes ?? start).filter((change) => change.step === origin);
    const writes = own.filter(({ target, isRead, sizes }) => isThing(target) && !isRead && !sizes);
    const isPlain = writes.length === 1 && !isThing(writes[0].after);
    return isPlain ? { ...writes[0], reads: own.filter(({ isRead }) => isRead) } : null;
  }

  const nameOf = ({ holder, index }) => (isRow(holder) ? `index ${index}` : (holder.fields[index] ?? "an item"));

  // Returns why a cell is not the one that is written, or null if it is.
  function reasonAgainst(position, place) {
    const { target, index, reads } = writeAt(position);
    const isThere = (change) => change.target === place.holder && change.index === place.index;
    if (isThere({ target, index })) return null;
    if (reads.some(isThere)) return "The line reads that cell, but does not write it.";
    if (place.holder !== target) return `The line does not write in that ${isRow(place.holder) ? "row" : "object"}.`;
    return `That is ${nameOf(place)}. Work out which one the line writes.`;
  }

  function isValue(position, typed) {
    const bare = (text) =>
      String(text)
        .trim()
        .replace(/^(["'])(.*)\1$/, "$2");
    const [guess, value] = [bare(typed), bare(writeAt(position).after)];
    return (
      guess === value || (guess !== "" && Number(guess) === Number(value)) || { T: "true", F: "false" }[guess] === value
    );
  }

  function explain(position) {
    const { target, index, after } = writeAt(position);
    return `The line wrote ${after} at ${nameOf({ holder: target, index })}.`;
  }

  return { has: (position) => writeAt(position) !== null, reasonAgainst, isValue, explain, nameOf };
};
