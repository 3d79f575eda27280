// What the class is shown. It covers the whole page, and is never given a name.
const byId = (id) => document.getElementById(id);
const address = (path, query = "") => `${path}${location.search}${query}`;

// A string among the children becomes a text node, so nothing that a student sent is ever markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const failing = ({ exercise, call }) => make("code", {}, call || exercise);
const lettered = (choice, index) => `${String.fromCharCode(65 + index)}. ${choice}`;

export function codeSlide(code, isLoopback) {
  const call = isLoopback ? 'Room.join("Your name")' : `Room.join("${code}", "Your name")`;
  return [
    make("h2", {}, "Join the room"),
    make("p", { className: "code" }, code),
    make("p", { className: "aside" }, "In a new cell, run ", make("code", {}, call)),
  ];
}

export function mistakeSlide({ fault, count, alike }) {
  const fail = count === 1 ? "fails" : "fail";
  const heading =
    alike === count ? [`${count} ${fail} on `, failing(fault)] : [`${count} ${fail} on ${fault.exercise}`];
  const example = alike === count ? ["It "] : [`For ${alike} of them, `, failing(fault), " "];
  return [
    make("h2", {}, ...heading),
    fault.result && make("p", {}, ...example, fault.result),
    // The class gets a moment to find the cause.
    fault.advice && make("details", {}, make("summary", {}, "Advice"), fault.advice),
  ];
}

export function handSlide({ id, fault }) {
  const frame = make("iframe", { title: "A student's run", sandbox: "allow-scripts" });
  frame.src = address("hand", `&id=${id}`);
  return [make("p", {}, failing(fault), " ", fault.result), frame];
}

export function questionSlide({ question, choices, answers }) {
  return [
    make("h2", {}, question),
    ...choices.map((choice, index) =>
      make("p", choices.length > 5 ? { className: "aside" } : {}, lettered(choice, index)),
    ),
    make("p", { className: "aside" }, `${answers.at(-1)} answered`),
  ];
}

export function barsSlide({ question, choices, answers, bars }) {
  const rest = answers.map((total, round) => bars.reduce((left, bar) => left - bar.counts[round], total));
  const all = rest.some(Boolean) ? [...bars, { answer: "other answers", counts: rest }] : bars;
  const most = Math.max(1, ...all.flatMap((bar) => bar.counts));
  const bar = (count, round) =>
    make(
      "div",
      { className: "bar" },
      make("i", { style: `width:${(72 * count) / most}%` }),
      answers.length > 1 ? `${count} in round ${round + 1}` : String(count),
    );
  const rows = all.flatMap(({ answer, counts }, index) => [
    make("div", {}, choices.length ? lettered(answer, index) : answer),
    make("div", {}, ...counts.map(bar)),
  ]);
  const style = `font-size:${Math.min(5, 44 / (all.length * answers.length))}vh`;
  return [make("h2", {}, question), make("div", { className: "bars", style }, ...rows)];
}

export function project(parts) {
  byId("slide").replaceChildren(...parts.filter(Boolean));
  if (!byId("projector").open) byId("projector").showModal();
}
