"""A number to work out."""

import math
import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ...basics.numerals import readings_among_words
from ...basics.text import count
from ..answers import Answers
from ..card import Card, ExerciseCard
from ..question import NO_CLUE, RIGHT, UNTRIED, Example, Exercise, Verdict

# What may stand before the number in an answer: "x =", "h(12) =", "the mean is" or "square".
LEAD_IN = re.compile(
    r"\s*([a-z][a-z' ]*(\([^()]*\))?\s*([=≈]|\bis\b)|(on )?(square|turn|roll|round|step|day)\b)",
    re.IGNORECASE,
)
FIELD = {"label": "Answer", "missing": "Type your answer first."}


@dataclass(frozen=True, kw_only=True)
class Number(Exercise):
    """`slips` pairs each likely wrong value with its own reply.

    `also` has any values that follow just as rightly from the rounded figures in the question.
    """

    answer: Any
    also: Sequence[Any] = ()
    decimals: int = 2
    chance: bool = False
    slips: Sequence[tuple[Any, str]] = ()

    alike = True

    @property
    def asked(self) -> str:
        return f"{self.prompt} <i>{self.exactness}</i>"

    @property
    def exactness(self) -> str:
        if self.chance:
            nearest = f"{float(100 * self._step):g}%"
            return f"Give a fraction, or a decimal or percentage to the nearest {nearest}."
        if self.decimals <= 0:
            return (
                f"Round to the nearest {self._step}." if self.decimals else "Give a whole number."
            )
        return f"Give a fraction, or a decimal to {count(self.decimals, 'place')}."

    @property
    def _step(self) -> Fraction:
        return Fraction(10) ** -self.decimals

    def _near(self, given: Fraction, value: Any) -> bool:
        if self.decimals == 0 and value == round(value):  # a count, so 7.5 will not do for 8
            return bool(given == value)
        return abs(given - Fraction(value)) <= self._step * Fraction(5001, 10_000)

    def judge(self, typed: str | None) -> Verdict:
        if not typed or not typed.strip():
            return UNTRIED
        lead_in = LEAD_IN.match(typed[:100])
        meanings = readings_among_words(typed[lead_in.end() :] if lead_in else typed)
        if not meanings:
            such_as = "0.25, 1/4 or 25%" if self.chance else "2.5" if self.decimals > 0 else "12"
            return Verdict("unclear", f"Work it out to one number, in figures, such as {such_as}.")
        if any(
            self._near(given, right) for given in meanings for right in (self.answer, *self.also)
        ):
            return RIGHT
        for value, reply in self.slips:
            if any(self._near(given, value) for given in meanings):
                return Verdict("wrong", reply)
        return self._nearly(meanings[0])

    def checked(self, value: Any) -> Verdict:
        return self.judge(str(value))

    def gist(self, answer: str) -> Hashable:
        return tuple(readings_among_words(answer)) or answer

    def _nearly(self, given: Fraction) -> Verdict:
        answer = Fraction(self.answer)
        if self.chance and given > 1:
            return Verdict("unclear", "A chance is at most 1. For a percentage, add the % sign.")
        if not self.chance and given == math.ceil(answer):
            return Verdict("wrong", f"That is the answer rounded up. {self.exactness}")
        if self.decimals == 0 and given.denominator > 1:
            return Verdict("wrong", f"{self.exactness} If you are not sure which, take a hint.")
        if abs(given - answer) < self._step:
            return Verdict("wrong", f"Very close: check your rounding. {self.exactness}")
        if any(given == round(answer, n) for n in range(int(self.chance), self.decimals)):
            return Verdict("wrong", f"Is that after rounding? {self.exactness} If not, try a hint.")
        return NO_CLUE

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        return ExerciseCard(name, answers, self, FIELD)

    def _rounded(self, value: Any) -> str:
        return f"{round(float(value), self.decimals):.{max(self.decimals, 0)}f}"

    def key(self) -> tuple[str, ...]:
        decimal = self._rounded(self.answer)
        exact = isinstance(self.answer, Fraction) and 1 < self.answer.denominator < 2000
        return f"{decimal} ({self.answer})" if exact else decimal, self.why

    def refusals(self) -> Iterator[str]:
        if self.chance and not 0 <= self.answer <= 1:
            yield f"Its answer, {self._rounded(self.answer)}, is not a chance."
        yield from super().refusals()

    def examples(self) -> Iterator[Example]:
        yield Example(self._rounded(self.answer), "right")
        for number, (slip, _) in enumerate(self.slips, 1):
            yield Example(str(Fraction(slip)), "wrong", number)
        too_low = min(map(Fraction, (self.answer, *self.also))) - 2 * self._step
        yield Example(self._rounded(too_low), "wrong")
