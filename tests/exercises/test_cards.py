"""The cards that ask and mark, and the file that remembers."""

from fractions import Fraction
from pathlib import Path

import pytest

import snl_core as snl
from snl_core.basics.numerals import readings
from snl_core.exercises.kinds import Number
from snl_core.exercises.lesson import questions

from ..support import SAMPLES

SAVED = Path("my-answers/03.json")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answer(card, value, button="_check"):
    card._input.value = value
    getattr(card, button).click()
    return card._reply.value


@pytest.mark.parametrize(
    "typed",
    [
        "0.5",
        "0,5",
        "1/2",
        "50%",
        " .5 ",
        "50 %",
        "½",
        "1 / 2",
        "= 0.50",
        "1 in 2",
        "５０％",
        "0,500",
    ],
)
def test_a_half_in_any_usual_form(typed):
    assert readings(typed) == [Fraction(1, 2)]


@pytest.mark.parametrize(
    "typed",
    ["half", "1/0", "1.2.3", "2 or 3", "1e999999999", "9" * 5000 + "x", "2²", "__import__('os')"],
    ids=range(8),
)
def test_what_is_no_number(typed):
    assert readings(typed) == []


def test_near_misses_get_their_own_replies():
    turns = Number("?", answer=10.222, hints=[], why="")
    assert "rounded up" in turns.judge("11").reply
    assert "rounding" in turns.judge("10.2").reply
    assert turns.judge("ten").mark == "unclear"
    assert "% sign" in Number("?", answer=0.5, chance=True, hints=[], why="").judge("50").reply


def test_an_untouched_lesson_gives_nothing_away_and_writes_nothing():
    lesson = snl.Lesson(3)
    for card in lesson.ask("cost"), lesson.reveal("cost"), lesson.ask("six"):
        shown = card._prompt.value + card._reply.value + card._repr_mimebundle_()["text/html"]
        assert "19.5" not in shown and "x = 6" not in shown and "Hint 1" not in shown
    assert "Not tried yet" in card._reply.value
    assert list(Path().iterdir()) == []


def test_a_reveal_needs_a_guess_and_then_fixes_it():
    lesson = snl.Lesson(3)
    guess, reveal = lesson.ask("cost"), lesson.reveal("cost")
    reveal._open.click()
    assert "No guess yet" in reveal._reply.value and "19.5" not in reveal._reply.value
    assert "19.5" not in answer(guess, 13, "_lock") + reveal._reply.value
    reveal._open.click()
    assert (
        "Your guess: 13 turns" in reveal._reply.value
        and "The answer: 19.5 turns" in reveal._reply.value
    )
    assert guess._lock.disabled


def test_hints_come_one_at_a_time_and_then_the_solution():
    card, seen = snl.Lesson(3).ask("six"), []
    for _ in range(3):
        card._help.click()
        seen.append([word in card._reply.value for word in ("Hint 1", "Hint 2", "Solution")])
    assert seen == [[True, False, False], [True, True, False], [True, True, True]]


def test_answers_survive_a_new_kernel():
    lesson = snl.Lesson(3)
    assert "median" in answer(lesson.ask("six"), "4")
    build = lesson.ask("cruel")
    build._input.game = questions(3)["cruel"].answer  # moved, but not yet checked
    assert "Not tried yet" in build._reply.value

    later = snl.Lesson(3)
    assert later.ask("six")._input.value == "4" and "median" in later.ask("six")._reply.value
    build = later.ask("cruel")
    build._check.click()
    assert build._input.game.board.snakes == {15: 1} and "Right" in build._reply.value


def test_answers_in_format_1_open_whole():
    SAVED.parent.mkdir()
    SAVED.write_bytes((SAMPLES / "answers-format-1.json").read_bytes())
    lesson = snl.Lesson(3)
    assert "Your guess: 13.5" in lesson.reveal("cost")._reply.value
    assert "Hint 1" in lesson.ask("six")._reply.value
    assert all("Right" in lesson.ask(name)._reply.value for name in ("bitten", "cruel"))
    assert lesson.ask("own")._holder.children[0]._input.value == "99"
    SAVED.rename(SAVED.with_stem("11"))
    lunch = snl.Lesson(11).ask("lunch")
    assert "Right" in lunch._reply.value and lunch._input.chain.start == "soup"


def test_two_copies_of_a_lesson_keep_each_others_answers():
    one, other = snl.Lesson(3), snl.Lesson(3)
    answer(one.ask("six"), "6")
    answer(other.ask("three-bites"), "27/64")
    assert all("Right" in snl.Lesson(3).ask(name)._reply.value for name in ("six", "three-bites"))


@pytest.mark.parametrize("content", ['{"format": 1, "answ', '{"format": 2, "answers": {}}', "[]"])
def test_a_file_that_cannot_be_read_is_never_overwritten(content):
    SAVED.parent.mkdir()
    SAVED.write_text(content)
    reply = answer(snl.Lesson(3).ask("six"), "6")
    assert "Right" in reply and "left alone" in reply
    assert SAVED.read_text() == content


def test_a_students_exception_is_shown_as_theirs():
    def transition_matrix(squares):
        return {}["<row>"]

    reply = snl.Lesson(1).ask("matrix", transition_matrix)._reply.value
    assert "Your code stopped" in reply and "transition_matrix(2)" in reply
    assert "KeyError: &#x27;&lt;row&gt;&#x27;" in reply and "return {}[" in reply
    assert "snl_core" not in reply


def test_a_failure_shows_the_smallest_board():
    model = questions(1)["matrix"].answer
    reply = snl.Lesson(1).ask("matrix", lambda n: model(n) if n < 5 else model(n) / 2)._reply.value
    assert "transition_matrix(5)" in reply


def test_a_name_gives_the_same_game_everywhere():
    own = questions(3)["own"]
    assert own.of("  Student   B ")[0] == own.of("student b")[0] != own.of("student c")[0]
    assert own.of("07")[0] == own.of("7")[0]
    # SHA-256 of "abc" is the published ba7816bf…, and this game takes its remainder by 70.
    digest = 0xBA7816BF8F01CFEA414140DE5DAE2223B00361A396177A9CB410FF61F20015AD
    assert own.of("ABC")[0].die.weights[1] == [*range(15, 50), *range(51, 86)][digest % 70]


def test_a_class_pools_its_results():
    card = snl.Lesson(0).ask("paper-game")
    reply = answer(card, "9, 12;31\n 20 and 8.", "_draw")
    assert "1 of your 5 games" in reply and "mean 16.00" in reply
    assert bytes(card._picture.value).startswith(b"\x89PNG")
    assert "fewer than 8" in answer(card, "9 3", "_draw")
    assert "&lt;b&gt;" in answer(card, "<b>", "_draw")


def test_unknown_names_are_explained():
    with pytest.raises(snl.GameError, match="no lesson 99"):
        snl.Lesson(99)
    with pytest.raises(snl.GameError, match="no question 'sixx'.*six"):
        snl.Lesson(3).ask("sixx")
