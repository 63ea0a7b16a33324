"""What a release promises, as plain data. Run at d7a7e5d, this printed d7a7e5d.json.

It uses only what that release offered, so that the same code can be run on any later one.
"""

import contextlib
import inspect
import io
import json
import re
import warnings
from dataclasses import asdict
from pathlib import Path

import snl_core as snl
from snl_core.__main__ import main

SAMPLES = Path(__file__).parent.parent / "samples"
NAMES = "Ada", "Zoë Li", "O'Brien", "7", "23"


def games():
    classic = snl.load_board("classic")
    every_rule = snl.Rules(
        finish="reroll", restart_on_triple=6, roll_again_on=6, enter_on=(1, 6), chain_jumps=True
    )
    return {
        "classic": snl.Game(classic),
        "coin": snl.Game(snl.load_board("single-snake"), snl.Die.fair(2)),
        "loaded": snl.Game(classic, snl.Die({0: 1, 1: 2, 5: "1/3"}), snl.Rules(finish="bounce")),
        "every rule": snl.Game(classic, rules=every_rule),
    }


def written(game):
    board = game.board
    return {
        "board": [board.title, board.squares, board.start, dict(board.jumps)],
        "die": {face: str(weight) for face, weight in game.die.weights.items()},
        "rules": {name: v for name, v in asdict(game.rules).items() if v},
    }


def plays():
    return {
        f"{name}, seed {seed}": " ".join(f"{m.face}:{m.end}" for m in snl.play(game, seed=seed))
        for name, game in games().items()
        for seed in (0, 8)
    }


def simulations():
    found = {}
    for name, game in games().items():
        for number in 12, 100_012:  # the second runs into another batch
            played = snl.simulate(game, number, seed=1)
            each = vars(played.each_game)
            found[f"{name}, {number} games"] = {
                "last twelve": {kind: str(counts[-12:].tolist()) for kind, counts in each.items()},
                "totals": {kind: int(counts.sum()) for kind, counts in each.items()},
                "median and longest": [played.turns.median, played.turns.max],
            }
    return found


def paths():
    chains = {
        "floats": snl.Chain([[0.6, 0.3, 0.1], [0.2, 0.2, 0.6], [0.5, 0, 0.5]], list("abc")),
        "exact": snl.Chain({"b": {"a": "1/3", "b": "2/3"}, "a": {"b": "1/2", "a": "1/2"}}),
        "columns": snl.Chain([[0.8, 0.1], [0.2, 0.9]], list("ab"), columns=True, start="b"),
        "game": snl.solve(games()["coin"]).chain,
    }
    return {name: " ".join(map(str, chain.path(40, seed=3))) for name, chain in chains.items()}


def designs():
    briefs = {
        "jumps": snl.Brief(squares=30, snakes=2, ladders=2, mean_turns=(11.9, 12.1)),
        "size and die": snl.Brief(squares=(20, 50), faces=(2, 8), loaded=True, mean_turns=(7, 7.2)),
        "a race": snl.Brief(squares=36, players=3, total_turns=(30, 32), snakes_per_game=(1, 2)),
        "rules": snl.Brief(
            board=snl.load_board("single-snake"),
            locked=[9],
            rules=snl.Rules(finish="stay", restart_on_triple=1, roll_again_on=2),
            mean_turns=(9, 10),
        ),
    }
    return {
        f"{name}, seed {seed}": written(snl.design_game(brief, seed=seed, budget=150).game)
        for name, brief in briefs.items()
        for seed in (1, 2)
    }


def own_games(questions):
    found = {}
    for number in [*range(1, 9), 10, 11, 12]:
        for name in NAMES:
            own, asked = questions(number)["own"].of(name)
            rows = isinstance(own, snl.Chain) and repr(own.rows)
            found[f"{number} {name}"] = [rows or written(own), f"{float(asked.answer):.6g}"]
    return found


def options(questions, lessons=range(13)):
    """Notebooks name their questions, and answer files hold the words of the chosen option."""
    found = {}
    for number in lessons:
        for name, question in questions(number).items():
            among = getattr(question, "options", None) or getattr(question, "among", None)
            words = [] if among is None or isinstance(among, tuple) else list(among)
            found[f"{number} {name}"] = [type(question).__name__, *words]
    return found


def samples(names):
    found = {}
    for name in names:
        try:
            with warnings.catch_warnings(action="ignore"):
                found[name] = written(snl.load_game(SAMPLES / name if "." in name else name))
        except snl.GameError:
            found[name] = "refused"
    return found


def parameters(function):
    """Each as name:kind, with =default if it has one."""
    return [
        f"{p.name}:{p.kind.name.lower()}{'' if p.default is p.empty else f'={p.default!r}'}"
        for p in inspect.signature(function).parameters.values()
    ]


def things():
    """One of each thing that has public names."""
    game, brief = games()["coin"], snl.Brief(squares=16, mean_turns=(4, 5))
    solved, played = snl.solve(game), snl.simulate(game, 10, seed=1)
    design = snl.design_game(brief, seed=1, budget=1)
    return {
        "snl": snl,
        "plots": snl.plots,
        "board": game.board,
        "die": game.die,
        "rules": game.rules,
        "game": game,
        "move": game.move(1, 1),
        "playthrough": snl.play(game, seed=1),
        "solution": solved,
        "distribution": solved.turns,
        "matrix": solved.matrix,
        "label": snl.solve(games()["every rule"]).matrix.labels[0],
        "chain": solved.chain,
        "simulation": played,
        "sampled": played.turns,
        "each game": played.each_game,
        "race": snl.race(game),
        "effects": snl.jump_effects(game),
        "brief": brief,
        "design": design,
        "scorecard": design.scorecard,
        "score": design.scorecard.scores[0],
        "endless": snl.EndlessGame(""),
        "lesson": snl.Lesson(3),
    }


def names():
    found = {}
    results = {"Design", "Distribution", "Matrix", "Move", "Playthrough", "Race"}
    results |= {"Simulation", "Solution", "GameError", "TooLarge", "EndlessGame"}
    for label, thing in things().items():
        public = getattr(thing, "__all__", []) if label == "plots" else dir(thing)
        for name in public:
            if not name.startswith("_") and not hasattr(ValueError, name):
                value = getattr(thing, name)
                called = callable(value) and name not in results  # their constructors are private
                found[f"{label}.{name}"] = parameters(value) if called else []
    return found


def flags():
    found = {}
    for command in "", "lab", "copy", "report", "site", "key":
        with contextlib.redirect_stdout(io.StringIO()) as help, contextlib.suppress(SystemExit):
            main([*command.split(), "--help"])
        found[command] = sorted(set(re.findall(r"(?m)(?:^  |, )(--[\w-]+)", help.getvalue())))
    return found


if __name__ == "__main__":
    from snl_core.exercises.lesson import questions

    files = [f"boards/{path.name}" for path in sorted((SAMPLES / "boards").iterdir())]
    files.remove("boards/expected.json")
    boards = [
        "no-snakes",
        "single-ladder",
        "single-snake",
        "helpful-snake",
        "classic",
        "classic-48",
    ]
    everything = {
        **{part.__name__: part() for part in (plays, simulations, paths, designs, names, flags)},
        "own_games": own_games(questions),
        "options": options(questions),
        "samples": samples([*boards, "format-1.json", *files]),
    }
    print(json.dumps(everything, ensure_ascii=False))
