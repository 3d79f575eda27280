// Values as text. A value is a number, a constant's text, or a thing: an object with a shape and items.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const isThing = (value) => value?.shape !== undefined;
const isRow = (value) => value?.shape === "ARRAY" || value?.shape === "LIST";
const isFlat = (thing) => !thing.items.some(isThing);

function asJavaWrites(number) {
  if (Object.is(number, -0)) return "-0.0";
  const size = Math.abs(number);
  const isPlain = size === 0 || !Number.isFinite(size) || (size >= 1e-3 && size < 1e7);
  return (isPlain ? String(number) : number.toExponential()).replace(/^-?\d+(?=e|$)/, "$&.0").replace(/e\+?/, "E");
}

const lengthOf = (thing) => (thing.shape === "MAP" ? thing.size / 2 : thing.size);

// Gives "[1, 2]" for a short row, "Node(1)" for an object, and otherwise a type and a size, as Thing.java does.
function brief(value) {
  if (!isThing(value)) return String(value);
  const plain = value.items.slice(0, 6).filter((item) => !isThing(item));
  if (isRow(value) && plain.length === value.size) return `[${plain.join(", ")}]`;
  if (value.shape === "ARRAY") return value.type.replace("[", `[${value.size}`);
  if (["LIST", "SET", "MAP"].includes(value.shape)) return `${value.type} of ${lengthOf(value)}`;
  return `${value.type}(${plain.filter((item) => item !== "null").join(", ")})`;
}
