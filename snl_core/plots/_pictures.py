"""Plots as PNG files, for objects and widgets that show themselves. These never touch pyplot."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from matplotlib.figure import Figure

from ..board import Board
from ..distribution import Distribution
from ..game import Game
from ..layout import columns
from ..solver import Solution
from ..text import percent
from . import _style as style
from ._board import board
from ._grids import heatmap, matrix
from ._lengths import lengths


def png(figure: Figure, *, tight: bool = True) -> bytes:
    file = BytesIO()
    figure.savefig(file, format="png", facecolor="white", bbox_inches="tight" if tight else None)
    return file.getvalue()


def board_picture(shown: Board | Game) -> bytes:
    side = 4.2 if columns(shown.board if isinstance(shown, Game) else shown) <= 5 else 6.5
    figure = Figure((side, side + 0.3), dpi=90, layout="constrained")
    board(shown, ax=figure.add_subplot())
    return png(figure)


def overview(game: Game, solved: Solution | None, views: Sequence[str], up_to: int | None) -> bytes:
    """The board beside the first of its views: what a widget looks like with no kernel."""
    charts = [view for view in views if view in ("heatmap", "matrix", "lengths")]
    if solved is None or not charts:
        return board_picture(game)
    figure = Figure((10.5, 4.8), dpi=80, layout="constrained")
    left, right = figure.subplots(1, 2)
    board(game.board, ax=left)
    if charts[0] == "matrix" and game.board.squares <= 100:
        matrix(solved, ax=right)
    else:
        (lengths if charts[0] == "lengths" else heatmap)(solved, up_to=up_to, ax=right)
    return png(figure)


class LiveCharts:
    """A heatmap beside the lengths. While the axes can stay as they are, only the data changes."""

    def __init__(self) -> None:
        self._axes_are_for: object = None

    def picture(self, solved: Solution, up_to: int) -> bytes:
        places = solved.game.board.places
        if self._axes_are_for != (places, up_to):
            self._axes_are_for = places, up_to
            self._build(solved, up_to)
        chances = solved.positions(up_to)
        pmf = np.diff(chances[:, -1], prepend=0)
        self.image.set_data(np.ma.masked_equal(chances[:, places[0] :], 0))
        self.bars.set_data(pmf)
        self.mean.set_xdata([solved.turns.mean] * 2)
        self._lengths.set_ylim(0, max(pmf.max() * 1.15, 1e-3))
        note = f"{percent(chances[-1, :-1].sum())} last longer than {up_to}"
        self._lengths.set_xlabel(f"Length in turns ({note})")
        return png(self._figure, tight=False)

    def _build(self, solved: Solution, up_to: int) -> None:
        self._figure = Figure((9.6, 4.2), dpi=90, layout="constrained")
        left, self._lengths = self._figure.subplots(1, 2)
        heatmap(solved.positions(up_to), title="Where the piece may be", ax=left)
        self.image = left.images[0]
        edges = np.arange(up_to + 2) - 0.5
        self.bars = self._lengths.stairs(np.zeros(up_to + 1), edges, fill=True, color="#6baed6")
        self.mean = self._lengths.axvline(0, color=style.SNAKE, linestyle="--", label="mean")
        self._lengths.set(xlim=(0, up_to + 0.5), ylim=(0, 0.015))  # the widest labels, for layout
        style.label_axes(self._lengths, "Length in turns", "Chance", chances=True)
        style.legend(self._lengths, loc="upper right")
        style.headline(self._lengths, "How long the game takes")
        self._figure.draw_without_rendering()
        self._figure.set_layout_engine("none")


def pooled_picture(pooled: Distribution, title: str, up_to: int) -> bytes:
    figure = Figure((8, 3.4), dpi=90, layout="constrained")
    lengths(pooled, labels=["your games"], title=title, up_to=up_to, ax=figure.add_subplot())
    return png(figure)
