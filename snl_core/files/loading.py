"""Loading and saving games. `saved` writes our own format, and `reading` reads every kind."""

import os
import warnings
from importlib.resources import files
from importlib.resources.abc import Traversable

from ..basics.disk import as_path, unused_path, write_whole
from ..basics.errors import GameError, TooLarge
from ..basics.text import listed
from ..board import Board
from ..game import Game
from .saved import FORMAT, Opened, check_format, to_json, with_play

MAX_BYTES = 5_000_000
BOARD_SUFFIXES = ".json", ".jsonl", ".csv", ".tsv", ".xlsx", ".txt", ".md"
NOT_JSON = {*BOARD_SUFFIXES[1:], ".xls", ".ods", ".docx", ".pdf", ".png", ".svg", ".html", ".ipynb"}


def load_board(
    name: str | os.PathLike[str], *, squares: int | None = None, start: int | None = None
) -> Board:
    """A board that comes with the course, by name, or one in a CSV, xlsx, text or JSON file.

    `squares` and `start` override the file. One that states no size has 100 squares.

    >>> load_board("single-snake").snakes
    {9: 2}
    """
    return _load(name, squares, start).board


def load_game(
    path: str | os.PathLike[str], *, squares: int | None = None, start: int | None = None
) -> Game:
    """A saved game. Anything else that `load_board` reads gets a fair die and the usual rules."""
    return _load(path, squares, start).game()


def save(
    board_or_game: Board | Game, path: str | os.PathLike[str], *, overwrite: bool = False
) -> None:
    """Write a board or a game as JSON. A file that is already there needs `overwrite=True`."""
    if as_path(path).suffix.lower() in NOT_JSON:
        better = as_path(path).with_suffix(".json").name
        raise GameError(f"Games are saved as JSON, so {path} would mislead. Call it {better}.")
    content = to_json(board_or_game).encode()
    opened(content, f"{path} was not saved, as it could not be opened again")
    write_whole(unused_path(path, overwrite), content)


def opened(
    content: bytes,
    name: str,
    *,
    squares: int | None = None,
    start: int | None = None,
    size_option: str = "squares=N",
) -> Opened:
    """The `content` of any board file. Any complaint or warning begins with the file's `name`."""
    from .reading import read  # its many patterns would slow every import of the package

    try:
        if len(content) > MAX_BYTES:
            raise TooLarge(f"The file is past the limit of {MAX_BYTES:,} bytes.")
        draft = read(content, size_option)
        check_format(draft.saved.get("format", FORMAT))
        found = with_play(draft.board(squares, start), draft.saved)
    except GameError as error:
        error.args = (f"{name}: {error}",)
        raise
    told = tuple(f"{name}: {warning}" for warning in draft.warnings)
    return found._replace(warnings=told, needs_size=draft.needs_size)


def bundled() -> dict[str, Traversable]:
    """The course's own board files, by name."""
    found = [file for file in files("snl_core.data").iterdir() if file.name.endswith(".json")]
    return {file.name.removesuffix(".json"): file for file in found}


def content_of(name: str | os.PathLike[str]) -> bytes:
    """A bundled board or a file, or as much of it as shows that it is too long."""
    boards = bundled()
    source = boards[name] if isinstance(name, str) and name in boards else as_path(name)
    try:
        with source.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise GameError(
            f"There is no board or file called {str(name)!r}. "
            f"The course's boards are {listed(sorted(boards))}."
        ) from None
    except OSError as error:
        raise GameError(f"{name} could not be read: {error.strerror}.") from None


def _load(name: str | os.PathLike[str], squares: int | None, start: int | None) -> Opened:
    found = opened(content_of(name), str(name), squares=squares, start=start)
    for warning in found.warnings:
        warnings.warn(warning, stacklevel=3)
    return found
