"""The results that a solution and a simulation work out in the same way."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ..basics.readonly import ReadOnly
from ..game import Game
from ..moves import MoveTable


class Tally(ABC):
    """The results that follow from knowing how many times a game each move is made.

    The solver works that out and the simulator counts it. From there on they are alike.
    """

    game: Game
    _table: MoveTable
    _zero: Any = 0.0

    @property
    @abstractmethod
    def _times_made(self) -> Sequence[Any]:
        """For each move in the table, the mean number of times a game that it is made."""

    def _per_game(self, events: Sequence[int]) -> Any:
        each = zip(events, self._times_made, strict=True)
        return sum((number * times for number, times in each if number), self._zero)

    def _by_square(self, squares: Sequence[int | None]) -> Mapping[int, Any]:
        totals = dict.fromkeys(self.game.board.places, self._zero)
        for square, times in zip(squares, self._times_made, strict=True):
            if times and square is not None:
                totals[square] += times
        return ReadOnly(totals)

    @cached_property
    def snakes_per_game(self) -> Any:
        """The mean number of snakes slid down."""
        return self._per_game(self._table.snakes)

    @cached_property
    def ladders_per_game(self) -> Any:
        """The mean number of ladders climbed."""
        return self._per_game(self._table.ladders)

    @cached_property
    def restarts_per_game(self) -> Any:
        """The mean number of times that `restart_on_triple` strikes."""
        return self._per_game(self._table.restarted)

    @cached_property
    def landings(self) -> Mapping[int, Any]:
        """By square: how many times a game a roll lands there, before any jump."""
        return self._by_square(self._table.landed)

    @cached_property
    def visits(self) -> Mapping[int, Any]:
        """By square: how many rolls a game are made from there."""
        return self._by_square(self._table.rolled_from)
