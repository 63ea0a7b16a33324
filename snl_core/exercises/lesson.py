"""One lesson's questions, by name."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from inspect import getsource
from typing import Any

from IPython.display import Markdown

from ..basics.errors import GameError
from ..basics.text import listed
from ..markov.elimination import remove
from . import cards
from .answers import Answers
from .kinds import Build, Choice, Function, Guess, Model, Number, Personal, Pool, Question
from .pool import PoolCard


def lesson_numbers() -> list[int]:
    folder = import_module("snl_core.notebooks.questions").__path__
    names = [module.name for module in pkgutil.iter_modules(folder)]
    return sorted(int(name.removeprefix("lesson")) for name in names if name.startswith("lesson"))


def questions(number: int) -> dict[str, Question]:
    if isinstance(number, bool) or number not in lesson_numbers():
        raise GameError(f"There is no lesson {number!r}. Choose {listed(lesson_numbers(), 'or')}.")
    module = import_module(f"snl_core.notebooks.questions.lesson{int(number):02}")
    found: dict[str, Question] = module.QUESTIONS
    return found


class Lesson:
    """The questions of the lesson with this number. Answers are kept in the folder my-answers."""

    def __init__(self, number: int) -> None:
        self.number, self._questions = number, questions(number)
        self._answers = Answers(f"{int(number):02}")

    def ask(self, name: str, function: Callable[..., Any] | None = None) -> Any:
        """Show a prediction or an exercise. Where it asks for a function, pass yours."""
        match question := self._question(name):
            case Guess():
                return cards.GuessCard(name, self._answers, question)
            case Choice():
                return cards.ChoiceCard(name, self._answers, question)
            case Number():
                return cards.NumberCard(name, self._answers, question)
            case Build():
                return cards.BuildCard(name, self._answers, question)
            case Model():
                return cards.ModelCard(name, self._answers, question)
            case Function():
                return cards.FunctionCard(name, self._answers, question, function)
            case Personal():
                return cards.PersonalCard(name, self._answers, question)
            case Pool():
                return PoolCard(name, self._answers, question)

    def reveal(self, name: str) -> Any:
        """Offer to show a prediction beside its answer."""
        question = self._question(name)
        if not isinstance(question, Guess):
            raise GameError(f"{name!r} is an exercise, and only a prediction has a reveal.")
        return cards.RevealCard(name, self._answers, question)

    def our_solver(self) -> Markdown:
        """The heart of `solve`, to read: how a chain's states are removed."""
        code = getsource(remove)
        return Markdown(f"```python\n{code}```")  # type: ignore[no-untyped-call]

    def _question(self, name: str) -> Question:
        if name not in self._questions:
            raise GameError(
                f"Lesson {self.number} has no question {name!r}. It has {listed(self._questions)}."
            )
        return self._questions[name]

    def __repr__(self) -> str:
        return f"Lesson({self.number})"
