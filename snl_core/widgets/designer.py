"""An explorer with gauges, a search and a print button: design with no code."""

from dataclasses import replace
from typing import Any

from ..analysis.design.brief import Brief
from ..analysis.design.search import design_game
from ..basics.errors import GameError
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

        def watch(game: Game) -> None:
            self._explorer.show(game, scene.attempt(game))

        try:
            for brief in self._briefs():
                options: dict[str, Any] = {"budget": BUDGET, "watch": watch, "progress": False}
                found = design_game(brief, seed=self._searches, **options).game
                if met := self._meets_the_brief(found):
                    break
            self._state.set(found)
        finally:
            self._explorer.on_cancel()  # no board that was only watched stays on show
        news = ["The brief is met." if met else "This is the nearest yet; search again to go on."]
        if found.board.squares != mine.board.squares:
            news.append(f"The board now has {found.board.squares} squares.")
        if found.die != mine.die:
            news.append(f"The die is now {found.die}.")
        return {"note": " ".join([*news, "Undo brings yours back."])}

    def _meets_the_brief(self, game: Game) -> bool:
        try:
            return self._brief.check(game).met
        except GameError:  # it never ends, or is too long to measure
            return False

    def _briefs(self) -> list[Brief]:
        """First one that keeps the student's size and die, and then one that may change them."""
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
        try:
            kept = replace(free, squares=board.squares, die=die, faces=None, loaded=False)
            return [replace(kept, **boardful), free]
        except GameError:  # plainly impossible with this size and die
            return [free]

    def on_print(self) -> Data:
        from ..plots import printable

        board = replace(self.game.board, title=self._title.strip() or self.game.board.title)
        path = shelf.new_path(board.title, ".pdf")
        printable(replace(self.game, board=board), path, paper=self._paper)
        note = f"Saved as {path}, beside this notebook."
        return {"note": note, "name": path.name, "pdf": packed(path.read_bytes())}

    def still(self) -> Data:
        return self._explorer.still()

    def __repr__(self) -> str:
        return f"<Designer: {scene.summary(self._explorer.solved)}>"
