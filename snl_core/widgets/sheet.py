"""A chain as it is being typed, which need not make sense yet."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import Any

from ..basics.errors import GameError, expect, whole
from ..markov.chain import Chain
from ..markov.rows import amount

MAX_STATES = 12


@dataclass(frozen=True)
class Sheet:
    names: tuple[str, ...]
    cells: tuple[tuple[str, ...], ...]
    start: int = 0

    @classmethod
    def blank(cls) -> "Sheet":
        return cls((), ()).grown().grown()

    @classmethod
    def of(cls, chain: Chain) -> "Sheet":
        expect(chain, Chain, "snl.Chain([[0.9, 0.1], [0.5, 0.5]], ['sun', 'rain'])")
        states = chain.states
        whole(len(states), "The number of states in a widget", limit=MAX_STATES)
        rows = map(_typed, chain.rows.values())
        cells = tuple(tuple(row.get(state, "") for state in states) for row in rows)
        return cls(tuple(map(str, states)), cells, states.index(chain.start))

    @classmethod
    def restored(cls, saved: Any) -> "Sheet":
        """From what `asdict` gave, by way of JSON. Anything else gives a blank sheet."""
        try:
            names, start = tuple(map(str, saved["names"])), saved["start"]
            cells = tuple(tuple(map(str, row)) for row in saved["cells"])
        except (KeyError, TypeError):
            return cls.blank()
        square = {len(cells), *map(len, cells)} == {len(names)}
        return cls(names, cells, start) if square and start in range(len(names)) else cls.blank()

    def grown(self) -> "Sheet":
        size = whole(len(self.names) + 1, "The number of states in a widget", limit=MAX_STATES)
        name = next(name for n in count(ord("A")) if (name := chr(n)) not in self.names)
        cells = (*((*row, "") for row in self.cells), ("",) * size)
        return Sheet((*self.names, name), cells, self.start)

    def without(self, state: int) -> "Sheet":
        kept = [n for n in range(len(self.names)) if n != state]
        cells = tuple(tuple(self.cells[a][b] for b in kept) for a in kept)
        start = kept.index(self.start) if self.start in kept else 0
        return Sheet(tuple(self.names[n] for n in kept), cells, start)

    def total(self, row: int) -> str:
        total = _total(self.cells[row])
        return "?" if total is None else "1 ✓" if total == 1 else f"{float(total):.4g} ✗"

    @property
    def in_columns(self) -> bool:
        """Whether it makes sense only with "from" along the top, as some syllabuses have it."""
        rows, columns = ({*map(_total, side)} for side in (self.cells, zip(*self.cells)))  # noqa: B905
        return columns == {1} != rows

    def chain(self) -> Chain:
        names = [" ".join(name.split()) for name in self.names]
        if not all(names):
            raise GameError("Give every state a name.")
        if not any(cell.strip() for row in self.cells for cell in row):
            raise GameError("Name your states, and type chances such as 1/2 or 0.3.")
        table = [[cell.strip() or 0 for cell in row] for row in self.cells]
        return Chain(table, names, columns=self.in_columns, start=names[self.start])


def _total(cells: tuple[str, ...]) -> Fraction | float | None:
    try:
        return sum(amount(cell, "") for cell in cells if cell.strip())
    except GameError:
        return None


def _typed(row: Mapping[Any, Any]) -> dict[Any, str]:
    """A row as text that adds up to exactly 1. A float near a third is taken to mean a third."""
    if all(isinstance(chance, Fraction) for chance in row.values()):
        return {state: str(chance) for state, chance in row.items()}
    exact = {
        s: Fraction(c).limit_denominator(10**6) or Fraction(f"{c:.3g}") for s, c in row.items()
    }
    exact[max(row, key=row.__getitem__)] += 1 - sum(exact.values())
    return {s: str(c) if 10_000 % c.denominator else f"{float(c):g}" for s, c in exact.items()}
