"""The explorer's Save and Open, which keep to the notebook's own folder."""

import re
from itertools import count
from pathlib import Path

from ..basics.errors import GameError
from ..files.loading import BOARD_SUFFIXES, bundled, content_of

RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)  # on Windows


def path_for(name: str) -> Path:
    """The file to save in, for a name that a student typed."""
    name = name.strip()
    if not name:
        raise GameError("Type a name for the file first.")
    if re.search(r'[\\/:*?"<>|\x00-\x1f]|^\.', name) or len(name) > 80 or RESERVED.fullmatch(name):
        raise GameError("Use a short, plain name for the file, such as my-board.")
    return Path(name if name.lower().endswith(".json") else f"{name}.json")


def choices() -> list[str]:
    """The files that might hold a board, and then the course's boards."""
    paths = [path for path in Path().iterdir() if path.suffix.lower() in BOARD_SUFFIXES]
    names = [path.name for path in paths if path.is_file()]
    shown = [name for name in names if not name.startswith((".", "~$"))]  # ~$ is Excel's lock
    return [*sorted(shown, key=str.lower), *sorted(bundled())]


def take_down(name: str) -> bytes:
    """The content of one of the `choices`."""
    if name not in choices():
        raise GameError(f"There is no file called {name!r} beside this notebook.")
    return content_of(name)


def new_path(title: str, suffix: str) -> Path:
    """A file that does not exist yet, named after any title."""
    stem = "-".join(["game", *re.findall(r"\w+", title.lower())])[:60]
    paths = (Path(f"{stem}{f'-{n}' * (n > 1)}{suffix}") for n in count(1))
    return next(path for path in paths if not path.exists())
