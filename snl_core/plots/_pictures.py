"""Plots as PNG files, for objects and widgets that show themselves. These never touch pyplot."""

from io import BytesIO

from matplotlib.figure import Figure

from ..board import Board
from ..game import Game
from ..layout import columns
from ..solver import Solution
from ._board import board
from ._grids import heatmap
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


def overview(game: Game, solved: Solution | None, *, with_lengths: bool = False) -> bytes:
    """The board beside its heatmap or its lengths: what a widget looks like with no kernel."""
    figure = Figure((10.5, 4.8), dpi=80, layout="constrained")
    left, right = figure.subplots(1, 2)
    board(game.board, ax=left)
    if solved is None:
        right.set_axis_off()
    else:
        (lengths if with_lengths else heatmap)(solved, ax=right)
    return png(figure)
