// The page as a widget's host. It is drawn at once from its first scene, and then Python takes over.

import { html } from "../shared/dom.js";
import { makeWidget } from "../widgets/frame.js";
import { store } from "./store.js";

/** `first` is how the cell's widget begins, if it has one. `file` is the lesson's, in my-answers. */
export function makeHost(python, file, cell, first) {
  const note = html("p", { class: "snl-aside", role: "status" });
  const element = html("div", { class: "snl-host" }, note);
  const early = `waiting/${first?.name}`; // the entry for an answer that Python has yet to see
  let widget, latest, liveKey;
  let reachable = false;
  let drawing = Promise.resolve();

  async function send(request) {
    const typed = !reachable && ["draft", "submit"].includes(request.ask);
    note.textContent = reachable || typed ? "" : "This will come when Python has started.";
    const reply = await (typed ? take(request.ask, request.with.value ?? null) : python.call("request", { cell, request }));
    await drawing;
    widget.hear({ id: request.id, ...reply });
  }

  function take(ask, value) {
    if (ask === "submit" && !`${value ?? ""}`.trim()) return { error: first.scene.field.missing };
    store.update(file, early, { draft: value, [ask]: value });
    drawEarly();
    return {};
  }

  function drawEarly() {
    const { draft, submit } = store.get(file, early);
    const verdict = { heading: "Got it.", text: "Python is on its way, and will reply here. You can go on meanwhile.", tone: "plain" };
    const inColumns = store.get("settings", "matrices").draft === "columns";
    const turned = JSON.parse(JSON.stringify(first.scene), (key, value) => (key === "inColumns" ? inColumns : value));
    return draw({ ...first, scene: { ...turned, value: draft, ...(submit !== undefined && { judged: submit, verdict, waiting: false }) } });
  }

  function draw(made) {
    latest = made.scene;
    return (drawing = drawing.then(() => {
      if (!widget) {
        widget = makeWidget(send, "Waiting for Python …");
        element.prepend(widget.element);
      }
      // A question keeps its view when Python arrives, and with it the focus and anything half typed.
      widget.draw(first?.scene.field && latest.key === liveKey ? { ...latest, key: first.scene.key } : latest);
    }).catch(reportError));
  }

  function arrive(made) {
    reachable = true;
    liveKey = made.scene.key;
    note.textContent = made.complaint ? `⚠ ${made.complaint}` : "";
    return draw(made).then(() => {
      for (const part of element.querySelectorAll(".snl-widget[inert], .snl-slot[inert]")) part.inert = false;
      element.dataset.state = "live";
    });
  }

  function rest(words) {
    if (widget) widget.element.inert = true;
    [note.textContent, element.dataset.state] = [words, "resting"];
  }

  return {
    element,
    hasFirst: Boolean(first),
    arrive,
    /** While Python is started afresh. */
    pause: () => liveKey && rest("Python is starting again …"),
    hear: (scene) => scene.key === liveKey && draw({ scene }),
    async begin() {
      if (!first || liveKey) return;
      const before = Object.keys(store.all()[file] ?? {}).some((name) => name.split("/")[0] === first.name);
      await drawEarly();
      if (liveKey || element.dataset.state) return;
      element.dataset.state = "early";
      if (before) rest("Bringing back your work …");
      else if (!first.scene.field) rest("This comes to life when Python has started.");
      else for (const part of element.querySelectorAll(".snl-slot .snl-slot")) part.inert = true;
    },
    /** Have Python make it, with whatever was typed in the meantime. */
    async make() {
      const made = await python.call("make", () => ((reachable = true), { cell, typed: store.get(file, early) }));
      if (made.error) return drawEarly().then(() => rest(`⚠ ${made.error}`));
      store.remove(file, early);
      return arrive(made);
    },
  };
}
