// An animation's player. It follows controls.js, reel.js and stage.js in one script.
(async () => {
  const SMALLEST_FONT = 11;
  const film = await readReel(root.dataset.film);
  const last = film.frames.length - 1;

  const moves = makeMoves(film);
  let asked = null; // The position whose move is being asked for.

  function draw(position, isAsking) {
    const frame = isAsking ? moves.covered(position) : film.frameAt(position);
    asked = isAsking ? position : null;
    stage.draw(frame);
    scene.classList.toggle("gw-asks", isAsking);
    heading.textContent = isAsking ? "Your move" : frame.heading + (frame.event ? ` — ${frame.event}` : "");
    sentence.textContent = isAsking ? moves.promptOf(position) : frame.sentence;
    fitWords();
  }

  function pick({ row, column }) {
    if (asked === null) return;
    const reason = moves.reasonAgainst(asked, row, column);
    if (reason === null) return quiz.accept(film.frameAt(asked).sentence);
    const frame = moves.covered(asked);
    stage.draw({ ...frame, highlights: [...frame.highlights, [row, column, moves.WRONG]] });
    quiz.refuse(reason);
  }

  const questions = {
    has: moves.has,
    choices: () => stage.cells.filter(({ face }) => face?.[1]).map(({ box }) => box),
    describe: (box) => `The cursor is on ${stage.cells.find((cell) => cell.box === box).face[0] || "an empty cell"}.`,
  };

  // In a low window a long sentence gets smaller letters, so that nobody has to scroll to its end.
  function fitWords() {
    words.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(words).fontSize);
    while (size > SMALLEST_FONT && words.scrollHeight > words.clientHeight + 1) words.style.fontSize = `${--size}px`;
  }

  function findEvent(position, direction) {
    const isWanted = ({ event }) => event && (kind.value === "" || kind.value === event);
    let index = position + direction;
    while (index > 0 && index < last && !isWanted(film.frames[index])) index += direction;
    return index;
  }

  const jumps = [
    ["Next event", "n", (position) => findEvent(position, 1)],
    ["", "p", (position) => findEvent(position, -1)],
  ];
  const hint = "N and P next and previous event";
  // A title may tell how the run ends.
  const title = "quiz" in root.dataset ? "A quiz" : film.title;
  const { scene, scrub, note, go, quiz } = makeControls(root, { title, last, jumps, hint, draw, questions });
  note.textContent = film.note;

  const counts = new Map();
  for (const { event } of film.frames) if (event) counts.set(event, (counts.get(event) ?? 0) + 1);
  const kind = html(scrub.parentNode, "select", { "aria-label": "Kind of event" });
  scrub.before(kind);
  html(kind, "option", { value: "" }, "any event");
  for (const [name, times] of [...counts].slice(0, 100)) html(kind, "option", { value: name }, `${name} (${times})`);
  kind.hidden = counts.size < 2 || quiz !== null;

  const story = html(scene, "div", { class: "gw-story" });
  const words = html(story, "div", { class: "gw-words" });
  const heading = html(words, "div", { class: "gw-heading" });
  const sentence = html(words, "div", { class: "gw-sentence", "aria-live": "polite" });
  if (quiz) story.prepend(root.querySelector(".gw-feedback"));
  const stage = makeStage(film, scene, story, quiz !== null);
  for (const cell of stage.cells) cell.box.addEventListener("click", () => pick(cell));
  const pixels = Math.min(quiz ? 52 : 64, 760 / stage.columns, 430 / stage.rows);
  scene.style.setProperty("--width", `${stage.columns * pixels}px`);
  scene.style.setProperty("--height", `${stage.rows * pixels}px`);
  scene.style.setProperty("--shape", stage.columns / stage.rows);
  scene.classList.toggle("gw-wide", stage.columns > 2.5 * stage.rows && !stage.hasMap);
  scene.classList.toggle("gw-mapped", stage.hasMap);

  new ResizeObserver(fitWords).observe(scene);
  if (quiz) quiz.begin();
  else go(0);
})();
