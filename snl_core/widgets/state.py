"""The one game that a widget edits. Several widgets can share it."""

from collections.abc import Callable

from ..basics.errors import expect, whole
from ..board import Board
from ..files.loading import opened
from ..game import Game
from .history import History

MAX_SQUARES = 900
MAX_FACES = 100


def fitting(game: Board | Game) -> Game:
    """The game, if a widget can keep up with it."""
    game = Game(game) if isinstance(game, Board) else game
    expect(game, Game, "snl.Game(board)")
    whole(game.board.squares, "The number of squares in a widget", limit=MAX_SQUARES)
    whole(len(game.die.weights), "The number of faces in a widget", limit=MAX_FACES)
    return game


def game_in(work: object) -> Game:
    """The game that a widget saved."""
    return fitting(opened(str(work).encode(), "Your saved board").game())


class GameState:
    """A game, the games before it, and the listeners to tell when it changes."""

    def __init__(self, game: Board | Game) -> None:
        self.first = self.game = fitting(game)
        self.history = History(self.game)
        self.listeners: list[Callable[[], None]] = []

    def set(self, game: Board | Game) -> None:
        game = fitting(game)
        # Equal games may still differ in title or weights, which show on screen.
        if repr(game) != repr(self.game):
            self.history.set(game)
        self._become(game)

    def undo(self) -> None:
        self._become(self.history.undo())

    def redo(self) -> None:
        self._become(self.history.redo())

    def reset(self) -> None:
        self.set(self.first)

    def restore(self, game: Game) -> None:
        game = fitting(game)
        self.history = History(game)
        self._become(game)

    def _become(self, game: Game) -> None:
        self.game = game
        for listener in self.listeners:
            listener()


class Editor:
    """A widget with a game."""

    _state: GameState

    @property
    def game(self) -> Game:
        """The game as it stands now. Assign to it, and the widget redraws."""
        return self._state.game

    @game.setter
    def game(self, game: Game) -> None:
        self._state.set(game)


def shared(source: Board | Game | Editor) -> GameState:
    """Another widget's state, or else a new one."""
    return source._state if isinstance(source, Editor) else GameState(source)
