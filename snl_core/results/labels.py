"""The names of a solved game's rows and columns."""

from dataclasses import dataclass

from ..markov.matrix import Matrix


@dataclass(frozen=True, repr=False)
class State:
    """A matrix's label under `restart_on_triple`: a square, and how many of that face in a row."""

    square: int
    streak: int

    def __repr__(self) -> str:
        return f"{self.square}{'′' * self.streak}"


def squares_of(matrix: Matrix) -> list[int]:
    """The square of each row. Where a square has several rows, that with no streak is first."""
    return [label.square if isinstance(label, State) else label for label in matrix.labels]
