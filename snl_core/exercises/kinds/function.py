"""A function to write."""

import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from inspect import getsource
from types import FrameType
from typing import Any

import numpy as np

from ..answers import Answers, Entry
from ..card import Card, ExerciseCard
from ..exhibit import Exhibit, Given
from ..question import RIGHT, UNTRIED, Example, Exercise, Verdict

SECONDS = 12 if sys.platform == "emscripten" else 4  # for each trial. A phone's Python is slower


@dataclass(frozen=True, kw_only=True)
class Function(Exercise):
    """A function to write. `trials` are its arguments, smallest first, and `expected` is the truth.

    `answer` is a model solution. `slips` pairs each likely wrong function with its own reply.
    """

    trials: Sequence[tuple[Any, ...]]
    expected: Callable[..., Any] | None = None  # if it is not simply `answer`
    answer: Callable[..., Any]
    slips: Sequence[tuple[Callable[..., Any], str]] = ()

    in_code, minutes = True, 10

    @property
    def source(self) -> str:
        """The model solution as a student would type it: with `snl.`, and no annotations."""
        bare = re.sub(
            r"(?m)^ *def .*",
            lambda line: re.sub(r": \w+| -> \w+", "", line[0]),
            getsource(self.answer),
        )
        return re.sub(r"(?<![\w.])(?=(solve|Game|Board|Die|Rules)[(.])", "snl.", bare)

    def judge(self, function: Callable[..., Any] | None) -> Verdict:
        if function is None:
            return UNTRIED
        for number, trial in enumerate(self.trials):
            arguments = ", ".join(map(repr, trial))
            call = f"<code>{escape(f'{self.answer.__name__}({arguments})')}</code>"
            try:
                given = within_time(function, deepcopy(trial))
            except OutOfTime:
                late = f"It did not finish on {call} within {SECONDS} seconds."
                return Verdict("wrong", f"{late} Is there a loop that never ends?")
            except Exception as error:
                return Verdict(
                    "wrong", f"Your code stopped while working out {call}:{_theirs(error)}"
                )
            if number == 0 and (given is None or given is ...):
                return Verdict(
                    "untried", "Your function returns nothing so far. Write it, and run it again."
                )
            expected = (self.expected or self.answer)(*deepcopy(trial))
            if not _same(given, expected):
                replies = [reply for slip, reply in self.slips if _same(given, slip(*trial))]
                shown = f"<pre>you gave  {_shown(given)}\nexpected  {_shown(expected)}</pre>"
                return Verdict(
                    "wrong", f"{' '.join(replies[:1])} The smallest failure is {call}:{shown}"
                )
        return RIGHT

    def posed(self, name: str, entries: Mapping[str, Entry]) -> list[tuple[Exercise, Entry]]:
        return []  # what is saved is code, and only running it can mark it

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        return FunctionCard(name, answers, self, self.judge(function))

    def key(self) -> tuple[str, ...]:
        return "A model solution is below", self.why, self.source

    def examples(self) -> Iterator[Example]:
        """Code is not saved with the card, so these are the functions themselves."""
        yield Example(self.answer, "right")
        for number, (slip, _) in enumerate(self.slips, 1):
            yield Example(slip, "wrong", number)
        yield Example(lambda *_: "no number", "wrong")

    def exhibit(self, given: Given) -> Exhibit:
        return Exhibit("Their code", prompt=self.prompt, code=given)


class FunctionCard(ExerciseCard):
    button = ""  # it is checked by running its cell

    def __init__(self, name: str, answers: Answers, question: Function, verdict: Verdict) -> None:
        super().__init__(name, answers, question)
        self._verdict = verdict

    def verdict(self) -> Verdict:
        return self._verdict

    def solution(self) -> str:
        return f"{self.question.why}<pre>{escape(self.question.source)}</pre>"


class OutOfTime(BaseException):
    """Not an Exception, so that a student's own `except Exception` lets it through."""


def within_time(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """Call it, looking at the clock at each line. Unlike an alarm, that works on every system."""
    deadline, tracer = time.monotonic() + SECONDS, sys.gettrace()

    def look(frame: FrameType, event: str, _: object) -> Any:
        if time.monotonic() > deadline:
            raise OutOfTime
        # `while True: pass` never comes to a new line, so their own code is watched more closely.
        frame.f_trace_opcodes = frame.f_code is getattr(function, "__code__", None)
        return look

    sys.settrace(look)
    try:
        return function(*arguments)
    finally:
        sys.settrace(tracer)


def _same(given: Any, expected: Any) -> bool:
    try:
        given, expected = np.asarray(given, float), np.asarray(expected, float)
    except (TypeError, ValueError, OverflowError):
        return False
    return given.shape == expected.shape and np.allclose(given, expected, rtol=1e-6, atol=1e-9)


def _shown(value: Any) -> str:
    with np.printoptions(precision=4, suppress=True):
        text = f"{value:.6g}" if isinstance(value, float) else str(value)
    return escape(text[:600].replace("\n", "\n" + " " * 10))


def _theirs(error: Exception) -> str:
    """The error with the line of the student's code that raised it, and none of ours."""
    frames = traceback.extract_tb(error.__traceback__)[2:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f"line {own[-1].lineno}, in {own[-1].name}\n    {own[-1].line}\n" if own else ""
    return f"<pre>{escape(f'{where}{type(error).__name__}: {error}')}</pre>"
