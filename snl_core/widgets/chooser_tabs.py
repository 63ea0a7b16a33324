"""What each tab of the Chooser shows: a map, some buttons, and some tables."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..analysis.layout import ROOMY, choice_on, initials
from ..analysis.strategy import Strategy
from ..basics.errors import EndlessGame
from ..basics.text import count, figure
from ..game import Game
from . import scene
from .chooser_game import OwnGame
from .panel import Data


def playing(own: OwnGame) -> Data:
    throwing, choosing = not (own.over or own.offer), bool(own.offer) and not own.over
    throws = [
        _button(f"Throw {name}", "play", throwing, action="throw", choice=name)
        | {"more": own.reach(name)}
        for name in own.best.dice
    ]
    ladder = [
        _button("Climb", "play", choosing, action="climb", choice=True),
        _button("Stay", "play", choosing, action="climb", choice=False),
    ]
    ending = [
        _button("Stop and review", "play", bool(own.record) and not own.over, action="stop"),
        _button("New game", "play", own.over, action="again"),
    ]
    return {
        "headline": count(own.turns, "turn"),
        "after": " in all" if own.over else " so far",
        "advice": own.news,
        "traps": (),
        "route": own.route,
        "buttons": [throws, ladder + ending if own.best.optional_ladders else ending],
        **(own.review() if own.over else {}),
    }


def painting(mine: Strategy) -> Data:
    advice = "Press a square to switch what is thrown there, or drag over several."
    return _map(mine) | {
        "advice": advice if len(mine.dice) > 1 else "Press a ladder's foot to refuse it.",
        "buttons": _paint_buttons(mine),
        "tables": [_beside_each_die("Yours", mine)],
    }


def improving(mine: Strategy, earlier: Sequence[float], before: Strategy | None) -> Data:
    """`earlier` has the mean before each round. What has changed since `before` is lit."""
    means = enumerate(map(_turns, [*earlier, mine.mean]))
    rounds = [[f"After round {n}" if n else "To begin with", mean] for n, mean in means]
    sums = {
        square: [[f"Throw {name} once", _turns(h)] for name, h in mine.averages(square).items()]
        for square in list(mine.expected_turns)[:-1]
        if len(mine.dice) > 1
    }
    advice = "Point at a square, or tap it, to compare its choices."
    return _map(mine, numbers=mine.game.board.squares <= ROOMY) | {
        "advice": advice if sums else "Compare h at the two ends of each ladder.",
        "buttons": _paint_buttons(mine, _button("Improve one round", "improve")),
        "tables": [["Mean turns", rounds[-6:]]],
        "lit": changes(before, mine) if before else [],
        "sums": sums,
    }


def best_map(best: Strategy | EndlessGame, before: Strategy | EndlessGame) -> Data:
    if isinstance(best, EndlessGame):
        return scene.results(best, 0, with_matrix=False)
    return _map(best) | {
        "after": " on average, at best",
        "lit": changes(before, best) if isinstance(before, Strategy) else [],
        "tables": [_beside_each_die("Best play", best)],
    }


def changes(old: Strategy, new: Strategy) -> list[int]:
    """The squares where both have a choice, and choose differently."""
    pairs = (old.die, new.die), (old.climbs, new.climbs)
    return sorted({square_of(at) for a, b in pairs for at in b if a.get(at, b[at]) != b[at]})


def square_of(key: Any) -> Any:
    """A choice is made on a square, or at a (square, streak)."""
    return key[0] if isinstance(key, tuple) else key


def _map(strategy: Strategy, numbers: bool = False) -> Data:
    names, looks = list(strategy.dice), {}
    for square, h in list(strategy.expected_turns.items())[:-1]:
        shade, words = choice_on(strategy, square)
        words = words.removeprefix("stay ")  # there is room for one, and the ladder is faded
        text = f"{words} {_turns(h)}".strip() if numbers else words
        looks[square] = {"fill": f"var(--snl-die-{shade})", "text": text}
    marks, endless = initials(names), strategy.mean == math.inf
    return {
        "headline": "Might never end" if endless else f"{figure(strategy.mean)} turns",
        "after": "" if endless else " on average",
        "traps": (),
        "looks": looks,
        "refused": [foot for foot in strategy.game.board.ladders if not strategy.climbs[foot]],
        "key": names if marks == names else list(map("{}: {}".format, marks, names)),
    }


def _beside_each_die(whose: str, strategy: Strategy) -> list[Any]:
    climbing = ", climbing every ladder" if strategy.optional_ladders else ""
    alone = [
        [f"Always {name}{climbing}", _turns(_mean(replace(strategy.game, die=die)))]
        for name, die in strategy.dice.items()
    ]
    return ["Mean turns", [*alone, [whose, _turns(strategy.mean)]]]


@lru_cache(maxsize=32)  # every dab of paint draws the table again
def _mean(game: Game) -> Any:
    return Strategy(game).mean


def _paint_buttons(mine: Strategy, *first: Data) -> list[list[Data]]:
    fills = [
        _button(f"All {name}", "paint", squares=list(mine.expected_turns), name=name)
        for name in mine.dice
        if len(mine.dice) > 1
    ]
    ladders = [
        _button(f"Refuse {foot}→{top}", "refuse", foot=foot) | {"pressed": not mine.climbs[foot]}
        for foot, top in mine.game.board.ladders.items()
        if mine.optional_ladders
    ]
    return [[*first, *fills], ladders]


def _button(words: str, ask: str, able: bool = True, **details: Any) -> Data:
    return {"words": words, "ask": ask, "able": able, "details": details}


def _turns(mean: float) -> str:
    return "∞" if mean == math.inf else figure(mean)
