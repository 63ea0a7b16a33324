"""A chain with no code: name the states, fill in the table, and the answers follow."""

import math
from collections.abc import Callable, Collection
from dataclasses import asdict
from fractions import Fraction
from html import escape
from importlib.util import find_spec
from typing import Any

from ..basics.errors import GameError, whole
from ..basics.text import figure, html_table, percent
from ..markov.chain import Chain
from .panel import Data, Workbench, chosen, guarded, packed
from .sheet import MAX_STATES
from .sheet import Sheet as Sheet

VIEWS = ("diagram", "heatmap", "answers")


class ChainPanel(Workbench):
    view, statics = "chain", ("chain.js", "chain.css")

    def __init__(self, chain: Chain | None, views: str | Collection[str], up_to: int = 12) -> None:
        super().__init__()
        self._views = chosen(views, VIEWS, "view")
        self._up_to = whole(up_to, "up_to", least=1, limit=400)
        self._first = Sheet.blank() if chain is None else Sheet.of(chain)
        self._past: list[Sheet] = []
        self._show(self._first)

    def work(self) -> Data:
        return asdict(self.sheet)

    def restore(self, work: Any) -> None:
        self._past = []
        self._show(Sheet.restored(work))

    def edit(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self._past.append(self.sheet)
            self._show(sheet)

    def on_type(self, sheet: Data) -> None:
        self.edit(Sheet.restored(sheet))

    def on_add(self) -> None:
        self.edit(self.sheet.grown())

    def on_remove(self, state: int) -> None:
        self.edit(self.sheet.without(state))

    def on_undo(self) -> None:
        if self._past:
            self._show(self._past.pop())

    def on_reset(self) -> None:
        self.edit(self._first)

    def _show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._results = guarded(lambda: self._results_of(sheet.chain()))
        self.changed()

    def _results_of(self, chain: Chain) -> Data:
        pictures = {}
        if find_spec("matplotlib"):
            from ..plots._pictures import chain_heatmap, chain_picture

            if "diagram" in self._views:
                pictures["diagram"] = packed(chain_picture(chain, dpi=80))
            if "heatmap" in self._views:
                pictures["heatmap"] = packed(chain_heatmap(chain, self._up_to))
        return {"pictures": pictures, "answers": answers(chain) if "answers" in self._views else ""}

    def scene(self) -> Data:
        sheet, size = self.sheet, len(self.sheet.names)
        return {
            "sheet": self.work(),
            "inColumns": sheet.in_columns,
            "totals": [sheet.total(row) for row in range(size)],
            "canAdd": size < MAX_STATES,
            "canUndo": bool(self._past),
            **self._results,
        }

    def still(self) -> Data:
        names, cells = self.sheet.names, self.sheet.cells
        rows = [[name, *(c or "·" for c in row)] for name, row in zip(names, cells, strict=True)]
        still = {"text/html": html_table(["from ↓ to →", *names], rows)}
        if pictures := list(self._results.get("pictures", {}).values()):
            still["image/png"] = pictures[0]
        return still

    def __repr__(self) -> str:
        return f"<ChainEditor: {', '.join(self.sheet.names)}>"


def answers(chain: Chain) -> str:
    """How it ends, if it can. Otherwise, its long run."""
    if chain.absorbing:
        steps, endings = chain.expected_steps, chain.absorbing
        shown = endings if len(endings) > 1 or math.inf in steps.values() else ()
        head = ["From", "Steps to go, on average", *(f"Ends in {end}" for end in shown)]
        rows = []
        for state, chances in chain.ends_in.items():
            to_go = _written(steps[state], figure) if any(chances.values()) else "never ends"
            rows.append([state, to_go, *(_written(chances[end], percent) for end in shown)])
        return html_table(head, rows)
    try:
        shares = [[state, _written(share, percent)] for state, share in chain.steady_state.items()]
    except GameError as error:
        return f'<div style="max-width:30em">{escape(str(error))}</div>'
    return html_table(["State", "Share of the long run"], shares)


def _written(value: Any, rounded: Callable[[Any], str]) -> str:
    if value == math.inf:
        return "might never end"
    simple = isinstance(value, Fraction) and 1 < value.denominator < 200
    return f"{value} = {rounded(value)}" if simple else rounded(value)
