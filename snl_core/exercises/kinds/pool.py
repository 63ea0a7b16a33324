"""A class's own results, typed in and drawn."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from html import escape
from statistics import fmean
from typing import Any

import numpy as np

from ...analysis.layout import horizon
from ...basics.errors import GameError, whole
from ...basics.numerals import whole_number
from ...basics.text import count, figure, listed
from ...game import Game
from ...markov.distribution import Distribution
from ...solver import solve
from ...widgets.panel import Data
from ..answers import Answers
from ..card import Card, note
from ..exhibit import LEFT, WIDE, Exhibit, Given, label, svg
from ..question import Example, Question

LONGEST = 1_000


@dataclass(frozen=True)
class Pool(Question):
    """Lengths of real games, to be typed in. Those over `bell` turns are counted."""

    prompt: str
    _: KW_ONLY
    game: Game
    bell: int

    minutes = 12  # two games with a coin, and collecting the class's results

    def lengths_in(self, typed: str) -> list[int]:
        """The games' lengths in a list with any usual separators."""
        lengths, fewest = [], solve(self.game).turns.min
        for word in re.findall(r"[^\s,;]+", typed):
            if (length := whole_number(word)) is not None:
                lengths.append(length)
            elif word.rstrip(".") not in ("and", "turns", ""):
                raise GameError(f"{word[:20]!r} is not a whole number of turns.")
        if short := sorted({n for n in lengths if n < fewest}):
            raise GameError(f"No game on this board can be as short as {listed(short[:5], 'or')}.")
        whole(max(lengths, default=0), "A game's length", limit=LONGEST)
        return lengths

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        return PoolCard(name, answers, self)

    def examples(self) -> Iterator[Example]:
        turns = solve(self.game).turns
        for shares in (0.1, 0.5), (0.3, 0.6, 0.9):
            yield Example(", ".join(str(turns.quantile(share)) for share in shares), "unmarked")

    def exhibit(self, given: Given) -> Exhibit:
        lists, unread = Counter[tuple[int, ...]](), []
        for student, typed in given.items():
            try:
                lists[tuple(sorted(self.lengths_in(str(typed))))] += 1
            except GameError:
                unread.append(student)
        # A list that was copied from the whiteboard must count once. Short ones agree by chance.
        copied = {games for games, times in lists.items() if times > 1 and len(games) > 4}
        lengths = [n for games in lists for n in games * (1 if games in copied else lists[games])]
        heading, left_out = "Their paper games", ("not a list of possible games", unread)
        if not lengths:
            return Exhibit(heading, left_out=left_out)
        exact = solve(self.game).turns
        words = (
            f"The bars are their {count(len(lengths), 'game')}, with a mean of "
            f"{figure(fmean(lengths))} turns and a longest of {max(lengths)}. The line is what "
            f"the exact chances expect, with a mean of {figure(exact.mean)}."
        )
        if copied:
            words += " A list that several students gave is counted once."
        return Exhibit(heading, picture=_bars(lengths, exact), words=words, left_out=left_out)


class PoolCard(Card):
    heading, button = "Your results", "Draw them"
    field = {"label": "Turns", "lines": 2, "missing": "Type the length of a game first."}

    def __init__(self, name: str, answers: Answers, question: Pool) -> None:
        super().__init__(name, answers, question.prompt)
        self.question = question

    def reply(self) -> Data:
        try:
            lengths = self.question.lengths_in(str(self.entry.get("answer", "")))
        except GameError as error:
            return {"verdict": note("⚠", escape(str(error)), "unclear")}
        if not lengths:
            return {}
        bell, mean = self.question.bell, sum(lengths) / len(lengths)
        late = sum(length > bell for length in lengths)
        title = f"{late} of your {count(len(lengths), 'game')} took more than {bell} turns."
        words = f"Shortest {min(lengths)}, longest {max(lengths)}, mean {figure(mean)}."
        counts = np.bincount(lengths, minlength=max(*lengths, bell) + 6).tolist()
        return {"verdict": note(title, words), "bars": {"counts": counts, "bell": bell}}


def _bars(lengths: Sequence[int], exact: Distribution) -> str:
    """How many games had each length, under the number that the exact chances expect."""
    last = max(horizon(exact), min(max(lengths), 3 * horizon(exact)))
    counts, wide = Counter(lengths), WIDE / (last + 1)
    expected = [len(lengths) * float(exact.pmf(turns)) for turns in range(last + 1)]
    top = max(*counts.values(), *expected)

    def place(turns: float, games: float) -> tuple[float, float]:
        return round(LEFT + (turns + 0.5) * wide, 1), round(150 - 135 * games / top, 1)

    parts = [
        '<rect x="{}" y="{}" width="{:.1f}" height="{:.1f}"/>'.format(
            *place(turns - 0.45, games), 0.9 * wide, 135 * games / top
        )
        for turns, games in counts.items()
        if turns <= last
    ]
    curve = " ".join("{},{}".format(*place(*point)) for point in enumerate(expected))
    parts += [
        f'<polyline class="exact" points="{curve}"/><path class="axis" d="M{LEFT} 10V150h{WIDE}"/>'
    ]
    parts += [label(place(n, 0)[0], 166, n) for n in range(0, last + 1, 5 * (last // 70 + 1))]
    parts += [label(LEFT - 5, place(0, n)[1] + 4, n, "end") for n in {0, int(top / 2), int(top)}]
    parts += [
        label(LEFT + WIDE / 2, 184, "Length of the game in turns"),
        label(LEFT + 5, 12, "Games", "start"),
    ]
    return svg("The class's games under the exact curve", LEFT + WIDE + 30, 190, parts)
