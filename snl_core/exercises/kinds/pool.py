"""A class's own results, typed in and drawn."""

import re
from dataclasses import KW_ONLY, dataclass
from html import escape
from typing import Any

import numpy as np

from ...basics.errors import GameError, whole
from ...basics.numerals import whole_number
from ...basics.text import count, figure, listed
from ...game import Game
from ...solver import solve
from ...widgets.panel import Data
from ..answers import Answers
from ..card import Card, Question, note

LONGEST = 1_000


@dataclass(frozen=True)
class Pool(Question):
    """Lengths of real games, to be typed in. Those over `bell` turns are counted."""

    prompt: str
    _: KW_ONLY
    game: Game
    bell: int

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
