import assert from "node:assert/strict";
import { test } from "node:test";
import { labHost } from "../lab/host.js";

test("in JupyterLab, a student's code is saved before their work is read", async () => {
  const done = [];
  const lab = { ask: async (...asked) => done.push(asked) };
  const save = () => new Promise((saved) => setImmediate(() => saved(done.push("saved"))));
  await labHost(lab, () => "ada", save).ask("save_work");
  assert.deepEqual(done, ["saved", ["save_work", { path: "ada" }]]);
});
