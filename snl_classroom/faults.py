"""What is wrong with a folder of lessons, found before any student meets it."""

import ast
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

import numpy as np
from nbformat import NotebookNode

import snl_core
from snl_core.basics.errors import GameError
from snl_core.basics.text import count
from snl_core.exercises import bank
from snl_core.exercises.answers import Answers
from snl_core.exercises.question import Question

from .calls import names_given
from .copies import edition, read_record
from .course import course, lesson_in, read, tagged, whereabouts


def check(folder: Path) -> None:
    if found := list(faults(folder)):
        heading = f"Nothing was handed out, since {folder} has {count(len(found), 'fault')}."
        raise GameError("\n  ".join([heading, *found]))


def faults(folder: Path) -> Iterator[str]:
    own, given = bank.files_in(folder), read_record(folder)
    if not own:
        yield f"It has no lesson of yours. Start one with: snl new NAME --lessons {folder}"
    for name in own:
        if notebook := read(folder / f"{name}.ipynb"):
            yield from in_lesson(f"{name}.ipynb", notebook, name, folder)
        else:
            yield f"questions/{name}.py: Its notebook, {name}.ipynb, is missing, damaged or empty."
    for path in sorted(path for path in folder.glob("*.ipynb") if path.stem not in own):
        if not (notebook := read(path)) or not (key := lesson_in(notebook)):
            continue
        if not (ours := course().get(key)):
            yield (
                f"{path.name}: It opens the lesson “{key}”, which needs the files {key}.ipynb and "
                f"questions/{key}.py, and no other notebook. `snl new` makes such a pair."
            )
        elif edition(notebook) not in (edition(ours.notebook), *given.get(ours.file, [])):
            yield (
                f"{path.name}: Changes to one of the course's own notebooks are not handed out. "
                "Move it elsewhere, and make them in a copy: snl new NAME --from NUMBER"
            )


def in_lesson(file: str, notebook: NotebookNode, key: str, folder: Path | None) -> Iterator[str]:
    if lesson_in(notebook) != key:
        yield f'{file}: Its first code cell needs the line: lesson = snl.Lesson("{key}")'
    path = bank.file_of(bank.lesson_of(key), folder)
    try:
        questions = bank.questions(bank.lesson_of(key), folder)
    except GameError as error:
        yield str(error)
        return
    for name in _repeated(path):
        yield f"questions/{path.name}: “{name}” is twice in one dictionary, so the first is lost."
    for name, question in questions.items():
        where = f"questions/{path.name}, question “{name}”"
        try:
            for fault in _in_question(name, question):
                yield f"{where}: {fault}"
        except Exception as error:
            yield f"{where}: {bank.cause(error, path)} {' '.join(getattr(error, '__notes__', []))}"
    # One that is of no kind has been told of already.
    questions = {
        name: q if isinstance(q, Question) else Question() for name, q in questions.items()
    }
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        yield from (f"{whereabouts(file, cell)}: {fault}" for fault in _in_cell(cell, questions))


def _repeated(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Dict):
            keys = Counter(key.value for key in node.keys if isinstance(key, ast.Constant))
            yield from (str(key) for key in keys if keys[key] > 1)


def _in_question(name: str, question: Question) -> Iterator[str]:
    if not isinstance(name, str) or "/" in name or not isinstance(question, Question):
        yield "It needs a name in quotes with no / in it, and a kind, such as Number(…)."
        return
    sound = True
    for fault in question.faults():
        sound = False
        yield fault
    if sound:  # or these would only stop at the same fault, and say less
        question.key()
        with TemporaryDirectory() as empty:
            json.dumps(question.card(name, Answers(Path(empty, "trial.json"))).whole_scene())


def _in_cell(cell: NotebookNode, questions: dict[str, Question]) -> Iterator[str]:
    yours, shown = tagged(cell, "yours"), names_given(cell.source, "ask", "reveal")
    for name in names_given(cell.source, "ask", "reveal", "check"):
        if name not in questions:
            yield f"There is no question “{name}” in its file of questions."
    for name in names_given(cell.source, "reveal"):
        if name in questions and not questions[name].predicts:
            yield f"Only a Guess has a reveal, and “{name}” is not one."
    if any(questions[name].in_code for name in shown if name in questions):
        if not yours:
            yield "It needs the tag `yours`, or students cannot type in it."
        elif _solved(cell.source, questions):
            yield "It holds a right answer already. Put back the code that students start from."
    try:
        body = [] if yours else ast.parse(cell.source).body
    except SyntaxError as error:
        yield f"Line {error.lineno} is not plain Python: {error.msg}."
        return
    if names_given("\n".join(map(ast.unparse, body[:-1])), "ask", "reveal"):
        yield "A question shows only if it is the last line of its cell. Give each its own."


def _solved(code: str, questions: dict[str, Any]) -> bool:
    """A teacher who tries their own lesson in the guide saves their solution in the notebook."""
    marks: list[str] = []
    lesson = SimpleNamespace(ask=lambda name, made: marks.append(questions[name].judge(made).mark))
    with suppress(Exception), redirect_stdout(StringIO()):
        exec(code, {"lesson": lesson, "snl": snl_core, "np": np})
    return "right" in marks
