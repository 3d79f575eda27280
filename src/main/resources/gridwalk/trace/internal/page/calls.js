// Draws calls: those in progress as a stack, and all so far as a tree that grows.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const makeCalls = (trace, outermostCalls) => {
  const [STACK_START, MAX_TREE] = [30, 200];
  const nameOf = (call) => trace.methods[call.method][0];
  const isNamed = (call) => trace.methods[call.method][3];
  const label = (call) =>
    isNamed(call) || call.given.length > 0 ? `${nameOf(call)}(${call.given.join(", ")})` : nameOf(call);
  let stackLimit = STACK_START;
  let grown = null;

  function withNames(call) {
    const names = trace.methods[call.method][2].map((id) => trace.variables[id][0]);
    return label({ ...call, given: call.given.map((text, index) => `${names[index]} = ${text}`) });
  }

  function ending(call) {
    if (call.result === undefined) return `${label(call)} threw an exception`;
    return call.outcome === "" ? `${label(call)} has ended` : `${label(call)} returned ${call.outcome}`;
  }

  function drawStack(panel, step, chosen, onChoose) {
    panel.replaceChildren();
    if (step.ended) html(panel, "div", { class: "gw-ended" }, ending(step.ended));
    let [call, site] = [step.call, step.site];
    for (; call && panel.children.length < stackLimit; [call, site] = [call.caller, call.callerSite]) {
      const place = [call, site];
      const text = `${withNames(call)}, line ${trace.sites[site]?.[0] ?? "?"}`;
      const entry = html(panel, "div", call === chosen ? { class: "gw-current" } : {}, text);
      entry.addEventListener("click", () => onChoose(...place));
    }
    if (!call) return;
    html(panel, "div", {}, `and ${count(call.depth)} more…`).addEventListener("click", () => {
      stackLimit *= 4;
      drawStack(panel, step, chosen, onChoose);
    });
  }

  // The lambda or the statement that a trace starts from is no part of the tree.
  const top = { callees: outermostCalls.flatMap((call) => (isNamed(call) ? [call] : (call.callees ?? []))) };
  top.size = top.callees.reduce((sum, call) => sum + call.size, 0);

  // Of a large tree, the part round the current call is drawn.
  function rootFor(call) {
    if (top.size <= MAX_TREE || !call || (call.depth === 1 && !isNamed(call))) return top;
    let root = call;
    while (root.caller?.size <= MAX_TREE) root = root.caller;
    return root;
  }

  // The calls that are still to come keep their room, so that no call moves as the tree grows.
  function plant(panel, root, onGo) {
    panel.replaceChildren();
    const nodes = new Map();
    const open = [[root === top ? top.callees : [root], html(panel, "div", { class: "gw-tree" })]];
    for (const [calls, parent] of open) {
      const list = html(parent, "ul");
      const shown = calls.slice(0, Math.max(0, MAX_TREE - nodes.size));
      for (const call of shown) {
        const item = html(list, "li");
        const card = html(item, "span", {}, label(call));
        html(card, "b", {}, call.outcome ?? "");
        card.addEventListener("click", () => onGo(call.start));
        nodes.set(call, item);
        if (call.callees) open.push([call.callees, item]);
      }
      if (shown.length < calls.length) nodes.set(calls[shown.length], html(list, "li", {}, "…"));
    }
    return { root, nodes, tree: panel.firstChild };
  }

  function drawTree(panel, position, current, onGo) {
    const root = rootFor(current);
    if (grown?.root !== root || !grown.tree.isConnected) grown = plant(panel, root, onGo);
    for (const [call, item] of grown.nodes) {
      item.className = call.start > position ? "gw-to-come" : call.end <= position ? "gw-done" : "gw-open";
      item.firstElementChild?.classList.toggle("gw-current", call === current);
    }
  }

  const recurses = (call) => call.callees?.some((callee) => callee.method === call.method);
  const isRecursive = top.callees.some((call) => recurses(call) || call.callees?.some(recurses));
  return { drawStack, drawTree, ending, nameOf, hasTree: top.size > 1, isRecursive };
};
