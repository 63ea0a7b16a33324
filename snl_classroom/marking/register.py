"""The class: who handed in what, with nobody merged in silence, and who has not handed in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from snl_core.basics.errors import GameError, whole
from snl_core.basics.text import count, listed, some
from snl_core.exercises.bank import lesson_of, questions
from snl_core.exercises.kinds.personal import plain_name
from snl_core.exercises.question import Question

from .handins import HandIn, Outlines, Unread, hand_ins
from .marks import Marked, Runner, marked
from .pile import Pile

MAX_HAND_INS = 2_000


@dataclass(eq=False)
class Student:
    name: str
    mark: str
    paths: list[str] = field(default_factory=list)
    lessons: dict[str, Marked] = field(default_factory=dict)
    saved: dict[str, tuple[str, float]] = field(default_factory=dict)  # when each lesson was


class Register:
    """`only` names the lessons to mark, if not all, and `sittings` says how much of each was set.

    `run` marks code, which is otherwise shown.
    """

    def __init__(
        self,
        folder: Path,
        outlines: Outlines,
        *,
        class_list: Sequence[str] = (),
        only: Sequence[str] = (),
        sittings: int | None = None,
        run: Runner | None = None,
        ignored: Sequence[Path] = (),
        own: Path | None = None,
    ) -> None:
        self.outlines = {key: outline for key, outline in outlines.items() if outline["questions"]}
        for key in only:
            if key not in self.outlines:
                raise GameError(f"There is no lesson {key}. Choose {listed(self.outlines, 'or')}.")
        self.sittings = None if sittings is None else whole(sittings, "--sittings", least=1)
        self._only, self._run, self._others = only or self.outlines, run, set[str]()
        self._known, self._own = {*outlines, "settings"}, own
        self._found: dict[tuple[str, str], Student] = {}
        self._questions: dict[str, dict[str, Question]] = {}
        self.unread: Unread = {}
        self.notes: list[str] = []

        skipped = {path.resolve() for path in ignored}
        papers = [p for p in Pile(folder).papers if (folder / p.path).absolute() not in skipped]
        for number, hand_in in enumerate(hand_ins(papers, self.outlines, self.unread), 1):
            whole(number, "The number of hand-ins", limit=MAX_HAND_INS)
            try:
                self._take(hand_in)
            except GameError as error:
                self.unread[hand_in.path] = str(error)
        self.students = sorted(self._found.values(), key=lambda s: (plain_name(s.name), s.paths))
        self.missing = self._absent(class_list)
        self._tell_apart()

    def questions(self, key: str) -> dict[str, Question]:
        if key not in self._questions:
            self._questions[key] = questions(lesson_of(key), self._own)
        return self._questions[key]

    @property
    def shuffled(self) -> list[Student]:
        """With names hidden, an alphabetical order would give them away."""
        return sorted(self.students, key=lambda s: sha256(repr(s.paths).encode()).digest())

    @property
    def lessons(self) -> list[str]:
        """Those with any work. The one that most students did last comes first."""
        last = Counter(
            max(s.lessons, key=lambda key: (s.lessons[key].when, key))
            for s in self.students
            if s.lessons
        )
        done = Counter(key for student in self.students for key in student.lessons)
        return sorted(done, key=lambda key: (-last[key], -done[key], key))

    def _take(self, hand_in: HandIn) -> None:
        lessons = {
            key: marked(entries, self.outlines[key], self.questions(key), self._run)
            for key, entries in hand_in.work.items()
            if key in self._only and entries
        }
        self._others |= hand_in.work.keys() - self._known
        # With nothing to say that two files are one student's, they stay apart.
        who = plain_name(hand_in.name), hand_in.mark or hand_in.path
        student = self._found.setdefault(who, Student(hand_in.name, who[1]))
        student.paths.append(hand_in.path)
        for key, lesson in lessons.items():
            tried = sum(mark.mark != "untried" for mark in lesson.marks.values())
            when = hand_in.saved, lesson.when + tried  # of two at the same step, the fuller wins
            if when >= student.saved.get(key, ("", 0)):
                student.lessons[key], student.saved[key] = lesson, when

    def _absent(self, class_list: Sequence[str]) -> list[str]:
        """Students take the class list's spelling of their name, where there is no doubt."""
        waiting = Counter(class_list)
        for student in self.students if class_list else ():
            exact = [name for name in waiting if _spellings(name) & _spellings(student.name)]
            mine = set(_words(student.name))
            close = [n for n in waiting if mine and (mine < {*_words(n)} or {*_words(n)} < mine)]
            if len(found := exact or close) != 1:
                could = f"could be {listed(found, 'or')}" if found else "is not on the class list"
                self.notes.append(f"{student.name} {could}.")
                continue
            if not exact:
                self.notes.append(f"“{student.name}” is taken to be {found[0]}.")
            student.name = found[0]
            waiting[student.name] -= 1
        return list(waiting.elements())

    def _tell_apart(self) -> None:
        by_name, by_mark = dict[str, list[Student]](), dict[str, list[str]]()
        for student in self.students:
            by_name.setdefault(plain_name(student.name), []).append(student)
            by_mark.setdefault(student.mark, []).append(student.name)
            if len(student.paths) > 1:
                files = count(len(student.paths), "file")
                self.notes.append(f"{student.name} handed in {files}. The latest work counts.")
        taken = set(by_name)
        for namesakes in (students for students in by_name.values() if len(students) > 1):
            name, number = namesakes[0].name, 0
            for student in namesakes:
                while plain_name(student.name) in taken:
                    student.name = f"{name} ({(number := number + 1)})"
                taken.add(plain_name(student.name))
            where = listed(f"{student.name} is {student.paths[0]}" for student in namesakes)
            self.notes.append(
                f"{len(namesakes)} hand-ins are called {name}, and are kept apart: {where}. "
                "They may be different students, or one on two devices."
            )
        for names in (names for names in by_mark.values() if len(names) > 1):
            self.notes.append(f"The work of {listed(names)} began in the same browser or folder.")
        if self._others:
            self.notes.append(
                f"There is work on {listed(some(sorted(self._others)))}, which this course lacks. "
                "If it is a lesson of your own, give its folder with --lessons."
            )


def _words(name: str) -> list[str]:
    bare = unicodedata.normalize("NFKD", plain_name(name).replace("'", ""))
    return re.findall(r"[^\s,._-]+", re.sub("[\u0300-\u036f]", "", bare))


def _spellings(name: str) -> set[str]:
    """With the surname first or last, and with no spaces, as some systems write it."""
    words = _words(name)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}
