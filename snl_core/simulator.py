"""Answers by experiment: throw the die, move the piece, and count. No matrix is ever made."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .die import Die
from .distribution import Sampled
from .errors import TooLarge, expect, whole
from .game import Game, Move
from .moves import MoveTable
from .playthrough import Playthrough
from .progress import with_progress
from .tally import Tally
from .text import count, figure

Whole = NDArray[np.intp]

MAX_GAMES = 100_000_000
MAX_ROLLS = 1_000_000  # in one game
MAX_ALL_ROLLS = 5_000_000_000
LONG_RUN = 20_000_000  # games × squares. Less never shows a bar, so lessons print the same anywhere
BATCH = 10_000  # games played side by side, which bounds the memory


def play(game: Game, *, seed: int | None = None, max_rolls: int | None = None) -> Playthrough:
    """Play one game, roll by roll. The same seed plays the same game."""
    expect(game, Game, "snl.Game(board)")
    throws = _thrower(game.die, _seed(seed))(_cap(game, max_rolls))
    faces, moves = game.die.faces, []
    square, streak = game.board.start, 0
    for throw in throws:
        moves.append(move := game._move(square, faces[throw], streak))
        square, streak = move.end, move.streak
        if square == game.board.squares:
            break
    return Playthrough(game, moves)


def simulate(
    game: Game, games: int = 10_000, *, seed: int | None = None, max_rolls: int | None = None
) -> "Simulation":
    """Play many games. The same seed gives the same results.

    A game is cut off after `max_rolls` rolls: by default 10,000, or ten for each square if that is
    more. Such games are counted in `.unfinished`, and a warning says so.
    """
    played = Simulation(game, games, seed=seed, max_rolls=max_rolls)
    if played.unfinished:
        warnings.warn(
            f"{played.unfinished:,} of {count(played.games, 'game')} had not finished after "
            f"{count(played.max_rolls, 'roll')}. Each counts as far as it got, so the means are "
            "too low. Raise max_rolls, or use snl.solve.",
            stacklevel=2,
        )
    return played


def _seed(seed: int | None) -> int:
    if seed is None:
        return int(np.random.default_rng().integers(2**62, dtype=np.int64))
    return whole(seed, "The seed", least=0)


def _cap(game: Game, max_rolls: int | None) -> int:
    if max_rolls is None:
        return max(10_000, 10 * game.board.squares)
    return whole(max_rolls, "max_rolls", least=1, limit=MAX_ROLLS)


def _thrower(die: Die, seed: int | list[int]) -> Callable[[int], NDArray[Any]]:
    """A function that throws the die many times. Each result is a position in `die.faces`."""
    random, chances = np.random.default_rng(seed), list(die.chances.values())
    if len(set(chances)) == 1:
        return lambda times: random.integers(len(chances), size=times, dtype=np.int32)
    boundaries = np.cumsum(np.array(chances[:-1], float))
    return lambda times: np.searchsorted(boundaries, random.random(times), side="right")


@dataclass(frozen=True, eq=False)
class EachGame:
    """Arrays with one entry for each simulated game."""

    turns: Whole
    rolls: Whole
    snakes: Whole
    ladders: Whole
    restarts: Whole


class Simulation(Tally):
    """The results of many games.

    Only totals are kept. Whatever needs more plays the same games again, from the same seed.
    """

    def __init__(
        self, game: Game, games: int, *, seed: int | None = None, max_rolls: int | None = None
    ) -> None:
        self.game, self._table = game, MoveTable(game)
        self.games = whole(games, "The number of games", least=1, limit=MAX_GAMES)
        self.seed, self.max_rolls = _seed(seed), _cap(game, max_rolls)

        # A move's number is its state × the number of faces + its face's position on the die.
        self._moves = [move for row in self._table.moves for move in row]
        self._next = np.array(self._table.next, np.intp).ravel()
        self._ends_turn = self._each_move("ends_turn")
        self._made = np.zeros(len(self._moves), np.int64)

        # Row 0 counts the games that finished at each length, and row 1 those that were cut off.
        by_turns, by_rolls = np.zeros((2, 2, self.max_rolls + 1), np.int64)
        for batch, size in self._batches():
            turns, rolls, last = np.zeros((3, size), np.intp)
            for roll, (playing, moves) in enumerate(self._rolls(batch, size), 1):
                np.add.at(self._made, moves, 1)
                turns[playing] += self._ends_turn[moves]
                rolls[playing], last[playing] = roll, moves
            cut_off = (self._next[last] != self._table.finish).astype(np.intp)
            np.add.at(by_turns, (cut_off, turns), 1)
            np.add.at(by_rolls, (cut_off, rolls), 1)
            if rolls.mean() * self.games > MAX_ALL_ROLLS:
                raise TooLarge(
                    f"These games would pass the limit of {MAX_ALL_ROLLS:,} rolls in all. "
                    "Play fewer, or use snl.solve."
                )
        self.turns, self.rolls = Sampled(*by_turns), Sampled(*by_rolls)
        self.unfinished = int(by_rolls[1].sum())

    def _rolls(self, batch: int, size: int) -> Iterator[tuple[Whole, Whole]]:
        """Play a batch. For each roll, yield the games still going and the move that each makes."""
        throw, faces = _thrower(self.game.die, [self.seed, batch]), len(self.game.die.faces)
        playing, states = np.arange(size), np.full(size, self._table.start, np.intp)
        for _ in range(self.max_rolls):
            moves = states * faces + throw(len(playing))
            yield playing, moves
            states = self._next[moves]
            going = states != self._table.finish
            playing, states = playing[going], states[going]
            if not len(playing):
                return

    def _batches(self) -> Iterator[tuple[int, int]]:
        """Yield each batch's number and size. A long run gets a progress bar."""
        long_run = self.games * self.game.board.squares > LONG_RUN
        for done in with_progress(range(0, self.games, BATCH), "games", shown=long_run):
            yield done // BATCH, min(BATCH, self.games - done)

    def _each_move(self, field: str) -> Whole:
        return np.array([getattr(move, field) for move in self._moves], np.intp)

    def _times_made(self) -> Iterator[tuple[Move, float]]:
        return zip(self._moves, (self._made / self.games).tolist(), strict=True)

    @cached_property
    def each_game(self) -> EachGame:
        """Game by game: `.turns`, `.rolls`, `.snakes`, `.ladders` and `.restarts`."""
        whole(self.games, "The number of games to list one by one", limit=10_000_000)
        events = [self._each_move(field) for field in ("snakes", "ladders", "restarted")]
        per_move = np.column_stack([self._ends_turn, np.ones_like(self._ends_turn), *events])
        totals, done = np.zeros((self.games, 5), np.intp), 0
        for batch, size in self._batches():
            for playing, moves in self._rolls(batch, size):
                totals[done + playing] += per_move[moves]
            done += size
        totals.flags.writeable = False
        return EachGame(*totals.T)

    def positions(self, up_to: int) -> NDArray[np.float64]:
        """Row t, column s: the share of the games that were on square s after t turns.

        A game that was cut off is missing from the rows that it did not reach.
        """
        counts = np.zeros(self._table.heatmap_shape(up_to))
        counts[0, self.game.board.start] = self.games
        ends = self._each_move("end")
        for batch, size in self._batches():
            turns = np.zeros(size, np.intp)
            for playing, moves in self._rolls(batch, size):
                turns[playing] += self._ends_turn[moves]
                seen = (self._ends_turn[moves] == 1) & (turns[playing] <= up_to)
                np.add.at(counts, (turns[playing[seen]], ends[moves[seen]]), 1.0)
                if turns[playing].min() >= up_to:
                    break
        counts[:, -1] = np.cumsum(counts[:, -1])  # a finished game stays on the last square
        return counts / self.games

    def __repr__(self) -> str:
        mean = f"a mean of {'at least ' * bool(self.unfinished)}{figure(self.turns.mean)} turns"
        cut_off = f", {self.unfinished:,} unfinished" if self.unfinished else ""
        return f"<Simulation of {count(self.games, 'game')}: {mean}{cut_off}>"
