// The designer: an explorer, with a search and a page to print.

VIEWS.designer = (link) => {
  const explorer = link.slot("explorer");
  const boxes = html("div", { class: "snl-line snl-keep", role: "group", "aria-label": "Jumps to keep" });
  const message = html("div", { class: "snl-news", role: "status" });
  const set = soon(() => {
    const kept = [...boxes.querySelectorAll(":checked")].map((box) => box.value.split(",").map(Number));
    link.ask("set", { title: title.value, paper: paper.value, kept });
  });
  const title = html("input", { type: "text", placeholder: "My game", size: 16 });
  const paper = html("select", {}, ["A4", "Letter"].map((size) => html("option", {}, size)));
  let listed;
  let version;

  const action = (words, ask, meanwhile) =>
    button(words, async ({ currentTarget: pressed }) => {
      if (pressed.ariaDisabled === "true") return;
      pressed.ariaDisabled = true; // truly disabled, it would drop the focus
      set.now();
      message.replaceChildren(meanwhile);
      const { error, note, name, pdf } = await link.ask(ask);
      pressed.ariaDisabled = false;
      const download = pdf && html("a", { download: name, href: `data:application/pdf;base64,${pdf}` }, "Download it");
      message.replaceChildren(error ? `⚠ ${error}` : `${note} `, download || "");
    }, { class: "snl-primary" });
  const controls = [
    action("Search from here", "search", "Searching …"),
    html("label", {}, "Title", title),
    html("label", {}, "Paper", paper),
    action("Make a PDF", "print", "Drawing the page …"),
  ];
  // The buttons come first, because what follows them grows and shrinks.
  const settings = html("div", { oninput: set, onchange: set.now }, html("div", { class: "snl-line" }, controls), message, boxes);
  return {
    element: html("div", { class: "snl-designer" }, explorer.element, settings),
    draw(scene) {
      explorer.draw(scene.parts.explorer);
      if (version !== scene.parts.explorer.version) message.replaceChildren(); // it spoke of another game
      version = scene.parts.explorer.version;
      if (listed !== String(scene.jumps)) {
        const box = (jump) => html("label", {}, html("input", { type: "checkbox", value: jump }), jump.join("→"));
        boxes.replaceChildren("Jumps to keep:", ...scene.jumps.map(box));
      }
      listed = String(scene.jumps);
      if (set.pending()) return;
      for (const box of boxes.querySelectorAll("input")) box.checked = scene.kept.map(String).includes(box.value);
      if (document.activeElement !== title) title.value = scene.title;
      paper.value = scene.paper;
    },
    close: explorer.close,
  };
};
