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
  element.replaceChildren(...children.flat(3).filter(Boolean));
  return element;
}

/** A double click counts once, so it cannot pass over a step. */
export const button = (words, action, kind = "") =>
  html("button", { type: "button", class: `snl-button ${kind}`, onclick: ({ detail }) => detail > 1 || action() }, words);

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
