// The notebook as a host: anywidget's model carries the scenes and the requests.

export default {
  render({ model, el }) {
    const widget = makeWidget((request) => model.send(request));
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
