// Making elements. Text always goes in as text.

export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  return show(element, children);
}

/** Give an element just these children. Any that is false is left out. */
export function show(element, ...children) {
  element.replaceChildren(...children.flat(4).filter(Boolean));
  return element;
}

/** A double click counts once, so it cannot pass over a step. */
export const button = (words, action, kind = "") =>
  html("button", { type: "button", class: `snl-button ${kind}`, onclick: ({ detail }) => detail > 1 || action() }, words);

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Ask in a dialog. Resolves to the key of one of the `choices`, or to "" for Cancel. */
export function choose(title, paragraphs, choices, ...extras) {
  const buttons = Object.entries({ "": "Cancel", ...choices }).map(([key, words]) => button(words, () => dialog.close(key), key && "snl-main-button"));
  const words = paragraphs.map((text) => text && html("p", {}, text));
  const dialog = html("dialog", { class: "snl-guide snl-dialog", "aria-label": title }, html("h2", {}, title), words, html("div", { class: "snl-buttons" }, buttons[0], extras, buttons.slice(1)));
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => (dialog.remove(), resolve(dialog.returnValue))));
}
