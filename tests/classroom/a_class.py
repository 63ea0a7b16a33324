"""Made-up hand-ins. The students are numbered, and their answers are drawn by lot."""

import json
from random import Random

import snl_core as snl
from snl_classroom.course import course
from snl_classroom.outline import outline
from snl_core.exercises.bank import questions
from snl_core.exercises.kinds import Build, Choice, Guess, Number, Personal, Pool, Prose
from snl_core.files.saved import to_json

WORDS = "It can happen again and again.", "Because of luck.", "I am not sure, but it goes back."


def hand_in(name, lessons, mark=None, saved="2027-01-11T10:00:00Z"):
    settings = {"student": {"name": name, "id": mark or f"id of {name}"}}
    answers = {**lessons, "settings": settings}
    return json.dumps(
        {"kind": "snl-work", "format": 1, "saved": saved, "answers": answers}
    ).encode()


def tried(*tries, helped=0):
    return {"answer": tries[-1], "tries": list(tries), "helped": helped}


def _attempts(question, luck, skill):
    if isinstance(question, Choice):
        right, wrongs = question.answer, [o for o in question.options if o != question.answer]
    elif isinstance(question, Number):
        right = f"{float(question.answer):.4f}"
        wrongs = [*(f"{float(slip):.4g}" for slip, _ in question.slips), "0.77"]
    else:
        board = question.start.board
        right, wrongs = to_json(question.answer), [to_json(board.with_jump(board.squares - 1, 1))]
    tries = []
    while len(tries) < 3 and luck.random() > skill:
        tries.append(wrongs[min(int(luck.expovariate(1)), len(wrongs) - 1)])
    gives_up = len(tries) > 1 and luck.random() > skill
    helped = luck.choice([0, 1, 9]) if len(tries) > 1 else 0
    return tried(*tries, *[right] * (not gives_up), helped=helped)


def lesson_of(name, lesson, luck):
    about, skill = outline(course()[f"{lesson:02}"]), luck.uniform(0.35, 1)
    share = 1 if luck.random() < 0.85 else 0.4
    steps = about["steps"][: round(share * len(about["steps"]))]
    entries = {"guide/steps": {step: 1000 * lesson + n for n, step in enumerate(steps)}}
    for key in about["asked"][: round(share * len(about["asked"]))]:
        match question := questions(lesson)[key]:
            case Choice() | Number() | Build():
                entries[key] = _attempts(question, luck, skill)
            case Personal():
                entries[key] = {"student": name}
                entries[f"{key}/{name}"] = _attempts(question.of(name)[1], luck, skill)
            case Guess(among=list(options)):
                entries[key] = {"answer": luck.choice(options)}
            case Guess(among=(low, high, _)):
                entries[key] = {"answer": round(luck.triangular(low, high, low + (high - low) / 4))}
            case Pool():
                games = (snl.play(question.game, seed=luck.randrange(10**6)) for _ in range(3))
                entries[key] = {"answer": ", ".join(str(game.turns) for game in games)}
            case Prose():
                entries[key] = {"answer": luck.choice(WORDS)}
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
