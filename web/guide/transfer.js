// Carrying work between devices, in a file. snl_classroom/work.py reads it, and decides what is taken.

import { html } from "../shared/dom.js";
import { button, choose } from "./buttons.js";

const MOST_BYTES = 2_000_000; // one more is enough for Python to refuse it

export function saveWork(answers, name = "my-work") {
  const file = new Blob([JSON.stringify({ kind: "snl-work", format: 1, saved: new Date(), answers })], { type: "application/json" });
  const download = `${name}-${new Date().toLocaleDateString("sv")}.json`; // Sweden writes 2027-01-31
  html("a", { href: URL.createObjectURL(file), download }).click();
  return `Look for ${download} among your downloads.`;
}

function askWhich({ clashes, code }) {
  const more = clashes.length > 8 ? `, and ${clashes.length - 8} more` : "";
  const words = [
    clashes.length > 0 && `The file and the work here disagree in: ${clashes.slice(0, 8).join(", ")}${more}. Choose which to keep for those. All the rest is kept from both.`,
    code && "The file holds Python code, which runs as yours does. Open it only if it is your own.",
  ];
  return choose("Open this work?", words, clashes.length ? { here: "Keep what is here", file: "Use the file's" } : { here: "Open it" });
}

/** `ask` reaches the host's `save_work` and `open_work`. `extras` are any more buttons. */
export function makeTransfer(ask, onChange, ...extras) {
  const news = html("p", { role: "status" });
  const say = ({ error, note = "" }) => (news.textContent = error ? `⚠ ${error}` : note);

  async function save() {
    const { answers, error } = await ask("save_work");
    say(error ? { error } : { note: saveWork(answers) });
  }
  async function open() {
    const [file] = picker.files;
    if (!file) return;
    say({ note: "Reading the file …" });
    const text = await file.slice(0, MOST_BYTES + 1).text().catch(() => "");
    picker.value = "";
    let reply = await ask("open_work", { text });
    if (reply.clashes) {
      const prefer = await askWhich(reply);
      reply = prefer ? await ask("open_work", { text, prefer }) : { note: "Nothing was changed." };
    }
    await onChange();
    say(reply);
  }
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: "", onchange: open });
  const buttons = html("div", { class: "snl-buttons" }, button("Save my work", save), button("Open saved work", () => picker.click()), extras, picker);
  const about = "One file holds all your answers, boards and code. It opens on any device: on the course's site, or in JupyterLab.";
  return html("section", { class: "snl-transfer" }, html("h2", {}, "Take your work with you"), html("p", {}, about), buttons, news);
}
