"""Save and Open, for any widget: files beside a notebook, and downloads on a web page."""

import re
from base64 import b64decode
from collections.abc import Callable, Collection
from pathlib import Path

from ..basics.disk import first_unused, write_whole
from ..basics.errors import GameError
from ..files.loading import MAX_BYTES, content_of
from . import host
from .panel import Data, Panel, packed

RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)  # on Windows


class Shelf(Panel):
    """`write()` gives a file's text, and `read(content, name)` takes one up or refuses it.

    What `read` returns is the reply: a `note`, and any warnings as `findings`. `name` is the first
    name offered. Files that end in one of the `suffixes` are listed, and saving uses the first.
    `boards` names those of the course's boards that are listed too.
    """

    view = "shelf"

    def __init__(
        self,
        write: Callable[[], str],
        read: Callable[..., Data],
        name: str,
        suffixes: tuple[str, ...],
        boards: Collection[str] = (),
    ) -> None:
        super().__init__()
        self._write, self._read, self._name = write, read, name
        self._suffixes, self._boards = suffixes, sorted(boards)

    def scene(self) -> Data:
        return {"name": self._name, "mostBytes": MAX_BYTES}

    def _choices(self) -> list[str]:
        paths = () if host.on_the_web() else Path().iterdir()
        names = [p.name for p in paths if p.suffix.lower() in self._suffixes and p.is_file()]
        shown = [name for name in names if not name.startswith((".", "~$"))]  # ~$ is Excel's lock
        return [*sorted(shown, key=str.lower), *self._boards]

    def on_list(self) -> Data:
        return {"names": self._choices()}

    def on_save(self, name: str, overwrite: bool = False) -> Data:
        path, content = path_for(name, self._suffixes[0]), self._write().encode()
        if host.on_the_web():
            note = f"Look for {path} among your downloads."
            return {"note": note, "name": path.name, "content": packed(content)}
        if path.exists() and not overwrite:
            note = f"{path} already exists. Replace it, or type another name."
            return {"note": note, "exists": True}
        write_whole(path, content)
        return {"note": f"Saved as {path}, beside this notebook."}

    def on_open(self, name: str, content: str | None = None, **more: int) -> Data:
        """Open an upload, or else one of the choices."""
        if content is None and name not in self._choices():
            raise GameError(f"There is no file called {name!r} beside this notebook.")
        return self._read(content_of(name) if content is None else b64decode(content), name, **more)


def path_for(name: str, suffix: str) -> Path:
    """The file to save in, for a name that a student typed."""
    name = name.strip()
    if not name:
        raise GameError("Type a name for the file first.")
    if re.search(r'[\\/:*?"<>|\x00-\x1f]|^\.', name) or len(name) > 80 or RESERVED.fullmatch(name):
        raise GameError("Use a short, plain name for the file, such as my-work.")
    return Path(name if name.lower().endswith(suffix) else name + suffix)


def new_path(title: str, suffix: str) -> Path:
    """A file that does not exist yet, named after any title."""
    stem = "-".join(["game", *re.findall(r"\w+", title.lower())])[:60]
    return first_unused(Path(), stem, suffix, joint="-")
