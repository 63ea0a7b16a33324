"""Marking the files that a teacher has dropped on the site's page. They come as base64."""

from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from snl_core.basics.errors import GameError
from snl_core.basics.text import count
from snl_core.widgets.panel import Data

from ..key import read_names
from .findings import findings
from .handins import Outlines
from .page import page
from .register import Register
from .tables import gradebook


def mark(
    files: dict[str, str], outlines: Outlines, class_list: str | None, sittings: int | None
) -> Data:
    with TemporaryDirectory() as name:
        folder, names = Path(name, "in").resolve(), Path(name, "class list")
        for path, content in files.items():
            if not (file := (folder / path).resolve()).is_relative_to(folder):
                raise GameError(f"{path} is no name for a file.")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(b64decode(content))
        names.write_bytes(b64decode(class_list or ""))
        try:
            students = () if class_list is None else read_names(names)
        except GameError as error:
            raise GameError(str(error).replace(str(names), "The class list")) from None
        register = Register(folder, outlines, class_list=students, sittings=sittings)
    lessons = findings(register)
    return {
        "note": f"Marked {count(len(register.students), 'student')}.",
        "report": page(register, lessons).encode(errors="replace").decode(),
        "gradebook": gradebook(register, lessons).decode(),
    }
