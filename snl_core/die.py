"""The die: which faces it has, and how likely each is."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from .basics.errors import GameError, whole
from .basics.numerals import readings
from .basics.readonly import ReadOnly
from .basics.text import html_table, runs

MAX_FACES = 1_000


@dataclass(frozen=True, eq=False, repr=False, init=False)
class Die:
    """Faces from 0 up, each with a weight. Dice with the same chances are equal.

    >>> Die({1: 1, 2: 3}).chances[2]
    Fraction(3, 4)
    >>> (Die.fair(6) + Die.fair(6)).chances[7]
    Fraction(1, 6)
    """

    weights: Mapping[int, Fraction]

    def __init__(self, weights: Mapping[int, float | Fraction | str]) -> None:
        if not isinstance(weights, Mapping):
            raise GameError(
                "Write a die as {face: weight}, such as Die({1: 1, 2: 3}), or use Die.fair(6)."
            )
        whole(len(weights), "The number of faces", least=1, limit=MAX_FACES)
        exact = {whole(face, "A face", least=0): _weight(face, w) for face, w in weights.items()}
        if not any(exact.values()):
            raise GameError("Every face has weight 0. Give at least one face some weight.")
        object.__setattr__(self, "weights", ReadOnly(exact))

    @classmethod
    def fair(cls, faces: int = 6) -> "Die":
        """The faces 1 to `faces`, all equally likely. `Die.fair(2)` is a coin."""
        faces = whole(faces, "The number of faces", least=1, limit=MAX_FACES)
        return cls(dict.fromkeys(range(1, faces + 1), 1))

    @cached_property
    def chances(self) -> Mapping[int, Fraction]:
        """The chance of each face that can come up."""
        total = sum(self.weights.values())
        return ReadOnly({face: w / total for face, w in self.weights.items() if w})

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces that can come up, lowest first."""
        return tuple(self.chances)

    @property
    def mean(self) -> Fraction:
        """The average roll."""
        return sum((face * chance for face, chance in self.chances.items()), Fraction(0))

    def __add__(self, other: "Die") -> "Die":
        """The die that behaves like the total of these two."""
        if not isinstance(other, Die):
            return NotImplemented
        weights: dict[int, Fraction] = defaultdict(Fraction)
        for mine in self.faces:
            for theirs in other.faces:
                weights[mine + theirs] += self.weights[mine] * other.weights[theirs]
            whole(len(weights), "The number of faces", limit=MAX_FACES)
        return Die(weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Die) and self.chances == other.chances

    def __hash__(self) -> int:
        return hash(self.chances)

    def __str__(self) -> str:
        if len(self.faces) == 1:
            return f"a die that always shows {self.faces[0]}"
        if len(self.faces) == 11 and self == Die.fair(6) + Die.fair(6):
            return "two dice added"
        kind = "fair" if len(set(self.chances.values())) == 1 else "loaded"
        shape = "coin" if len(self.faces) == 2 else "die"
        return f"a {kind} {shape} worth {runs(self.faces, 'or')}"

    def __repr__(self) -> str:
        if self.weights == Die.fair(len(self.weights)).weights:
            return f"Die.fair({len(self.weights)})"
        plain = {face: int(w) if w.denominator == 1 else str(w) for face, w in self.weights.items()}
        return f"Die({plain})"

    def _repr_html_(self) -> str:
        return html_table(["Face", *self.faces], [["Chance", *self.chances.values()]])


def _weight(face: int, weight: object) -> Fraction:
    if type(weight) is int and 0 <= weight < 10**100:
        return Fraction(weight)
    # By way of text, so that 0.1 is 1/10 and not the nearest binary float.
    meanings = readings(text := str(weight).strip())
    if len(meanings) != 1 or meanings[0] < 0:
        raise GameError(
            f"The weight of face {face} must be a number, 0 or more, "
            f"such as 2, 0.5 or '1/3', not {text[:40]!r}."
        )
    return meanings[0]
