"""A kind of question answers for itself, and nothing else asks which kind it is."""

import ast
import json
from pathlib import Path

import nbformat
import pytest

import snl_core as snl
from snl_classroom import cli
from snl_core.exercises.answers import Answers
from snl_core.exercises.bank import lesson_numbers, questions

from ..classroom.a_class import hand_in, tried
from ..classroom.test_marking import Report
from ..support import ROOT, entries_for, examples_of
from .test_cards import answer

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

KINDS = set(snl.questions.__all__) - {"Pick"}
EVERY = {f"{n} {name}": each for n in lesson_numbers() for name, each in questions(n).items()}


def test_only_its_own_file_names_a_kind():
    naming = {}
    for path in ROOT.glob("snl_*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Name(id=name) | ast.Attribute(attr=name) if name in KINDS:
                    naming.setdefault(path.name, set()).add(name)
    others = {file: names - {Path(file).stem.title()} for file, names in naming.items()}
    del others["template.py"]  # which is a teacher's file of questions
    assert {file: names for file, names in others.items() if names} == {
        "personal.py": {"Number"},  # these two set one
        "practice.py": {"Number"},
    }


@pytest.mark.parametrize("name", [name for name in EVERY if EVERY[name].scored])
def test_its_examples_get_their_marks_on_the_card_and_in_marking(name):
    question = EVERY[name]
    assert examples_of(question, "right") and examples_of(question, "wrong")
    for number, (given, mark, _) in enumerate(question.version(1).question.examples()):
        answers = Answers(Path(f"{number}.json"))
        if not question.in_code:
            answers.sync(entries_for("q", question, {"answer": given}))
            [(exercise, entry)] = question.posed("q", answers.entries())
            assert exercise.marked(entry["answer"])[1].mark == mark, given
        card = question.card("q", answers, given if question.in_code else None)
        card.whole_scene()
        assert card.parts.get("question", card).verdict().mark == mark, given


@pytest.mark.parametrize("name", EVERY)
def test_an_exhibit_takes_its_examples_and_whatever_is_in_a_tampered_file(name):
    question = EVERY[name]
    examples = [] if question.in_code else examples_of(question, "right", "wrong", "unmarked")
    given = json.loads(json.dumps([*examples, "<b>", -1e99, [], {"game": 1}, {"names": 1}]))
    if exhibit := question.exhibit(dict(enumerate(given))):
        markup = [exhibit.picture, *(figure.picture for figure in exhibit.gallery.values())]
        assert exhibit.heading and "<b>" not in "".join(markup)
        assert len(exhibit.gallery) in (0, len(examples))


TRIAL = """
from collections import Counter
from dataclasses import dataclass

from snl_core.exercises.card import ExerciseCard
from snl_core.exercises.exhibit import Exhibit
from snl_core.exercises.question import RIGHT, UNTRIED, Example, Exercise, Verdict


@dataclass(frozen=True, kw_only=True)
class Order(Exercise):
    answer: str

    alike = True

    def gist(self, typed):
        return "".join(filter(str.isalpha, typed.upper()))

    def judge(self, typed):
        if not typed:
            return UNTRIED
        return RIGHT if self.gist(typed) == self.answer else Verdict("wrong", "Not that order.")

    def card(self, name, answers, function=None):
        return ExerciseCard(name, answers, self, {"label": "Order", "missing": "Type it first."})

    def key(self):
        return " < ".join(self.answer), self.why

    def faults(self):
        if len(set(self.answer)) < len(self.answer):
            yield "A letter comes twice."
        yield from super().faults()

    def examples(self):
        yield Example(self.answer, "right")
        yield Example(self.answer[::-1], "wrong")

    def exhibit(self, given):
        firsts = Counter(self.gist(typed)[:1] for typed in given.values())
        votes = [(letter, firsts[letter], letter == self.answer[0]) for letter in self.answer]
        return Exhibit("What they put first", prompt=self.prompt, votes=votes)


QUESTIONS = {"order": Order("Put the games A, B and C in order.", answer="%s")}
"""


def test_a_new_kind_needs_no_other_file_to_be_checked_keyed_marked_and_reported(capsys):
    cli.main(["new", "mine"])
    notebook, file = (
        nbformat.read("own-lessons/mine.ipynb", 4),
        Path("own-lessons/questions/mine.py"),
    )
    notebook.cells[2:] = [nbformat.v4.new_code_cell('lesson.ask("order")')]
    nbformat.write(notebook, "own-lessons/mine.ipynb")
    for order, fault in ("BAB", "A letter comes twice."), ("bca", "Its own answer is not marked"):
        file.write_text(TRIAL % order)
        assert cli.main(["copy", "in/ada", "--lessons", "own-lessons"]) == 1
        assert fault in capsys.readouterr().err
    file.write_text(TRIAL % "BCA")
    assert cli.main(["copy", "in/ada", "--lessons", "own-lessons"]) == 0
    assert cli.main(["key", "mine", "--lessons", "own-lessons"]) == 0
    assert "**B < C < A**" in capsys.readouterr().out

    with pytest.MonkeyPatch.context() as there:
        there.chdir("in/ada")
        lesson = snl.Lesson("mine")
        assert "Not that order" in answer(lesson.ask("order"), "a, c, b")
        assert "Right" in answer(lesson.ask("order"), "b c a")
        lesson.check("order")
    Path("in/bo.json").write_bytes(hand_in("Bo", {"mine": {"order": tried("a, c, b")}}))
    report = Report("--lessons", "own-lessons")
    assert [row["mine order"] for row in report.rows] == ["right", "wrong"]
    assert "2 students “a, c, b” Not that order." in report.text
    assert (
        "What they put first Put the games A, B and C in order. 1 B ✓ true 0 C 1 A" in report.text
    )
