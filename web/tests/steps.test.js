import assert from "node:assert/strict";
import { test } from "node:test";
import { latestOf, timeAfter } from "../guide/place.js";
import { codeFor, stepAfter, stepsOf } from "../guide/steps.js";

// A capital is a cell of words, and a small letter is one of code.
const cellsOf = (ids) => [...ids].map((id) => ({ id, type: id < "a" ? "markdown" : "code" }));
const ids = (things) => things.map(({ id }) => id).join("");
const step = (id, heading = "", optional = false) => ({ id, heading, optional });
const outline = {
  key: "03",
  steps: [step("A", "More"), step("B", "More", true), step("c", "", true), step("D", "End")],
};
const lesson = stepsOf(outline, cellsOf("TtAaBcDE"));

test("cells are dealt to the title page, and to the step that begins above them", () => {
  const dealt = [lesson.title, ...lesson.steps.map(({ cells }) => cells)];
  assert.deepEqual(dealt.map(ids), ["Tt", "Aa", "B", "c", "DE"]);
});

test("a cell that Python has not seen joins the step above, and a deleted step is gone", () => {
  const edited = stepsOf(outline, cellsOf("TtAaxBDE"));
  assert.deepEqual(
    edited.steps.map(({ cells }) => ids(cells)),
    ["Aax", "B", "DE"],
  );
  assert.notEqual(edited.layout, lesson.layout);
});

test("Continue passes over an optional section, even one with the heading of the last", () => {
  const onward = lesson.steps.map((here) => stepAfter(lesson.steps, here)?.id);
  assert.deepEqual(onward, ["D", "c", "D", undefined]);
});

test("Continue does not run on from one optional section into the next", () => {
  const steps = [step("A", "Proof", true), step("B", "Code", true), step("C", "End")];
  assert.equal(stepAfter(steps, steps[0]).id, "C");
});

test("a step of words alone runs none of the code that was skipped before it", () => {
  const needed = (opened) => ids(codeFor(lesson, ({ id }) => opened.includes(id)));
  assert.deepEqual(["", "A", "AD", "c"].map(needed), ["t", "ta", "ta", "tac"]);
});

test("the place is the step that was gone to last, even if the clock has gone back", () => {
  const times = { A: 3e12, D: 4e12, gone: 1 };
  const open = { steps: lesson.steps, opened: ({ id }) => id in times };
  assert.equal(latestOf(open, times).id, "D");
  times.A = timeAfter(times);
  assert.equal(latestOf(open, times).id, "A");
});
