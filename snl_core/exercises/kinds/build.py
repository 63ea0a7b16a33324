"""A game to build on the board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ...game import Game
from ...widgets.explorer import ExplorerPanel
from ...widgets.state import GameState, game_in
from ..answers import Answers
from ..card import UNTRIED, BenchCard, Card, Exercise, Verdict, by_fault


@dataclass(frozen=True, kw_only=True)
class Build(Exercise):
    """A game to make from `start`. `fault` says what is still wrong with one, if anything is."""

    start: Game
    answer: Game
    fault: Callable[[Game], str | None]
    tools: Sequence[str] = ("jumps",)
    views: Sequence[str] = ("lengths",)

    def judge(self, game: Game | None) -> Verdict:
        if game is None or game == self.start:
            return UNTRIED
        if "die" not in self.tools and game.die != self.start.die:
            return Verdict("wrong", "Leave the die as it was. Reset puts it back.")
        if "jumps" not in self.tools and game.board != self.start.board:
            return Verdict("wrong", "Leave the board as it was. Reset puts it back.")
        return by_fault(self.fault, game)

    def marked(self, saved: Any) -> tuple[str, Verdict]:
        game = game_in(saved)
        return f"{game.board}; {game.die}", self.judge(game)

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        bench = ExplorerPanel(GameState(self.start), self.views, self.tools)
        return BuildCard(name, answers, self, bench)

    def key(self) -> tuple[str, ...]:
        return f"For example: {self.answer.board}; {self.answer.die}", self.why


class BuildCard(BenchCard):
    def made(self, work: Any) -> Game:
        return game_in(work)

    def judge(self, game: Game) -> Verdict:
        verdict: Verdict = self.question.judge(game)
        if verdict == UNTRIED:
            return Verdict("untried", "Change something first, then press Check.")
        if verdict.mark == "right" and game != self.question.answer:
            return Verdict("right", "Yours works. Here is another way.")
        return verdict
