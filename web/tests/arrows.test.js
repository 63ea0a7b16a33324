import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, routeArrows, span } from "../widgets/chain/chain-arrows.js";

const [WIDTH, HEIGHT, RADIUS] = [420, 300, 26];
const table = (size, joined) =>
  Array.from({ length: size }, (_, a) => Array.from({ length: size }, (_, b) => +joined(a, b)));

test("a walk along a line is drawn from left to right", () => {
  const spots = arranged(table(5, (a, b) => Math.abs(a - b) === 1));
  assert.deepEqual(
    spots.map(([across]) => across),
    [0, 0.25, 0.5, 0.75, 1],
  );
});

for (const size of [2, 3, 4]) {
  test(`every step among ${size} states has an arrow, and no number covers another`, () => {
    const chances = table(size, () => true);
    const steps = chances.flatMap((row, a) => row.map((_, b) => [a, b]));
    const centres = arranged(chances).map(([x, y]) => [80 + x * 260, 70 + y * 160]);
    const { arrows } = routeArrows(steps, centres, RADIUS, [WIDTH, HEIGHT]);
    assert.deepEqual(arrows.map(({ here, there }) => [here, there]).sort(), steps);
    for (const arrow of arrows) {
      assert.ok(span(arrow.points.at(-1), centres[arrow.there]) < RADIUS + 8);
      assert.ok(centres.every((centre) => span(centre, arrow.place) > RADIUS));
      assert.ok(arrows.every((other) => other === arrow || span(other.place, arrow.place) > 20));
    }
  });
}
