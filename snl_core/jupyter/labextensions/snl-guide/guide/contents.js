// The contents page: the course's parts, what is done, and where to carry on.

import { button, html, show } from "./dom.js";

const COMMAND = "snl:contents";
const ASKED_FOR = new URLSearchParams(location.search).has("contents"); // as `snl lab` does

function describe({ damaged, finished, reached, steps, tried, questions, begun }) {
  if (damaged) return "This file is damaged";
  const answered = questions ? ` · ${tried} of ${questions} questions tried` : "";
  if (finished) return `✓ Finished${answered}`;
  return begun && questions ? `${reached} of ${steps} steps${answered}` : "";
}

function drawContents(lab, { parts, next }) {
  const name = ({ number, title }) => (number ? `${number} · ${title}` : title);
  const row = (lesson) => {
    const afresh = button(lesson.damaged ? "Get a fresh copy" : "Start afresh", () => lab.startAfresh(lesson.path), "snl-quiet");
    afresh.ariaLabel = `${afresh.textContent}: ${name(lesson)}`;
    return html(
      "li",
      {},
      button(name(lesson), () => lab.open(lesson.path), "snl-link"),
      html("span", {}, describe(lesson)),
      (lesson.begun || lesson.damaged) && afresh,
    );
  };
  const go = next && button(next.begun ? "Carry on" : "Open it", () => lab.open(next.path, { carryOn: next.begun }), "snl-main-button");
  return [
    html("h1", {}, "Snakes, Ladders and Markov Chains"),
    next && html("div", { class: "snl-next" }, html("div", {}, next.begun ? "You were part of the way through" : "Your next lesson", html("b", {}, name(next))), go),
    parts.map(({ title, lessons }) => html("section", {}, html("h2", {}, title), html("ul", {}, lessons.map(row)))),
    parts.length === 0 && html("p", {}, "There are no lessons in this folder. The command snl lab makes you a copy of them."),
  ];
}

export function addContents(lab, { restorer, launcher, shell }) {
  const { app } = lab;
  const tracker = new lab.WidgetTracker({ namespace: "snl-contents" });

  class Contents extends lab.Widget {
    constructor() {
      super({ node: html("div", { class: "snl-guide snl-contents", tabindex: 0, role: "region", "aria-label": "Contents" }) });
      Object.assign(this.title, { label: "Contents", closable: true });
      this.id = "snl-contents";
    }
    async refresh() {
      const reply = await lab.ask("contents", { path: this.folder });
      if (JSON.stringify(reply) === this.drawn) return; // or the focus would be lost
      this.drawn = JSON.stringify(reply);
      show(this.node, html("div", {}, reply.error ?? drawContents(lab, reply)));
    }
    onAfterShow() {
      this.refresh();
    }
    onActivateRequest() {
      this.node.focus({ preventScroll: true });
    }
  }

  app.commands.addCommand(COMMAND, {
    label: "Course contents",
    execute({ folder, cwd = "" }) {
      const page = tracker.find(() => true) ?? new Contents();
      page.folder = folder ?? cwd;
      if (tracker.has(page)) tracker.save(page);
      else tracker.add(page), app.shell.add(page, "main");
      app.shell.activateById(page.id);
      return page.refresh();
    },
  });
  lab.showContents = (folder) => app.commands.execute(COMMAND, { folder });
  launcher?.add({ command: COMMAND, category: "Other", rank: -1 });
  restorer?.restore(tracker, { command: COMMAND, name: () => "contents", args: ({ folder }) => ({ folder }) });
  addEventListener("focus", () => tracker.forEach((page) => page.isVisible && page.refresh()));

  if (!ASKED_FOR) return;
  app.restored.then(async () => {
    history.replaceState(history.state, "", location.pathname); // so that a reload stays on its lesson
    shell?.collapseLeft();
    await lab.showContents("");
    for (const widget of [...app.shell.widgets("main")]) if (widget.id.startsWith("launcher")) widget.close();
  });
}
