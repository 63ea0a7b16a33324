import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const at = (path) => new URL(`../${path}`, import.meta.url);
const { includes } = JSON.parse(readFileSync(at("biome.json"), "utf8")).files;
const older = includes.filter((path) => path.startsWith("!")).map((path) => path.slice(1));

test("only the 50 scripts that came before the checks are left out of them", () => {
  assert.ok(older.length <= 50);
  assert.deepEqual(
    older.filter((path) => !existsSync(at(path))),
    [],
  );
});

test("every other script asks for its types to be checked", () => {
  const unchecked = readdirSync(at(""), { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /^(?!node_modules|tests).*\.js$/.test(path) && !older.includes(path))
    .filter((path) => !readFileSync(at(path), "utf8").startsWith("// @ts-check"));
  assert.deepEqual(unchecked, []);
});
