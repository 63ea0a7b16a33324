"""The board as it lies on the table."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import Normalize
from matplotlib.patches import Circle, Polygon
from matplotlib.patheffects import withStroke
from numpy.typing import NDArray

from ..board import Board
from ..errors import GameError
from ..game import Game, Move
from ..layout import centre, columns
from . import _style as style

Point = NDArray[np.float64]
CORNERS = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
NUDGE = np.array([0.08, -0.12])  # jumps end a little off centre, clear of the square's number


def board(
    board_or_game: Board | Game,
    values: Mapping[int, Any] | Iterable[float] | None = None,
    *,
    label: str = "",
    path: Iterable[Move] = (),
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """The board, plain or coloured by `values`: a mapping by square, or a row of `positions`.

    `label` names the colour scale. `path` rings the squares on which one game's moves end.
    """
    shown = (
        board_or_game if isinstance(board_or_game, Board) else style.game_of(board_or_game).board
    )
    across, rows = columns(shown), centre(shown, shown.squares)[1] + 1
    side = 3.8 if across <= 5 else 6.2
    ax = style.axes(ax, side + (0.3 if values is None else 1.6), side + 0.4)
    cell = _cell(ax, shown)

    outlines = [CORNERS + centre(shown, square) for square in shown.places]
    checks = ["#fffdf6" if square % 2 else "#f3ecd8" for square in shown.places]
    checks[-1], dark = "#ffe9a8", set()
    tiles = PolyCollection(outlines, facecolors=checks, edgecolors="#b9b4a5", linewidths=cell / 70)
    ax.add_collection(tiles)
    if values is not None:
        numbers = _numbers(shown, values)
        tiles.set(array=numbers, cmap=style.HEAT_COLOURS)
        scale: Any = Normalize(min(0, numbers.min() or 0), numbers.max() or 1)
        tiles.set_norm(scale)
        dark = {shown.places[i] for i in np.flatnonzero(scale(numbers).filled(0) > 0.55)}
        style.colour_bar(ax, tiles, label, shrink=0.8)

    def write(square: int, dx: float, dy: float, words: str, **font: Any) -> None:
        x, y = centre(shown, square)
        ink = "white" if square in dark else style.INK
        ax.text(x + dx, y + dy, words, color=ink, zorder=6, in_layout=False, **font)

    for square in shown.places[:: 1 if across <= 20 else len(shown.places) // 10]:
        write(square, -0.44, 0.43, str(square), va="top", size=min(13, max(cell / 3.9, 6)))
    for square, word in (shown.start, "start"), (shown.squares, "finish"):
        write(square, 0, -0.44, word, ha="center", va="bottom", size=min(10, cell / 4.2))

    add_jumps(ax, shown)
    for number, move in enumerate(path, 1):
        x, y = NUDGE + centre(shown, move.end)
        ax.add_artist(Circle((x, y), 0.25, facecolor=style.INK, edgecolor="white", zorder=7))
        ax.text(x, y, str(number), color="white", size=cell / 4, ha="center", va="center", zorder=8)

    for artist in *ax.patches, *ax.lines:
        artist.set_in_layout(False)  # they lie inside the board, and measuring them is slow
    left = centre(shown, shown.places[0])[0]
    ax.set(xlim=(left - 0.55, across - 0.45), ylim=(-0.55, rows - 0.45), aspect="equal")
    ax.set_axis_off()
    ax.set_anchor("NW")
    about = board_or_game if shown.title or title or board_or_game is not shown else ""
    return style.headline(ax, title or shown.title or str(shown), about)


def _cell(ax: Axes, shown: Board) -> float:
    """Roughly how many points wide a square is."""
    rows = centre(shown, shown.squares)[1] + 1
    return min(ax.bbox.width / (columns(shown) + 1), ax.bbox.height / rows) * 72 / ax.figure.dpi


def add_jumps(ax: Axes, shown: Board) -> None:
    for begin, end in shown.jumps.items():
        draw = _ladder if end > begin else _snake
        draw(ax, NUDGE + centre(shown, begin), NUDGE + centre(shown, end), _cell(ax, shown))


def _numbers(shown: Board, values: Mapping[int, Any] | Iterable[float]) -> Any:
    if not isinstance(values, Mapping):
        values = dict(enumerate(values))
        if len(values) != shown.squares + 1:
            raise GameError(
                f"Give a value for each of 0 to {shown.squares}, or a mapping by square."
            )
    return np.ma.masked_invalid([float(values.get(square, np.nan)) for square in shown.places])


def _across(begin: Point, end: Point) -> tuple[float, Point]:
    """A jump's length, and the direction at right angles to it."""
    dx, dy = end - begin
    length = float(np.hypot(dx, dy))
    return length, np.array([-dy, dx]) / length


def _ladder(ax: Axes, foot: Point, top: Point, cell: float) -> None:
    length, across = _across(foot, top)
    half = 0.11 * across
    rungs = np.linspace(foot, top, int(length / 0.24) + 2)
    rungs = (rungs[1:] + rungs[:-1]) / 2
    bars = [
        (foot + half, top + half),
        (foot - half, top - half),
        *zip(rungs + half, rungs - half, strict=True),
    ]
    x, y = np.array([point for bar in bars for point in (*bar, (np.nan, np.nan))]).T
    halo = [withStroke(linewidth=cell / 17 + 1.5, foreground="white")]
    ax.plot(x, y, color=style.LADDER, linewidth=cell / 17, path_effects=halo, zorder=3)


def _snake(ax: Axes, head: Point, tail: Point, cell: float) -> None:
    length, across = _across(head, tail)
    t = np.linspace(0, 1, 90)[:, None]
    wiggle = 0.17 * np.sin(t * np.pi * max(2, round(length * 1.1))) * np.sin(t * np.pi) ** 0.4
    spine = head + t * (tail - head) + wiggle * across
    along = np.gradient(spine, axis=0)
    out = along[:, ::-1] * [-1, 1] / np.hypot(*along.T)[:, None]
    width = 0.085 * (1 - t**3) + 0.008
    body = np.vstack([spine + width * out, (spine - width * out)[::-1]])
    skin: dict[str, Any] = {"facecolor": style.SNAKE, "edgecolor": "white", "linewidth": cell / 50}
    ax.add_artist(Polygon(body, zorder=4, **skin))
    ax.add_artist(Circle(tuple(head), 0.16, zorder=4, **skin))
    for side in 1, -1:
        eye = tuple(head + side * 0.07 * across)
        ax.add_artist(Circle(eye, 0.05, facecolor="white", zorder=5))
        ax.add_artist(Circle(eye, 0.025, facecolor=style.INK, zorder=5))
