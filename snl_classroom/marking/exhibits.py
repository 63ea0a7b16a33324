"""The work that has no mark: guesses, paper games, words, boards, chains and code."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from statistics import fmean, median
from typing import Any

from snl_core.basics.errors import GameError
from snl_core.basics.text import shortened
from snl_core.exercises.kinds import Build, Function, Guess, Model, Pool, Prose
from snl_core.solver import solve
from snl_core.widgets.panel import Data
from snl_core.widgets.scene import attempt, summary
from snl_core.widgets.sheet import Sheet
from snl_core.widgets.state import game_in

from . import drawings
from .findings import Findings
from .register import Student

Given = dict[Student, Any]


def exhibits(found: Findings) -> dict[str, list[Any]]:
    def of_kind(*kinds: type) -> Iterator[tuple[str, Any, Given]]:
        for name, question in found.questions.items():
            marks = found.answers(name).items() if isinstance(question, kinds) else ()
            if given := {student: m.answer for student, m in marks if m.mark != "untried"}:
                yield name, question, given

    # Designs are on show, and what was made for a set exercise is folded away.
    made = [
        (name, getattr(q, "open_ended", False), given) for name, q, given in of_kind(Build, Model)
    ]
    made += [(name, True, found.designs(name)) for name in found.outline["designs"]]
    galleries = ((name, shown, list(_figures(given))) for name, shown, given in made)
    return {
        "guesses": [_guesses(guess, [*given.values()]) for _, guess, given in of_kind(Guess)],
        "games": [_games(pool, given) for _, pool, given in of_kind(Pool)],
        "words": [(prose, given) for _, prose, given in of_kind(Prose)],
        "made": [gallery for gallery in galleries if gallery[-1]],
        "code": [(question, found.answers(name)) for name, question, _ in of_kind(Function)],
    }


def _guesses(guess: Guess, values: list[Any]) -> Data:
    if isinstance(guess.among, list):
        return {"guess": guess, "votes": {option: values.count(option) for option in guess.among}}
    (low, high, _), truth = guess.among, float(guess.answer)
    values = [value for value in values if isinstance(value, int | float) and low <= value <= high]
    return {
        "guess": guess,
        "picture": drawings.guesses(values, low, high, truth, guess.written(truth)),
        "low": sum(value < truth for value in values),
        "all": len(values),
        "median": values and guess.written(median(values)),
    }


def _games(pool: Pool, given: Given) -> Data:
    lists, unread = Counter[tuple[int, ...]](), []
    for student, typed in given.items():
        try:
            lists[tuple(sorted(pool.lengths_in(str(typed))))] += 1
        except GameError:
            unread.append(student)
    # A list that was copied from the whiteboard must count once. Short ones agree by chance.
    copied = {games for games, times in lists.items() if times > 1 and len(games) > 4}
    lengths = [n for games in lists for n in games * (1 if games in copied else lists[games])]
    exact = solve(pool.game).turns
    drawn = {"picture": drawings.pooled(lengths, exact), "mean": fmean(lengths)} if lengths else {}
    return {"lengths": lengths, "exact": exact.mean, "copied": copied, "unread": unread, **drawn}


def _figures(given: Given) -> Iterator[tuple[Student, Data]]:
    """Each is a board, a designer's board and title, or a chain."""
    for student, work in given.items():
        work = work if isinstance(work, dict) else {"game": work}
        with suppress(GameError):
            if "game" in work:
                game = game_in(work["game"])
                title = shortened(work.get("title") or game.board.title, 80)
                about = f"{game.board.squares} squares, {summary(attempt(game))}"
                picture = drawings.board(game.board)
                yield student, {"picture": picture, "title": title, "about": about}
            else:
                yield student, {"sheet": Sheet.restored(work)}
