"""An explorer with gauges, a search and a print button: design with no code."""

from dataclasses import replace
from html import escape
from typing import Any

import ipywidgets as widgets

from ..analysis.design.brief import Brief
from ..analysis.design.search import design_game
from ..basics.errors import GameError
from ..game import Game
from . import scene, shelf
from .common import WRAP, complaint
from .explorer import Explorer
from .state import Editor

BUDGET = 300  # a button cannot be interrupted, so one press must not take long


class Designer(Editor, widgets.VBox):  # type: ignore[misc]
    """Build a game to a brief, by hand or by search, and then print it.

    `game` is the game to start from, or another widget whose game this one is to share.
    """

    def __init__(self, brief: Brief, game: Game | Editor) -> None:
        self._join(game, self._list_jumps)
        tools = ["jumps", "files", *["die"] * bool(brief.faces or brief.loaded)]
        tools += ["size"] * (len(set(brief._bounds("squares"))) > 1)
        self._brief, self._searches = brief, 0
        self._explorer = Explorer(self, views=["lengths"], tools=tools, brief=brief)
        self._keep = widgets.HBox(layout=WRAP)
        self._boxes: dict[tuple[int, int], Any] = {}
        self._title = widgets.Text(placeholder="My game", description="Title")
        self._paper = widgets.Dropdown(
            options=["A4", "Letter"], description="Paper", layout={"width": "180px"}
        )
        self._search = self._button("Search from here", self._run_search)
        self._print = self._button("Make a PDF", self._make_pdf)
        self._message = widgets.HTML()
        self._keep_label = widgets.Label("Jumps to keep:")
        buttons = widgets.HBox([self._search, self._title, self._paper, self._print], layout=WRAP)
        super().__init__([self._explorer, self._keep, buttons, self._message])
        self._list_jumps()

    def _button(self, words: str, action: Any) -> Any:
        def pressed(button: Any) -> None:
            button.disabled = True
            try:
                self._say(action())
            except Exception as error:
                self._say(f"⚠ {complaint(error)}")
            button.disabled = False

        button = widgets.Button(description=words, button_style="primary")
        button.on_click(pressed)
        return button

    def _say(self, words: str) -> None:
        self._message.value = f'<b role="status">{escape(words)}</b>'

    def _list_jumps(self) -> None:
        for jump in self.game.board.jumps.items() - self._boxes.keys():
            words = "{}→{}".format(*jump)
            self._boxes[jump] = widgets.Checkbox(
                description=words, indent=False, layout={"width": "90px"}
            )
        boxes = [self._boxes[jump] for jump in self.game.board.jumps.items()]
        self._keep.children = [self._keep_label, *boxes]

    def _run_search(self) -> str:
        mine = self.game
        if self._meets_the_brief(mine):
            return "Your game already meets the brief, so there is nothing to search for."
        self._say("Searching …")
        self._searches += 1

        def watch(game: Game) -> None:
            self._explorer._draw(game, scene.attempt(game))

        try:
            for brief in self._briefs():
                options: dict[str, Any] = {"budget": BUDGET, "watch": watch, "progress": False}
                found = design_game(brief, seed=self._searches, **options).game
                if met := self._meets_the_brief(found):
                    break
            self.game = found
        finally:
            self._explorer._on_cancel()  # no board that was only watched stays on show
        news = ["The brief is met." if met else "This is the nearest yet; search again to go on."]
        if found.board.squares != mine.board.squares:
            news.append(f"The board now has {found.board.squares} squares.")
        if found.die != mine.die:
            news.append(f"The die is now {found.die}.")
        return " ".join([*news, "Undo brings yours back."])

    def _meets_the_brief(self, game: Game) -> bool:
        try:
            return self._brief.check(game).met
        except GameError:  # it never ends, or is too long to measure
            return False

    def _briefs(self) -> list[Brief]:
        """First one that keeps the student's size and die, and then one that may change them."""
        board, die, (low, high) = self.game.board, self.game.die, self._brief._bounds("faces")
        locked = [begin for begin, end in board.jumps.items() if self._boxes[begin, end].value]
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

    def _make_pdf(self) -> str:
        from ..plots import printable

        board = replace(self.game.board, title=self._title.value.strip() or self.game.board.title)
        path = shelf.new_path(board.title, ".pdf")
        printable(replace(self.game, board=board), path, paper=self._paper.value)
        return f"Saved as {path}, beside this notebook. Open it from the file list, and print it."

    def __repr__(self) -> str:
        return f"<Designer: {scene.summary(self._explorer._solved)}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        still, _ = self._explorer._repr_mimebundle_(**options)
        return {**still, **super()._repr_mimebundle_(**options)}
