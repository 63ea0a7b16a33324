// Only what the Markdown marked as mathematics is set, so a $ in a title or a result stays a $.
for (const formula of document.querySelectorAll(".math")) {
  const displayMode = formula.tagName === "DIV";
  katex.render(formula.textContent, formula, { displayMode, throwOnError: false });
}
