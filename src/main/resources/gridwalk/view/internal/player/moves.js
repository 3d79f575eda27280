// Turns an animation's frames into questions. A frame's move is its one chosen cell.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const makeMoves = (film) => {
  const kindOf = (badge) => film.highlights.findIndex((highlight) => highlight[1] === badge);
  const [HERE, OPEN, CHOSEN, WRONG] = ["●", "○", "✓", "✗"].map(kindOf);
  const places = Array.from({ length: film.rows * film.columns }, (_, i) => [
    Math.floor(i / film.columns),
    i % film.columns,
  ]);
  const isAt = (row, column) => (place) => place[0] === row && place[1] === column;
  const hasChoices = film.frames.some(({ highlights }) => highlights.some((kind, i) => i % 3 === 2 && kind === CHOSEN));

  // A window may have moved since the frame before.
  function faceBefore(index, row, column) {
    const [now, before] = [film.frames[index], film.frames[index - 1]];
    return before && film.faceAt(index - 1, row + now.top - before.top, column + now.left - before.left);
  }

  // In a film that marks nothing, such as a list of boards, the move is the one cell that changes.
  function moveOf(index) {
    const hasChanged = (place) => index > 0 && faceBefore(index, ...place) !== film.faceAt(index, ...place);
    const marked = film.marksOf(index).filter(([, , kind]) => kind === CHOSEN);
    const found = hasChoices ? marked : places.filter(hasChanged);
    return found.length === 1 && places.some(isAt(...found[0])) ? found[0] : null;
  }

  // On a first frame, the chosen cell is made to look like most others. On a numbered board it keeps its number.
  function disguised(frame, face) {
    const others = places.map((place) => frame.faceAt(...place)).filter((each) => each?.[1] && each !== face);
    const countOf = (wanted) => others.filter((each) => each === wanted).length;
    const usual = others.reduce((best, each) => (countOf(each) > countOf(best) ? each : best), others[0]);
    const isNumbered = others.length > 3 && countOf(usual) === 1;
    return !usual ? face : isNumbered ? [face?.[0] ?? "", ...usual.slice(1)] : usual;
  }

  // Gives the frame as it is just before its move. What the frame rubs out is gone, and what it writes is still to come.
  function covered(index) {
    const [frame, move] = [film.frameAt(index), moveOf(index)];
    const here = frame.highlights.filter(([, , kind]) => kind === HERE);
    const isMove = (step) => step.row - frame.top === move[0] && step.column - frame.left === move[1];
    function faceAt(row, column) {
      const [face, before] = [frame.faceAt(row, column), faceBefore(index, row, column)];
      const isChosen = isAt(row, column)(move);
      if (here.some(isAt(row, column)) || (!face?.[0] && !isChosen)) return face;
      if (index === 0) return isChosen && here.length === 0 ? disguised(frame, face) : face;
      return before ?? (face?.[1] || film.scrolls ? face : undefined);
    }
    const trail = frame.trail.length > 0 && isMove(frame.trail.at(-1)) ? frame.trail.slice(0, -1) : frame.trail;
    return { ...frame, faceAt, highlights: here, arrows: [], trail };
  }

  const promptOf = (index) => film.questions[index]?.[0] || "Which cell is next?";

  // Returns why a cell is not the move, or null if it is.
  function reasonAgainst(index, row, column) {
    if (isAt(row, column)(moveOf(index))) return null;
    const [, otherwise, ...own] = film.questions[index] ?? [];
    const kind = film.marksOf(index).find(isAt(row, column))?.[2];
    const plain = {
      [WRONG]: "That cell is ruled out.",
      [OPEN]: "That cell is possible, but it is not the one chosen.",
    };
    return groups(own, 3).find(isAt(row, column))?.[2] ?? (otherwise || plain[kind] || "That is not the move.");
  }

  return { has: (index) => moveOf(index) !== null, covered, promptOf, reasonAgainst, WRONG };
};
