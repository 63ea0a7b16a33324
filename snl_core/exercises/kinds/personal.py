"""A question that differs from student to student."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from hashlib import sha256
from typing import Any

from ...game import Game
from ...markov.chain import Chain
from ...widgets.chain_editor import ChainPanel
from ...widgets.explorer import ExplorerPanel
from ...widgets.panel import Data
from ...widgets.sheet import Sheet
from ...widgets.state import GameState
from ..answers import Answers, Entry, keep_settings
from ..card import Card
from ..question import Exercise, Varied, Version
from .number import Number
from .practice import Pick


def plain_name(student: str) -> str:
    """Without whatever differs when one student types their name twice."""
    name = unicodedata.normalize("NFKC", re.sub("[‘’ʼ`´]", "'", re.sub("[‐-―]", "-", student)))
    name = " ".join(name.casefold().split())
    return name.lstrip("0") if name.isdecimal() else name


@dataclass(frozen=True)
class Personal(Varied):
    """A question that differs for each student. `make` builds it from a `pick` among options."""

    make: Callable[[Pick], tuple[Game | Chain, Number]]
    _: KW_ONLY
    prompt: str = "Type your name or your number in the class, and get a question of your own."
    views: Sequence[str] = ()  # if any, it opens in an explorer

    tried, which, minutes = 200, "That is for a student who types “{}”.", 3.5

    def of(self, student: str) -> tuple[Game | Chain, Number]:
        """The same on every machine, whatever the name's capitals and spacing."""
        luck = int.from_bytes(sha256(plain_name(student).encode(errors="replace")).digest())

        def pick(options: Sequence[Any]) -> Any:
            nonlocal luck
            luck, index = divmod(luck, len(options))
            return options[index]

        return self.make(pick)

    def exercise(self, number: int) -> Exercise:
        return self.of(str(number))[1]

    def version(self, number: int) -> Version:
        student = f"example {number}"  # a report shows this one, so it must be nobody's own
        return Version(self.of(student)[1], f"/{student}", {"student": student})

    def dealt_to(self, student: str) -> tuple[str, Exercise]:
        own, asked = self.of(student)
        return described(own), asked

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        return PersonalCard(name, answers, self)

    def posed(self, name: str, entries: Mapping[str, Entry]) -> list[tuple[Exercise, Entry]]:
        """Only the game of the name that they gave last."""
        student = str(entries.get(name, {}).get("student", "")).strip()
        entry = entries.get(entry_of(name, student, [key for key in entries if entries[key]]))
        return [(self.of(student)[1], entry)] if student and entry else []

    def key(self) -> tuple[str, ...]:
        return "Each student has their own", "Add `--names class.txt` to `snl key` to print them."


def entry_of(question: str, student: str, entries: Collection[str]) -> str:
    """An answer stays under the spelling of the name with which it was first given."""
    spellings = (e.partition("/")[2] for e in entries if e.startswith(f"{question}/"))
    same = (name for name in spellings if plain_name(name) == plain_name(student))
    return f"{question}/{student if f'{question}/{student}' in entries else next(same, student)}"


def described(own: Game | Chain) -> str:
    if isinstance(own, Game):
        return f"{own.board}; chances {', '.join(map(str, own.die.chances.values()))}"
    return str(Sheet.of(own))


class PersonalCard(Card):
    heading, button, slot = "Your own question", "Get my question", "student"
    field = {"label": "Name", "missing": "Type your name or your number first."}

    def __init__(self, name: str, answers: Answers, question: Personal) -> None:
        super().__init__(name, answers, question.prompt)
        self.question = question
        self._student: str | None = None

    def reply(self) -> Data:
        typed = str(self.entry.get("student", "")).strip()
        if typed and plain_name(typed) != self._student:
            self._student = plain_name(typed)
            self._deal(typed)
        return {}

    def _deal(self, typed: str) -> None:
        own, number = self.question.of(typed)
        if isinstance(own, Game):
            self.adopt("bench", ExplorerPanel(GameState(own), self.question.views, ()))
        else:
            self.adopt("bench", shown := ChainPanel(own, "arrows", tools=()))
            keep_settings(shown, self.answers)
        entry = entry_of(self.name, typed, self.answers.entries())
        self.adopt("question", number.card(entry, self.answers))
