"""What the guide asks about a student's folder: the contents, their place, and their work."""

import shutil
from pathlib import Path
from typing import Any

import nbformat

from snl_core.basics.disk import write_whole
from snl_core.basics.errors import GameError
from snl_core.exercises.answers import FOLDER, Answers, lock_for

from . import work
from .copies import Copies, edition, fresh_copy, newest, versions
from .course import Original, course, in_parts, lesson_in, read, tidied, without_outputs
from .outline import Outline, boxes, outline, row
from .work import STEPS


def _home(folder: Path, lesson: Original) -> Path:
    """Where its newest copy is, or would be."""
    return newest(folder / lesson.file, edition(lesson.notebook))


def _homes(folder: Path) -> dict[str, Path]:
    return {lesson.file: _home(folder, lesson) for lesson in course(folder).values()}


def _present(folder: Path) -> list[tuple[Original, Path]]:
    homes = ((lesson, _home(folder, lesson)) for lesson in course(folder).values())
    return [(lesson, path) for lesson, path in homes if path.exists()]


def _lesson_at(path: Path) -> Original | None:
    lessons = course(path.parent)
    for lesson in lessons.values():
        if path in versions(path.with_name(lesson.file)):
            return lesson
    renamed = read(path)
    return lessons.get(lesson_in(renamed)) if renamed else None


def _answers(folder: Path, lesson: Original) -> Answers:
    return Answers(folder / FOLDER / f"{lesson.key}.json")


def contents(folder: Path) -> dict[str, Any]:
    rows = {}
    for lesson, path in _present(folder):
        answers = _answers(folder, lesson)
        rows[lesson.key] = row(outline(lesson), path) | {
            "damaged": read(path) is None,
            "when": answers.path.stat().st_mtime if answers.path.exists() else 0,
            "entries": answers.entries(),
        }
    return {"parts": in_parts(rows)}


def outline_of(path: Path, cells: list[dict[str, Any]]) -> Outline:
    """Of the notebook as it is on the screen, which may have been edited."""
    notebook = nbformat.from_dict({"cells": cells})
    return outline(Original(lesson_in(notebook), path.name, notebook))


def place(path: Path, steps: dict[str, int] | None = None) -> dict[str, Any]:
    """The steps that have been opened, once these are added, and where the newest lessons are."""
    if (lesson := _lesson_at(path)) is None:
        return {}
    answers = _answers(path.parent, lesson)
    if steps:
        later = {step: max(time, answers[STEPS].get(step, 0)) for step, time in steps.items()}
        answers.update(STEPS, **later)
        return {"error": answers.trouble(STEPS)}
    homes = _homes(path.parent)
    home = homes.pop(lesson.file)
    older = path != home and path in versions(path.with_name(lesson.file))
    return {
        "steps": answers[STEPS] or _answered_steps(lesson, answers),
        "newer": home if older else None,
        "links": {name: other for name, other in homes.items() if other.exists()},
    }


def _answered_steps(lesson: Original, answers: Answers) -> dict[str, int]:
    """For work that was done with no guide: every step up to the last question answered."""
    steps = outline(lesson)["steps"]
    answered = (n for n, step in enumerate(steps, 1) if any(answers[q] for q in step["questions"]))
    return {step["id"]: order for order, step in enumerate(steps[: max(answered, default=0)])}


def afresh(path: Path) -> dict[str, Any]:
    """Set aside a lesson's notebook and answers together, where they can still be opened."""
    if (lesson := _lesson_at(path)) is None:
        raise GameError(f"{path.name} is not one of the course's lessons.")
    copies, homes, there = Copies(path.parent), _homes(path.parent), read(path)
    if there and edition(lesson.notebook) in (edition(there), edition(tidied(there))):
        shutil.copy(path, copies.aside)
    else:
        copies.set_aside(path)
        fresh = fresh_copy(lesson.notebook, lesson.file, homes | {lesson.file: path})
        write_whole(path, without_outputs(fresh))
    if (saved := _answers(path.parent, lesson).path).exists():
        with lock_for(saved):
            copies.set_aside(saved)
    return {}


def save_work(folder: Path) -> dict[str, Any]:
    """Their answers, and any code that they have written in the notebooks."""
    found = work.gathered(folder)
    for lesson, path in _present(folder):
        given = boxes(lesson.notebook)
        for name, cell in boxes(read(path)).items():
            if name in given and cell.source != given[name].source:
                found.setdefault(lesson.key, {})[name] = {"draft": cell.source}
    return {"answers": found}


def sign(folder: Path, name: str, id: str) -> dict[str, Any]:
    work.put(folder, {"settings": {work.STUDENT: {"name": name, "id": id}}})
    return {}


def open_work(folder: Path, text: str, prefer: str | None = None) -> dict[str, Any]:
    """Take in a work file. Its code goes into the notebooks, and what it replaces is set aside."""
    mine = save_work(folder)["answers"]
    reply, changes = work.merged(mine, work.read_work(text, folder), prefer)
    if changes and prefer == "file":
        write_whole(Copies(folder).aside / "my-work.json", work.written(mine))
    for lesson, path in _present(folder):
        notebook, entries = read(path), changes.get(lesson.key, {})
        if changed := {name: cell for name, cell in boxes(notebook).items() if name in entries}:
            for name, cell in changed.items():
                cell.source = entries.pop(name)["draft"]
            write_whole(path, nbformat.writes(notebook).encode())
    work.put(folder, changes)
    return reply
