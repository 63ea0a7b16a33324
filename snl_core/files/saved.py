"""The JSON that `save` writes. docs/files.md describes the format."""

import json
from dataclasses import asdict
from typing import Any, NamedTuple

from ..basics.disk import decoded
from ..basics.errors import GameError, expect
from ..basics.text import listed
from ..board import Board
from ..die import Die
from ..game import Game
from ..rules import Rules

FORMAT = 1
FIELDS = {"format", "title", "source", "squares", "start", "ladders", "snakes", "die", "rules"}


class Opened(NamedTuple):
    """What a file holds: a board, perhaps a die and rules, and what its reader should be told."""

    board: Board
    die: Die | None = None
    rules: Rules | None = None
    warnings: tuple[str, ...] = ()

    def game(self, die: Die | None = None, rules: Rules | None = None) -> Game:
        """A board alone is played with this `die` and these `rules`, or else the usual ones."""
        if self.die or self.rules:
            die, rules = self.die, self.rules
        return Game(self.board, die or Die.fair(6), rules or Rules())


def to_json(board_or_game: Board | Game) -> str:
    board = board_or_game.board if isinstance(board_or_game, Game) else board_or_game
    expect(board, Board, "snl.Board(16), or else a Game")
    saved: dict[str, Any] = {
        "format": FORMAT,
        "title": board.title,
        "squares": board.squares,
        "start": board.start,
        "ladders": dict(board.ladders),
        "snakes": dict(board.snakes),
    }
    if isinstance(board_or_game, Game):
        saved["die"] = {face: str(weight) for face, weight in board_or_game.die.weights.items()}
        saved["rules"] = asdict(board_or_game.rules)
    return json.dumps(saved, indent=2) + "\n"


def parse(content: bytes) -> Any:
    try:
        return json.loads(decoded(content), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise GameError(
            f"Line {error.lineno} is not JSON ({error.msg}). Use the form that snl.save writes."
        ) from None
    except GameError:
        raise
    except (ValueError, RecursionError):
        raise GameError("This is not a file that snl.save wrote.") from None


def as_saved(saved: Any, overrides: dict[str, int]) -> Opened:
    if not isinstance(saved, dict) or "format" not in saved:
        raise GameError('There is no "format" number, so this is not a file that snl.save wrote.')
    check_format(saved["format"])
    saved = {**saved, **overrides}
    _only(saved, FIELDS, "field")
    if "squares" not in saved:
        raise GameError('The number of "squares" is missing.')
    board = Board(
        _number(saved["squares"]),
        ladders=saved.get("ladders", {}),
        snakes=saved.get("snakes", {}),
        start=_number(saved.get("start", 0)),
        title=saved.get("title", ""),
    )
    return with_play(board, saved)


def with_play(board: Board, saved: dict[str, Any]) -> Opened:
    """The board, with the die and the rules if they are `saved` too."""
    die = rules = None
    if "die" in saved:
        weights = saved["die"]
        die = Die(_without_repeats([*weights.items()]) if isinstance(weights, dict) else weights)
    if "rules" in saved:
        given = saved["rules"]
        _only(given, set(asdict(Rules())), "rule")
        tidy = {name: v.strip().lower() if isinstance(v, str) else v for name, v in given.items()}
        rules = Rules(**{name: _number(value) for name, value in tidy.items()})
    found = Opened(board, die, rules)
    found.game()  # they must also suit each other
    return found


def check_format(version: Any) -> None:
    version = _number(version)
    if not isinstance(version, int) or version < 1:
        raise GameError(f'The "format" must be a whole number, such as {FORMAT}, not {version!r}.')
    if version > FORMAT:
        raise GameError(
            f"The file is in format {version}, and this version of the course reads format "
            f"{FORMAT}. Install a newer version to open it."
        )


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    found = {}
    for key, value in pairs:
        key = _number(key)
        if key in found:
            raise GameError(f"{key!r} is given twice. Keep one of them.")
        found[key] = _number(value) if isinstance(key, int) else value
    return found


def _number(value: Any) -> Any:
    """4 for "4" or 4.0, alone or in a list. Anything else is left for the game to judge."""
    if isinstance(value, list):
        return [item if isinstance(item, list) else _number(item) for item in value]
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _only(given: Any, known: set[str], kind: str) -> None:
    if not isinstance(given, dict):
        raise GameError(f'Write each {kind} as "name": value, between curly brackets.')
    for name in given.keys() - known:
        raise GameError(f"There is no {kind} called {name!r}. Use {listed(sorted(known), 'or')}.")
