// Save and Open, for any widget.

import { button, conceal, downloadLink, html } from "../shared/dom.js";

/** A panel's part, folded away. Put its `toggle` among the buttons, and its `element` under them. */
export function makeDrawer(link, name, words) {
  const slot = link.slot(name);
  const element = html("div", { class: "snl-drawer", hidden: "" }, slot.element);
  let part;
  const toggle = button(words, () => {
    element.hidden = !element.hidden;
    toggle.setAttribute("aria-expanded", !element.hidden);
    if (!element.hidden) slot.draw({ ...part, opened: true });
  }, { "aria-expanded": "false" });
  return { element, toggle, draw: (scene) => slot.draw((part = scene.parts[name])) };
}

export const shelfView = (link, scene) => {
  const onEnter = (action) => ({ key }) => key === "Enter" && action();
  const name = html("input", { type: "text", value: scene.name, size: 12, autocapitalize: "off", oninput: () => (replace.hidden = true), onkeydown: onEnter(save) });
  const replace = button("Replace it", () => save(true), { hidden: "" });
  const saved = html("select", { "aria-label": "File or board to open" });
  const listed = html("span", { hidden: "" }, saved, button("Open", () => open(saved.value)));
  const upload = html("input", { type: "file", hidden: "", onchange: send });
  const choose = button("Choose a file…", () => upload.click());
  const size = html("input", { type: "number", min: 1, onkeydown: onEnter(reopen) });
  const sizing = html("span", { hidden: "" }, html("label", {}, "Squares on this board", size), button("Open it again", reopen));
  const news = html("div", { class: "snl-filed", role: "status" });
  // A refusal may run to many lines, so it has a box of its own that stays while the file is mended.
  const findings = html("div", { class: "snl-findings", role: "status", tabindex: 0 });
  const report = html("div", { class: "snl-report", hidden: "" }, findings, sizing);
  let last; // the name and the content of the file that was opened last

  async function list() {
    const { names = [] } = await link.ask("list");
    const chosen = saved.value;
    saved.replaceChildren(...names.map((value) => html("option", { value, selected: value === chosen }, value)));
    listed.hidden = names.length === 0;
  }
  async function save(overwrite = false) {
    const reply = await link.ask("save", { name: name.value, overwrite });
    const file = reply.content && downloadLink("Download it again", reply);
    news.replaceChildren(reply.error ? `⚠ ${reply.error}` : `${reply.note} `, file ?? "");
    file?.click();
    conceal(replace, !reply.exists, name);
    list();
  }
  function send() {
    const [file] = upload.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => open(file.name, reader.result.split(",")[1] ?? "");
    reader.onerror = () => news.replaceChildren(`⚠ ${file.name} could not be read.`);
    reader.readAsDataURL(file.slice(0, scene.mostBytes + 1)); // enough to refuse
    upload.value = "";
  }
  function open(name, content) {
    last = { name, content };
    size.value = "";
    reopen();
  }
  async function reopen() {
    const reply = await link.ask("open", { ...last, ...(size.value && { squares: Number(size.value) }) });
    const lines = reply.findings ?? reply.error?.split("\n") ?? [];
    news.replaceChildren(reply.note ?? `⚠ ${last.name} was not opened.`);
    findings.replaceChildren(...lines.map((line) => html("div", {}, line)));
    conceal(report, lines.length === 0, choose);
    conceal(sizing, !size.value && !reply.askSize, choose);
    if (!reply.note) return;
    name.value = last.name.replace(/\.\w+$/, "");
    replace.hidden = true;
  }
  const saving = html("span", {}, html("label", {}, "Name", name), button("Save", () => save()), replace);
  return {
    element: html("div", { class: "snl-files" }, saving, html("span", {}, listed, choose, upload), news, report),
    draw: ({ opened }) => opened && list(),
  };
};
