// Unpacks what Reel.java wrote, so that any frame can be read at once, whichever was read before.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const groups = (list, size, start = 0) =>
  Array.from({ length: (list.length - start) / size }, (_, i) => list.slice(start + i * size, start + (i + 1) * size));

const readReel = async (base64) => {
  const film = await unpack(base64).json();

  // Each cell has a history: the frames in which it changed, and its face from each of them on.
  const histories = new Map();
  const lastNumbers = new Map();
  let [top, left, trail] = [0, 0, null];
  const frames = film.frames.map(([[wording, ...steps], [event], moved, changes, highlights, arrows, path], index) => {
    const numbers = steps.map((step, i) => step + (lastNumbers.get(wording)?.[i] ?? 0));
    lastNumbers.set(wording, numbers);
    top += moved[0];
    left += moved[1];
    for (const [row, column, face] of groups(changes, 3)) {
      const place = `${top + row},${left + column}`;
      if (!histories.has(place)) histories.set(place, { frames: [], faces: [] });
      histories.get(place).frames.push(index);
      histories.get(place).faces.push(film.faces[face]);
    }
    for (let lost = 0; lost < path[0]; lost++) trail = trail.before;
    for (const [row, column, joined] of groups(path, 3, 1)) {
      trail = { row: top + row, column: left + column, joined, before: trail };
    }
    return { wording, numbers, event: film.events[event], top, left, highlights, arrows, trail };
  });

  function faceAt(index, row, column) {
    const history = histories.get(`${frames[index].top + row},${frames[index].left + column}`);
    let [low, high] = [0, history?.frames.length ?? 0];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (history.frames[middle] <= index) low = middle + 1;
      else high = middle;
    }
    return history?.faces[low - 1];
  }

  const marksOf = (index) => groups(frames[index].highlights, 3);

  function frameAt(index) {
    const frame = frames[index];
    const caption = film.wordings[frame.wording].map((words, i) => words + (frame.numbers[i] ?? "")).join("");
    const split = caption.indexOf("\n");
    const trail = [];
    for (let step = frame.trail; step; step = step.before) trail.push(step);
    return {
      ...frame,
      heading: split < 0 ? `Frame ${count(index + 1)} of ${count(film.length)}` : caption.slice(0, split),
      sentence: caption.slice(split + 1),
      highlights: marksOf(index),
      arrows: groups(frame.arrows, 4),
      trail: trail.reverse(),
      faceAt: (row, column) => faceAt(index, row, column),
    };
  }

  return { ...film, frames, frameAt, faceAt, marksOf };
};
