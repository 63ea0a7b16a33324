"""Whose work each file is: a hand-in, a bare file of answers, or a student's own lesson folder."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from snl_core.basics.disk import decoded
from snl_core.basics.errors import GameError
from snl_core.basics.text import shortened
from snl_core.exercises import answers

from .. import work
from ..calls import key_in
from .pile import Paper

if TYPE_CHECKING:  # a browser is given the outlines, and could not work them out
    from ..outline import Outline

Outlines = dict[str, "Outline"]  # by lesson
Unread = dict[str, str]  # by path, the reason

LMS = r"(_LATE)?_\d+_(assignsubmission|\d+_).*"  # what Moodle and Canvas add after a name
ADDED = re.compile(rf"{LMS}|[-_ ]*(my-work|hand-in).*| ?\(\d+\)$")
UNTELLING = {answers.FOLDER, "my-lessons", ""}


@dataclass(frozen=True)
class HandIn:
    path: str
    name: str
    mark: str  # of the browser or folder that it came from, which tells two of one name apart
    saved: str  # when, in a form that sorts, or "" if it does not say
    work: work.Work


def hand_ins(papers: list[Paper], outlines: Outlines, unread: Unread) -> Iterator[HandIn]:
    """One at a time, so that a large class need not be held at once."""
    homes = {
        paper.path.parent.parent for paper in papers if paper.path.parent.name == answers.FOLDER
    }
    inside = defaultdict[PurePosixPath, list[Paper]](list)
    for paper in papers:
        # A lesson folder holds much else, which is no hand-in and no fault.
        home = next((home for home in paper.path.parents[:2] if home in homes), None)
        if home is not None and (
            home.name or paper.path.parent.name == answers.FOLDER or paper.path.suffix == ".ipynb"
        ):
            inside[home].append(paper)
            continue
        try:
            yield _hand_in(paper, outlines)
        except GameError as error:
            unread[str(paper.path)] = str(error)
    shared = set.intersection(*(set(home.parts) for home in homes)) if len(homes) > 1 else set()
    for home, own in inside.items():
        name = _name_in(part for part in home.parts if part not in shared)
        yield _from(str(home), _in_folder(own, outlines, unread), name, "")


def _from(path: str, found: work.Work, name: str, saved: object) -> HandIn:
    student = found.get("settings", {}).get(work.STUDENT, {})
    given = " ".join(shortened(student.get("name") or "", 80).split())
    mark = str(student.get("id") or "")[:80]
    return HandIn(path, given or name, mark, str(saved or "")[:40], found)


def _name_in(parts: Iterable[str]) -> str:
    """For work that bears no name: the one that an LMS put in its path, or else the nearest."""
    parts = sorted(parts, key=lambda part: bool(re.search(LMS, part)))
    names = (ADDED.sub("", part.removesuffix(".zip")).strip("_- ") for part in parts)
    return shortened([name for name in ("No name", *names) if name not in UNTELLING][-1], 80)


def _loaded(paper: Paper) -> Any:
    content = paper.read()
    try:
        return json.loads(decoded(content))
    except (ValueError, RecursionError):
        ours = work.KIND.encode() in content[:200] or b'"answers"' in content[:200]
        why = "This is damaged, or cut short." if ours else "This is not a hand-in."
        raise GameError(why) from None


def _hand_in(paper: Paper, outlines: Outlines) -> HandIn:
    saved, path = _loaded(paper), paper.path
    if not isinstance(saved, dict) or "answers" not in saved:
        if isinstance(saved, dict) and "cells" in saved:
            raise GameError("A notebook holds no answers. Ask for the file that Hand in makes.")
        raise GameError("This is not a hand-in.")
    if "kind" in saved:
        name = _name_in([*path.parent.parts, path.stem])
        return _from(str(path), work.work_in(saved), name, saved.get("saved"))
    # One lesson's answers, as they lie in my-answers, under whatever name they have been given.
    entries = _entries(saved)
    stem = re.sub(r" ?\(\d+\)$|-\d$", "", path.stem)
    asked = {name.partition("/")[0] for name in entries}

    def fit(key: str) -> tuple[int, bool]:
        return len(asked & {*outlines[key]["questions"]}), stem.endswith(key)

    key, *others = sorted(outlines, key=fit, reverse=True)
    if others and fit(key) == fit(others[0]):
        raise GameError("Nothing says which lesson this is. End its name with that, as in 03.json.")
    name = _name_in([*path.parent.parts, stem.removesuffix(key)])
    return HandIn(str(path), name, f"{path.parent}/{name}", "", {key: entries})


def _entries(saved: Any) -> dict[str, answers.Entry]:
    if not isinstance(saved, dict) or "format" not in saved:
        raise GameError("This is not a file of answers.")
    if saved["format"] != answers.FORMAT:
        raise GameError("This is from a newer version of the course.")
    return work.sound({"settings": saved.get("answers")})["settings"]


def _in_folder(papers: list[Paper], outlines: Outlines, unread: Unread) -> work.Work:
    found: work.Work = {}
    for paper in papers:
        if paper.path.parent.name == answers.FOLDER:
            try:
                found[paper.path.stem] = _entries(_loaded(paper))
            except GameError as error:
                unread[str(paper.path)] = str(error)
    for paper in papers:
        if paper.path.suffix == ".ipynb":
            with suppress(GameError, LookupError, TypeError, AttributeError):  # it is no lesson
                code = (c for c in _loaded(paper)["cells"] if c["cell_type"] == "code")
                cells = {c.get("id"): "".join(c["source"]) for c in code}
                key = key_in(cells.values())  # a copy has the same cells' ids
                for cell, box in outlines[key]["boxes"].items():
                    if cells.get(cell, box["code"]) != box["code"]:
                        found.setdefault(key, {})[work.CODE + cell] = {"draft": cells[cell]}
    return found
