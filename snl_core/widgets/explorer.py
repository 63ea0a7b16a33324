"""The explorer: a board that can be grabbed. JavaScript draws and proposes; Python decides."""

import json
import time
from collections.abc import Callable, Collection, Iterator
from importlib.resources import files
from importlib.util import find_spec
from typing import Any

import anywidget
import traitlets

from ..analysis.design.brief import Brief
from ..analysis.layout import HEAT
from ..basics.errors import GameError, expect, whole
from ..basics.text import count
from ..board import Board
from ..files.loading import MAX_BYTES, opened, save
from ..game import Game
from ..solver import Solution
from . import scene, shelf
from .common import chosen, complaint
from .edits import EDITS
from .state import Editor, fitting

VIEWS = ("mean", "heatmap", "matrix", "lengths", "spread", "going", "play", "simulate")
TOOLS = ("jumps", "die", "size", "rules", "pin", "files")

# With no bundler, these are joined into one module, and so they share their top-level names.
SCRIPTS = ("dom", "line", "shapes", "board", "drag", "charts", "panels", "players", "explorer")
TINT_SLICE = 0.04  # seconds, after which a drag gets its turn

Reply = dict[str, Any]


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


class Explorer(Editor, anywidget.AnyWidget):
    """Drag a snake, and watch the exact answer change.

    `game` is a game, a board, or another widget whose game this one is to share. `views` chooses
    from "mean", "heatmap", "matrix", "lengths" (which brings the mean), "spread", "going" (which
    lets the spread leave out finished games), "play" and "simulate". `tools` chooses from "jumps",
    "die", "size", "rules", "pin" and "files". `up_to` fixes how many turns are shown. A `brief`
    adds a gauge for each of its targets.
    """

    _esm = "\n".join(_static(f"{name}.js") for name in SCRIPTS)
    _css = _static("explorer.css")
    _options = traitlets.Dict().tag(sync=True)
    _scene = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: Board | Game | Editor,
        *,
        views: str | Collection[str] = VIEWS,
        tools: str | Collection[str] = TOOLS,
        up_to: int | None = None,
        brief: Brief | None = None,
    ) -> None:
        self._views, tools = chosen(views, VIEWS, "view"), chosen(tools, TOOLS, "tool")
        if up_to is not None:
            up_to = whole(up_to, "up_to", least=1, limit=scene.MOST_TURNS)
        self._fixed_turns = self._turns = up_to
        self._pin: tuple[Game, Solution | GameError] | None = None
        self._tints: Iterator[tuple[int, float | str]] = iter(())
        if brief is not None:
            expect(brief, Brief, "snl.Brief(mean_turns=(24, 26))")
        self._version, self._brief = 0, brief
        self._join(game, self._changed)
        options = {"views": self._views, "tools": tools, "heat": HEAT, "mostBytes": MAX_BYTES}
        super().__init__(_options=options)
        self._changed()
        self.on_msg(self._receive)

    def _changed(self) -> None:
        self._solved = scene.attempt(self.game)
        self._turns = self._fixed_turns or scene.turns_to_show(self._solved, self._turns)
        self._version += 1
        self._draw(self.game, self._solved)

    def _draw(self, game: Game, solved: Solution | GameError, with_matrix: bool = True) -> None:
        with_matrix = with_matrix and "matrix" in self._views
        self._scene = {
            "game": scene.describe(game),
            "result": scene.results(solved, self._turns or 1, with_matrix=with_matrix),
            "pinned": self._pin and scene.pinned(*self._pin, solved),
            "gauges": self._brief and scene.gauges(self._brief, solved),
            "preview": game is not self.game,
            "canUndo": bool(self._state.past),
            "canRedo": bool(self._state.future),
            "version": self._version,
        }

    def _receive(self, _: object, request: dict[str, Any], buffers: list[Any]) -> None:
        """Answer every request, whatever happens: the browser waits before it sends the next."""
        try:
            handler: Callable[..., Reply | None] = getattr(self, f"_on_{request['ask']}")
            # Under Pyodide, JavaScript's null arrives as an object of its own, and not as None.
            details = json.loads(json.dumps(request.get("with", {}), default=lambda _: None))
            reply = handler(*buffers, **details) or {}
        except Exception as error:
            reply = {"error": complaint(error)}
            self._on_cancel()
        self.send({"id": request.get("id"), **reply})

    def _on_preview(self, edit: dict[str, Any], matrix: bool = False) -> None:
        game = self._edited(**edit)
        self._draw(game, scene.attempt(game), matrix)

    def _on_edit(self, edit: dict[str, Any]) -> Reply:
        before, self.game = self.game, self._edited(**edit)
        lost = len(before.board.jumps) - len(self.game.board.jumps)
        if edit["kind"] == "size" and lost:
            return {"note": f"{count(lost, 'jump')} no longer fitted. Undo goes back."}
        return {}

    def _edited(self, kind: str, **details: Any) -> Game:
        return fitting(EDITS[kind](self.game, **details))

    def _on_cancel(self) -> None:
        self._draw(self.game, self._solved)

    def _on_undo(self) -> None:
        self._state.undo()

    def _on_redo(self) -> None:
        self._state.redo()

    def _on_reset(self) -> None:
        self._turns = self._fixed_turns
        self._state.reset()

    def _on_pin(self) -> None:
        self._pin = None if self._pin else (self.game, self._solved)
        self._draw(self.game, self._solved)

    def _on_tint(self, grab: dict[str, Any] | None = None) -> Reply:
        """Begin tinting for a new `grab`, or carry on with the last."""
        if grab:
            self._tints = scene.tints(self.game, **grab)
        found, stop = [], time.monotonic() + TINT_SLICE
        for tint in self._tints:
            found.append(tint)
            if time.monotonic() > stop:
                return {"tints": found, "more": True}
        return {"tints": found, "more": False}

    def _on_play(self) -> Reply:
        return scene.one_game(self.game)

    def _on_simulate(self, games: int) -> Reply:
        return scene.many_games(self.game, games)

    def _on_list(self) -> Reply:
        return {"names": shelf.choices()}

    def _on_save(self, name: str, overwrite: bool = False) -> Reply:
        path = shelf.path_for(name)
        if path.exists() and not overwrite:
            return {
                "exists": True,
                "note": f"{path} already exists. Replace it, or type another name.",
            }
        save(self.game, path, overwrite=overwrite)
        return {"note": f"Saved as {path}, beside this notebook."}

    def _on_open(
        self, content: bytes | None = None, *, name: str, squares: int | None = None
    ) -> Reply:
        """Open an upload, or else a file on the shelf. A board alone keeps the die and rules."""
        content = shelf.take_down(name) if content is None else bytes(content)
        found = opened(content, name, squares=squares)
        self.game = found.game(self.game.die, self.game.rules)
        note = f"Opened {name}: {found.board}. Undo goes back."
        return {"note": note, "warnings": found.warnings}

    def __repr__(self) -> str:
        return f"<Explorer: {scene.summary(self._solved)}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data["text/plain"] = repr(self)
        if find_spec("matplotlib"):  # for readers with no kernel
            from ..plots._pictures import overview

            solved = self._solved if isinstance(self._solved, Solution) else None
            data["image/png"] = overview(self.game, solved, self._views, self._turns)
        return data, metadata
