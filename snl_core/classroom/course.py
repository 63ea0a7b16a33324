"""The course's own notebooks, as they travel in the package."""

from importlib.resources import files

import nbformat
from nbformat import NotebookNode


def notebooks() -> dict[str, NotebookNode]:
    """Each notebook by its file's name, in the order of the course."""
    sources = sorted(files("snl_core.notebooks").iterdir(), key=lambda source: source.name)
    return {
        source.name: nbformat.reads(source.read_text(encoding="utf-8"), as_version=4)
        for source in sources
        if source.name.endswith(".ipynb")
    }


def without_outputs(notebook: NotebookNode) -> bytes:
    """The file that a student starts from, in which no result gives a prediction away."""
    cleared = nbformat.from_dict(notebook)
    for cell in cleared.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return f"{nbformat.writes(cleared)}\n".encode()
