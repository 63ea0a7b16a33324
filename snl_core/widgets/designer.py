"""An explorer with gauges, a search and a print button: design with no code."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ..analysis.design.brief import Brief
from ..analysis.design.search import design_game
from ..basics.errors import GameError
from ..die import Die
from ..game import Game
from . import scene, shelf
from .explorer import ExplorerPanel
from .panel import Data, Workbench, packed
from .state import GameState

BUDGET = 300  # a button cannot be interrupted, so one press must not take long


class DesignerPanel(Workbench):
    view, statics = "designer", (*ExplorerPanel.statics, "designer.js")

    def __init__(self, brief: Brief, state: GameState) -> None:
        super().__init__()
        tools = ["jumps", "files", *["die"] * bool(brief.faces or brief.loaded)]
        tools += ["size"] * (len(set(brief._bounds("squares"))) > 1)
        self._state, self._brief, self._searches = state, brief, 0
        self._title, self._paper, self._kept = "", "A4", list[tuple[int, ...]]()
        self._explorer = ExplorerPanel(state, ["lengths"], tools, brief=brief)
        self.adopt("explorer", self._explorer)

    @property
    def game(self) -> Game:
        return self._state.game

    def _settings(self) -> Data:
        return {"title": self._title, "paper": self._paper, "kept": list(map(list, self._kept))}

    def scene(self) -> Data:
        return {**self._settings(), "jumps": list(self.game.board.jumps.items())}

    def work(self) -> Data:
        return {"game": self._explorer.work(), **self._settings()}

    def restore(self, work: Any) -> None:
        self._explorer.restore(work["game"])
        self.on_set(work["title"], work["paper"], work["kept"])

    def on_set(self, title: str, paper: str, kept: list[list[int]]) -> None:
        self._title, self._paper, self._kept = title, paper, list(map(tuple, kept))
        self.changed()

    def on_search(self) -> Data:
        mine = self.game
        if self._meets_the_brief(mine):
            return {"note": "Your game already meets the brief, so there is nothing to search for."}
        self._searches += 1
        try:
            self._state.set(found := self._search())
        finally:
            self._explorer.show(self.game, self._explorer.solved)  # and not one that was watched
        met = self._meets_the_brief(found)
        news = ["The brief is met." if met else "This is the nearest yet; search again to go on."]
        if found.board.squares != mine.board.squares:
            news.append(f"The board now has {found.board.squares} squares.")
        if found.die != mine.die:
            news.append(f"The die is now {found.die}.")
        if found.rules != mine.rules:
            news.append(f"Your rules gave way to the brief's: {found.rules}.")
        return {"note": " ".join([*news, "Undo brings yours back."])}

    def _search(self) -> Game:
        def watch(game: Game) -> None:
            self._explorer.show(game, scene.attempt(game))

        search = partial(design_game, seed=self._searches, budget=BUDGET, watch=watch)
        briefs = self._briefs()
        for brief in briefs:
            with suppress(GameError):  # so many jumps cannot all be kept apart
                found = search(brief, progress=False, untangled=True).game
                if self._meets_the_brief(found):
                    return found
        return search(briefs[-1], progress=False).game  # jumps may cross, as a last resort

    def _meets_the_brief(self, game: Game) -> bool:
        try:
            return self._brief.check(game).met
        except GameError:  # it never ends, or is too long to measure
            return False

    def _briefs(self) -> list[Brief]:
        """With the student's size and die; with their size and the usual die; and with any."""
        board, die, (low, high) = self.game.board, self.game.die, self._brief._bounds("faces")
        locked = [begin for begin, end in board.jumps.items() if (begin, end) in self._kept]
        sizes = self._brief._bounds("squares")
        free = replace(self._brief, board=board, locked=locked, squares=sizes)
        if free.loaded and low <= len(die.weights) <= high:
            free = replace(free, die=die)
        # A few jumps can meet a brief only by huddling together, so ask for a boardful of each.
        each, boardful = board.squares // 10, dict[str, Any]()
        if free.snakes is free.ladders is free.jumps is None:
            boardful = {
                "snakes": (each, max(each + 1, len(board.snakes))),
                "ladders": (each, max(each + 1, len(board.ladders))),
            }
        briefs = []
        for fixed in die, self._brief.die or Die.fair():
            with suppress(GameError):  # plainly impossible with this size and die
                kept = replace(free, squares=board.squares, die=fixed, faces=None, loaded=False)
                briefs.append(replace(kept, **boardful))
        briefs.append(free)
        return [brief for index, brief in enumerate(briefs) if brief not in briefs[:index]]

    def on_print(self) -> Data:
        from ..plots import printable
        from ..plots._fonts import missing_font

        board = replace(self.game.board, title=self._title.strip() or self.game.board.title)
        path = shelf.new_path(board.title, ".pdf")
        printable(replace(self.game, board=board), path, paper=self._paper)
        note = f"Saved as {path}, beside this notebook. {missing_font(board.title)}".strip()
        return {"note": note, "name": path.name, "pdf": packed(path.read_bytes())}

    def still(self) -> Data:
        return self._explorer.still()

    def __repr__(self) -> str:
        return f"<Designer: {scene.summary(self._explorer.solved)}>"
