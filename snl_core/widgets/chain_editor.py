"""A chain with no code: name the states, fill in the table, and the answers follow."""

import math
from collections.abc import Callable, Collection
from fractions import Fraction
from html import escape
from typing import Any

import ipywidgets as widgets

from ..basics.errors import GameError, expect, whole
from ..basics.text import figure, html_table, percent
from ..markov.chain import Chain
from ..plots._pictures import chain_heatmap, chain_picture
from .common import WRAP, chosen, complaint
from .sheet import MAX_STATES, Sheet

VIEWS = ("diagram", "heatmap", "answers")
STYLE = """<style>
.snl-chain .widget-html-content { font-size: 14px; line-height: 1.5; }
.snl-chain .snl-top { overflow: hidden; text-align: center; font-weight: bold; }
.snl-chain .snl-top .widget-html-content { align-self: center; line-height: 1.15;
  overflow-wrap: anywhere; }
.snl-chain input { text-align: center; }
.snl-chain .snl-name input[type="text"] { font-weight: bold; background: #56b4e933; }
.snl-chain table { border-collapse: collapse; }
.snl-chain td, .snl-chain th { padding: 2px 14px;
  border-bottom: 1px solid #8884; text-align: right; }
</style>"""


class ChainEditor(widgets.VBox):  # type: ignore[misc]
    """A table to fill in, with the diagram, the heatmap and the answers following.

    It begins with `chain`, or empty. `views` chooses from "diagram", "heatmap" and "answers", and
    the heatmap shows `up_to` steps. `.chain` can be read and assigned.
    """

    def __init__(
        self,
        chain: Chain | None = None,
        *,
        views: str | Collection[str] = VIEWS,
        up_to: int = 12,
    ) -> None:
        self._views = chosen(views, VIEWS, "view")
        self._up_to = whole(up_to, "up_to", least=1, limit=400)
        self._first = self._sheet = Sheet.blank() if chain is None else self._sheet_of(chain)
        self._past: list[Sheet] = []
        self._listeners: list[Callable[[], None]] = []
        self._syncing = False
        self._boxes: dict[tuple[int, int], Any] = {}

        self._grid = widgets.GridBox()
        self._start = widgets.Dropdown(description="Start in", layout={"width": "230px"})
        self._start.observe(self._typed, "index")
        self._add = self._button("Add a state", lambda: self._edit(self._sheet.grown()))
        self._remove = widgets.Dropdown(layout={"width": "150px"})
        self._remove.observe(self._removed, "index")
        self._undo = self._button("Undo", lambda: self._show(self._past.pop()))
        reset = self._button("Reset", lambda: self._edit(self._first))
        self._message, self._answers = widgets.HTML(), widgets.HTML()
        fitted = {"max_width": "100%", "object_fit": "contain"}
        self._diagram, self._heatmap = widgets.Image(layout=fitted), widgets.Image(layout=fitted)
        self._results = widgets.HBox([getattr(self, f"_{v}") for v in self._views], layout=WRAP)
        buttons = widgets.HBox(
            [self._start, self._add, self._remove, self._undo, reset], layout=WRAP
        )
        super().__init__([widgets.HTML(STYLE), self._grid, buttons, self._message, self._results])
        self.add_class("snl-chain")
        self._show(self._sheet)

    @property
    def chain(self) -> Chain:
        """The chain in the table. If the table is not one yet, a `GameError` says why."""
        return self._sheet.chain()

    @chain.setter
    def chain(self, chain: Chain) -> None:
        self._edit(self._sheet_of(chain))

    @staticmethod
    def _sheet_of(chain: Chain) -> Sheet:
        expect(chain, Chain, "snl.Chain([[0.9, 0.1], [0.5, 0.5]], ['sun', 'rain'])")
        return Sheet.of(chain)

    def _button(self, words: str, action: Callable[[], None]) -> Any:
        button = widgets.Button(description=words, layout={"width": "auto"})
        button.on_click(lambda _: action())
        return button

    def _typed(self, _: object) -> None:
        if not self._syncing:
            states = range(len(self._sheet.names))
            names = tuple(self._box(row, -1).value for row in states)
            cells = tuple(tuple(self._box(row, to).value for to in states) for row in states)
            self._edit(Sheet(names, cells, self._start.index))

    def _removed(self, change: Any) -> None:
        if change.new and not self._syncing:
            self._edit(self._sheet.without(change.new - 1))

    def _edit(self, sheet: Sheet) -> None:
        if sheet != self._sheet:
            self._past.append(self._sheet)
            self._show(sheet)

    def _show(self, sheet: Sheet) -> None:
        self._sheet, self._syncing = sheet, True
        try:
            self._fill(sheet)
            for listener in self._listeners:
                listener()
            self._draw(sheet.chain())
            words = "✓ Every row adds up to 1."
            self._results.layout.visibility = "visible"
        except Exception as error:
            words = f"<b>✎ {escape(complaint(error))}</b>"
            self._results.layout.visibility = "hidden"  # not removed, or the page would jump
        finally:
            self._syncing = False
        self._message.value = f'<div role="status">{words}</div>'

    def _box(self, row: int, column: int) -> Any:
        """Each part of the grid is made once, so that typing never loses its place.

        Row -1 has the headings. Columns -1 and -2 have the names and the totals.
        """
        if (row, column) not in self._boxes:
            if row == -1 or column == -2:
                box = widgets.HTML().add_class("snl-top")
            else:
                hint = "name" if column == -1 else "0"
                box = widgets.Text(placeholder=hint, continuous_update=False)
                box.layout.width = "auto"
                if column == -1:
                    box.add_class("snl-name")
                box.observe(self._typed, "value")
            self._boxes[row, column] = box
        return self._boxes[row, column]

    def _fill(self, sheet: Sheet) -> None:
        size = len(sheet.names)
        columns = [-1, *range(size), -2]
        for column, words in zip(columns, ["from ↓ to →", *sheet.names, "total"], strict=True):
            self._box(-1, column).value = escape(words)
        for row, (name, cells) in enumerate(zip(sheet.names, sheet.cells, strict=True)):
            for column, words in zip(columns, [name, *cells, sheet.total(row)], strict=True):
                self._box(row, column).value = words
        self._grid.children = [self._box(row, c) for row in range(-1, size) for c in columns]
        self._grid.layout.grid_template_columns = f"120px repeat({size}, minmax(44px, 100px)) 64px"
        self._start.options = [(name, row) for row, name in enumerate(sheet.names)]
        self._start.index = sheet.start
        self._remove.options = ["Remove a state…", *sheet.names]
        self._remove.index, self._remove.disabled = 0, size == 1
        self._add.description = "Add a state" if size < MAX_STATES else f"{size} is the limit"
        self._add.disabled, self._undo.disabled = size == MAX_STATES, not self._past

    def _draw(self, chain: Chain) -> None:
        if "diagram" in self._views:
            self._diagram.value = chain_picture(chain, dpi=80)
        if "heatmap" in self._views:
            self._heatmap.value = chain_heatmap(chain, self._up_to)
        if "answers" in self._views:
            self._answers.value = answers(chain)

    def __repr__(self) -> str:
        return f"<ChainEditor: {', '.join(self._sheet.names)}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Readers with no kernel get the table and the first picture."""
        names, cells = self._sheet.names, self._sheet.cells
        rows = [[name, *(c or "·" for c in row)] for name, row in zip(names, cells, strict=True)]
        still: dict[str, Any] = {"text/html": html_table(["from ↓ to →", *names], rows)}
        pictures = [getattr(self, f"_{view}").value for view in self._views if view != "answers"]
        if pictures and pictures[0]:
            still["image/png"] = bytes(pictures[0])
        return {**super()._repr_mimebundle_(**options), **still}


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
