"""Exact answers, with no dice thrown: the game as a Markov chain."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .basics.errors import EndlessGame, GameError, whole
from .basics.readonly import ReadOnly
from .basics.text import figure, percent, runs
from .game import Game
from .markov.chain import Chain
from .markov.clock import Clock, Duration
from .markov.distribution import Distribution, Tabled, empty_heatmap
from .markov.elimination import Absorbing
from .markov.matrix import Matrix
from .markov.reach import avoiding, closed_groups, doomed, reachable
from .moves import MoveTable
from .results.labels import State
from .results.tally import Tally

NOBODY = "No piece rests on square {}. If a jump begins there, use its end."


def solve(game: Game, *, exact: bool = False) -> "Solution":
    """Solve a game. With `exact=True`, the means and the mappings by square are Fractions.

    Raises `EndlessGame` if the game might never end.

    >>> from snl_core import Board, Die
    >>> solve(Game(Board(4, snakes={3: 1}, start=1), Die.fair(2)), exact=True).turns.mean
    Fraction(6, 1)
    """
    return Solution(game, exact=exact)


class RollChain:
    """A game as a chain in which one step is one roll. Every mean, and every analysis, uses it.

    `rows` has the states from which the game is sure to end, and `absorbing` solves them.
    """

    def __init__(self, game: Game, exact: bool) -> None:
        self.table = table = MoveTable(game)
        self.chances = [c if exact else float(c) for c in game.die.chances.values()]
        self.every_row = self.chances_of(table.next)
        self.doomed = doomed(self.every_row, [table.finish])
        self.rows = avoiding(self.every_row, self.doomed)

    def chances_of(self, targets: Sequence[int | None]) -> dict[int, dict[int, Any]]:
        """From each state, the chance of each target. Moves whose target is None are left out."""
        rows: dict[int, dict[int, Any]] = {}
        for state, by_face in self.table.by_state(targets):
            row: dict[int, Any] = {}
            for there, chance in zip(by_face, self.chances):  # noqa: B905 (strict is slower)
                if there is not None:
                    row[there] = row[there] + chance if there in row else chance
            rows[state] = row
        return rows

    def mean_of(self, column: Sequence[int]) -> dict[int, Any]:
        """From each state, the mean of a column of the table over the next roll."""
        mean = cache(lambda by_face: sum(map(mul, by_face, self.chances)))  # most are alike
        return {s: mean(by_face) for s, by_face in self.table.by_state(column) if s in self.rows}

    @cached_property
    def absorbing(self) -> Absorbing:
        return Absorbing(self.rows)

    @cached_property
    def turn_costs(self) -> dict[int, Any]:
        return self.mean_of(self.table.ends_turn)

    @cached_property
    def turns_to_go(self) -> dict[int, Any]:
        return self.absorbing.totals(self.turn_costs)


class Solution(Tally):
    """All that can be known about a game, each part worked out when it is first asked for."""

    def __init__(self, game: Game, *, exact: bool = False) -> None:
        self.game, self.exact, self.by_roll = game, exact, RollChain(game, exact)
        self._table, self._rows = self.by_roll.table, self.by_roll.rows
        self._zero = Fraction(0) if exact else 0.0
        if self._table.start not in self._rows:
            raise self._endless(self._table.start)

    @cached_property
    def _times_made(self) -> list[Any]:
        visits = self.by_roll.absorbing.visits({self._table.start: 1})
        chances = self.by_roll.chances
        return [visits.get(s, 0) * chance for s in range(self._table.finish) for chance in chances]

    @cached_property
    def rolls(self) -> Distribution:
        """The distribution of a game's length in rolls."""
        table, costs = self._table, dict.fromkeys(self._rows, self._zero + 1)
        return Duration(
            lambda: Clock(self._rows, {}, table.finish), self.by_roll.absorbing, costs, table.start
        )

    # Turns are counted by a clock that ticks on each roll that ends one.

    @cached_property
    def _clock(self) -> Clock:
        table = self._table
        if table.turns_are_rolls:
            return Clock(self._rows, {}, table.finish)
        moves = list(zip(table.next, table.ends_turn, strict=True))
        ticks = self.by_roll.chances_of([there if ends else None for there, ends in moves])
        between = self.by_roll.chances_of([None if ends else there for there, ends in moves])
        return Clock(
            {state: ticks[state] for state in self._rows},
            {state: between[state] for state in self._rows if between[state]},
            table.finish,
        )

    @cached_property
    def turns(self) -> Distribution:
        """The distribution of a game's length in turns."""
        return self._duration(self._table.start)

    def _duration(self, state: int) -> Distribution:
        return Duration(lambda: self._clock, self.by_roll.absorbing, self.by_roll.turn_costs, state)

    def turns_from(self, square: int) -> Distribution:
        """The distribution of the turns still to go for a piece that stands on `square`."""
        if whole(square, "The square") not in self.game.resting_squares:
            raise GameError(f"No piece can stand on square {square}. Choose another.")
        state = self._table.state(square)
        if state == self._table.finish:
            return Tabled(np.ones(1))
        if state not in self._rows:
            raise self._endless(state)
        return self._duration(state)

    @cached_property
    def expected_turns(self) -> Mapping[int, Any]:
        """By square: the mean number of turns still to go, or inf if the game might never end."""
        table = self._table
        to_go = {**self.by_roll.turns_to_go, table.finish: self._zero}
        means = {s: to_go.get(table.state(s), math.inf) for s in self.game.resting_squares}
        return ReadOnly(means, NOBODY)

    def positions(self, up_to: int) -> NDArray[np.float64]:
        """Row t, column s: the chance of being on square s after t turns."""
        table = self._table
        chances = empty_heatmap(up_to, self.game.board.squares + 1)
        squares = table.square(np.arange(table.finish + 1))
        p = np.zeros(table.finish + 1)
        p[table.start] = 1
        for row, by_state in zip(chances, self._clock.history(p), strict=False):
            row[:] = np.bincount(squares, by_state)
        return chances

    # The textbook's matrices, in which one step is one turn.

    @cached_property
    def _turn_states(self) -> list[int]:
        """The states in which a turn can begin, then the finish."""
        clock, table = self._clock, self._table
        states = {table.state(square) for square in self.game.resting_squares} & clock.ticks.keys()
        rolled_from = reachable(self._rows, states) - {table.finish}
        return sorted(states.union(*(clock.ticks[state] for state in rolled_from)))

    def _label(self, state: int) -> int | State:
        streaks = self._table.streaks
        return state if streaks == 1 else State(*divmod(state, streaks))

    def _labelled(self, values: NDArray[Any], rows: slice, columns: slice) -> Matrix:
        states = self._turn_states
        labels = list(map(self._label, states))
        return Matrix(values[np.ix_(states[rows], states[columns])], labels[rows], labels[columns])

    @cached_property
    def _turn_matrix(self) -> NDArray[Any]:
        return self._clock.matrix(object if self.exact else float)

    @cached_property
    def matrix(self) -> Matrix:
        """T: the chance of going from each square (row) to each square (column) in one turn."""
        return self._labelled(self._turn_matrix, slice(None), slice(None))

    @cached_property
    def Q(self) -> Matrix:
        """The part of T for turns after which the game goes on."""
        return self._labelled(self._turn_matrix, slice(-1), slice(-1))

    @cached_property
    def R(self) -> Matrix:
        """The part of T for turns that win."""
        return self._labelled(self._turn_matrix, slice(-1), slice(-1, None))

    @cached_property
    def fundamental(self) -> Matrix:
        """N = (I - Q)⁻¹: from each square, the mean number of turns begun on each square."""
        dtype = object if self.exact else float
        later_turns = self.by_roll.absorbing.totals(self._clock.tick_rows(dtype))
        begun: NDArray[Any] = np.identity(self._table.finish + 1, dtype)
        for state, row in later_turns.items():
            begun[state] += row
        return self._labelled(begun, slice(-1), slice(-1))

    @cached_property
    def chain(self) -> Chain:
        """The game as a `Chain`, with the states of `matrix`. One step is one turn."""
        label, table = self._label, self._table
        if self._clock.between:
            return Chain(self.matrix, start=label(table.start))
        rows = self._rows | {table.finish: {table.finish: 1}}  # no need for a dense matrix
        named = {label(a): {label(b): p for b, p in rows[a].items()} for a in self._turn_states}
        return Chain(named, start=label(table.start))

    def _endless(self, start: int) -> EndlessGame:
        table, rows, lost = self._table, self.by_roll.every_row, self.by_roll.doomed
        reached = reachable(rows, [start])
        traps = closed_groups(rows, reached & lost)
        squares = sorted({table.square(state) for trap in traps for state in trap})
        hopeful = Absorbing({s: rows[s] for s in reached - lost - {table.finish}})
        chance = hopeful.visits({start: 1}).get(table.finish, self._zero)
        verdict = "can never end" if start in lost else "might never end"
        odds = "" if start in lost else f" The chance of finishing is {percent(chance)}."
        return EndlessGame(
            f"This game {verdict}: a piece gets trapped on square{'s' * (len(squares) > 1)} "
            f"{runs(squares)}.{odds} To end for sure, it needs a way out.",
            squares,
            chance,
        )

    def __repr__(self) -> str:
        return f"<Solution: a mean of {figure(self.turns.mean)} turns>"
