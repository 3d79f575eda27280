// Draws the arrows over the cards, once the browser has laid those out.
// biome-ignore-all lint/correctness/noUnusedVariables: the files of a player are joined into one script.
function drawArrows(sheet, dots, homes) {
  const origin = sheet.getBoundingClientRect();
  const scale = origin.width / sheet.offsetWidth || 1; // A slide scales its cells.
  const boxOf = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [x, y] = [origin.left, origin.top];
    return {
      left: (left - x) / scale,
      right: (right - x) / scale,
      top: (top - y) / scale,
      bottom: (bottom - y) / scale,
    };
  };
  const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
  const isInside = (box, x, y) => x > box.left && x < box.right && y > box.top && y < box.bottom;
  const cards = new Map([...sheet.querySelectorAll(".gw-card")].map((card) => [card, boxOf(card)]));

  // An arrow is straight if it leaves its own card at once and crosses no other. Otherwise it sags beneath them.
  function route({ from, target, isName }) {
    const [start, end] = [boxOf(from), boxOf(homes.get(target))];
    const [x, y] = [(start.left + start.right) / 2, isName ? start.bottom : (start.top + start.bottom) / 2];
    const [own, home] = [from.closest(".gw-card"), homes.get(target).closest(".gw-card")];
    const isBelowOrAbove = y < end.top - 12 || y > end.bottom + 12;
    const isBeside = x < end.left || x > end.right;
    const inset = isBelowOrAbove && !isName && isNode(target) ? (end.right - end.left) / 3 : isBeside ? 0 : 6;
    const u = clamp(x, end.left + inset, end.right - inset);
    // The two links between neighbours in a doubly linked list must not lie on one line.
    const tilt = isNode(target) && x > end.right ? 14 : 0;
    const v = clamp(y - tilt, end.top + (isBeside && !inset ? 6 : 0), end.bottom - (isBeside && !inset ? 6 : 0));
    const crosses = (box, from = 0) =>
      Array.from({ length: 12 }, (_, i) => (i + 0.5) / 12)
        .filter((share) => share * Math.hypot(u - x, v - y) > from)
        .some((share) => isInside(box, x + share * (u - x), y + share * (v - y)));
    if (own === home && !isNode(target)) return [x, y, end.right + 30, y, end.right + 30, v, end.right, v];
    const isBlocked = (card, box) => card !== home && crosses(box, card === own ? (isNode(target) ? 36 : Infinity) : 0);
    if (isName || (own !== home && ![...cards].some(([card, box]) => isBlocked(card, box))))
      return [x, y, x, y, x, y, u, v];
    const foot = end.left + (end.right - end.left) * (x > end.right ? 0.45 : 0.25);
    const sag = Math.min(44, 26 + Math.abs(foot - x) / 25);
    if (y < end.top - 12) return [x, y, x, y + sag, foot, end.top - sag, foot, end.top];
    return [x, y, x, y + sag + 6, foot, end.bottom + sag, foot, end.bottom];
  }

  const routes = dots.filter(({ target }) => homes.has(target)).map(route);
  const layer = svg(sheet, "svg", { class: "gw-arrows", "aria-hidden": "true" });
  for (const [x, y, a, b, c, d, u, v] of routes) {
    const arrow = svg(layer, "g", { class: "gw-arrow" });
    const angle = (Math.atan2(v - d, u - c) * 180) / Math.PI;
    svg(arrow, "path", { d: `M${x} ${y}C${a} ${b} ${c} ${d} ${u} ${v}`, fill: "none" });
    svg(arrow, "path", { d: "M-1 0L-8 -3.5V3.5Z", transform: `translate(${u} ${v}) rotate(${angle})` });
  }
}
