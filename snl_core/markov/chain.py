"""Any finite Markov chain, with named states. `elimination` and `clock` do the arithmetic."""

import math
from bisect import bisect
from collections.abc import Hashable, Iterable, Mapping, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from fractions import Fraction
from functools import cached_property
from importlib.util import find_spec
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..basics.errors import GameError, whole
from ..basics.readonly import ByState
from ..basics.text import count, listed, showable, some
from . import elimination
from .clock import Clock, Duration
from .distribution import Distribution, Tabled, empty_heatmap
from .matrix import Matrix
from .reach import avoiding, closed_groups, doomed
from .rows import MAX_ENTRIES, amount, checked_rows

MAX_PATH = 10_000_000
MOST_DRAWN = 14  # with more states, a notebook shows the table
NO_STEP = "A row leaves out each chance of 0: use .get(state, 0), or the chain's .matrix[a, b]."


class Chain:
    """States, and the chance of a step from each to each.

    Give a mapping of mappings, or a matrix and its `labels`. Rows are "from", unless
    `columns=True`. If no chance is a float, every answer is an exact Fraction; text such as "1/3"
    counts as exact. The chain sets out from `start`, or else from its first state.

    >>> wait = Chain({"no six": {"no six": "5/6", "six": "1/6"}, "six": {"six": 1}})
    >>> wait.expected_steps["no six"]
    Fraction(6, 1)
    >>> weather = Chain([[0.9, 0.1], [0.5, 0.5]], ["sun", "rain"])
    >>> round(weather.steady_state["sun"], 3)
    0.833
    """

    def __init__(
        self,
        table: Mapping[Any, Mapping[Any, Any]] | Matrix | Sequence[Any] | NDArray[Any],
        labels: Iterable[Hashable] | None = None,
        *,
        columns: bool = False,
        start: Hashable = None,
    ) -> None:
        rows = checked_rows(table, labels, columns)
        self.states: tuple[Any, ...] = tuple(rows)
        self.rows = ByState({state: ByState(row, NO_STEP) for state, row in rows.items()})
        self._turned = bool(columns)
        self.exact = isinstance(next(iter(rows[self.states[0]].values())), Fraction)
        self._zero: Any = Fraction(0) if self.exact else 0.0

        # Inside, states go by their numbers.
        self._numbers = numbers = {state: number for number, state in enumerate(rows)}
        self._rows = {numbers[a]: {numbers[b]: p for b, p in rows[a].items()} for a in rows}
        self._ends = {here for here, row in self._rows.items() if row.keys() == {here}}
        self.start = self.states[0 if start is None else self._number(start)]

    @property
    def absorbing(self) -> tuple[Any, ...]:
        """The states that are never left."""
        return tuple(self.states[end] for end in sorted(self._ends))

    @cached_property
    def matrix(self) -> Matrix:
        """The transition matrix T. Rows are "from", whichever way round the chain was given."""
        values = self._clock.matrix(object if self.exact else float)
        return Matrix(values[:-1, :-1], self.states, turned=self._turned)

    # Step by step

    def after(self, steps: int, *, start: Any = None) -> Mapping[Any, Any]:
        """The chance of each state after so many steps.

        `start` is a state, or a mapping or a list with each state's chance or number of counters.

        >>> Chain([[0, 1], ["1/2", "1/2"]], ["A", "B"]).after(2, start={"A": 100})
        {'A': Fraction(50, 1), 'B': Fraction(50, 1)}
        """
        steps, p = whole(steps, "The number of steps", least=0), self._spread(start)
        if self.exact and not any(isinstance(share, float) for share in p.values()):
            return self._by_state(elimination.stepped(self._rows, p, steps))
        return self._by_state(dict(enumerate(self._clock.after(self._array(p), steps).tolist())))

    def positions(self, up_to: int, *, start: Any = None) -> NDArray[np.float64]:
        """Row t, column i: the chance of being in the ith state after t steps."""
        chances = empty_heatmap(up_to, len(self.states))
        history = self._clock.history(self._array(self._spread(start)))
        for row, p in zip(chances, history, strict=False):
            row[:] = p[:-1]
        return chances

    def path(self, steps: int, *, start: Hashable = None, seed: int | None = None) -> list[Any]:
        """A random run: the start, then the state after each step. A seed makes it repeatable."""
        steps = whole(steps, "The number of steps", least=0, limit=MAX_PATH)
        random = np.random.default_rng(None if seed is None else whole(seed, "The seed", least=0))
        here = self._number(self.start if start is None else start)
        path = [self.states[here]]
        for luck in random.random(steps):
            targets, boundaries = self._spinners[here]
            here = targets[bisect(boundaries, luck)]
            path.append(self.states[here])
        return path

    # Chains that end

    @cached_property
    def expected_steps(self) -> Mapping[Any, Any]:
        """By state: the mean number of steps to an absorbing state, or inf if none may come."""
        to_go = self._sure_chain.totals(dict.fromkeys(self._sure, self._zero + 1))
        risky = self._rows.keys() - self._ends - self._sure.keys()
        return self._by_state(to_go | dict.fromkeys(risky, math.inf))

    def steps_from(self, state: Hashable) -> Distribution:
        """The distribution of the number of steps from `state` to an absorbing state."""
        here, end = self._number(state), len(self.states)
        if here in self._ends:
            return Tabled(np.ones(1))
        if here not in self._sure:
            raise GameError(f"From {state!r} the chain might never be absorbed.")
        clock = Clock(elimination.merged(self._sure, self._ends, end), {}, end)
        costs = dict.fromkeys(self._sure, self._zero + 1)
        return Duration(lambda: clock, self._sure_chain, costs, here)

    @cached_property
    def ends_in(self) -> Mapping[Any, Mapping[Any, Any]]:
        """`ends_in[state][end]` is the chance of being absorbed in `end`, from `state`."""
        hopeful = {s: row for s, row in self._going.items() if s not in self._doomed}
        ends = sorted(self._ends)
        whole(len(self.states) * len(ends), "States times endings", limit=MAX_ENTRIES)

        def at_once(here: int) -> NDArray[Any]:
            return np.array([self._rows[here].get(end, self._zero) for end in ends])

        later = elimination.Absorbing(hopeful).totals({here: at_once(here) for here in hopeful})
        chances = [(later[s] if s in later else at_once(s)).tolist() for s in self._rows]
        endings = self.absorbing
        rows = (ByState(dict(zip(endings, row, strict=True))) for row in chances)
        return ByState(dict(zip(self.states, rows, strict=True)))

    # Chains that go on

    @cached_property
    def steady_state(self) -> Mapping[Any, Any]:
        """The chances that a step leaves unchanged: each state's share of the long run."""
        first, *others = closed_groups(self._rows, self._rows)
        if others:
            raise GameError(
                "This chain has more than one steady state, so its long run depends on the start "
                f"or on luck. It can stay for ever in {self._closed()}."
            )
        rows = {state: self._rows[state] for state in first}
        if self.exact:
            return self._by_state(elimination.steady(rows))
        # One state may be 10^400 times as common as another, which a Decimal can hold.
        with localcontext(Context(prec=19, Emin=MIN_EMIN, Emax=MAX_EMAX)):
            wide = {a: {b: +Decimal(p) for b, p in row.items()} for a, row in rows.items()}
            shares = elimination.steady(wide)
        return self._by_state({state: float(share) for state, share in shares.items()})

    @cached_property
    def _going(self) -> dict[int, dict[int, Any]]:
        if not self._ends:
            raise GameError(
                f"No state absorbs, so this chain never ends: it stays in {self._closed()}. "
                "An ending leads to itself with chance 1. For the long run, see .steady_state."
            )
        return {here: row for here, row in self._rows.items() if here not in self._ends}

    @cached_property
    def _doomed(self) -> set[int]:
        return doomed(self._going, self._ends)

    @cached_property
    def _sure(self) -> dict[int, dict[int, Any]]:
        """The rows of the states from which the chain is sure to be absorbed."""
        return avoiding(self._going, self._doomed)

    @cached_property
    def _sure_chain(self) -> elimination.Absorbing:
        return elimination.Absorbing(self._sure)

    @cached_property
    def _clock(self) -> Clock:
        return Clock(self._rows, {}, len(self.states))  # with a spare end, which is never reached

    @cached_property
    def _spinners(self) -> list[tuple[list[int], list[float]]]:
        """For each state: where it leads, and where a spinner's sectors for those would meet."""
        rows = self._rows.values()
        return [(list(row), list(accumulate(map(float, row.values())))[:-1]) for row in rows]

    def _closed(self) -> str:
        groups = sorted(map(sorted, closed_groups(self._rows, self._rows)))
        named = (listed(some(repr(self.states[state]) for state in group)) for group in groups)
        return ", or in ".join(some(named))

    def _number(self, state: object) -> int:
        if not isinstance(state, Hashable) or state not in self._numbers:
            known = listed(some(map(repr, self.states)), "or")
            raise GameError(f"This chain has no state {state!r}. Choose {known}.")
        return self._numbers[state]

    def _spread(self, start: Any) -> dict[int, Any]:
        if isinstance(start, list | np.ndarray):
            if np.shape(start) != (len(self.states),):
                raise GameError(f"Give one amount for each of the {len(self.states)} states.")
            start = dict(zip(self.states, start, strict=True))
        if not isinstance(start, Mapping):
            return {self._number(self.start if start is None else start): self._zero + 1}
        return {
            self._number(s): amount(share, f"The amount in {s!r}") for s, share in start.items()
        }

    def _array(self, p: dict[int, Any]) -> NDArray[np.float64]:
        return np.array([p.get(state, 0) for state in range(len(self.states) + 1)], float)

    def _by_state(self, values: Mapping[int, Any]) -> Mapping[Any, Any]:
        return ByState(
            {state: showable(values.get(n, self._zero)) for state, n in self._numbers.items()}
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and (self.rows, self.start) == (other.rows, other.start)

    def __hash__(self) -> int:
        return hash((frozenset(self.states), self.start))

    def __repr__(self) -> str:
        return f"<Chain of {count(len(self.states), 'state')}: {listed(some(self.states))}>"

    @property
    def _drawable(self) -> bool:
        return len(self.states) <= MOST_DRAWN and find_spec("matplotlib") is not None

    def _repr_png_(self) -> bytes | None:
        if not self._drawable:
            return None
        from ..plots._pictures import chain_picture

        return chain_picture(self)

    def _repr_html_(self) -> str | None:
        return None if self._drawable or len(self.states) > 1_000 else self.matrix._repr_html_()
