"""An exam-style question, with fresh numbers on request and a chain explorer to work it out in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any

from ...basics.errors import GameError
from ...widgets.chain_editor import ChainPanel
from ...widgets.panel import Data
from ..answers import KEPT, Answers, Entry, keep
from ..card import Card, ExerciseCard
from ..question import Exercise, Varied, Version
from .number import FIELD, Number

Pick = Callable[[Sequence[Any]], Any]
MOST_MARKED = 100  # sets of numbers in a hand-in
KEYED = 10  # sets of numbers in the teacher's key


@dataclass(frozen=True)
class Practice(Varied):
    """`make` builds the question from a `pick` among options. `views` are the explorer's tabs."""

    make: Callable[[Pick], Number]
    _: KW_ONLY
    views: Sequence[str] = ("steps", "power", "long_run")

    tried, which = 30, "That is in set {}."
    minutes = 5  # one set of numbers, typed into the explorer

    @property
    def prompt(self) -> str:  # type: ignore[override]
        return self.of(1).prompt

    def of(self, number: int) -> Number:
        """Set 1, 2, 3 …, the same for everyone. In each, a slip can be told from the answer."""
        # Of all its methods, Python promises to keep only this one's results.
        luck = Random(f"{self.make.__name__} {number}").random
        tries = (self.make(lambda menu: menu[int(luck() * len(menu))]) for _ in range(1000))
        for asked in tries:
            if all(asked.judge(f"{float(slip):.6f}").reply == reply for slip, reply in asked.slips):
                return asked
        raise GameError("Whatever is picked, a slip is too like the answer or another slip.")

    def exercise(self, number: int) -> Exercise:
        return self.of(number)

    def version(self, number: int) -> Version:
        return Version(self.of(number), f"/{number}", {"set": number})

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        return PracticeCard(name, answers, self)

    def posed(self, name: str, entries: Mapping[str, Entry]) -> list[tuple[Exercise, Entry]]:
        sets = ((n, entries.get(f"{name}/{n}")) for n in range(1, MOST_MARKED + 1))
        return [(self.of(n), entry) for n, entry in sets if entry]

    def key(self) -> tuple[str, ...]:
        answer, why = self.of(1).key()
        later = "; ".join(f"set {n}: {self.of(n).key()[0].split()[0]}" for n in range(2, KEYED + 1))
        return answer.split()[0], f"{why} That is set 1. With new numbers, {later}."


class PracticeCard(ExerciseCard):
    """The question's own entry says which set is showing, and each set has an entry under it."""

    heading = "Exam practice"

    def __init__(self, name: str, answers: Answers, practice: Practice) -> None:
        super().__init__(name, answers, practice.of(1), FIELD)
        self.topic, self.practice = name, practice
        self.before_request.append(self._deal)
        calculator = ChainPanel(None, practice.views, 1, tools=("chances", "states", "paste"))
        keep(calculator, answers, KEPT + name)
        self.adopt("bench", calculator)

    @property
    def showing(self) -> int:
        number = self.answers[self.topic].get("set")
        return number if isinstance(number, int) and number > 0 else 1

    def on_another(self) -> None:
        self.answers.update(self.topic, set=self.showing + 1)

    def _deal(self) -> None:
        if self.name != (name := f"{self.topic}/{self.showing}"):
            self.name, self.question = name, self.practice.of(self.showing)
            self.prompt = f"<b>Set {self.showing}.</b> {self.question.asked}"
            self.answers.watch(name, self.changed)

    def scene(self) -> Data:
        self._deal()
        return super().scene() | {"another": "New numbers"}

    def __repr__(self) -> str:
        return f"<Question: {self.topic}>"
