// Puts a form in place of each question's fold. Some front ends run a script outside its output, so it looks for them.
for (const root of document.querySelectorAll(".gw-ask:not(.gw-asking)")) {
  root.classList.add("gw-asking");
  const [list, fold] = ["ul", "details"].map((tag) => root.querySelector(`:scope > ${tag}`));
  const [summary, line] = fold.children;
  const answer = line.querySelector("b").textContent;
  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const look = "margin:4px 6px 4px 0;padding:4px 12px;font:inherit;border:1px solid #888;border-radius:4px;";
  const colours = "background:var(--jp-layout-color2,#eee);color:var(--jp-ui-font-color0,#000);cursor:pointer";
  const button = (textContent) => add(form, "button", { textContent, style: look + colours });
  const form = document.createElement("form");
  const result = Object.assign(document.createElement("div"), { tabIndex: -1, role: "status", style: "outline:none" });
  fold.before(form, result);
  for (const part of [fold, summary, list]) part?.style.setProperty("display", "none");

  const reveal = (guess, isRight, counted = guess) => {
    // JupyterLab passes this to the kernel, which drops it unless the student has joined a room.
    const choices = [...(list?.children ?? [])].map((item) => item.textContent);
    const detail = { question: root.firstElementChild.textContent, choices, answer: counted };
    root.dispatchEvent(new CustomEvent("gridwalk-guess", { bubbles: true, detail }));
    form.remove();
    result.textContent = `You guessed ${guess}${isRight ? " ✓" : ""}`;
    Object.assign(fold, { open: true }).style.removeProperty("display");
    result.focus({ preventScroll: true });
  };

  if (list) {
    for (const item of list.children) button(item.textContent);
    form.onsubmit = (event) => {
      event.preventDefault();
      reveal(event.submitter.textContent, event.submitter.textContent === answer);
    };
  } else {
    const box = add(form, "input", { ariaLabel: "Your guess", size: 14, style: look, autocomplete: "off" });
    button("Guess");
    // A comma or a space sets off thousands. Before one or two last digits, a comma is a decimal point.
    const read = (text) =>
      text
        .replace("−", "-")
        .replace(/,(?=\d{1,2}$)/, ".")
        .replace(/[\s,]/g, "");
    box.oninput = () => box.setCustomValidity("");
    form.onsubmit = (event) => {
      event.preventDefault();
      const guess = box.value.trim();
      if (/^[-+]?(\d+\.?\d*|\.\d+)$/.test(read(guess)))
        return reveal(guess, Number(read(guess)) === Number(read(answer)), String(Number(read(guess))));
      box.setCustomValidity("Type a number, such as 12.");
      box.reportValidity();
    };
  }
  // JupyterLab would take Enter for itself.
  form.onkeydown = (event) => event.shiftKey || event.key === "Escape" || event.stopPropagation();
}
