"""Answer keys for teachers."""

import csv
import re
from collections.abc import Sequence
from html import unescape
from pathlib import Path

from ..basics.disk import decoded
from ..basics.errors import GameError, TooLarge
from .bank import questions
from .card import Question
from .kinds.personal import Personal, described

MAX_LIST_BYTES = 100_000


def plain(html: str) -> str:
    return unescape(re.sub(r"<[^>]+>", "", re.sub(r"<br>|</li>|</tr>|</t[dh]>", " ", html)))


def written(question: Question) -> str:
    return question.key()[0]


def lesson_key(number: int) -> str:
    """Every question of a lesson with its answer, as Markdown."""
    parts = [f"## Lesson {number:02}"]
    for name, question in questions(number).items():
        if key := question.key():
            answer, why, *code = key
            parts += [f"**{name}.** {plain(question.prompt)}", f"> **{answer}**  \n> {plain(why)}"]
            parts += [f"```python\n{source}```" for source in code]
    return "\n\n".join(parts) + "\n"


def class_key(number: int, students: Sequence[str]) -> str:
    """Each student's own game and its answer, one to a line."""
    own = [question for question in questions(number).values() if isinstance(question, Personal)]
    if not own:
        raise GameError(f"Lesson {number} has no question that differs from student to student.")
    width, lines = max(map(len, students)), []
    for student in students:
        for question in own:
            game, asked = question.of(student)
            lines.append(f"{student:<{width}}  {written(asked):<18}  {described(game)}")
    return "\n".join(lines) + "\n"


def read_names(path: Path) -> list[str]:
    """A class list: one name on each line, perhaps as a spreadsheet's single column."""
    with path.open("rb") as file:
        content = file.read(MAX_LIST_BYTES + 1)
    if len(content) > MAX_LIST_BYTES:
        raise TooLarge(f"{path} is past the limit of {MAX_LIST_BYTES:,} bytes for a class list.")
    names = []
    for number, line in enumerate(decoded(content).splitlines(), 1):
        row = next(csv.reader([re.sub("[;\t]", ",", line.strip())]))
        cells = [" ".join(cell.split()) for cell in row if cell.strip()]
        if len(cells) > 1 or not "".join(cells).isprintable():
            raise GameError(
                f"{path}, line {number}: {line[:40]!r} is not a single name. "
                "Put one name on each line, just as the student will type it."
            )
        names += cells
    if not names:
        raise GameError(f"{path} has no names in it. Put one on each line.")
    return names
