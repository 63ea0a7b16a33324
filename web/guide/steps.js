// A notebook's cells as steps. docs/contributing.md explains the tags.

export const tagged = (cell, tag) => (cell.getMetadata("tags") ?? []).includes(tag);

/** The cells of the title page, and then the steps. */
export function stepsOf(model) {
  const [title, steps] = [[], []];
  for (const cell of model.cells) {
    if (tagged(cell, "step")) {
      const heading = cell.type === "markdown" && cell.sharedModel.getSource().match(/^## (.*)/)?.[1].replace(/[*$]/g, "");
      const before = steps.at(-1);
      steps.push({
        id: cell.id,
        cells: [],
        heading,
        section: heading || before?.section || "",
        optional: heading ? tagged(cell, "optional") : Boolean(before?.optional),
        sitting: tagged(cell, "sitting"),
      });
    }
    (steps.at(-1)?.cells ?? title).push(cell);
  }
  return { title, steps, outline: JSON.stringify([title, ...steps.map(({ cells }) => cells)].map((cells) => cells.map(({ id }) => id))) };
}

/** The code that these steps rest on: every cell up to the last that one of them holds. */
export function codeFor({ title, steps }, wanted) {
  const code = (cells) => cells.filter((cell) => cell.type === "code");
  const last = steps.findLastIndex((step) => wanted(step) && code(step.cells).length > 0);
  return code([...title, ...steps.slice(0, last + 1).flatMap((step) => step.cells)]);
}
