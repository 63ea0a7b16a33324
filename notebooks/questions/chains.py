"""What the lessons on chains share: words and matrices that follow the Rows | Columns switch."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import permutations
from typing import Any

import numpy as np

from snl_core import Chain
from snl_core.basics.text import html_table, listed
from snl_core.questions import Pick


def either(rows: str, columns: str, tag: str = "span") -> str:
    """Each shows in its own convention. The "or" shows only where there is no switch to follow."""
    parts = ("rows", rows), ("rows snl-in-columns", " or "), ("columns", columns)
    return "".join(f'<{tag} class="snl-in-{when}">{words}</{tag}>' for when, words in parts)


LINE = either("row", "column")  # the chances out of a state


def short(value: Any, places: int = 4) -> str:
    return f"{float(value):.{places}f}".rstrip("0").rstrip(".").replace("-", "−")


def amounts(state: Mapping[str, Any]) -> str:
    return listed(f"{short(amount, 2)} in {name}" for name, amount in state.items())


def matrix(chain: Chain, unknown: Mapping[tuple[str, str], str] | None = None) -> str:
    """T as an exam prints it. `unknown` puts a letter in place of a step's chance."""
    states = chain.states
    entry = {(a, b): short(chain.rows[a][b]) for a in states for b in states} | dict(unknown or {})
    rows = [[a, *(entry[a, b] for b in states)] for a in states]
    columns = [[b, *(entry[a, b] for a in states)] for b in states]
    tables = (
        html_table(["from ↓ to →", *states], rows),
        html_table(["to ↓ from →", *states], columns),
    )
    return f'<div class="snl-given">{either(*tables, "div")}</div>'


def two_states(leaves: Fraction, returns: Fraction, names: Any = "AB") -> Chain:
    return Chain([[1 - leaves, leaves], [returns, 1 - returns]], list(names))


def three_states(pick: Pick, names: str = "ABC") -> Chain:
    """Most stay put, so that one step more or less makes a difference that shows."""
    rows = {}
    for here in names:
        one, other = (name for name in names if name != here)
        a, b = (Fraction(pick(range(5, 30, 5)), 100) for _ in range(2))
        rows[here] = {here: 1 - a - b, one: a, other: b}
    return Chain(rows)


def crowd(pick: Pick, chain: Chain) -> dict[str, int]:
    return {state: pick(range(100, 901, 20)) for state in chain.states}


def flipped(chain: Chain, steps: int, start: Mapping[str, int], state: str) -> Any:
    """What comes of mixing up "from" and "to"."""
    power = np.linalg.matrix_power(np.asarray(chain.matrix, dtype=object), steps)
    return (power @ list(start.values()))[chain.states.index(state)]


FLIPPED = (
    f"That has “from” and “to” the wrong way round. A state's {LINE} holds the chances <i>out "
    "of</i> it, and adds up to 1."
)


def same_chain(theirs: Chain, truth: Chain) -> bool:
    """The states may come in any order, and have any names except each other's."""
    table = np.asarray(theirs.matrix)
    named = [{name for name in truth.states if name in str(s).lower()} for s in theirs.states]
    return len(named) == len(truth.states) and any(
        all(name in named[n] or not named[n] for n, name in zip(order, truth.states, strict=True))
        and np.allclose(table[np.ix_(order, order)], np.asarray(truth.matrix))
        for order in permutations(range(len(named)))
    )
