// The teacher's page. It follows projector.js, asks for the room's state a few times a second, and redraws what changed.
const MILLIS_BETWEEN_LOOKS = 250;
const LOST = "The room does not answer. Start ./run room again, and this page carries on.";
const drawn = new WeakMap();
let state;
let isPressed = false;
let followed = null; // the question on the projector, whose counts stay live

async function send(path, body, query) {
  try {
    const reply = await fetch(address(path, query), { method: "POST", body });
    byId("trouble").textContent = reply.ok ? "" : await reply.text();
    return reply.ok;
  } catch {
    byId("trouble").textContent = LOST;
  }
}

const tell = (path, data = {}) => send(path, JSON.stringify(data));
const button = (text, onclick, more) => make("button", { type: "button", onclick, ...more }, text);
const name = (text) => make("span", { className: "name" }, text);
const item = (parts, ...buttons) => make("li", {}, make("div", {}, ...parts), ...buttons.filter(Boolean));

function since(millis) {
  const seconds = Math.max(0, (state.now - millis) / 1000);
  return seconds < 60 ? "<1 min" : `${Math.floor(seconds / 60)} min`;
}

// Keeps each child whose data is as before, and with it the keyboard's focus.
function fill(parent, items, draw) {
  const before = new Map([...parent.children].map((child) => [drawn.get(child), child]));
  const children = items.map((data) => {
    const key = JSON.stringify(data);
    const child = before.get(key) ?? draw(data);
    before.delete(key);
    drawn.set(child, key);
    return child;
  });
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
  });
}

function square({ status, wrongTries, since: began, mistake }) {
  const fault = state.hour.mistakes[mistake]?.fault;
  if (status === "WRONG")
    return [status, `✗ ${wrongTries}×, ${since(began)}`, fault ? fault.advice || `${fault.call} ${fault.result}` : ""];
  if (status === "RIGHT") return [status, wrongTries ? `✓ after ${wrongTries}` : "✓", "Right"];
  return [status, "○", "Not started"];
}

function row([student, presence, squares]) {
  const remove = () =>
    confirm(`Remove ${student} and their work, and free the name?`) && tell("remove", { name: student });
  return make(
    "tr",
    {},
    make(
      "th",
      { scope: "row" },
      name(student),
      make("small", {}, presence === "here" ? "" : ` ${presence}`),
      button("✕", remove, { title: "Remove", ariaLabel: `Remove ${student}` }),
    ),
    ...squares.map(([className, text, title]) => make("td", { className, title }, text)),
  );
}

function drawTable({ exercises, students }) {
  const table = byId("table");
  const count = (index, status) => students.filter(({ work }) => work[index].status === status).length;
  const titles = exercises.map((title, index) => [title, `${count(index, "RIGHT")} ✓  ${count(index, "WRONG")} ✗`]);
  const title = ([text, note]) => make("th", { scope: "col" }, text, make("small", {}, note));
  fill(table.createTHead(), [[["Student", "stuck longest first"], ...titles]], (all) =>
    make("tr", {}, ...all.map(title)),
  );
  const rows = students.map((student) => [student.name, student.presence, student.work.map(square)]);
  fill(table.tBodies[0] ?? table.createTBody(), rows, row);
}

function follow(id, slide) {
  followed = { id, slide };
  drawFollowed();
}

function drawFollowed() {
  const poll = state.hour.polls.find(({ id }) => id === followed?.id);
  if (!poll || followed.shown === JSON.stringify(poll)) return;
  followed.shown = JSON.stringify(poll);
  project(followed.slide(poll));
}

function pollItem({ id, question, isOpen, answers }) {
  return item(
    [question, make("small", {}, `${answers.join(", then ")} answered${isOpen ? "; open" : ""}`)],
    isOpen && button("Show", () => follow(id, questionSlide)),
    button("Bars", () => follow(id, barsSlide)),
    isOpen ? button("Close", () => tell("close")) : button("Ask again", () => tell("again", { id })),
  );
}

function draw() {
  const { students, hands, mistakes, polls, files } = state.hour;
  if (byId("code").textContent !== state.code) byId("code").textContent = state.code;
  const here = students.filter(({ presence }) => presence === "here").length;
  byId("count").textContent = `${here} of ${students.length} here`;
  drawTable(state.hour);
  const waiting = hands.map((raised) => ({ ...raised, time: since(raised.hand.since) }));
  fill(byId("hands"), waiting, ({ name: student, hand, time }) =>
    item(
      [name(student), " ", failing(hand.fault), make("small", {}, time)],
      hand.hasCode && button("Play", () => project(handSlide(hand))),
      button("Done", () => tell("lower", { name: student })),
    ),
  );
  fill(byId("mistakes"), mistakes, (group) =>
    item(
      [
        make("b", {}, `${group.count} `),
        failing(group.fault),
        make("small", {}, group.fault.advice || group.fault.result),
      ],
      button("Show", () => project(mistakeSlide(group))),
    ),
  );
  fill(byId("polls"), polls.toReversed(), pollItem);
  fill(byId("files"), files, (file) => item([file.name, make("small", {}, `fetched by ${file.received}`)]));
  drawFollowed();
}

async function look() {
  const next = await fetch(address("state"))
    .then((reply) => reply.json())
    .catch(() => null);
  setTimeout(look, MILLIS_BETWEEN_LOOKS);
  if (!next) byId("trouble").textContent = LOST;
  else if (byId("trouble").textContent === LOST) byId("trouble").textContent = "";
  // A button that is redrawn between press and release would lose its click.
  if (next && !isPressed) {
    state = next;
    draw();
  }
}

for (const type of ["pointerdown", "pointerup", "pointercancel", "contextmenu"])
  addEventListener(type, (event) => {
    isPressed = type === "pointerdown" && event.target.matches("button");
  });
byId("work-csv").href = address("room.csv");
byId("answers-csv").href = address("answers.csv");
byId("show-code").onclick = () => project(codeSlide(state.code, state.isLoopback));
byId("projector").onclose = () => {
  followed = null;
};
byId("ask").onsubmit = async (event) => {
  event.preventDefault();
  const { question, choices } = event.target.elements;
  if (await tell("ask", { question: question.value, choices: choices.value.split("\n") })) event.target.reset();
};
byId("file").onchange = async ({ target }) => {
  const [file] = target.files;
  if (file?.size > 10 << 20) byId("trouble").textContent = `${file.name} is too large: the room takes at most 10 MB.`;
  else if (file) await send("handout", file, `&name=${encodeURIComponent(file.name)}`);
  target.value = "";
};
look();
