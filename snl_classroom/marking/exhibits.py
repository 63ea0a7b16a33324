"""The class's work itself, beyond its marks. Each kind of question says how its own is shown."""

from collections import defaultdict

from snl_core.exercises.exhibit import MADE, Exhibit
from snl_core.exercises.kinds.build import gallery_of

from .findings import Findings


def exhibits(found: Findings) -> dict[str, list[tuple[str, Exhibit]]]:
    """By heading: designs, and then the questions in the lesson's order, each with its name."""
    sections = defaultdict(list)
    for name in found.outline["designs"]:
        if gallery := gallery_of(found.designs(name)):
            sections[MADE].append((name, Exhibit(MADE, gallery=gallery)))
    for name, question in found.questions.items():
        marks = found.answers(name).items()
        given = {student: mark.answer for student, mark in marks if mark.mark != "untried"}
        if exhibit := given and question.exhibit(given):
            sections[exhibit.heading].append((name, exhibit))
    return sections
