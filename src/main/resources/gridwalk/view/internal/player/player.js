// An animation's player. It follows controls.js, reel.js and stage.js in one script.
(async () => {
  const SMALLEST_FONT = 11;
  const film = await readReel(root.dataset.film);
  const last = film.frames.length - 1;

  function draw(position) {
    const frame = film.frameAt(position);
    stage.draw(frame);
    heading.textContent = frame.heading + (frame.event ? ` — ${frame.event}` : "");
    sentence.textContent = frame.sentence;
    fitWords();
  }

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
  const { scene, scrub, note, go } = makeControls(root, { title: film.title, last, jumps, hint, draw });
  note.textContent = film.note;

  const counts = new Map();
  for (const { event } of film.frames) if (event) counts.set(event, (counts.get(event) ?? 0) + 1);
  const kind = html(scrub.parentNode, "select", { "aria-label": "Kind of event" });
  scrub.before(kind);
  html(kind, "option", { value: "" }, "any event");
  for (const [name, times] of [...counts].slice(0, 100)) html(kind, "option", { value: name }, `${name} (${times})`);
  kind.hidden = counts.size < 2;

  const story = html(scene, "div", { class: "gw-story" });
  const words = html(story, "div", { class: "gw-words" });
  const heading = html(words, "div", { class: "gw-heading" });
  const sentence = html(words, "div", { class: "gw-sentence", "aria-live": "polite" });
  const stage = makeStage(film, scene, story);
  const pixels = Math.min(64, 760 / stage.columns, 430 / stage.rows);
  scene.style.setProperty("--width", `${stage.columns * pixels}px`);
  scene.style.setProperty("--height", `${stage.rows * pixels}px`);
  scene.style.setProperty("--shape", stage.columns / stage.rows);
  scene.classList.toggle("gw-wide", stage.columns > 2.5 * stage.rows && !stage.hasMap);
  scene.classList.toggle("gw-mapped", stage.hasMap);

  new ResizeObserver(fitWords).observe(scene);
  go(0);
})();
