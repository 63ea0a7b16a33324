"""The kinds of question, and how each judges an answer. All their text is HTML."""

import math
import re
import traceback
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from hashlib import sha256
from html import escape
from inspect import getsource
from typing import Any, Literal, NamedTuple

import numpy as np

from ..basics.errors import EndlessGame, GameError
from ..basics.numerals import readings
from ..game import Game
from ..markov.chain import Chain


class Verdict(NamedTuple):
    mark: Literal["untried", "unclear", "wrong", "right"]
    reply: str = ""


UNTRIED, RIGHT = Verdict("untried"), Verdict("right")


@dataclass(frozen=True)
class Guess:
    """A prediction. `among` lists the options to click, or is a slider's (low, high, step)."""

    prompt: str
    _: KW_ONLY
    among: list[str] | tuple[float, float, float]
    answer: Any
    why: str
    unit: str = ""

    def written(self, value: Any) -> str:
        if isinstance(self.among, list):
            return str(value)
        number = round(float(value), 2)
        return f"{number:g}{self.unit.removesuffix('s') if number == 1 else self.unit}"


@dataclass(frozen=True)
class Exercise:
    prompt: str
    _: KW_ONLY
    hints: Sequence[str]
    why: str  # the worked solution


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """`options` maps each option to the reply that it gets if it is wrong."""

    options: Mapping[str, str]
    answer: str

    def judge(self, chosen: str | None) -> Verdict:
        if chosen is None or chosen not in self.options:
            return UNTRIED
        return RIGHT if chosen == self.answer else Verdict("wrong", self.options[chosen])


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

    @property
    def exactness(self) -> str:
        if self.chance:
            return f"Give a fraction, or be right to the nearest {float(100 * self._step):g}%."
        if self.decimals <= 0:
            return (
                f"Round to the nearest {self._step}." if self.decimals else "Give a whole number."
            )
        return f"Give a fraction, or a decimal to {self.decimals} place{'s' * (self.decimals > 1)}."

    @property
    def _step(self) -> Fraction:
        return Fraction(10) ** -self.decimals

    def _near(self, given: Fraction, value: Any) -> bool:
        return abs(given - Fraction(value)) <= self._step * Fraction(5001, 10_000)

    def judge(self, typed: str | None) -> Verdict:
        if not typed or not typed.strip():
            return UNTRIED
        meanings = readings(typed)
        if not meanings:
            return Verdict("unclear", "Type just one number, such as 0.25, 1/4 or 25%.")
        if any(
            self._near(given, right) for given in meanings for right in (self.answer, *self.also)
        ):
            return RIGHT
        for value, reply in self.slips:
            if any(self._near(given, value) for given in meanings):
                return Verdict("wrong", reply)
        return self._nearly(meanings[0])

    def _nearly(self, given: Fraction) -> Verdict:
        answer = Fraction(self.answer)
        if self.chance and given > 1:
            return Verdict("unclear", "A chance is at most 1. For a percentage, add the % sign.")
        if not self.chance and given == math.ceil(answer):
            return Verdict("wrong", f"That is the answer rounded up. {self.exactness}")
        if abs(given - answer) < self._step:
            return Verdict("wrong", f"Very close: check your rounding. {self.exactness}")
        if any(given == round(answer, n) for n in range(int(self.chance), self.decimals)):
            return Verdict("wrong", f"Is that after rounding? {self.exactness} If not, try a hint.")
        return Verdict("wrong", "Try again, or take a hint.")


@dataclass(frozen=True, kw_only=True)
class Build(Exercise):
    """A game to make from `start`. `fault` says what is still wrong with one, if anything is."""

    start: Game
    answer: Game
    fault: Callable[[Game], str | None]
    tools: Sequence[str] = ("jumps",)
    views: Sequence[str] = ("lengths",)

    def judge(self, game: Game | None) -> Verdict:
        if game is None or game == self.start:
            return UNTRIED
        if "die" not in self.tools and game.die != self.start.die:
            return Verdict("wrong", "Leave the die as it was. Reset puts it back.")
        if "jumps" not in self.tools and game.board != self.start.board:
            return Verdict("wrong", "Leave the board as it was. Reset puts it back.")
        try:
            fault = self.fault(game)
        except EndlessGame:
            fault = "This game might never end, so it has no mean. It must be sure to finish."
        except GameError as error:
            fault = escape(str(error))
        return Verdict("wrong", fault) if fault else RIGHT


@dataclass(frozen=True, kw_only=True)
class Model(Exercise):
    """A chain to make, with states of the student's own choosing. `fault` is as for a `Build`."""

    answer: Chain
    fault: Callable[[Chain], str | None]
    views: Sequence[str] = ("diagram", "answers")
    open_ended: bool = False  # if so, all that can be judged is that it is a proper chain

    def judge(self, chain: Chain | None) -> Verdict:
        if chain is None:
            return UNTRIED
        try:
            fault = self.fault(chain)
        except GameError as error:
            fault = escape(str(error))
        return Verdict("wrong", fault) if fault else RIGHT


@dataclass(frozen=True, kw_only=True)
class Function(Exercise):
    """A function to write. `trials` are its arguments, smallest first, and `expected` is the truth.

    `answer` is a model solution. `slips` pairs each likely wrong function with its own reply.
    """

    trials: Sequence[tuple[Any, ...]]
    expected: Callable[..., Any]
    answer: Callable[..., Any]
    slips: Sequence[tuple[Callable[..., Any], str]] = ()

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
                given = function(*trial)
            except Exception as error:
                return Verdict(
                    "wrong", f"Your code stopped while working out {call}:{_theirs(error)}"
                )
            if number == 0 and (given is None or given is ...):
                return Verdict("untried", "Your function returns nothing so far.")
            expected = self.expected(*trial)
            if not _same(given, expected):
                replies = [reply for slip, reply in self.slips if _same(given, slip(*trial))]
                shown = f"<pre>you gave  {_shown(given)}\nexpected  {_shown(expected)}</pre>"
                return Verdict(
                    "wrong", f"{' '.join(replies[:1])} The smallest failure is {call}:{shown}"
                )
        return RIGHT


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
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f"line {own[-1].lineno}, in {own[-1].name}\n    {own[-1].line}\n" if own else ""
    return f"<pre>{escape(f'{where}{type(error).__name__}: {error}')}</pre>"


@dataclass(frozen=True)
class Personal:
    """A question that differs for each student. `make` builds it from a `pick` among options."""

    make: Callable[[Callable[[Sequence[Any]], Any]], tuple[Game | Chain, Number]]
    prompt: str = "Type your name or your number in the class, and get a game of your own."
    views: Sequence[str] = field(default=(), kw_only=True)  # if any, it opens in an explorer

    def of(self, student: str) -> tuple[Game | Chain, Number]:
        """The same on every machine, whatever the name's capitals and spacing."""
        name = " ".join(unicodedata.normalize("NFKC", student).casefold().split())
        name = name.lstrip("0") if name.isdecimal() else name
        luck = int.from_bytes(sha256(name.encode(errors="replace")).digest())

        def pick(options: Sequence[Any]) -> Any:
            nonlocal luck
            luck, index = divmod(luck, len(options))
            return options[index]

        return self.make(pick)


@dataclass(frozen=True)
class Pool:
    """Lengths of real games, to be typed in. Those over `bell` turns are counted."""

    prompt: str
    _: KW_ONLY
    game: Game
    bell: int


Question = Guess | Choice | Number | Build | Model | Function | Personal | Pool
