"""Running a notebook, since only its outputs say which cells have figures and widgets."""

import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from snl_core.basics.errors import GameError

from .course import own_notebooks, whereabouts, write_own
from .program import widget_in

SECONDS = 300  # for one cell
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
# Each figure is saved with its title, which the site gives to those who cannot see it.
WITH_TITLES = """
get_ipython().display_formatter.mimebundle_formatter.for_type("matplotlib.figure.Figure", lambda f:
    ({}, {"title": " ".join(" ".join(ax.get_title("left") for ax in f.axes).split())}))"""


def execute(name: str, notebook: NotebookNode, folder: Path) -> None:
    client = NotebookClient(
        notebook,
        timeout=SECONDS,
        store_widget_state=False,
        record_timing=False,
        coalesce_streams=True,
        extra_arguments=["--log-level=ERROR"],
    )
    with client.setup_kernel(cwd=str(folder)):
        assert client.kc
        client.wait_for_reply(client.kc.execute(WITH_TITLES, silent=True))
        for index, cell in enumerate(notebook.cells):
            where = whereabouts(name, cell)
            try:
                client.execute_cell(cell, index)
            except CellExecutionError as error:
                words = re.sub(r"\x1b\[[\d;]*m", "", f"{error.ename}: {error.evalue}")
                raise GameError(f"{where}: It stopped. {words}") from None
            except (CellTimeoutError, DeadKernelError):
                raise GameError(f"{where}: It stopped Python, or took {SECONDS} seconds.") from None
            # Its kernel will be gone, so a widget shows its still.
            outputs = cell.get("outputs", [])
            live = [o.output_type for o in outputs if o.get("data", {}).pop(LIVE_WIDGET, None)]
            if live != (["execute_result"] if widget_in(cell) else []):
                raise GameError(
                    f"{where}: A page shows only our widgets, each ending its own cell."
                )


def executed(own: Path, folder: Path) -> Path:
    """Fill `folder` with a teacher's lessons, run as a student would: with no other file there."""
    write_own(own, folder)
    for name, notebook in own_notebooks(folder).items():
        execute(name, notebook, folder)
        nbformat.write(notebook, folder / name)
    return folder
