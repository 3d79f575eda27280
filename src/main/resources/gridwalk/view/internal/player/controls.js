// What every player shares: its buttons, its keys and its timer. A player's own scripts follow in the same block,
// in which start.js has declared `root`, the player's element.
// biome-ignore-all lint/correctness/noUnusedVariables: those scripts use these.
const attach = (parent, element, attributes, text) => {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
};

const html = (parent, tag, attributes = {}, text = "") => attach(parent, document.createElement(tag), attributes, text);

const svg = (parent, tag, attributes = {}, text = "") =>
  attach(parent, document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, text);

const count = (number) => number.toLocaleString("en");

const unpack = (base64) => {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
};

// Each of the jumps is a button's name, if it has a button, a key, and a function from a position to the next.
// A quiz has `questions`, which quiz.js describes.
const makeControls = (root, { title, last, jumps, hint, draw, questions }) => {
  const SPEEDS = [1, 2, 5, 20, 100]; // In positions a second.
  let position = 0;
  let timer = null;

  function show(index, isRevealed = false) {
    position = Math.max(0, Math.min(last, index));
    draw(position, quiz?.arrive(position, isRevealed || timer !== null) ?? false);
    scrub.value = position;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    playButton.textContent = quiz ? "Run on" : "Play";
  }

  function play() {
    if (position === last) show(0);
    const rate = Number(speed.value);
    const stride = Math.ceil(rate / 20);
    playButton.textContent = "Pause";
    timer = setInterval(
      () => {
        show(position + stride);
        if (position === last || !root.isConnected) pause();
      },
      (1000 * stride) / rate,
    );
  }

  function go(index, isRevealed) {
    pause();
    show(index, isRevealed);
  }

  const keys = new Map();

  function button(name, key, action) {
    keys.set(key, action);
    if (!name) return null;
    const element = html(bar, "button", { type: "button" }, name);
    element.addEventListener("click", () => {
      action();
      live.focus({ preventScroll: true });
    });
    return element;
  }

  root.querySelector(".gw-live")?.remove();
  const live = html(root, "div", { class: "gw-live", tabindex: 0, role: "group", "aria-label": title });
  const bar = html(live, "div", { class: "gw-controls" });
  button("First", "home", () => go(0));
  const isQuiz = "quiz" in root.dataset;
  if (isQuiz) button("Undo", "backspace", () => quiz.undo());
  else button("Back", "arrowleft", () => go(position - 1));
  const playButton = button("Play", " ", () => (timer ? pause() : play()));
  playButton.className = "gw-play";
  const nextButton = isQuiz
    ? button("Next", "n", () => quiz.next())
    : button("Next", "arrowright", () => go(position + 1));
  if (!isQuiz) button("Last", "end", () => go(last));
  for (const [name, key, target] of isQuiz ? [] : jumps) button(name, key, () => go(target(position)));

  const scrub = html(bar, "input", { type: "range", min: 0, max: last, "aria-label": "Position" });
  scrub.addEventListener("input", () => go(Number(scrub.value)));
  const speed = html(bar, "select", { "aria-label": "Speed", title: "Steps a second" });
  for (const rate of SPEEDS) html(speed, "option", { value: rate }, `${rate}/s`);
  speed.addEventListener("change", () => {
    if (!timer) return;
    pause();
    play();
  });
  const toggleFullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : live.requestFullscreen());
  button("Full screen", "f", toggleFullScreen).hidden = !document.fullscreenEnabled;

  const quiz = isQuiz ? makeQuiz({ live, keys, nextButton, last, go, questions }) : null;
  const scene = html(live, "div", { class: "gw-stage" });
  const note = html(live, "div", { class: "gw-limit" });
  const help = quiz
    ? "Click a cell. Or: arrows move, Enter picks, N shows the move or goes on, Backspace undoes, Space runs on"
    : `Click the player, then: ← → step, Space plays, ${hint}`;
  html(live, "div", { class: "gw-keys" }, `${help}, F full screen.`);

  // Only these keys are kept from JupyterLab, so Shift+Enter and the rest work as ever.
  live.addEventListener("keydown", (event) => {
    const action = keys.get(event.key.toLowerCase());
    const isMovement = /^(Arrow|Home|End)/.test(event.key);
    const owners = /^( |Enter)$/.test(event.key) ? "button" : isMovement ? ".gw-scrolls, .gw-scrolls *" : "select";
    const ownsKey = event.target.matches(`select, input[type=text], ${owners}`);
    if (!(action || (ownsKey && isMovement)) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.shiftKey && event.key === "Enter") return;
    event.stopPropagation();
    if (ownsKey) return;
    event.preventDefault();
    action();
  });

  root.classList.add("gw-playing");
  return { live, scene, scrub, note, go, quiz };
};
