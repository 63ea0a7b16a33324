"""A whole kind of question, in a teacher's file of questions. test_kinds.py hands it out."""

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
        if not typed:  # a card is judged before any answer too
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


QUESTIONS = {"order": Order("Put the games A, B and C in order.", answer="BCA")}
