"""The changes that a widget can propose. Each gives a new game, or raises `GameError`."""

from dataclasses import replace
from typing import Any

from ..analysis.dice import TOP_LEVEL, levels, with_faces
from ..basics.errors import GameError, whole
from ..die import Die
from ..files.typed import with_rule
from ..game import Game
from .state import MAX_FACES, MAX_SQUARES

DICE = {"coin": Die.fair(2), "die": Die.fair(6), "two dice": Die.fair(6) + Die.fair(6)}


def jump(game: Game, old: int | None, begin: int, end: int) -> Game:
    """Put a jump from `begin` to `end`, in place of the one that begins on `old` if given."""
    if old == begin and game.board.jumps.get(begin) == end:
        return game
    board = game.board if old is None else game.board.without_jump(old)
    if begin == end:
        raise GameError("A snake or a ladder needs its two ends on different squares.")
    return replace(game, board=board.with_jump(begin, end))


def remove(game: Game, begin: int) -> Game:
    return replace(game, board=game.board.without_jump(begin))


def size(game: Game, squares: int) -> Game:
    """Change the number of squares, and drop the jumps that no longer fit."""
    squares, board = whole(squares, "The number of squares", least=2, limit=MAX_SQUARES), game.board
    if squares == board.squares:
        return game
    ladders = {a: b for a, b in board.ladders.items() if b <= squares}
    snakes = {a: b for a, b in board.snakes.items() if a < squares}
    board = replace(board, squares=squares, ladders=ladders, snakes=snakes, title="")
    return replace(game, board=board)


def top_level(die: Die) -> float:
    """How high the bars can go."""
    return max(TOP_LEVEL, float(max(levels(die).values())))


def weight(game: Game, face: int, level: float) -> Game:
    return replace(game, die=Die({**levels(game.die), face: level}))


def faces(game: Game, change: int) -> Game:
    """Add this many higher faces or, for a negative `change`, remove the highest."""
    number = whole(len(game.die.weights) + change, "The number of faces", least=1, limit=MAX_FACES)
    return replace(game, die=with_faces(Die(levels(game.die)), number))


def die(game: Game, name: str) -> Game:
    return replace(game, die=DICE[name])


def rule(game: Game, name: str, value: Any) -> Game:
    return replace(game, rules=with_rule(game.rules, name, value))


EDITS: dict[str, Any] = {f.__name__: f for f in (jump, remove, weight, faces, die, rule)}
