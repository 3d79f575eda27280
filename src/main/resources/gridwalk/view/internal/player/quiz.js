// Makes a player wait for the student. The player supplies `questions`: `has(position)`, the elements that can be
// picked as `choices()`, and whether to `skip` the positions between one question and the next.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const makeQuiz = ({ live, keys, nextButton, last, go, questions }) => {
  const feedback = html(live, "div", { class: "gw-feedback", role: "status" });
  let [position, isAsking, cursor] = [0, false, null];
  nextButton.className = "gw-next";

  function say(text, kind = "") {
    feedback.textContent = text;
    feedback.dataset.kind = kind;
  }

  function find(from, direction) {
    let index = from;
    while (index >= 0 && index <= last && !questions.has(index)) index += direction;
    return index;
  }
  const following = () => (questions.skip ? find(position + 1, 1) : position + 1);

  // Returns whether the player is to ask at this position.
  function arrive(newPosition, isRevealed) {
    position = newPosition;
    isAsking = !isRevealed && questions.has(position);
    nextButton.textContent = isAsking ? "Show me" : "Next";
    cursor?.classList.remove("gw-cursor");
    say(
      isAsking || position === last
        ? ""
        : isRevealed || find(position, 1) <= last
          ? "Press Next to go on."
          : "No move is left to make.",
    );
    return isAsking;
  }

  function accept(explanation) {
    const goesOn = following() <= last && questions.has(following());
    go(goesOn || questions.skip ? following() : position, !goesOn);
    say(`✓ Right. ${goesOn || questions.skip ? explanation : feedback.textContent}`, "right");
  }

  // The cursor goes to the nearest choice that lies that way, so it suits any arrangement of cells.
  function moveCursor(right, down) {
    const centre = (element) => {
      const box = element.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const choices = questions.choices();
    cursor?.classList.remove("gw-cursor");
    if (choices.includes(cursor)) {
      const [x, y] = centre(cursor);
      const costOf = ([u, v]) => {
        const [ahead, aside] = [(u - x) * right + (v - y) * down, Math.abs((u - x) * down + (v - y) * right)];
        return ahead > 4 ? ahead + 3 * aside : Infinity;
      };
      cursor = choices.reduce((best, each) => (costOf(centre(each)) < costOf(centre(best)) ? each : best), cursor);
    } else {
      [cursor] = choices;
    }
    cursor?.classList.add("gw-cursor");
    if (cursor) say(questions.describe(cursor));
  }

  const ways = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
  for (const [key, way] of Object.entries(ways))
    keys.set(key, () => (isAsking ? moveCursor(...way) : way[0] > 0 && go(following())));
  keys.set("enter", () => (isAsking ? cursor?.dispatchEvent(new Event("click")) : go(following())));

  return {
    arrive,
    accept,
    say,
    refuse: (reason) => say(`✗ ${reason}`, "wrong"),
    // An opening frame only sets the scene, which the first question shows too.
    begin: () => go(questions.skip || find(0, 1) === 1 ? find(0, 1) : 0),
    next: () => (isAsking ? go(position, true) : go(following())),
    undo: () => go(Math.max(0, find(isAsking ? position - 1 : position, -1))),
  };
};
