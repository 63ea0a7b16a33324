"""Re-execute the notebooks and remake docs/answers.md: `uv run python -m tests.refresh [01 …]`"""

import sys
import tempfile

import nbformat
from nbclient import NotebookClient

from snl_core.exercises.key import lesson_key
from snl_core.exercises.lesson import lesson_numbers

from .support import ROOT

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"


def answers_page():
    heading = (
        "# Answers\n\nEvery prediction and exercise, in the order of the lessons. "
        "The course's own solver generates this page; `snl key 3` prints one lesson's part.\n"
    )
    return "\n".join([heading, *map(lesson_key, lesson_numbers())])


def execute(path):
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as empty:
        client = NotebookClient(
            notebook, store_widget_state=False, record_timing=False, coalesce_streams=True
        )
        client.execute(cwd=empty)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(LIVE_WIDGET, None)  # its kernel is gone: show the still
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        if path.name.startswith(tuple(sys.argv[1:] or [""])):
            print(path.name)
            execute(path)
    (ROOT / "docs" / "answers.md").write_text(answers_page(), encoding="utf-8")
