"""Made-up hand-ins. The students are numbered, and their answers are drawn by lot."""

import json
from random import Random

import snl_core as snl
from snl_classroom.course import course
from snl_classroom.outline import outline
from snl_core.exercises.bank import questions
from snl_core.files.saved import to_json

from ..support import entries_for, examples_of


def hand_in(name, lessons, mark=None, saved="2027-01-11T10:00:00Z"):
    settings = {"student": {"name": name, "id": mark or f"id of {name}"}}
    answers = {**lessons, "settings": settings}
    return json.dumps(
        {"kind": "snl-work", "format": 1, "saved": saved, "answers": answers}
    ).encode()


def tried(*tries, helped=0):
    return {"answer": tries[-1], "tries": list(tries), "helped": helped}


def _attempts(question, luck, skill):
    [right], wrongs = examples_of(question, "right"), examples_of(question, "wrong")
    tries = []
    while wrongs and len(tries) < 3 and luck.random() > skill:
        tries.append(wrongs[min(int(luck.expovariate(1)), len(wrongs) - 1)])
    gives_up = len(tries) > 1 and luck.random() > skill
    helped = luck.choice([0, 1, 9]) if len(tries) > 1 else 0
    return tried(*tries, *[right] * (not gives_up), helped=helped)


def lesson_of(name, lesson, luck):
    about, skill = outline(course()[f"{lesson:02}"]), luck.uniform(0.35, 1)
    share = 1 if luck.random() < 0.85 else 0.4
    steps = about["main"]["steps"][: round(share * len(about["main"]["steps"]))]
    entries = {"guide/steps": {step: 1000 * lesson + n for n, step in enumerate(steps)}}
    for key in about["main"]["asked"][: round(share * len(about["main"]["asked"]))]:
        if (question := questions(lesson)[key]).scored:
            entries |= entries_for(key, question, _attempts(question, luck, skill))
        elif given := examples_of(question, "unmarked"):
            entries[key] = {"answer": luck.choice(given)}
    for design in about["designs"]:
        ends = luck.sample(range(2, 64), 16)
        board = snl.Board(64)
        for begin, end in zip(ends[::2], ends[1::2], strict=True):
            board = board.with_jump(begin, end)
        entries[f"kept/{design}"] = {"draft": {"game": to_json(snl.Game(board)), "title": name}}
    return entries


def write_class(folder, size, lessons=(0, 3)):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(1, size + 1):
        name, luck = f"Pupil {number}", Random(number)
        work = {f"{lesson:02}": lesson_of(name, lesson, luck) for lesson in lessons}
        (folder / f"hand-in-{number}.json").write_bytes(hand_in(name, work))
