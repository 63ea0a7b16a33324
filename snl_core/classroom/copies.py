"""A student's own copies of the lessons. A newer lesson goes beside the old, never over it."""

import hashlib
import json
from dataclasses import dataclass, field
from itertools import count as numbers
from pathlib import Path
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode

from ..basics.disk import write_whole
from ..basics.errors import GameError
from ..basics.text import count
from .course import notebooks, without_outputs

RECORD = ".snl-lessons.json"  # for each lesson, the editions that this folder has been given
NOTICE = "snl-newer-version"  # the id of the cell that heads a newer copy


@dataclass
class Copies:
    """What `copy_lessons` found and did."""

    folder: Path
    lessons: list[Path] = field(default_factory=list)
    copied: list[Path] = field(default_factory=list)
    newer: dict[Path, Path] = field(default_factory=dict)

    def __str__(self) -> str:
        kept = len(self.lessons) - len(self.copied)
        lines = [f"Copied {count(len(self.copied), 'notebook')} to {self.folder}, and kept {kept}."]
        for old, new in self.newer.items():
            lines.append(f"The course has another version of {old.name}. It is in {new.name}.")
        if self.newer:
            lines.append("Your notebooks are as you left them, and your answers show in both.")
        return "\n".join(lines)


def copy_lessons(folder: Path) -> Copies:
    """Give the folder each lesson that it lacks, and each changed lesson once."""
    if folder.is_file():
        raise GameError(f"{folder} is a file. Name a folder for the lessons.")
    if not folder.exists() or not any(folder.iterdir()):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    copies, before = Copies(folder), _read_record(folder)
    record = dict(before)
    for name, notebook in notebooks().items():
        copies.lessons.append(path := folder / name)
        edition, given = _edition(notebook), record.get(name, [])
        if not path.exists():
            write_whole(path, without_outputs(notebook))
            copies.copied.append(path)
        elif edition not in given and edition not in _editions_beside(path):
            copies.newer[path] = _put_beside(path, notebook)
        record[name] = sorted({*given, edition})
    if record != before:
        write_whole(folder / RECORD, json.dumps(record, indent=1).encode())
    return copies


def _edition(notebook: NotebookNode) -> str:
    """A fingerprint of the words and the code. Running a notebook does not change it."""
    cells = [(cell.cell_type, cell.source) for cell in notebook.cells if cell.get("id") != NOTICE]
    return hashlib.sha256(json.dumps(cells).encode()).hexdigest()[:16]


def _editions_beside(path: Path) -> set[str]:
    """What the copies of a lesson hold now, which settles matters where there is no record."""
    found = set()
    for copy in [path, *path.parent.glob(f"{path.stem}_v*.ipynb")]:
        try:
            found.add(_edition(nbformat.v4.reads(copy.read_text(encoding="utf-8"))))
        except (OSError, ValueError, AttributeError, TypeError):
            continue  # a damaged copy is no edition at all
    return found


def _put_beside(path: Path, notebook: NotebookNode) -> Path:
    names = (path.with_stem(f"{path.stem}_v{number}") for number in numbers(2))
    new = next(name for name in names if not name.exists())
    # On a class's server nobody sees the terminal, so the notebook itself says why it is there.
    notice = (
        f"> This version of the lesson came with an update. [{path.name}]({quote(path.name)}) is "
        "as you left it, and your answers to the questions show in both."
    )
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell(notice, id=NOTICE))
    write_whole(new, without_outputs(notebook))
    return new


def _read_record(folder: Path) -> dict[str, list[str]]:
    try:
        saved = json.loads((folder / RECORD).read_bytes())
        return {name: [str(edition) for edition in given] for name, given in saved.items()}
    except (FileNotFoundError, ValueError, AttributeError, TypeError):
        return {}  # at worst, an edited lesson gets a fresh copy beside it
