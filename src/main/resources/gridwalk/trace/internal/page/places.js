// Places the nodes of lists, rings and trees. A node is an object with links to its own kind. A place is x and y, in
// units of one node, and whether the node faces left.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
const MAX_FORESEEN_NODES = 100;

const isNode = (value) => value?.links?.length > 0;

function forwardLinks(node) {
  const forward = node.links.filter((field) => !/^(prev|parent|back|pred)/i.test(node.fields[field]));
  return forward.length > 0 ? forward : node.links;
}

// The whole run is known before it is played, so a node can have one place from its first step to its last.
function noteLink(node, field, target, time) {
  node.history ??= [];
  node.history.push({ field, target, time });
  if (!isNode(target)) return;
  node.relatives = (node.relatives ?? new Set()).add(target);
  target.relatives = (target.relatives ?? new Set()).add(node);
  node.joined ??= time;
  // A node is put into a list in two moves: it gets its link, and then another node gets one to it.
  const isSecondMove = !target.isHeld && (target.history ?? []).every((write) => write.time <= target.joined);
  if (forwardLinks(node).includes(field)) {
    if (isSecondMove || !target.joined) target.joined = time;
    target.isHeld = true;
  }
}

// A link that is still null then counts as what it will next be, so a ring that is about to close is a ring.
const linksAt = (time) => (node) =>
  forwardLinks(node).map((field) => {
    const own = (node.history ?? []).filter((write) => write.field === field);
    const then = own.findLast((write) => write.time <= time)?.target;
    return isNode(then) ? then : own.find((write) => write.time > time && isNode(write.target))?.target;
  });

const linksNow = (node) => forwardLinks(node).map((field) => node.items[field]);

function arrange(nodes, linksOf, perRow) {
  const places = new Map();
  const members = new Set(nodes);
  const isFree = (node) => members.has(node) && !places.has(node);
  let bottom = 0;

  // In order, two nodes on one level always have a third between them, so half a node's width each is enough.
  function placeTree(node, depth, column) {
    places.set(node, null);
    const children = linksOf(node);
    const placeAll = (some, from) =>
      some.reduce((next, child) => (isFree(child) ? placeTree(child, depth + 1, next) : next), from);
    const own = placeAll(children.slice(0, children.length >> 1), column);
    places.set(node, [own, depth]);
    return placeAll(children.slice(children.length >> 1), own + (children.length > 2 ? 1 : 0.55));
  }

  function chainFrom(start) {
    const chain = new Set();
    for (let node = start; isFree(node) && !chain.has(node); [node] = linksOf(node)) chain.add(node);
    return [...chain];
  }

  function placeRing(ring) {
    const half = ring.length >> 1;
    const width = Math.max(half, ring.length - half) - 0.3;
    ring.forEach((node, index) => {
      const share = index <= half ? index / half : (ring.length - index) / (ring.length - half);
      const y = index % half === 0 && index <= half ? 0.7 : index < half ? 0 : 1.6;
      places.set(node, [share * (width + 0.5), bottom + y - (half < 2 ? 0.7 : 0), index >= half]);
    });
  }

  // A long chain winds to and fro. One that leads into another starts under the place where it joins.
  function placeChain(chain) {
    const joins = places.get(linksOf(chain.at(-1))[0]);
    const left = joins && chain.length < perRow ? Math.max(0, joins[0] - chain.length + 0.5) : 0;
    const spots = chain.map((_, index) => {
      const [row, column] = [Math.floor(index / perRow), index % perRow];
      return [left + (row % 2 ? perRow - 1 - column : column), row];
    });
    const taken = [...places.values()];
    const collides = (top) =>
      spots.some(([x, y]) => taken.some(([u, v]) => Math.abs(u - x) < 1 && Math.abs(v - y - top) < 1));
    let top = 0;
    while (collides(top)) top++;
    for (const [index, node] of chain.entries())
      places.set(node, [spots[index][0], top + spots[index][1], spots[index][1] % 2 === 1]);
  }

  const held = new Set(nodes.flatMap(linksOf));
  const heads = nodes.filter((node) => !held.has(node)).sort((a, b) => chainFrom(b).length - chainFrom(a).length);
  for (const start of [...heads, ...nodes]) {
    if (!isFree(start)) continue;
    const chain = chainFrom(start);
    if (linksOf(start).length > 1) placeTree(start, bottom, 0);
    else if (chain.length > 2 && chain.length < 2 * perRow && linksOf(chain.at(-1))[0] === start) placeRing(chain);
    else placeChain(chain);
    bottom = Math.max(...[...places.values()].map(([, y]) => y)) + 1;
  }
  return places;
}

function connectedTo(start, neighboursOf, limit) {
  const found = new Set([start]);
  for (const node of found) {
    for (const other of neighboursOf(node)) found.add(other);
    if (found.size > limit) return null;
  }
  return [...found].sort((a, b) => a.id - b.id);
}

// Lays a structure out as it is when its last node has joined, or as it ends, whichever gives the shorter arrows.
function foresee(nodes, perRow) {
  const moments = [Math.max(...nodes.map((node) => node.joined ?? 0)), Infinity].map(linksAt);
  const edges = moments.flatMap((linksOf) => nodes.flatMap((from) => linksOf(from).map((to) => [from, to])));
  const lengthIn = (places) =>
    edges
      .filter(([, to]) => places.has(to))
      .map((ends) => ends.map((node) => places.get(node)))
      .reduce((sum, [[x, y], [u, v]]) => sum + Math.hypot(x - u, y - v), 0);
  const [full, final] = moments.map((linksOf) => arrange(nodes, linksOf, perRow));
  return lengthIn(final) < 0.8 * lengthIn(full) ? final : full;
}

// Returns the structure that a node is in. One too large to foresee is laid out from the nodes that are drawn now.
function structureOf(node, drawn, perRow, panelWidth) {
  if (node.structure?.panelWidth === panelWidth) return node.structure;
  const family = node.isInLargeFamily ? null : connectedTo(node, (each) => each.relatives ?? [], MAX_FORESEEN_NODES);
  if (family) {
    const structure = { panelWidth, places: foresee(family, perRow), pitch: [0, 0] };
    for (const member of family) member.structure = structure;
    return structure;
  }
  node.isInLargeFamily = true;
  const linked = (each) => [...each.links.map((field) => each.items[field]), ...drawn.get(each).holders];
  const nodes = connectedTo(
    node,
    (each) => linked(each).filter((other) => isNode(other) && drawn.has(other)),
    Infinity,
  );
  return { places: arrange(nodes, linksNow, perRow), pitch: [0, 0] };
}
