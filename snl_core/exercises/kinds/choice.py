"""One option among several."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..answers import Answers
from ..card import RIGHT, UNTRIED, Card, Exercise, ExerciseCard, Verdict


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """`options` maps each option to the reply that it gets if it is wrong."""

    options: Mapping[str, str]
    answer: str

    def judge(self, chosen: str | None) -> Verdict:
        if chosen is None or chosen not in self.options:
            return UNTRIED
        return RIGHT if chosen == self.answer else Verdict("wrong", self.options[chosen])

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        field = {"options": list(self.options), "missing": "Choose one first."}
        return ExerciseCard(name, answers, self, field)

    def key(self) -> tuple[str, ...]:
        return self.answer, self.why
