"""Every move of a game in one table, which the simulator and the solver both read."""

from typing import Any

from .errors import TooLarge, expect, whole
from .game import Game

MAX_MOVES = 1_000_000
MAX_POSITIONS = 50_000_000


class MoveTable:
    """`moves[state]` has one move for each face, and `next[state]` has the state after each.

    A state is a number for all that must be remembered between rolls. Mostly that is the square
    itself. Under `restart_on_triple` each square has three states, for a streak of 0, 1 or 2.
    """

    def __init__(self, game: Game) -> None:
        expect(game, Game, "snl.Game(board)")
        self.board, faces = game.board, game.die.faces
        self.streaks = 1 if game.rules.restart_on_triple is None else 3
        self.start = self.state(game.board.start)
        self.finish = self.state(game.board.squares)
        if self.finish * len(faces) > MAX_MOVES:
            raise TooLarge(
                f"This game has {self.finish * len(faces):,} different moves, and the limit is "
                f"{MAX_MOVES:,}. Use fewer squares or fewer faces."
            )
        self.moves = [
            [game._move(square, face, streak) for face in faces]
            for square in range(game.board.squares)
            for streak in range(self.streaks)
        ]
        self.next = [[self.state(move.end, move.streak) for move in row] for row in self.moves]

    def state(self, square: int, streak: int = 0) -> int:
        return square * self.streaks + streak

    def square(self, state: Any) -> Any:
        """The square of a state, or of each in an array."""
        return state // self.streaks

    def heatmap_shape(self, up_to: int) -> tuple[int, int]:
        """Rows for turns 0 to `up_to`, and columns for squares 0 to the last."""
        columns = self.board.squares + 1
        most = min(MAX_POSITIONS // columns, 100_000)
        return whole(up_to, "The number of turns (up_to)", least=0, limit=most) + 1, columns
