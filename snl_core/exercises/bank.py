"""Finding a lesson's questions, which lie beside the notebooks."""

import pkgutil
from importlib import import_module

from ..basics.errors import GameError
from ..basics.text import listed
from .card import Question


def lesson_numbers() -> list[int]:
    folder = import_module("snl_core.notebooks.questions").__path__
    names = [module.name for module in pkgutil.iter_modules(folder)]
    return sorted(int(name.removeprefix("lesson")) for name in names if name.startswith("lesson"))


def questions(number: int | str) -> dict[str, Question]:
    if isinstance(number, bool) or number not in lesson_numbers():
        raise GameError(f"There is no lesson {number!r}. Choose {listed(lesson_numbers(), 'or')}.")
    module = import_module(f"snl_core.notebooks.questions.lesson{int(number):02}")
    found: dict[str, Question] = module.QUESTIONS
    return found
