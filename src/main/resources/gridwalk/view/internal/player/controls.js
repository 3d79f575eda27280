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
const makeControls = (root, { title, last, jumps, hint, draw }) => {
  const SPEEDS = [1, 2, 5, 20, 100]; // In positions a second.
  let position = 0;
  let timer = null;

  function show(index) {
    position = Math.max(0, Math.min(last, index));
    draw(position);
    scrub.value = position;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    playButton.textContent = "Play";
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

  function go(index) {
    pause();
    show(index);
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
  button("Back", "arrowleft", () => go(position - 1));
  const playButton = button("Play", " ", () => (timer ? pause() : play()));
  playButton.className = "gw-play";
  button("Next", "arrowright", () => go(position + 1));
  button("Last", "end", () => go(last));
  for (const [name, key, target] of jumps) button(name, key, () => go(target(position)));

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

  const scene = html(live, "div", { class: "gw-stage" });
  const note = html(live, "div", { class: "gw-limit" });
  html(live, "div", { class: "gw-keys" }, `Click the player, then: ← → step, Space plays, ${hint}, F full screen.`);

  // Only these keys are kept from JupyterLab, so Shift+Enter and the rest work as ever.
  live.addEventListener("keydown", (event) => {
    const action = keys.get(event.key.toLowerCase());
    const isMovement = /^(Arrow|Home|End)/.test(event.key);
    const owners = event.key === " " ? "select, button" : isMovement ? "select, .gw-scrolls, .gw-scrolls *" : "select";
    const ownsKey = event.target.matches(owners);
    if (!(action || (ownsKey && isMovement)) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if (ownsKey) return;
    event.preventDefault();
    action();
  });

  root.classList.add("gw-playing");
  return { live, scene, scrub, note, go };
};
