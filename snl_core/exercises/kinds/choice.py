"""One option among several."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...basics.text import listed
from ..answers import Answers
from ..card import Card, ExerciseCard
from ..question import NO_CLUE, RIGHT, UNTRIED, Example, Exercise, Verdict


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """`options` maps each option to the reply that it gets if it is wrong, or just lists them."""

    options: Mapping[str, str] | Sequence[str]
    answer: str

    alike, minutes = True, 1

    def judge(self, chosen: str | None) -> Verdict:
        if chosen is None or chosen not in self.options:
            return UNTRIED
        reply = self.options[chosen] if isinstance(self.options, Mapping) else ""
        return RIGHT if chosen == self.answer else Verdict("wrong", reply or NO_CLUE.reply)

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        field = {"options": list(self.options), "missing": "Choose one first."}
        return ExerciseCard(name, answers, self, field)

    def key(self) -> tuple[str, ...]:
        return self.answer, self.why

    def faults(self) -> Iterator[str]:
        return faults_in(self.options, self.answer)

    def examples(self) -> Iterator[Example]:
        for option in self.options:
            yield Example(option, "right" if option == self.answer else "wrong")


def faults_in(options: Collection[Any], answer: object) -> Iterator[str]:
    if len(options) < 2 or not all(isinstance(option, str) for option in options):
        yield "It needs two or more options, each in quotes."
    elif answer not in options:
        yield f"Its answer, {answer!r}, is not among its options: {listed(map(repr, options))}."
