// Where a chain's circles, arrows and numbers go. A point is [x, y], in pixels.

import { range, svg } from "../../shared/dom.js";

export const span = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
export const stride = ([x, y], angle, length) => [x + length * Math.cos(angle), y + length * Math.sin(angle)];
export const bearing = ([ax, ay], [bx, by]) => Math.atan2(by - ay, bx - ax);
const bestOf = (items, score) => items.map((item) => [score(item), item]).reduce((a, b) => (b[0] > a[0] ? b : a))[1];
const roomAt = (point, clutter, enough) => clutter.reduce((least, other) => Math.min(least, span(point, other)), enough);

/** Spots from 0 to 1, for states that nobody has moved: a ring, clockwise from the left. */
function ringOf(size) {
  const turn = (2 * Math.PI) / size;
  const ring = range(0, size - 1).map((n) => stride([0, 0], Math.PI + (size > 2 ? Math.PI / 2 - turn : 0) + (size === 4 ? turn / 2 : 0) + n * turn, 1));
  const stretched = (values) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (high - low < 0.01 ? 0.5 : (value - low) / (high - low)));
  };
  const [across, down] = [0, 1].map((axis) => stretched(ring.map((point) => point[axis])));
  return across.map((x, n) => [size === 2 ? 0.12 + 0.76 * x : x, down[n]]);
}

/** The same, from left to right if each state is joined only to its neighbours, and otherwise in a ring. */
export function arranged(chances) {
  const size = chances.length;
  const joined = (a, b) => chances[a][b] + chances[b][a] > 0;
  const inLine = size > 2 && size < 7 && chances.every((_, a) => range(a + 1, size - 1).every((b) => joined(a, b) === (b === a + 1)));
  return inLine ? chances.map((_, n) => [n / (size - 1), n % 2 ? 0.15 : 0.85]) : ringOf(size);
}

/** The emptiest spot, for a new state. */
export const freeSpot = (spots) => bestOf(range(0, 80).map((n) => [(n % 9) / 8, Math.floor(n / 9) / 8]), (spot) => roomAt(spot, spots, 2));

/** An arrow is a list of points. It bows to its left, and further if a state is in its way. */
export function bowBetween(from, to, least, others, radius) {
  const angle = bearing(from, to);
  const bow = (bulge) => range(0, 80)
    .map((n) => stride(stride(from, angle, (span(from, to) * n) / 80), angle - Math.PI / 2, bulge * (n / 20) * (1 - n / 80)))
    .filter((point) => span(point, from) > radius + 1 && span(point, to) > radius + 2);
  const bows = [least, 34, 52, 72].map(bow);
  return bows.find((points) => points.every((point) => roomAt(point, others, 99) > radius + 7)) ?? bows[0];
}

function loopAt(centre, angle, radius) {
  const hub = stride(centre, angle, radius + 13);
  return range(0, 60).map((n) => stride(hub, angle + Math.PI * (1 + n / 30), 20)).filter((point) => span(point, centre) > radius + 1);
}

/** Each step [here, there] with its `points` and the `place` of its number, and each state's knob. */
export function routeArrows(steps, centres, radius, [width, height]) {
  const has = (here, there) => steps.some(([a, b]) => a === here && b === there);
  const arrows = steps.filter(([here, there]) => here !== there).map(([here, there]) => {
    const others = centres.filter((_, n) => n !== here && n !== there);
    return { here, there, points: bowBetween(centres[here], centres[there], has(there, here) ? 17 : 0, others, radius) };
  }).filter(({ points }) => points.length > 1);
  const inside = ([x, y]) => Math.min(x - 16, width - 16 - x, y - 10, height - 10 - y, 0);
  const clutter = [...centres, ...arrows.flatMap(({ points }) => points.filter((_, n) => n % 3 === 0))];
  // A loop, and then the knob, takes the side of its circle that has most room.
  const freeSide = (centre, reach, rest, liked) => bestOf(range(0, 15).map((n) => (n * Math.PI) / 8), (angle) => {
    const point = stride(centre, angle, reach);
    return roomAt(point, rest.filter((other) => other !== centre), 42) + 3 * inside(point) + 4 * Math.cos(angle - liked);
  });
  const taken = [];
  centres.forEach((centre, here) => {
    if (!has(here, here)) return;
    const angle = freeSide(centre, radius + 40, clutter, bearing([width / 2, height / 2 + 150], centre));
    const place = stride(centre, angle, radius + 35 + 5 * Math.abs(Math.cos(angle)));
    arrows.push({ here, there: here, points: loopAt(centre, angle, radius), place });
    clutter.push(stride(centre, angle, radius + 8), place);
    taken.push(place);
  });
  for (const arrow of arrows.filter(({ place }) => !place)) {
    const crossing = arrows.filter((other) => other !== arrow).flatMap(({ points }) => points.filter((_, n) => n % 2 === 0));
    const at = (share) => arrow.points[Math.floor(share * arrow.points.length)];
    const score = (share) => roomAt(at(share), crossing, 16) + 2 * roomAt(at(share), taken, 42) - 20 * Math.abs(share - 0.45);
    taken.push((arrow.place = at(bestOf([0.45, 0.37, 0.55, 0.29, 0.63, 0.2, 0.7], score))));
  }
  const knobs = centres.map((centre) => stride(centre, freeSide(centre, radius + 6, [...clutter, ...taken], Math.PI / 2), radius + 6));
  return { arrows, knobs };
}

export function drawArrow(points, thickness, attributes) {
  const [tip, long] = [points.at(-1), 7 + 1.6 * thickness];
  const shaft = points.filter((point, n) => n === 0 || span(point, tip) > long - 2 || n < points.length / 2);
  const back = bearing(tip, shaft.at(-1));
  const head = [tip, stride(tip, back - 0.42, long + 2), stride(tip, back + 0.42, long + 2)];
  return svg("g", attributes, svg("polyline", { points: shaft.join(" "), "stroke-width": thickness }), svg("polygon", { points: head.join(" ") }));
}
