// The notebook as a host: anywidget's model carries the scenes and the requests.

import { makeWidget } from "./frame.js";

export default {
  render({ model, el }) {
    const silence = "⚠ Waiting for Python. If it has been restarted, run this cell again. Your saved work is safe.";
    const widget = makeWidget((request) => model.send(request), silence);
    const draw = () => widget.draw(model.get("_scene"));
    el.append(widget.element);
    model.on("change:_scene", draw);
    model.on("msg:custom", widget.hear);
    draw();
    return () => {
      model.off("change:_scene", draw);
      model.off("msg:custom", widget.hear);
      widget.close();
    };
  },
};
