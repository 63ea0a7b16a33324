"""The marks for a gradebook, and for a program."""

import csv
import re
from io import StringIO
from typing import Any

from .findings import Findings
from .marks import Mark
from .register import Register


def as_data(register: Register) -> dict[str, Any]:
    def about(mark: Mark) -> dict[str, Any]:
        tries = [{"answer": text, "mark": each, "reply": reply} for text, each, reply in mark.tries]
        help = {"hints": mark.hints, "solution": mark.solution}
        return {"mark": mark.mark, "answer": mark.answer, "tries": tries, **help}

    students = {
        student.name: {
            key: {name: about(mark) for name, mark in lesson.marks.items()}
            for key, lesson in sorted(student.lessons.items())
        }
        for student in register.students
    }
    more = {"reasons": register.unread, "missing": register.missing, "notes": register.notes}
    return {"students": students, "unread": list(register.unread), **more}


def gradebook(register: Register, lessons: list[Findings]) -> bytes:
    """A row for each student: each lesson's totals, and then each question's mark."""
    lessons = sorted(lessons, key=lambda each: each.key)
    totals = "right", "right first time", "out of"
    head = ["Student", "Handed in"]
    head += [f"{each.key} {total}" for each in lessons for total in totals]
    head += [f"{each.key} {name}" for each in lessons for name in each.marked]
    rows: list[list[Any]] = [head]
    for student in register.students:
        scores, marks = list[Any](), list[str]()
        for each in lessons:
            lesson = each.lessons.get(student)
            scores += [*each.score(student), len(each.set)] if lesson else [""] * len(totals)
            marks += [_word(lesson.marks[name]) if lesson else "" for name in each.marked]
        rows.append([student.name, "yes", *scores, *marks])
    rows += [[name, "no", *[""] * (len(head) - 2)] for name in register.missing]
    file = StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return file.getvalue().encode("utf-8-sig", "replace")  # the mark tells Excel that it is UTF-8


def _word(mark: Mark) -> str:
    return "solution" if mark.solution else mark.mark


def _as_text(cell: Any) -> Any:
    """A spreadsheet would take these for formulas. In some countries, a semicolon begins a cell."""
    return re.sub(r"(^|;)(?=\s*[-=+@＝＋－＠])", r"\1'", cell) if isinstance(cell, str) else cell
