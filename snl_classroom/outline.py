"""What a lesson holds, as read from its notebook: its steps, questions, boxes and widgets."""

import re
from typing import Any

from nbformat import NotebookNode

from .course import Original, tagged, text_in
from .work import CODE

WIDGET = re.compile(r"<(?!Axes|Figure)[A-Z]\w*: .*>")
DESIGN = re.compile(r'lesson\.keep\(\s*["\'](.+?)["\'],\s*snl\.Designer\(')


def calls(code: str, methods: str = "ask") -> list[str]:
    """The names of the questions that this code gives to these methods of `lesson`."""
    found = re.findall(rf"""(?m)^[^#\n]*\blesson\.(?:{methods})\(\s*(["'])(.+?)\1""", code)
    return [name for _, name in found]


def boxes(notebook: NotebookNode | None) -> dict[str, NotebookNode]:
    """The cells in which a student writes code, by their names in a work file."""
    cells = notebook.cells if notebook else []
    return {CODE + cell.id: cell for cell in cells if tagged(cell, "yours")}


def outline(lesson: Original) -> dict[str, Any]:
    """`steps` and `asked` are the main path's, which progress.js counts."""
    heading = re.search("(?m)^# +(.+)", text_in(lesson.notebook, "markdown"))
    number, _, title = (heading[1] if heading else lesson.key).rpartition(" · ")
    code, sittings = text_in(lesson.notebook, "code"), _sittings(lesson.notebook)
    return {
        "key": lesson.key,
        "number": number,
        "title": title,
        "sittings": sittings,
        "steps": [step for sitting in sittings for step in sitting["steps"]],
        "asked": [name for sitting in sittings for name in sitting["asked"]],
        "questions": [*dict.fromkeys(calls(code))],
        "boxes": {
            cell.id: {"code": cell.source, "question": next(iter(calls(cell.source)), None)}
            for cell in boxes(lesson.notebook).values()
        },
        "designs": DESIGN.findall(code),
    }


def _sittings(notebook: NotebookNode) -> list[dict[str, list[str]]]:
    """The main path's steps, and the questions on it that need no code, for each sitting."""
    sittings: list[dict[str, list[str]]] = []
    optional = False
    for cell in notebook.cells:
        if not sittings or tagged(cell, "sitting"):
            sittings.append({"steps": [], "asked": []})
        if cell.source.startswith("## "):
            optional = tagged(cell, "optional")
        if not optional and tagged(cell, "step"):
            sittings[-1]["steps"].append(cell.id)
        if not optional and cell.cell_type == "code" and not tagged(cell, "yours"):
            sittings[-1]["asked"] += calls(cell.source)
    return sittings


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
