// Snakes, ladders and arrows, drawn between two points. A square is 100 units wide.

import { range, svg } from "../../shared/dom.js";

export const outline = (points) => `M${points.map((p) => p.map((n) => n.toFixed(1))).join("L")}`;

/** `at(t, side)` is the point a share t of the way from a to b, and `side` units to the left. */
export function along([ax, ay], [bx, by]) {
  const length = Math.hypot(bx - ax, by - ay) || 1;
  const [ux, uy] = [(bx - ax) / length, (by - ay) / length];
  const at = (t, side = 0) => [ax + t * length * ux + side * uy, ay + t * length * uy - side * ux];
  return { length, at, angle: (Math.atan2(uy, ux) * 180) / Math.PI };
}

export function ladderShape(foot, top) {
  const { length, at } = along(foot, top);
  const rungs = Math.max(Math.round(length / 24), 2);
  const d = [
    ...[11, -11].map((side) => outline([at(0, side), at(1, side)])),
    ...range(1, rungs).map((i) => outline([11, -11].map((side) => at((i - 0.5) / rungs, side)))),
  ].join("");
  return [svg("path", { class: "snl-halo", d }), svg("path", { class: "snl-ladder", d })];
}

export function snakeShape(head, tail) {
  const { length, at } = along(head, tail);
  const bends = Math.max(2, Math.round(length / 90));
  const spine = range(0, 70).map((i) => {
    const t = i / 70;
    return at(t, 17 * Math.sin(t * Math.PI * bends) * Math.abs(Math.sin(t * Math.PI)) ** 0.4);
  });
  const flank = (side) =>
    spine.slice(0, -1).map((p, i) => along(p, spine[i + 1]).at(0, side * (9.5 - 8.5 * (i / 70) ** 3)));
  const facing = `translate(${head}) rotate(${along(spine[4], head).angle})`;
  return [
    svg("path", { class: "snl-snake", d: `${outline([...flank(1), tail, ...flank(-1).reverse()])}Z` }),
    svg("path", { class: "snl-spots", d: outline(spine.slice(3, 58)) }),
    svg(
      "g",
      { transform: facing },
      svg("path", { class: "snl-tongue", d: "M16 0H28M35 -5L28 0L35 5" }),
      svg("ellipse", { class: "snl-snake", rx: 19, ry: 14.5 }),
      [-6.5, 6.5].map((cy) => [
        svg("circle", { cx: 5, cy, r: 4.8, fill: "#fff" }),
        svg("circle", { cx: 6.5, cy, r: 2.5, fill: "#111" }),
      ]),
    ),
  ];
}

export function arrowShape(from, to) {
  const { length, at } = along(from, to);
  if (length < 2) return svg("circle", { class: "snl-arrow", cx: to[0], cy: to[1], r: 30 });
  const [bend, tip] = [at(0.5, 14 + length * 0.18), at(1 - 18 / length, 8)];
  const barb = (side) => along(tip, bend).at(16 / along(tip, bend).length, side);
  const d = `M${from}Q${bend} ${tip}M${barb(8)}L${tip}L${barb(-8)}`;
  return [svg("path", { class: "snl-halo", d }), svg("path", { class: "snl-arrow", d })];
}
