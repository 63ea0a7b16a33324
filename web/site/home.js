// The contents page. Python is fetched only if a file of work is opened.

import { drawContents } from "./guide/course.js";
import { button, html, show } from "./guide/dom.js";
import { STEPS } from "./guide/progress.js";
import { makeTransfer } from "./guide/transfer.js";
import { makePython } from "./python.js";
import { handIn, notMe, startAfresh, store, warning } from "./store.js";

const parts = JSON.parse(document.getElementById("data").textContent);
const list = html("div");
const host = {
  linked: true,
  handIn,
  open: (path, { carryOn }) => location.assign(carryOn ? `${path}#carry-on` : path),
  startAfresh: (path) => startAfresh(parts.flatMap((part) => part.lessons).find((lesson) => lesson.path === path).key),
};

let drawn;
function draw() {
  const work = store.all();
  const now = JSON.stringify(work);
  if (now === drawn) return; // or the focus would be lost
  drawn = now;
  const withWork = (lesson) => {
    const entries = work[lesson.key] ?? {};
    return { ...lesson, entries, when: Math.max(lesson.key in work, ...Object.values(entries[STEPS] ?? {})) };
  };
  show(list, drawContents(host, parts.map((part) => ({ ...part, lessons: part.lessons.map(withWork) }))));
}

const python = makePython();
const ask = (what, details) => (what === "save_work" ? { answers: store.all() } : python.call(what, details));
show(document.getElementById("contents"), warning, list, makeTransfer(ask, draw, button("Not me", notMe)), python.status);
store.watch(draw);
draw();
