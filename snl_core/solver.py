"""Exact answers, with no dice thrown: the game as a Markov chain."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .clock import Clock, Duration, check_stepping
from .distribution import Distribution, Tabled
from .errors import EndlessGame, GameError, whole
from .game import Game, Move
from .markov import Absorbing, backwards, reachable, traps
from .matrix import Matrix
from .moves import MoveTable
from .readonly import ReadOnly
from .tally import Tally
from .text import figure, percent, runs


def solve(game: Game, *, exact: bool = False) -> "Solution":
    """Solve a game. With `exact=True`, the means and the mappings by square are Fractions.

    Raises `EndlessGame` if the game might never end.

    >>> from snl_core import Board, Die
    >>> solve(Game(Board(4, snakes={3: 1}, start=1), Die.fair(2)), exact=True).turns.mean
    Fraction(6, 1)
    """
    return Solution(game, exact=exact)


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


class Solution(Tally):
    """All that can be known about a game, each part worked out when it is first asked for."""

    def __init__(self, game: Game, *, exact: bool = False) -> None:
        self.game, self.exact = game, exact
        self._table = table = MoveTable(game)
        self._zero = Fraction(0) if exact else 0.0
        self._chances = [c if exact else float(c) for c in game.die.chances.values()]

        rows: dict[int, dict[int, Any]] = {state: {} for state in range(table.finish)}
        for state, row in rows.items():
            for _, there, chance in self._moves(state):
                row[there] = row.get(there, 0) + chance

        # The finish is out of reach from a doomed state. A risky state might lead to a doomed one.
        sources = backwards(rows)
        self._every_row = rows
        self._doomed = rows.keys() - reachable(sources, [table.finish])
        risky = reachable(sources, self._doomed)
        self._rows = {state: row for state, row in rows.items() if state not in risky}
        if table.start in risky:
            raise self._endless(table.start)

    def _endless(self, start: int) -> EndlessGame:
        table, rows, doomed = self._table, self._every_row, self._doomed
        reached = reachable(rows, [start])
        squares = sorted({table.square(state) for state in traps(rows, reached & doomed)})
        hopeful = Absorbing({s: rows[s] for s in reached - doomed - {table.finish}})
        chance = hopeful.visits(start).get(table.finish, self._zero)
        verdict = "can never end" if start in doomed else "might never end"
        odds = "" if start in doomed else f" The chance of finishing is {percent(chance)}."
        return EndlessGame(
            f"This game {verdict}: a piece gets trapped on square{'s' * (len(squares) > 1)} "
            f"{runs(squares)}.{odds} Change the board, the die or the rules.",
            squares,
            chance,
        )

    # One step of this chain is one roll.

    @cached_property
    def _chain(self) -> Absorbing:
        return Absorbing(self._rows)

    def _moves(self, state: int) -> Iterator[tuple[Move, int, Any]]:
        """Each move from a state, with the state that follows and its chance."""
        return zip(self._table.moves[state], self._table.next[state], self._chances, strict=True)

    def _times_made(self) -> Iterator[tuple[Move, Any]]:
        for state in self._rows:
            for move, _, chance in self._moves(state):
                yield move, self._visits[state] * chance

    @cached_property
    def _visits(self) -> dict[int, Any]:
        return self._chain.visits(self._table.start)

    @cached_property
    def rolls(self) -> Distribution:
        """The distribution of a game's length in rolls."""
        means = self._chain.totals({state: sum(self._chances) for state in self._rows})
        table = self._table
        return Duration(
            lambda: Clock(self._rows, {}, table.finish), self._chain, means, table.start
        )

    # Turns are counted by a clock that ticks on each roll that ends one.

    @cached_property
    def _turns_to_go(self) -> dict[int, Any]:
        costs = {
            state: sum(chance for move, _, chance in self._moves(state) if move.ends_turn)
            for state in self._rows
        }
        return self._chain.totals(costs)

    @cached_property
    def _clock(self) -> Clock:
        ticks: dict[int, dict[int, Any]] = {state: {} for state in self._rows}
        between: dict[int, dict[int, Any]] = {}
        for state in self._rows:
            for move, there, chance in self._moves(state):
                row = ticks[state] if move.ends_turn else between.setdefault(state, {})
                row[there] = row.get(there, 0) + chance
        return Clock(ticks, between, self._table.finish)

    @cached_property
    def turns(self) -> Distribution:
        """The distribution of a game's length in turns."""
        return self.turns_from(self.game.board.start)

    def turns_from(self, square: int) -> Distribution:
        """The distribution of the turns still to go for a piece that stands on `square`."""
        if whole(square, "The square") not in self.game.resting_squares:
            raise GameError(f"No piece can stand on square {square}. Choose another.")
        state = self._table.state(square)
        if state == self._table.finish:
            return Tabled(np.ones(1))
        if state not in self._rows:
            raise self._endless(state)
        return Duration(lambda: self._clock, self._chain, self._turns_to_go, state)

    @cached_property
    def expected_turns(self) -> Mapping[int, Any]:
        """By square: the mean number of turns still to go, or inf if the game might never end."""
        table = self._table
        to_go = {**self._turns_to_go, table.finish: self._zero}
        return ReadOnly({s: to_go.get(table.state(s), math.inf) for s in self.game.resting_squares})

    def positions(self, up_to: int) -> NDArray[np.float64]:
        """Row t, column s: the chance of being on square s after t turns."""
        table = self._table
        chances = np.zeros(table.heatmap_shape(up_to))
        squares = table.square(np.arange(table.finish + 1))
        p, work = np.zeros(table.finish + 1), 0
        p[table.start] = 1
        for row in chances:
            row[:] = np.bincount(squares, p)
            p, more = self._clock.step(p)
            check_stepping(work := work + more)
        return chances

    # The textbook's matrices, in which one step is one turn.

    @cached_property
    def _turn_states(self) -> list[int]:
        """The states in which a turn can begin, then the finish."""
        clock, table = self._clock, self._table
        states = {table.state(square) for square in self.game.resting_squares} & clock.ticks.keys()
        rolled_from = reachable(self._rows, states) - {table.finish}
        return sorted(states.union(*(clock.ticks[state] for state in rolled_from)))

    def _labelled(self, values: NDArray[Any], rows: slice, columns: slice) -> Matrix:
        states, streaks = self._turn_states, self._table.streaks
        labels = states if streaks == 1 else [State(*divmod(state, streaks)) for state in states]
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
        later_turns = self._chain.totals(self._clock.tick_rows(dtype))
        begun: NDArray[Any] = np.identity(self._table.finish + 1, dtype)
        for state, row in later_turns.items():
            begun[state] += row
        return self._labelled(begun, slice(-1), slice(-1))

    def __repr__(self) -> str:
        return f"<Solution: a mean of {figure(self.turns.mean)} turns>"
