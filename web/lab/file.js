// The notebook's file, while the guide stands in front of it. Only a student's own code changes it.

import { LIVE_WIDGET } from "./cells.js";

export function mindFile(lab, { context }, isGuided) {
  const { model } = context;
  const sources = () => JSON.stringify([...model.cells].map((cell) => cell.sharedModel.getSource()));
  let saved = sources();
  let timer;

  // A widget that was saved in the file would say only "model not found".
  for (const cell of model.cells) {
    if (cell.outputs?.toJSON().some((output) => output.data?.[LIVE_WIDGET])) cell.outputs.clear();
  }
  model.dirty = false;

  const settle = () => (sources() === saved ? (model.dirty = false) : context.save().catch(() => {})); // Lab reports a failure
  model.contentChanged.connect(() => {
    clearTimeout(timer);
    // Starting a kernel counts as a change, and saving that would quarrel with another tab.
    timer = setTimeout(() => context.isDisposed || !isGuided() || settle(), 400);
  });

  /** Take up code that another tab has saved, unless there is some here that is not saved. */
  async function catchUp() {
    const onDisk = await lab.app.serviceManager.contents.get(context.path, { content: false }).catch(() => null);
    if (!onDisk || context.isDisposed || onDisk.last_modified === context.contentsModel.last_modified || sources() !== saved) return;
    await context.revert();
    saved = sources();
  }

  const otherTabs = new BroadcastChannel("snl-guide");
  otherTabs.onmessage = ({ data }) => data === context.path && isGuided() && catchUp();
  context.disposed.connect(() => otherTabs.close());
  let saving;
  context.saveState.connect((_, state) => {
    if (state === "started") saving = sources();
    if (state !== "completed") return;
    saved = saving;
    otherTabs.postMessage(context.path);
  });
  return catchUp;
}
