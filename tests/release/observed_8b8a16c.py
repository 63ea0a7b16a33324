"""What 8b8a16c added to the promises. Run there, with a site's folder, this gave 8b8a16c.json.

It uses only what that release offered, so that the same code can be run on any later one.
"""

import contextlib
import csv
import io
import json
import re
import sys
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from bs4 import BeautifulSoup

import snl_core as snl
from snl_core.__main__ import main
from snl_core.exercises.lesson import questions

from ..support import scene
from . import observed_d7a7e5d as first

SAVED = Path(__file__).with_name("8b8a16c")
LESSONS, SETS = range(17), range(1, 31)
NAMES = (
    *first.NAMES,
    "Siobhán O’Neil",
    "Anne–Marie",
    "  ADA ",
    "007",
    "李伟",
    *map(str, range(1, 7)),
)
DICE = {"die": snl.Die.fair(6), "coin": snl.Die.fair(2)}
HELPERS = {
    "": "COIN START_COUNTED classic coin_game exactly listed mean only two",
    ".chains": "FLIPPED LINE amounts crowd either flipped matrix same_chain short three_states "
    "two_states",
}


def printed(*words):
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
        with contextlib.suppress(SystemExit):
            assert main(list(map(str, words))) == 0
        out.seek(0)
        return out.read()


def rough(value):
    """Any result as plain data, with floats cut short of where two machines differ."""
    if hasattr(value, "items"):
        return {str(key): rough(each) for key, each in value.items()}
    if isinstance(value, snl.Matrix):
        return [[str(value[a, b]) for b in value.columns] for a in value.labels]
    if isinstance(value, list | tuple):
        return list(map(rough, value))
    return f"{value:.9g}" if isinstance(value, float) else str(value)


def toolkit():
    walk = snl.Chain.from_step(2, lambda n: {n: 1} if n in (0, 4) else {n - 1: "2/3", n + 1: "1/3"})
    chains = {
        "step": walk,
        "counts": snl.Chain.from_counts([[8, 2], [3, 1]], ["dry", "wet"]),
        "counts in columns": snl.Chain.from_counts([[8, 2], [3, 1]], list("ab"), columns=True),
        "sequence": snl.Chain.from_sequence("abracadabra"),
        "second order": snl.Chain.from_sequence("HHTHTTHHHTHT", order=2),
    }
    found = {"absorbing": [walk.Q, walk.R, walk.fundamental, walk.ends_in, walk.expected_steps]}
    for name, chain in chains.items():
        last = chain.states[-1]
        found[name] = {
            "rows": chain.rows,
            "classes": [(sorted(c.states), c.closed, c.period) for c in chain.classes],
            "is": [chain.irreducible, chain.regular, chain.reversible],
            "power": chain.power(3),
            "to the last": [chain.reaches(last), chain.steps_to(last), chain.return_time],
            "long run": [chain.long_run(), list(chain.steady_states)],
            "path": " ".join(map(str, chain.path(30, seed=3))),
        }
    return rough(found)


def strategies():
    games = first.games()
    chosen = {
        "two dice": snl.best_play(games["classic"], dice=DICE),
        "ladders": snl.best_play(games["loaded"], optional_ladders=True),
        "every rule": snl.best_play(games["every rule"], dice=DICE),
        "exact": snl.best_play(games["coin"], dice=DICE, exact=True),
        "by hand": snl.Strategy(games["classic"], dice=DICE, die={27: "coin", 79: "coin"}),
    }
    return {
        name: {
            "mean": rough([strategy.mean, strategy.improved().mean]),
            "coin": " ".join(str(at) for at, die in strategy.die.items() if die == "coin"),
            "refused": [foot for foot, climbs in strategy.climbs.items() if not climbs],
            "play": " ".join(f"{move.face}:{move.end}" for move in strategy.play(seed=8)),
            "simulate": str(strategy.simulate(12, seed=1).each_game.turns.tolist()),
        }
        for name, strategy in chosen.items()
    }


def dealt(asked):
    """The figures in a question, and its answer. Its words may be mended."""
    words = BeautifulSoup(asked.prompt, "html.parser").get_text(" ")
    figures = " ".join(re.findall(r"\d+(?:[.,/]\d+)*", words))
    return f"{figures} = {float(asked.answer):.6g}"


def of_kind(kind):
    every = ((f"{n} {name}", each) for n in LESSONS for name, each in questions(n).items())
    return {name: each for name, each in every if isinstance(each, kind)}


def practice():
    drills = of_kind(snl.questions.Practice).items()
    return {name: [dealt(drill.of(number)) for number in SETS] for name, drill in drills}


def own_questions():
    def about(own, asked):
        if isinstance(own, snl.Chain):
            return f"{np.asarray(own.matrix, float).round(6).tolist()}; {dealt(asked)}"
        die = {face: str(chance) for face, chance in own.die.chances.items()}
        return f"{own.board.squares} {dict(own.board.jumps)} {die}; {dealt(asked)}"

    personal = of_kind(snl.questions.Personal).items()
    return {name: {who: about(*each.of(who)) for who in NAMES} for name, each in personal}


def writing():
    """The chain that writes keeps only its seed."""
    with TemporaryDirectory() as empty, contextlib.chdir(empty):
        [name] = of_kind(snl.questions.Babble)
        return scene(snl.Lesson(14).ask(name.split()[1]))["before"]


def names():
    game, chain = first.games()["coin"], snl.Chain([[1]], ["a"])
    things = {
        "strategy": snl.best_play(game, dice=DICE),
        "class": chain.classes[0],
        "questions": snl.questions,
    }
    found = first.names()
    for label, thing in things.items():
        for name in getattr(thing, "__all__", dir(thing)):
            if not name.startswith("_") and name not in ("count", "index"):
                value = getattr(thing, name)
                called = callable(value) and name != "Pick"
                found[f"{label}.{name}"] = first.parameters(value) if called else []
    for module, promised in HELPERS.items():
        helpers = vars(import_module(f"snl_core.notebooks.questions{module}"))
        for name in promised.split():
            called = callable(helpers[name])
            found[f"helpers{module}.{name}"] = first.parameters(helpers[name]) if called else []
    return json.loads(re.sub(r" at 0x\w+", "", json.dumps(found)))  # a default's place in memory


def flags():
    helps = {command: printed(command, "--help") for command in ("mark", "new")}
    more = {c: sorted(set(re.findall(r"(?m)(?:^  |, )(--[\w-]+)", helps[c]))) for c in helps}
    return first.flags() | more


def verdicts():
    number = snl.questions.Number("?", answer=Fraction(1, 4), chance=True, slips=[(0.5, "Half.")])
    typed = "1/4", "0.25", "25%", "0,25", "p = 0.25", "1 in 4", "0.5", "0.3", "lots", ""
    return {text: number.judge(text).mark for text in typed}


def marks():
    """What `snl mark` gives to a program, and to a gradebook. Replies may be reworded."""
    with TemporaryDirectory() as folder:
        options = "--names", SAVED / "class.txt", "--sittings", 2, "--out", folder, "--json"
        data = json.loads(printed("mark", SAVED / "class", *options))
        with Path(folder, "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            data["gradebook"] = {row["Student"]: row for row in csv.DictReader(file)}
        data["files"] = {path.name: True for path in Path(folder).iterdir()}
    for lessons in data["students"].values():
        for mark in (mark for lesson in lessons.values() for mark in lesson.values()):
            mark["tries"] = [[each["mark"], *sorted(each)] for each in mark["tries"]]
    return data | {"reasons": sorted(data["reasons"]), "notes": type(data["notes"]).__name__}


def addresses(site):
    """Each page that a link may name, with the headings that a lesson can be opened at."""
    pages = [*site.glob("*.html"), *site.glob("docs/*")]
    found = {page.relative_to(site).as_posix(): [] for page in pages}
    for page in site.glob("lessons/*"):
        headings = BeautifulSoup(page.read_bytes(), "html.parser").select("h2[id], h3[id], h4[id]")
        found[f"lessons/{page.name}"] = [heading["id"] for heading in headings]
    return dict(sorted(found.items()))


if __name__ == "__main__":
    parts = toolkit, strategies, practice, own_questions, writing, names, flags, verdicts, marks
    everything = {
        **{part.__name__: part() for part in parts},
        "options": first.options(questions, LESSONS),
        "addresses": addresses(Path(sys.argv[1])),
    }
    print(json.dumps(everything, ensure_ascii=False, indent=1))
