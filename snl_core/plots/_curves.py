"""One figure against another, for comparing many games."""

from collections.abc import Collection, Mapping
from typing import Any

from matplotlib.axes import Axes

from ..errors import GameError
from . import _style as style


def curves(
    series: Mapping[str, Mapping[int, Any]],
    *,
    x: str,
    y: str,
    title: str,
    about: object = "",
    level: tuple[str, float] | None = None,
    dots: Collection[str] = (),
    ax: Axes | None = None,
) -> Axes:
    """A line for each named mapping of whole numbers to values. `x` and `y` label the axes.

    `about` says which games they are for, and `level` is a named line to compare them with.
    The series named in `dots` are drawn without a line.
    """
    if not isinstance(series, Mapping) or not all(isinstance(v, Mapping) for v in series.values()):
        raise GameError("Give each line a name and its points, as in {'mean': {1: 10.2, 2: 9.6}}.")
    ax = style.axes(ax)
    for (name, points), stroke in zip(series.items(), style.strokes(), strict=False):
        size = 6 if len(points) <= 30 or name in dots else 0
        stroke["linestyle"] = "none" if name in dots else stroke["linestyle"]
        ax.plot(list(points), [float(v) for v in points.values()], ms=size, label=name, **stroke)
    if level:
        ax.axhline(float(level[1]), color=style.GREY, linewidth=1.2, linestyle=":", label=level[0])
    if not ax.lines or ax.dataLim.y0 >= 0:
        ax.set_ylim(0, ax.get_ylim()[1] * 1.05)
    style.label_axes(ax, x, y)
    style.legend(ax)
    return style.headline(ax, title, about)
