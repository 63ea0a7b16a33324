"""How near to a brief each possible new jump would bring a game, without solving each."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ...game import Game
from ...rules import within_the_formula
from ...solver import solve
from ..placements import Placements, Table, downhill
from .brief import Brief, Scorecard, miss


def forecast(brief: Brief, game: Game, known: tuple[int, int] | None, card: Scorecard) -> Table:
    """[a, b] is the likely miss of `game` with a new jump a→b, or nan if that is no use.

    `card` is the true scorecard of `game` with the jump `known`, or with none. Where a figure is
    only estimated, that sets its scale. The search solves whatever it picks, so an error here can
    waste a step but can never reach the result.
    """
    placements = Placements(solve(replace(game, rules=within_the_formula(game.rules))))
    start, down, table = game.board.start, downhill(game.board), placements.chain.table

    def total(h: Table, own: Any = False) -> tuple[Any, Any]:
        return h[start], h[start] + placements.change(h) + placements.landings * own

    means = total(placements.turns)
    figures = {"mean_turns": means}
    wanted = brief._targets
    if "snakes_per_game" in wanted:
        figures["snakes_per_game"] = total(placements.to_come(table.snakes), down)
    if "ladders_per_game" in wanted:
        figures["ladders_per_game"] = total(placements.to_come(table.ladders), ~down)
    if wanted.keys() & {"std_turns", "nine_in_ten_within", "total_turns"}:
        squares = placements.mean_square()
        stds: Any = [np.sqrt(np.maximum(s - m**2, 0)) for s, m in zip(squares, means, strict=True)]
        # Rules of thumb: the slowest tenth begin 1.3 deviations out, and a race's winner is early.
        early = 0.7 * math.sqrt(math.log(brief.players))
        pairs = list(zip(means, stds, strict=True))
        figures["std_turns"] = stds
        figures["nine_in_ten_within"] = tuple(m + 1.3 * s for m, s in pairs)
        figures["total_turns"] = tuple(m / (1 + early * s / m) for m, s in pairs)

    misses: Table = np.where(placements.landings > 0, 0.0, np.nan) + 0 * means[1]
    for score in card.scores:
        before, after = figures[score.name]
        estimate = after[known] if known else before
        scale = score.reached / estimate if estimate > 1e-9 and score.reached else 1
        misses += miss(after * scale, score.wanted)
    return misses
