// Heads and tails to tap, and how many of them a chain has guessed.

import { button, html, plural, range, setMarkup, setText } from "../../shared/dom.js";

export const tapsView = (link, scene) => {
  const KEYS = { h: "H", t: "T", arrowleft: "H", arrowright: "T" };
  const prompt = html("div");
  const strip = html("div", { class: "snl-taps", "aria-hidden": "true" });
  const [score, left, earlier, bar] = [html("b"), html("span"), html("span"), html("i")];
  const verdict = html("div", { role: "status" });
  const counts = html("table", { class: "snl-tap-counts" });
  const coins = ["Heads", "Tails"].map((side) => button(side, () => tap(side[0]), { class: "snl-primary" }));
  const again = button("Start again", async () => {
    waiting = "";
    complaint = (await link.ask("again")).error;
    draw(scene);
    coins[0].focus({ preventScroll: true });
  });
  let waiting = ""; // taps made while a request is out go together in the next
  let out = "";
  let leftThen; // when those went out: once it changes, the scene has them
  let complaint;

  const unseen = () => (scene.left === leftThen ? out : "") + waiting;

  async function tap(side) {
    if (unseen().length >= scene.left) return;
    waiting += side;
    draw(scene);
    while (waiting && !out) {
      [out, waiting, leftThen] = [waiting, "", scene.left];
      complaint = (await link.ask("tap", { taps: out })).error;
      out = "";
      draw(scene);
    }
  }

  function draw(latest) {
    scene = latest;
    setMarkup(prompt, scene.prompt);
    const taps = [...scene.latest, ...[...unseen()].map((side) => [side])].slice(-12);
    strip.replaceChildren(...taps.map(([side, hit]) => html("span", { class: hit && "snl-hit" }, html("b", {}, side), hit === undefined ? "…" : hit ? "✓" : "✗")));
    strip.append(...range(taps.length, 11).map(() => html("span")));
    const toGo = Math.max(scene.left - unseen().length, 0);
    for (const coin of coins) coin.setAttribute("aria-disabled", !toGo);
    setText(left, toGo ? `${plural(toGo, "tap")} to go.` : "The round is over.");
    setText(score, scene.score);
    setText(earlier, scene.earlier);
    setText(verdict, complaint ?? scene.verdict);
    verdict.className = verdict.textContent && `snl-note snl-is-${complaint ? "unclear" : "right"}`;
    bar.style.width = `${100 * scene.share}%`;
    const row = (words, n, tag) => html("tr", {}, html("th", { scope: "row" }, words), scene.counts.map((seen) => html(tag, { class: seen[0] === scene.state && "snl-now" }, seen[n])));
    counts.replaceChildren(row("After", 0, "th"), row("H", 1, "td"), row("T", 2, "td"));
  }

  function onkeydown(event) {
    const side = KEYS[event.key.toLowerCase()];
    if (!side || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) tap(side);
  }

  const element = html(
    "div",
    { class: "snl-card snl-toy", role: "group", "aria-label": "Heads or tails", tabindex: -1, onkeydown },
    html("div", { class: "snl-kind" }, scene.heading),
    prompt,
    html("div", { class: "snl-coins" }, coins),
    html("p", { class: "snl-aside" }, left, " A ✓ is a tap that it guessed.", matchMedia("(hover: hover)").matches && " After your first, the keys ← and → work too."),
    strip,
    html("p", {}, score),
    html("div", { class: "snl-share snl-score", "aria-hidden": "true" }, bar, html("span", {}, "a real coin")),
    verdict,
    html("div", { class: "snl-line" }, again, earlier),
    html("details", {}, html("summary", {}, "What it has counted"), counts),
  );
  return { element, draw };
};
