// A chain's writing, its settings, and the counts from which it will take its next step.

import { button, html, plural, range, setMarkup, setText, soon } from "../../shared/dom.js";

export const babbleView = (link, scene) => {
  const menu = (...options) => html("select", { onchange: choose }, options.map(([value, words]) => html("option", { value }, words)));
  const own = menu([0, scene.source], [1, "my own text"]);
  const unit = menu(["letter", "a letter"], ["word", "a word"]);
  const memory = menu(...range(0, scene.most).map((n) => [n, ["nothing", "the last one"][n] ?? `the last ${n}`]));
  const learn = soon(async () => {
    const text = box.value;
    refused = await ask("learn", { text });
    if (box.value === text && !refused) typed = false;
    draw(scene);
  });
  const box = html("textarea", { rows: 3, dir: "auto", onchange: learn.now, oninput: () => ((typed = true), learn()) });
  const mine = html("label", { class: "snl-own-text" }, `Type or paste up to ${plural(scene.longest, "character")}. It is kept with your answers.`, box);
  const [prompt, before, state, next, about] = ["div", "span", "mark", "div", "span"].map((tag) => html(tag));
  const counts = html("div", { class: "snl-counts" });
  const written = html("p", { class: "snl-written", role: "status", dir: "auto" }, before, state);
  const piece = html("div", { class: "snl-piece" }, written, html("div", {}, next, counts));
  const problem = html("div", { role: "status" });
  const press = (what) => async () => {
    learn.now();
    complaint = await ask(what);
    draw(scene);
  };
  let asking = 0;
  let typed = false; // the box has words that Python has not taken
  let complaint;
  let refused;

  async function ask(what, details) {
    asking++;
    const { error } = await link.ask(what, details);
    asking--;
    complaint = undefined;
    return error;
  }

  async function choose() {
    mine.hidden = own.value === "0";
    complaint = await ask("choose", { own: !mine.hidden, unit: unit.value, memory: Number(memory.value) });
    draw(scene);
  }

  function draw(latest) {
    scene = latest;
    setMarkup(prompt, scene.prompt);
    if (!asking) [own.value, unit.value, memory.value, mine.hidden] = [Number(scene.own), scene.unit, scene.memory, !scene.own];
    if (!typed && box.value !== scene.text) box.value = scene.text;
    setText(problem, (scene.own && refused) || complaint || scene.problem || "");
    problem.className = problem.textContent && "snl-note snl-is-unclear";
    piece.hidden = Boolean(scene.problem);
    for (const [name, place] of Object.entries({ before, state, next, about })) setText(place, scene[name] ?? "");
    const bar = (share) => html("span", { class: "snl-share" }, html("i", { style: `width: ${100 * share}%` }));
    counts.replaceChildren(...(scene.counts ?? []).flatMap(([item, n, share]) => [html("span", {}, item), bar(share), html("span", {}, n.toLocaleString("en"))]));
  }

  const element = html(
    "div",
    { class: "snl-card snl-toy", role: "group", "aria-label": "A chain that writes", tabindex: -1 },
    html("div", { class: "snl-kind" }, scene.heading),
    prompt,
    html("div", { class: "snl-line" }, html("label", {}, "Learn from", own), html("label", {}, "One step is", unit), html("label", {}, "Remember", memory)),
    mine,
    html("div", { class: "snl-line" }, button("Write another", press("another"), { class: "snl-primary" }), button("One more step", press("step"))),
    problem,
    piece,
    html("p", { class: "snl-aside" }, about),
  );
  return { element, draw, close: learn.now };
};
