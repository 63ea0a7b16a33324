import assert from "node:assert/strict";
import { test } from "node:test";
import { openLine } from "../widgets/line.js";

function lineFor({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [sent, silences] = [[], []];
  const line = openLine(
    (request) => sent.push(request),
    (silent) => silences.push(silent),
  );
  return { line, sent, silences };
}

test("one request is out at a time, and another view's reply is not taken for it", async (t) => {
  const { line, sent } = lineFor(t);
  const first = line.ask("submit", { value: "6" }, ["question"]);
  line.ask("help");
  line.hear({ id: "another-1" });
  const { id, ...request } = sent[0];
  assert.deepEqual(
    [request, sent.length],
    [{ to: ["question"], ask: "submit", with: { value: "6" } }, 1],
  );
  line.hear({ id, note: "Done." });
  assert.equal((await first).note, "Done.");
  assert.equal(sent[1].ask, "help");
});

test("a silence is told of after 3 seconds, or 30 for a search, and ends with the reply", (t) => {
  const { line, sent, silences } = lineFor(t);
  line.ask("undo");
  line.ask("search");
  t.mock.timers.tick(3000);
  line.hear({ id: sent[0].id });
  t.mock.timers.tick(29_999);
  assert.deepEqual(silences, [true, false]);
  t.mock.timers.tick(1);
  assert.deepEqual(silences, [true, false, true]);
});
