"""Which columns of a table hold the ends of jumps."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...basics.numerals import whole_number
from .words import JUMPS, KINDS, PLACES, ROLES, kind_in, plain, roles_in, words

SUREST_FIRST = "begin", "end", "head", "tail", "foot", "top", "bottom"
TYPES = {"type", "kind", "what", "category", "direction", "feature"}


class Column(NamedTuple):
    at: int
    role: str
    kind: str | None


class Ends(NamedTuple):
    """The two columns of one list of jumps, and the column that names their kinds."""

    first: Column
    second: Column
    kind: str | None
    type_at: int | None


def role_of(cell: str, *, loosely: bool = False) -> str | None:
    """Which end of a jump a column's name stands for. `loosely` allows a few unknown words.

    >>> role_of("Start square"), role_of("Foot / head"), role_of("Distance to go")
    ('begin', 'head', None)
    """
    roles = roles_in(cell)
    if not roles or {"begin", "end"} <= set(roles) or re.search(r"(?:^|[ :=(])\d", cell):
        return None
    if len(set(roles)) > 1 and roles[0] != "end" and "to" in words(cell):  # "head to tail"
        return None
    if plain(cell.partition("(")[0]) or (loosely and len(words(cell)) <= 4):
        return min(roles, key=SUREST_FIRST.index)
    return None


def names_the_type(cell: str) -> bool:
    said = set(words(cell))
    both = len({KINDS[word] for word in said & KINDS.keys()}) == 2
    return bool(said & TYPES or both) and plain(" ".join(said - TYPES)) and not said & ROLES.keys()


@lru_cache(maxsize=64)
def header(cells: tuple[str, ...], *, loosely: bool = False) -> list[Ends]:
    """The lists of jumps that these column names promise: none, if they are not a header."""
    if any(whole_number(cell) is not None for cell in cells):
        return []
    roles = {at: role for at, cell in enumerate(cells) if (role := role_of(cell, loosely=loosely))}
    if list(roles.values()) == ["end"]:  # as in "Square, Goes to"
        squares = [at for at, cell in enumerate(cells) if at not in roles and _is_a_place(cell)]
        roles |= dict.fromkeys(squares[:1], "begin")
    columns = [Column(at, roles[at], kind_in(cells[at])) for at in sorted(roles)]
    if len(columns) > 2 and all(column.kind for column in columns):
        columns = sorted(columns, key=lambda column: column.kind != columns[0].kind)
    if len(columns) == 3:  # a third, such as "Source", must be about something else
        columns = [column for column in columns if words(cells[column.at]) != ("source",)]
    pairs = list(zip(columns[::2], columns[1::2], strict=False))
    if len(columns) % 2 or any(first.role == second.role for first, second in pairs):
        return []
    types: list[int | None] = [at for at, cell in enumerate(cells) if names_the_type(cell)]
    if len(types) != len(pairs):
        types = [None] * len(pairs)
    return [
        Ends(first, second, kind_in(f"{cells[first.at]} {cells[second.at]}"), type_at)
        for (first, second), type_at in zip(pairs, types, strict=True)
    ]


def _is_a_place(cell: str) -> bool:
    return plain(cell) and bool((PLACES | JUMPS).intersection(words(cell)))
