"""A chain to draw, or to type into a table."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from ...basics.errors import GameError
from ...markov.chain import Chain
from ...widgets.chain_editor import ChainPanel
from ...widgets.sheet import Sheet
from ..answers import Answers
from ..card import BenchCard, Card
from ..exhibit import MADE, Exhibit, Figure, Given
from ..question import UNTRIED, Example, Exercise, Verdict, by_fault

TOOLS = "chances", "states"


@dataclass(frozen=True, kw_only=True)
class Model(Exercise):
    """A chain to make, with states of the student's own choosing. `fault` is as for a `Build`."""

    answer: Chain
    fault: Callable[[Chain], str | None]
    views: Sequence[str] = ("arrows", "long_run")
    open_ended: bool = False  # if so, all that can be judged is that it is a proper chain

    minutes = 14  # choosing the states, and filling in a whole table

    def judge(self, chain: Chain | None) -> Verdict:
        return UNTRIED if chain is None else by_fault(self.fault, chain)

    def judge_sheet(self, sheet: Sheet) -> Verdict:
        if not any(sheet.totals) and None not in sheet.totals:
            return Verdict("untried", "Make your chain first, then press Check.")
        return by_fault(lambda sheet: self.fault(sheet.upright().chain()), sheet)

    def marked(self, saved: Any) -> tuple[str, Verdict]:
        sheet = Sheet.restored(saved)
        return str(sheet), self.judge_sheet(sheet)

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        return ModelCard(name, answers, self, ChainPanel(None, self.views, tools=TOOLS))

    def key(self) -> tuple[str, ...]:
        return f"For example: {Sheet.of(self.answer)}", self.why

    def examples(self) -> Iterator[Example]:
        sheet = Sheet.of(self.answer)
        yield Example(asdict(sheet), "right")
        too_much = ("2",) * len(sheet.names)
        yield Example(asdict(replace(sheet, cells=(too_much, *sheet.cells[1:]))), "wrong")

    def exhibit(self, given: Given) -> Exhibit | None:
        gallery = {}
        for student, work in given.items():
            with suppress(GameError):
                gallery[student] = Figure(table=Sheet.restored(work).table)
        return Exhibit(MADE, gallery=gallery, folded=not self.open_ended) if gallery else None


class ModelCard(BenchCard):
    def made(self, work: Any) -> Sheet:
        sheet = Sheet.restored(work)
        return Sheet(sheet.names, sheet.cells, sheet.start)  # moving a state changes no mark

    def judge(self, sheet: Sheet) -> Verdict:
        verdict: Verdict = self.question.judge_sheet(sheet)
        if verdict.mark != "right":
            return verdict
        if sheet.upright() != sheet:
            words = (
                "It is right in that convention, but not in the one that the switch shows. Check "
                "which way your class writes it, since an exam accepts only that one."
            )
            return Verdict("right", words, "✓ Right, but “from” and “to” have changed places.")
        return Verdict("right", "", "✓ That is a proper chain." if self.question.open_ended else "")
