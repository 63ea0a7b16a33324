// @ts-check
// Where Python's bundles are. Each page says, since only the build of a site knows.

/** @type {import("../messages/site.js").Runtime} */
export const runtime = JSON.parse(document.getElementById("runtime")?.textContent ?? "");
