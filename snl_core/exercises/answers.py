"""A student's answers, kept in a file beside the notebook. docs/files.md describes it."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..basics.disk import write_whole
from ..basics.errors import GameError

FORMAT = 1
FOLDER = "my-answers"


class Answers:
    """One lesson's answers. Nothing is written until the student does something."""

    def __init__(self, lesson: str) -> None:
        self.path = Path(FOLDER, f"{lesson}.json").absolute()
        self.listeners: list[Callable[[str], None]] = []
        self.trouble = ""
        self._answers: dict[str, dict[str, Any]] = {}
        try:
            self._answers = self._read()
        except GameError as error:
            self.trouble = str(error)

    def __getitem__(self, question: str) -> dict[str, Any]:
        return self._answers.get(question, {})

    def update(self, question: str, **changes: Any) -> None:
        self._answers[question] = {**self[question], **changes}
        try:
            # Read it afresh, in case a copy of the notebook is saving other answers there.
            answers = {**self._read(), question: self[question]}
            self.path.parent.mkdir(exist_ok=True)
            write_whole(
                self.path, json.dumps({"format": FORMAT, "answers": answers}, indent=1).encode()
            )
            self.trouble = ""
        except (GameError, OSError) as error:
            self.trouble = f"Your answer could not be saved. {error}"
        for listener in self.listeners:
            listener(question)

    def _read(self) -> dict[str, dict[str, Any]]:
        try:
            saved = json.loads(self.path.read_bytes())
            if saved["format"] != FORMAT:
                raise ValueError
            return {question: dict(answer) for question, answer in saved["answers"].items()}
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise GameError(
                f"{FOLDER}/{self.path.name} is damaged, or is from a newer version, so it has been "
                "left alone. Rename it to start afresh."
            ) from None
