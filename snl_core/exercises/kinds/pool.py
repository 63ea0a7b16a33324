"""A class's own results, typed in and drawn."""

import re
from html import escape

import ipywidgets as widgets
import numpy as np

from ..basics.errors import GameError
from ..basics.text import count, figure, listed
from ..markov.distribution import Sampled
from ..solver import solve
from ..widgets.common import WRAP
from .answers import Answers
from .cards import MARKS, Card, note
from .kinds import Pool

LONGEST = 1_000


def lengths_in(typed: str, fewest: int) -> list[int]:
    """The games' lengths in a list with any usual separators."""
    words = [
        word.rstrip(".") for word in re.findall(r"[^\s,;]+", typed) if word not in ("and", "turns")
    ]
    if odd := [word for word in words if not (word.isdecimal() and len(word) < 9)]:
        raise GameError(f"{odd[0][:20]!r} is not a whole number of turns.")
    lengths = [int(word) for word in words]
    if wrong := sorted({n for n in lengths if not fewest <= n <= LONGEST}):
        raise GameError(
            f"Check {listed(wrong[:5])}. No game on this board takes fewer than {fewest} turns, "
            f"and the limit here is {LONGEST:,}."
        )
    return lengths


class PoolCard(Card):
    def __init__(self, name: str, answers: Answers, question: Pool) -> None:
        super().__init__(name, answers, "Your results.", question.prompt)
        self._question, self._exact = question, solve(question.game).turns
        self._input = widgets.Textarea(
            str(self._saved.get("answer", "")),
            description="Turns",
            layout={"width": "min(600px, 80%)"},
        )
        self._picture = widgets.Image(
            layout={"display": "none", "width": "fit-content", "max_width": "95%"}
        )
        self._draw = self._button(
            "Draw them", lambda: self._save(answer=self._input.value), "primary"
        )
        self._lay_out(widgets.HBox([self._input, self._draw], layout=WRAP), self._picture)

    def _show(self) -> None:
        try:
            lengths = lengths_in(self._saved.get("answer", ""), self._exact.min)
        except GameError as error:
            return self._say(note("⚠", escape(str(error)), MARKS["unclear"][1]))
        if not lengths:
            return self._say()
        from ..plots._pictures import pooled_picture

        pooled, bell = Sampled(np.bincount(lengths)), self._question.bell
        late = sum(length > bell for length in lengths)
        title = f"{late} of your {count(len(lengths), 'game')} took more than {bell} turns"
        self._picture.value = pooled_picture(pooled, title, max(pooled.max, bell) + 5)
        self._picture.layout.display = None
        words = f"Shortest {pooled.min}, longest {pooled.max}, mean {figure(pooled.mean)} turns."
        return self._say(note(f"{title}.", words))
