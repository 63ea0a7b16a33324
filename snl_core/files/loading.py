"""Loading and saving games. `saved` knows our own format, and `reading` knows the rest."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from importlib.resources.abc import Traversable

from ..basics.disk import as_path, decoded, unused_path, write_whole
from ..basics.errors import GameError, TooLarge
from ..basics.text import listed
from ..board import Board
from ..game import Game
from .saved import FORMAT, Opened, as_saved, check_format, parse, to_json, with_play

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
    from_json(content, f"{path} was not saved, as it could not be opened again")
    write_whole(unused_path(path, overwrite), content)


def from_json(content: bytes, name: str) -> Game:
    """The game in `content` that `to_json` wrote. Any complaint begins with the file's `name`."""
    with _about(name, content):
        return as_saved(parse(content), {}).game()


def opened(
    content: bytes, name: str, *, squares: int | None = None, start: int | None = None
) -> Opened:
    """The `content` of any board file. Any complaint or warning begins with the file's `name`."""
    overrides = {k: v for k, v in (("squares", squares), ("start", start)) if v is not None}
    with _about(name, content):
        saved = None
        with suppress(GameError):
            saved = parse(content)
            return as_saved(saved, overrides)
        if isinstance(saved, dict):  # before anything else in it can be misunderstood
            check_format(saved.get("format", FORMAT))
        # It is some other file, or a saved one with a fault, whose line the readers can find.
        from .reading import read

        draft = read(content, decoded(content))
        check_format(draft.saved.get("format", FORMAT))
        board = draft.board(squares, start)
        return with_play(board, draft.saved)._replace(
            warnings=tuple(f"{name}: {warning}" for warning in draft.warnings)
        )


@contextmanager
def _about(name: str, content: bytes) -> Iterator[None]:
    try:
        if len(content) > MAX_BYTES:
            raise TooLarge(f"The file is past the limit of {MAX_BYTES:,} bytes.")
        yield
    except GameError as error:
        raise type(error)(f"{name}: {error}") from None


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
