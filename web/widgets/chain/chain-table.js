// A chain's table, with "from" down the side or along the top.

import { clamp, fill, html, range, setText } from "../../shared/dom.js";

/** A square table as the convention has it. `entry` is given from and to, in that order. */
export function matrixRows(size, columns, { side, top, entry, total }) {
  const all = range(0, size - 1);
  const [down, across] = columns ? ["to", "from"] : ["from", "to"];
  const corner = html("th", { class: "snl-chain-corner", scope: "col" }, html("span", {}, `${across} →`), html("span", {}, `${down} ↓`));
  const head = (scope, way, n, content) => html("th", { scope, [`data-${way}`]: n }, content);
  const sum = (n) => html("td", { class: "snl-chain-total", "data-from": n }, total(n));
  const cell = (here, there) => html("td", { "data-from": here, "data-to": there }, entry(here, there));
  const word = (scope) => html("th", { scope, class: "snl-chain-total" }, "total");
  return [
    html("tr", {}, corner, all.map((n) => head("col", across, n, top(n))), total && !columns && word("col")),
    ...all.map((i) => html("tr", {}, head("row", down, i, side(i)), all.map((j) => (columns ? cell(j, i) : cell(i, j))), total && !columns && sum(i))),
    ...(total && columns ? [html("tr", {}, word("row"), all.map(sum))] : []),
  ];
}

/** A box for one of the sheet's texts. `change` writes its text into that field of the sheet. */
export function sheetBox(app, field, change, attributes = {}) {
  const box = html("input", { type: "text", maxlength: 40, autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
  return fill(box, { oninput: () => app.type(field, (value) => change(value, box.value)), onchange: app.flush, onfocus: () => box.select() }, []);
}

export function showText(box, text, name) {
  if (!box.matches("input")) return setText(box, text || "0");
  if (box.value !== text) box.value = text;
  box.ariaLabel = name;
}

export function makeTable(app) {
  const table = html("table", { class: "snl-chain-matrix snl-sheet", "aria-label": "The transition matrix" });
  let sides, tops, cells, totals, laidOut;

  function layOut(size, columns) {
    const all = range(0, size - 1);
    const inside = table.contains(document.activeElement);
    const box = (tool, ...details) => (app.can(tool) ? sheetBox(app, ...details) : html("span"));
    sides = all.map((n) => box("states", "names", (names, text) => (names[n] = text), { placeholder: "name" }));
    cells = all.map((a) => all.map((b) => box("chances", "cells", (rows, text) => (rows[a][b] = text), { placeholder: "0" })));
    [tops, totals] = [0, 1].map(() => all.map(() => html("span")));
    const parts = { side: (n) => sides[n], top: (n) => tops[n], entry: (a, b) => cells[a][b], total: app.can("chances") && ((n) => totals[n]) };
    table.replaceChildren(...matrixRows(size, columns, parts));
    if (inside) table.querySelector("input").focus({ preventScroll: true });
  }

  function draw() {
    const { sheet, scene } = app;
    const layout = [sheet.names.length, scene.inColumns];
    if (`${layout}` !== laidOut) layOut(...layout);
    laidOut = `${layout}`;
    const begun = sheet.cells.some((row) => row.join("").trim());
    sheet.names.forEach((name, here) => {
      showText(sides[here], name, `Name of state ${here + 1}`);
      setText(tops[here], name || "?");
      setText(totals[here], begun ? scene.gaps[here] || "1 ✓" : "");
      totals[here].toggleAttribute("data-gap", begun && Boolean(scene.gaps[here]));
      sheet.names.forEach((next, there) => showText(cells[here][there], sheet.cells[here][there], `From ${name} to ${next}`));
    });
    table.style.setProperty("--snl-name", `${clamp(Math.max(...sheet.names.map(({ length }) => length)) + 3, 9, 18)}ch`);
    table.style.setProperty("--snl-cell", `${clamp(Math.max(...sheet.cells.flat().map(({ length }) => length)) + 2, app.large() ? 5.4 : 7, 12)}ch`);
  }

  // As in a spreadsheet: Enter and the arrows go up and down, and a block of cells can be pasted.
  table.addEventListener("keydown", (event) => {
    const way = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!way || !event.target.matches("input")) return;
    event.preventDefault();
    app.flush();
    const cell = event.target.closest("td, th");
    table.children[[...table.children].indexOf(cell.parentElement) + way]?.children[cell.cellIndex]?.querySelector("input")?.focus();
  });
  table.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!app.can("paste") || !/\S\s*[\t\n;[]\s*\S/.test(text)) return;
    event.preventDefault();
    app.command("paste", { text });
  });
  return { element: html("div", { class: "snl-chain-wide" }, table), draw };
}
