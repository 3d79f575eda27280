// Carries guesses to the kernel, which has the student's seat in the room, and shows what the teacher sends back.
const CHANNEL = "gridwalk.room";

// A kernel repeats an open question every two seconds, so after this long it has lost the room.
const MILLIS_OF_SILENCE = 15000;

function tell(kernel, data) {
  if (!kernel?.handleComms) return;
  const comm = kernel.createComm(CHANNEL);
  comm.open(data);
  comm.close();
}

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export function followRoom(app) {
  const heard = new WeakSet();
  let card = null;
  let dismissed = "";
  let silence;

  function hide() {
    card?.remove();
    card = null;
  }

  function ask({ round, text, choices }, key) {
    hide();
    card = add(document.body, "form", { className: "gw-room-question", ariaLabel: "Your teacher's question", key });
    add(card, "button", { type: "button", className: "gw-dismiss", textContent: "✕", ariaLabel: "Close" }).onclick =
      () => {
        dismissed = key;
        hide();
      };
    add(card, "b", { textContent: text });
    const box = choices.length ? null : add(card, "input", { ariaLabel: "Your answer", required: true, maxLength: 60 });
    if (box) add(card, "button", { textContent: "Answer" });
    choices.forEach((value, index) => {
      add(card, "button", { value, textContent: `${String.fromCharCode(65 + index)}. ${value}` });
    });
    add(card, "output");
    card.onsubmit = (event) => {
      event.preventDefault();
      card.querySelector("output").value = "Sending…";
      tell(card.kernel, { vote: { round, answer: box?.value ?? event.submitter.value } });
    };
  }

  function hear({ session }, { header, content }) {
    if (header.msg_type !== "comm_msg" || content.comm_id !== CHANNEL) return;
    const { notice, question } = content.data;
    if (notice) {
      app.commands.execute("apputils:notify", { message: notice, type: "info", options: { autoClose: 15000 } });
      return app.commands.execute("filebrowser:refresh");
    }
    const key = question && question.round + question.text;
    if (!question || key === dismissed) return hide();
    if (key !== card?.key) ask(question, key);
    // A busy kernel would hold the vote until its cell ends.
    if (!card.kernel || card.kernel.isDisposed || session.kernel.status === "idle") card.kernel = session.kernel;
    if (question.answer) card.querySelector("output").value = `Counted: ${question.answer}`;
    clearTimeout(silence);
    silence = setTimeout(hide, MILLIS_OF_SILENCE);
  }

  function listen() {
    for (const { sessionContext } of app.shell.widgets("main")) {
      if (sessionContext && !heard.has(sessionContext)) {
        heard.add(sessionContext);
        sessionContext.iopubMessage.connect(hear);
      }
    }
  }

  app.restored.then(listen);
  app.shell.currentChanged?.connect(listen);
  document.addEventListener("gridwalk-guess", ({ target, detail }) => {
    const panel = [...app.shell.widgets("main")].find(({ node }) => node.contains(target));
    tell(panel?.sessionContext?.session?.kernel, { guess: detail });
  });
}
