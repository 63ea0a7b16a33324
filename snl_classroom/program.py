"""A lesson's code, and which cells end in a widget. Only their saved outputs say that."""

import re
from typing import Any

from nbformat import NotebookNode

from .course import Original, tagged

WIDGET = re.compile(r"<(?!Axes|Figure)[A-Z]\w*: .*>")


def widget_in(cell: NotebookNode) -> str | None:
    """The repr of the widget that a cell ends with, if it has one. A refresh checks this rule."""
    results = [o["data"] for o in cell.get("outputs", []) if o.output_type == "execute_result"]
    found = WIDGET.fullmatch(results[0].get("text/plain", "")) if results else None
    return found and found[0]


def program(lesson: Original) -> list[dict[str, Any]]:
    """A lesson's code, as a `Stage` takes it. Nothing rests on a cell that is the student's."""
    return [
        {
            "id": cell.id,
            "code": "" if tagged(cell, "yours") else cell.source,
            "yours": cell.source if tagged(cell, "yours") else None,
            "shows": any(output.output_type == "execute_result" for output in cell.outputs),
            "widget": widget_in(cell),
        }
        for cell in lesson.notebook.cells
        if cell.cell_type == "code"
    ]
