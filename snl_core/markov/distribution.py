"""The chances of each whole number: 0 turns, 1 turn, 2 turns, and so on."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..basics.errors import GameError, TooLarge, whole
from ..basics.text import figure

MAX_HEATMAP = 50_000_000  # cells
NEARLY = 1 - 1e-12  # fair dice hit 1/2 exactly, but floats may fall just short


class Distribution(ABC):
    """How long something takes, whether worked out exactly or counted in a simulation.

    >>> import snl_core as snl
    >>> turns = snl.solve(snl.Game(snl.Board(3), snl.Die.fair(2))).turns
    >>> turns.mean, turns.median, turns.pmf([1, 2, 3]).tolist()
    (2.25, 2, [0.0, 0.75, 0.25])
    """

    @property
    @abstractmethod
    def mean(self) -> Any:
        """The average length."""

    @property
    @abstractmethod
    def std(self) -> float:
        """The standard deviation."""

    @property
    @abstractmethod
    def min(self) -> int:
        """The shortest length that can happen."""

    @property
    @abstractmethod
    def mode(self) -> int:
        """The most likely length; of several, the smallest."""

    @abstractmethod
    def _chances(self, n: int) -> tuple[float, float, float]:
        """The chances of exactly n, of n or fewer, and of more than n, for an n of 0 or more."""

    def pmf(self, n: ArrayLike) -> Any:
        """The chance of exactly `n`, which is a whole number or an array of them."""
        return self._each(n, 0)

    def cdf(self, n: ArrayLike) -> Any:
        """The chance of `n` or fewer."""
        return self._each(n, 1)

    def tail(self, n: ArrayLike) -> Any:
        """The chance of more than `n`. Unlike `1 - cdf(n)`, it keeps its digits when tiny."""
        return self._each(n, 2)

    def _each(self, n: ArrayLike, which: int) -> Any:
        lengths = np.asarray(n)
        whole(lengths.size, "The number of lengths asked for at once", limit=1_000_000)
        found = [
            self._chances(length)[which] if length >= 0 else (0.0, 0.0, 1.0)[which]
            for length in self._affordable(map(_length, lengths.ravel().tolist()))
        ]
        return np.array(found, float).reshape(lengths.shape) if lengths.ndim else found[0]

    def _affordable(self, lengths: Iterable[int]) -> Iterable[int]:
        """These lengths, for as long as the work on them stays within any limit."""
        return lengths

    def quantile(self, q: float | Fraction) -> int:
        """The smallest n for which `cdf(n)` reaches `q`."""
        if isinstance(q, bool) or not isinstance(q, Real) or not 0 <= float(q) <= 1:
            raise GameError(f"A quantile is a chance from 0 to 1, such as 0.9, not {q!r}.")
        short, enough, stride = self.min - 1, self.min, 1
        while self._chances(enough)[1] < q * NEARLY:
            short, enough, stride = enough, enough + stride, stride * 2
        while enough - short > 1:
            middle = (short + enough) // 2
            if self._chances(middle)[1] < q * NEARLY:
                short = middle
            else:
                enough = middle
        return enough

    @cached_property
    def median(self) -> int:
        """The smallest n by which at least half have finished."""
        return self.quantile(0.5)

    def __repr__(self) -> str:
        return f"<Distribution with mean {figure(self.mean)}>"


def _length(n: object) -> int:
    return whole(int(n) if isinstance(n, float) and n.is_integer() else n, "A length")


def empty_heatmap(up_to: int, columns: int) -> NDArray[np.float64]:
    """Room for the chance of being in each place, at each time from 0 to `up_to`."""
    most = min(MAX_HEATMAP // columns, 100_000)
    return np.zeros((whole(up_to, "The number of rows (up_to)", least=0, limit=most) + 1, columns))


def first_peak(chances: ArrayLike) -> int:
    """Where the chances are highest; of several places, the first."""
    return int(np.argmax(np.asarray(chances) >= np.max(chances) * NEARLY))


class Tabled(Distribution):
    """A distribution written out in full: `weights[n]` is in proportion to the chance of n.

    `cut_off[n]` weighs what was stopped at n before it had finished. That adds n to the mean,
    which is then too low, but it never counts as finishing.
    """

    def __init__(
        self, weights: NDArray[Any], cut_off: NDArray[Any] | None = None, least: int | None = None
    ) -> None:
        cut_off = np.zeros_like(weights) if cut_off is None else cut_off
        self._weights, self._least = weights, least
        self._total, self._unfinished = float(weights.sum() + cut_off.sum()), float(cut_off.sum())
        self._shares = (weights + cut_off) / self._total
        self._up_to = np.cumsum(weights) / self._total
        later = np.append(np.cumsum(weights[::-1])[::-1][1:], 0)
        self._beyond = (later + self._unfinished) / self._total

    @cached_property
    def mean(self) -> float:
        """The average length."""
        return float(self._shares @ np.arange(len(self._shares)))

    @cached_property
    def std(self) -> float:
        """The standard deviation."""
        return math.sqrt(self._shares @ (np.arange(len(self._shares)) - self.mean) ** 2)

    @property
    def min(self) -> int:
        self._need(0)
        return int(np.flatnonzero(self._weights)[0]) if self._least is None else self._least

    @property
    def mode(self) -> int:
        self._need(0)
        return first_peak(self._weights)

    def quantile(self, q: float | Fraction) -> int:
        if isinstance(q, Real) and q <= 1:
            self._need(q)
        return super().quantile(q)

    def _need(self, share: float | Fraction) -> None:
        if self._unfinished and (self._up_to[-1] == 0 or self._up_to[-1] < share * NEARLY):
            raise TooLarge(
                "Too many games reached the limit of max_rolls to tell. "
                "Raise max_rolls, or use snl.solve."
            )

    def _chances(self, n: int) -> tuple[float, float, float]:
        exactly = self._weights[n] / self._total if n < len(self._weights) else 0.0
        n = min(n, len(self._weights) - 1)
        return float(exactly), min(float(self._up_to[n]), 1.0), float(self._beyond[n])


class Sampled(Tabled):
    """The lengths of simulated games."""

    @property
    def max(self) -> int:
        """The longest game that was played."""
        return int(np.flatnonzero(self._shares)[-1])

    @property
    def standard_error(self) -> float:
        """How far the mean is likely to be from the true mean. One game gives no idea: inf."""
        return self.std / math.sqrt(self._total - 1) if self._total > 1 else math.inf
