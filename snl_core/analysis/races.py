"""Several players on one board. Pieces never meet, so a race follows from one player's lengths."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..basics.errors import GameError, TooLarge, whole
from ..basics.text import figure, listed, percent
from ..game import Game
from ..markov.distribution import Distribution, Tabled
from ..markov.matrix import Matrix
from ..results.labels import squares_of
from ..solver import Solution, solve

MAX_PLAYERS = 100
MAX_ROUNDS = 100_000


@dataclass(frozen=True, repr=False, eq=False)
class Race:
    """`win_chances` by seat, the winner's turns (`rounds`) and everyone's (`total_turns`)."""

    win_chances: tuple[float, ...]
    rounds: Distribution
    total_turns: Distribution

    def __repr__(self) -> str:
        chances = listed(map(percent, self.win_chances))
        return f"<Race: a mean of {figure(self.rounds.mean)} rounds, won {chances} by seat>"


def race(game: Game, players: int | None = None, *, starts: Sequence[int] | None = None) -> Race:
    """Players take turns in seat order until one finishes. There are two unless you say otherwise.

    `starts` has the square that each seat stands on, for a race that is already under way.

    >>> from snl_core import Board, Die
    >>> race(Game(Board(2), Die.fair(2))).win_chances
    (0.75, 0.25)
    """
    if starts is not None and not isinstance(starts, Sequence | np.ndarray):
        raise GameError("starts must list one square for each player, such as starts=[20, 35].")
    if players is None:
        players = 2 if starts is None else len(starts)
    players = whole(players, "The number of players", least=1, limit=MAX_PLAYERS)
    return race_of(solve(game), players, starts)


def race_of(solved: Solution, players: int, starts: Sequence[int] | None = None) -> Race:
    seats = [solved.game.board.start] * players if starts is None else list(starts)
    if len(seats) != players or solved.game.board.squares in seats:
        raise GameError(f"Give each of the {players} players one square, before the last.")
    lengths = {square: solved.turns_from(square) for square in seats}

    n = np.arange(_rounds_needed(solved, [lengths[square] for square in seats]) + 1)
    tables = {square: (turns.pmf(n), turns.tail(n)) for square, turns in lengths.items()}
    finishes, still_going = np.array([tables[square] for square in seats]).transpose(1, 0, 2)

    # A seat wins round n if the seats before it outlast n turns, and those after it outlast n - 1.
    wins = np.array(
        [
            finishes[seat, 1:]
            * still_going[:seat, 1:].prod(axis=0)
            * still_going[seat + 1 :, :-1].prod(axis=0)
            for seat in range(players)
        ]
    )
    soonest, seat = min((lengths[square].min, seat) for seat, square in enumerate(seats))
    return Race(
        win_chances=tuple(wins.sum(axis=1).tolist()),
        rounds=Tabled(np.append(0, wins.sum(axis=0)), least=soonest),
        total_turns=Tabled(np.append(0, wins.T.ravel()), least=(soonest - 1) * players + seat + 1),
    )


def head_to_head(game: Game) -> Matrix:
    """Entry [a, b] is the chance that a piece on a needs fewer turns than a piece on b.

    Seats play no part, and a tie counts for neither. Square a *beats* b if [a, b] > [b, a].

    >>> from snl_core import Board, Die
    >>> head_to_head(Game(Board(2), Die.fair(2)))[1, 0]
    0.5
    """
    solved = solve(game)
    Q, finishing = np.asarray(solved.Q), np.asarray(solved.R)[:, 0]
    squares = squares_of(solved.Q)
    rows = {square: squares.index(square) for square in squares}
    whole(len(Q), "The number of states for head_to_head", limit=1_300)
    slowest = solved.turns_from(max(rows, key=lambda square: solved.expected_turns[square]))
    rounds = _rounds_needed(solved, [slowest])
    whole(rounds * len(Q) ** 2, "The work for head_to_head", limit=20_000_000_000)

    # From every square at once: the chances of finishing in round n, and of lasting beyond it.
    chosen, lasting = list(rows.values()), Q.sum(axis=1)
    finishes, outlasts = np.zeros((2, rounds, len(chosen)))
    for n in range(rounds):
        finishes[n], outlasts[n] = finishing[chosen], lasting[chosen]
        finishing, lasting = Q @ finishing, Q @ lasting
    return Matrix(finishes.T @ outlasts, rows, sides=("square", "against"))


def _rounds_needed(solved: Solution, lengths: list[Distribution]) -> int:
    """Enough rounds that the races which last longer could not alter a figure's twelfth decimal."""
    # Wherever the pieces stand by then, the rest of the race takes about this long at worst.
    longest = max(turns for turns in solved.expected_turns.values() if turns < math.inf)
    rounds = 16
    while math.prod(turns.tail(rounds) for turns in lengths) > 1e-14 / longest / (rounds + longest):
        rounds += rounds // 4
        if rounds > MAX_ROUNDS:
            raise TooLarge(f"This race could pass the limit of {MAX_ROUNDS:,} rounds.")
    return rounds
