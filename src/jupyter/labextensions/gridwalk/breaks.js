// Decides where slides begin, so that any notebook can be shown as it is.

const slideType = (cell) => cell.model.getMetadata("slideshow")?.slide_type ?? "";
const isProse = (cell) => cell.model.type === "markdown";
const isSolution = (cell) => cell.model.getMetadata("tags")?.includes("solution");

export const isShown = (cell) => !["skip", "notes"].includes(slideType(cell));

/** Returns the cells that begin a slide. Code stays with the words before it while they fit in `room` pixels. */
export function firstCells(cells, room) {
  const firsts = new Set();
  let [used, before] = [0, null];
  for (const cell of cells.filter(isShown)) {
    const height = cell.node.offsetHeight;
    const isNewThought = (isProse(cell) && !isSolution(cell)) || (before && isSolution(before));
    const isChosen = ["slide", "subslide"].includes(slideType(cell));
    if (!before || isChosen || (slideType(cell) === "" && (isNewThought || used + height > room))) {
      firsts.add(cell);
      used = 0;
    }
    used += height;
    before = cell;
  }
  return firsts;
}
