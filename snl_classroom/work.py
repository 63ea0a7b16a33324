"""All of a student's work in one file, to carry between devices. docs/files.md describes it."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from snl_core.basics.errors import GameError, TooLarge
from snl_core.basics.text import count, shortened
from snl_core.exercises.answers import FOLDER, Answers, Entry
from snl_core.exercises.bank import NAME, lesson_numbers, lesson_of, own_files, questions
from snl_core.widgets.panel import Data, Panel

KIND, FORMAT = "snl-work", 1
MAX_BYTES, MAX_ENTRIES, MAX_DEPTH = 2_000_000, 5_000, 12
FILE = re.compile(rf"[0-9]{{2}}|playground|settings|{NAME.pattern}")  # the files of my-answers
STEPS = "guide/steps"  # the entry that has, for each step, when it was last gone to
STUDENT = "student"  # the entry in settings that has their `name`, and an `id`
CODE = "code/"  # with a cell's id, the entry for the code in a box
WAITING = "waiting/"  # with a question's name, what a page took while Python was on its way

Work = dict[str, dict[str, Entry]]  # by file, and then by name


def gathered(folder: Path) -> Work:
    paths = sorted(path for path in (folder / FOLDER).glob("*.json") if FILE.fullmatch(path.stem))
    files = {path.stem: Answers(path) for path in paths}
    for key, answers in list(files.items()):
        if trouble := answers.trouble(""):
            if not NAME.fullmatch(key) or key in own_files(folder):
                raise GameError(trouble)
            del files[key]  # it is no lesson's: perhaps a damaged one that has been renamed
    return {key: file.entries() for key, file in files.items()}


def put(folder: Path, changes: Work) -> None:
    for key, entries in changes.items():
        answers = Answers(folder / FOLDER / f"{key}.json")
        answers.sync(entries)
        if trouble := "".join({answers.trouble(name) for name in entries}):
            raise GameError(trouble)


def written(work: Work) -> bytes:
    return json.dumps({"kind": KIND, "format": FORMAT, "answers": work}).encode()


def read_work(text: str, folder: Path | None = None) -> Work:
    """The work in a file's text, which may have come from anywhere."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise TooLarge(f"That file is past the limit of {MAX_BYTES // 10**6} MB for saved work.")
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError):
        saved = None
    return {key: _tried(key, entries, folder) for key, entries in work_in(saved).items()}


def work_in(saved: Any) -> Work:
    """The same from its JSON, checked only for its shape."""
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise GameError("That is not a file that “Save my work” made, or it is damaged.")
    if saved.get("format") != FORMAT:
        raise GameError("That file is from a newer version of the course than this one.")
    return sound(saved.get("answers"))


def sound(work: Any) -> Work:
    if not isinstance(work, dict) or not all(isinstance(file, dict) for file in work.values()):
        raise GameError("That file is damaged, so nothing was taken from it.")
    if sum(map(len, work.values())) > MAX_ENTRIES:
        raise TooLarge(f"That file is past the limit of {MAX_ENTRIES:,} answers.")
    for key, entries in work.items():
        if not (FILE.fullmatch(key) and all(map(_sound_entry, entries.items()))):
            raise _damaged(key)
    return work


def _damaged(key: str) -> GameError:
    where = shortened(key, 20)
    return GameError(f"That file is damaged, in “{where}”, so nothing was taken from it.")


def _plain(value: Any, depth: int = MAX_DEPTH) -> bool:
    """Whether Python and a browser would both keep it as it is."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth > 0 and all(_plain(item, depth - 1) for item in value)
    if isinstance(value, str):
        return not re.search("[\ud800-\udfff]", value)
    return value is None or abs(value) < 1e300


def _sound_entry(named: tuple[str, Any]) -> bool:
    name, entry = named
    if not (isinstance(entry, dict) and _plain([name, entry])):
        return False
    if name == STEPS:
        return all(type(time) in (int, float) and 0 <= time < 1e14 for time in entry.values())
    if name.startswith(CODE):
        return isinstance(entry.get("draft"), str)
    return type(entry.get("helped", 0)) is int


def _tried(key: str, entries: dict[str, Entry], folder: Path | None) -> dict[str, Entry]:
    """The entries, if each question can be drawn with them. Only it knows what they should be."""
    known = lesson_of(key) in (*lesson_numbers(), *own_files(folder))
    asked = questions(lesson_of(key), folder) if known else {}
    waiting = {name: entries.pop(name) for name in list(entries) if name.startswith(WAITING)}
    with TemporaryDirectory() as trial:
        (answers := Answers(Path(trial, "trial.json"))).sync(entries)
        names = {name.removeprefix(WAITING).split("/")[0] for name in entries | waiting}
        try:
            for name in asked.keys() & names:
                card = asked[name].card(name, answers)
                take_up(card, waiting.get(WAITING + name, {}))
                card.whole_scene()
        except Exception:
            raise _damaged(key) from None
        return answers.entries()


def take_up(panel: Panel, typed: Entry) -> str:
    """Give a question what was typed before Python was there. Returns any complaint."""
    requests = ({"ask": a, "with": {"value": typed[a]}} for a in ("submit", "draft") if a in typed)
    return " ".join(reply["error"] for reply in map(panel.answer, requests) if "error" in reply)


def merged(mine: Work, theirs: Work, prefer: str | None) -> tuple[Data, Work]:
    """A reply, and the entries to write. Until `prefer` is "here" or "file", it may only ask."""
    changes: Work = {}
    clashes = []
    for key, entries in theirs.items():
        for name, entry in entries.items():
            here = mine.get(key, {}).get(name, {})
            if name.startswith(CODE):  # it is never run until its new owner presses Run
                entry = {"draft": entry["draft"]}
            both = here.keys() & entry.keys()
            counts = both if name == STEPS else both & {"helped"}
            if any(here[field] != entry[field] for field in both - counts):
                clashes.append(f"{key}: {'your code' if name.startswith(CODE) else name}")
                entry = entry if prefer == "file" else {}
            larger = {field: max(here[field], entry.get(field, 0)) for field in counts}
            if (new := here | entry | larger) != here:
                unrun = {"ran": False} if name.startswith(CODE) else {}
                changes.setdefault(key, {})[name] = new | unrun
    names = [name for entries in changes.values() for name in entries]
    code = any(name.startswith(CODE) for name in names)
    if prefer is None and (clashes or code):
        return {"clashes": [shortened(clash, 40) for clash in clashes], "code": code}, {}
    lessons = count(len(changes.keys() - {"settings"}), "lesson")
    news = f"Work on {lessons} was brought in." if names else "Nothing was changed."
    return {"note": news}, changes
