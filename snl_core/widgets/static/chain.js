// A chain's table, with its pictures and its answers.

VIEWS.chain = (link) => {
  const table = html("table", { class: "snl-sheet" });
  const start = html("select");
  const remove = html("select", { "aria-label": "Remove a state" });
  const message = html("div", { class: "snl-line", role: "status" });
  const answers = html("div", { class: "snl-answers" });
  const pictures = html("div", { class: "snl-pictures" });
  const results = html("div", { class: "snl-results" }, pictures, answers);
  let rows = []; // each is its name's box, then its chances' boxes
  let heads, totals, corner, latest;
  let asking = 0;

  async function ask(what, details) {
    asking++;
    await link.ask(what, details);
    asking--;
    draw(latest);
  }
  const type = soon(() => {
    const cells = rows.map((row) => row.slice(1).map((box) => box.value));
    ask("type", { sheet: { names: rows.map(([name]) => name.value), cells, start: start.selectedIndex } });
  }, 900);
  const command = (what, details) => (type.now(), ask(what, details));
  const [add, undo] = [button("Add a state", () => command("add")), button("Undo", () => command("undo"))];
  for (const part of [table, start]) fill(part, { oninput: type, onchange: type.now }, []);
  remove.addEventListener("change", () => command("remove", { state: remove.selectedIndex - 1 }));

  function layOut(names) {
    rows = names.map(() => ["name", ...names.map(() => "0")].map((placeholder) => html("input", { type: "text", placeholder })));
    heads = names.map(() => html("th", { scope: "col" }));
    totals = names.map(() => html("td"));
    corner = html("th", { scope: "col" });
    table.replaceChildren(
      html("tr", {}, corner, heads, html("th", { scope: "col" }, "row total")),
      ...rows.map((row, i) => html("tr", {}, row.map((box) => html("td", {}, box)), totals[i])),
    );
  }

  function draw(scene) {
    latest = scene;
    if (asking || type.pending()) return; // or it would undo what has been typed since
    const { names, cells } = scene.sheet;
    if (names.length !== rows.length) layOut(names);
    setText(corner, scene.inColumns ? "to ↓ from →" : "from ↓ to →");
    rows.forEach((row, i) => {
      row.forEach((box, j) => {
        const value = j ? cells[i][j - 1] : names[i];
        if (box.value !== value) box.value = value;
        box.ariaLabel = j ? `Row ${names[i]}, column ${names[j - 1]}` : `Name of state ${i + 1}`;
      });
      setText(heads[i], names[i] || "?");
      setText(totals[i], scene.inColumns ? "" : scene.totals[i]);
    });
    const options = () => names.map((name) => html("option", {}, name));
    start.replaceChildren(...options());
    start.selectedIndex = scene.sheet.start;
    remove.replaceChildren(html("option", {}, "Remove a state…"), ...(names.length > 1 ? options() : []));
    add.ariaDisabled = !scene.canAdd;
    undo.ariaDisabled = !scene.canUndo;
    const fine = scene.inColumns ? "✓ Every column adds up to 1, so “from” is read along the top." : "✓ Every row adds up to 1.";
    setText(message, scene.error ? `✎ ${scene.error}` : fine);
    results.style.visibility = scene.error ? "hidden" : ""; // not removed, or the page would jump
    if (scene.error) return;
    setMarkup(answers, scene.answers);
    const picture = ([name, png]) => html("img", { src: `data:image/png;base64,${png}`, alt: `The chain's ${name}` });
    pictures.replaceChildren(...Object.entries(scene.pictures).map(picture));
  }

  const tools = html("div", { class: "snl-line" }, html("label", {}, "Start in", start), add, remove, undo, button("Reset", () => command("reset")));
  const typing = html("div", { class: "snl-typing" }, html("div", { class: "snl-wide" }, table), tools, message);
  return { element: html("div", { class: "snl-chain" }, typing, results), draw };
};
