"""The elimination's guards: a limit on its arithmetic, and on the size of a float."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np

from ..basics.errors import TooLarge

MAX_WORK = 30_000_000  # multiplications of floats in Python: a few seconds


class Work:
    def __init__(self) -> None:
        self.done = 0.0

    def add(self, steps: int, *numbers: Any) -> None:
        """So many more steps, on numbers like these. Long fractions and long arrays cost more."""
        self.done += steps if type(numbers[0]) is float else steps * _cost(numbers)
        if self.done > MAX_WORK:
            raise TooLarge(
                f"Solving this would pass the limit of {MAX_WORK:,} steps of arithmetic. "
                "Try something smaller or less tangled, or do without exact fractions."
            )


def _cost(numbers: tuple[Any, ...]) -> float:
    """Of one step, as a multiple of a float's. The figures are rough measurements."""
    first = numbers[0]
    if isinstance(first, np.ndarray):
        return sum(_cost((n,)) for n in first) if first.dtype == object else 1 + len(first) / 200
    if not isinstance(first, Fraction):
        return 1
    bits: float = max(n.numerator.bit_length() + n.denominator.bit_length() for n in numbers) / 2
    return 20 + bits / 25 + (bits / 400) ** 2


def metered(removals: Iterable[Any]) -> list[Any]:
    """Make the removals one by one, for as long as they stay within the limits."""
    work, made = Work(), []
    try:
        for removal in removals:
            _, leaving, exits, entries = removal
            if leaving == 0:
                raise _beyond_floats()
            work.add((len(entries) + 2) * len(exits), leaving, *exits.values())
            made.append(removal)
    except ZeroDivisionError:  # a chance too small for a float
        raise _beyond_floats() from None
    return made


def finite(values: dict[int, Any]) -> dict[int, Any]:
    array = np.array(list(values.values()))
    if array.dtype != object and not np.isfinite(array).all():
        raise _beyond_floats()
    return values


def _beyond_floats() -> TooLarge:
    return TooLarge(
        "The answer passes 10^308, the limit of a float. Exact means have no such limit: give a "
        "chain its chances as fractions, or use snl.solve(game, exact=True)."
    )
