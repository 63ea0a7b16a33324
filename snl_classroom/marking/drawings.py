"""The report's pictures, as SVG, so that it is one file and a browser can make it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from snl_core.analysis.layout import centre, columns, horizon
from snl_core.board import Board
from snl_core.markov.distribution import Distribution

LEFT, WIDE = 40, 560  # of a chart's axis


def _svg(name: str, width: float, height: float, parts: Iterable[str], kind: str = "chart") -> str:
    box = f'viewBox="0 0 {width:g} {height:g}" role="img" aria-label="{escape(name)}"'
    return f'<svg class="{kind}" {box}>{"".join(parts)}</svg>'


def _text(x: float, y: float, words: object, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(str(words))}</text>'


def guesses(values: Sequence[float], low: float, high: float, truth: float, said: str) -> str:
    """A dot for each guess, piled up on a line, beside the answer."""
    low, high = min(low, truth), max(high, truth)

    def x(value: float) -> float:
        return LEFT + WIDE * (value - low) / (high - low)

    piles = Counter(round(x(value) / 14) * 14 for value in values)
    rise = min(11, 90 / max(piles.values(), default=1))
    floor = 30 + rise * max(piles.values(), default=1)
    parts = [f'<path class="axis" d="M{LEFT} {floor}h{WIDE}"/>']
    for at, size in piles.items():
        parts += [f'<circle cx="{at}" cy="{floor - 6 - rise * n:.1f}" r="5"/>' for n in range(size)]
    parts.append(f'<path class="exact" d="M{x(truth):.1f} 16V{floor + 4}"/>')
    parts.append(_text(x(truth), 12, f"the answer: {said}", "start" if x(truth) < 300 else "end"))
    size = 10 ** math.floor(math.log10((high - low) / 2))
    size *= next(times for times in (1, 2, 5) if (high - low) / (size * times) <= 10)
    ticks = (size * n for n in range(math.ceil(low / size), math.floor(high / size) + 1))
    parts += [_text(x(tick), floor + 18, f"{round(tick, 2):g}") for tick in ticks]
    return _svg("The class's guesses", LEFT + WIDE + 30, floor + 24, parts)


def pooled(lengths: Sequence[int], exact: Distribution) -> str:
    """How many games had each length, under the number that the exact chances expect."""
    last = max(horizon(exact), min(max(lengths), 3 * horizon(exact)))
    counts, wide = Counter(lengths), WIDE / (last + 1)
    expected = [len(lengths) * float(exact.pmf(turns)) for turns in range(last + 1)]
    top = max(*counts.values(), *expected)

    def place(turns: float, games: float) -> tuple[float, float]:
        return round(LEFT + (turns + 0.5) * wide, 1), round(150 - 135 * games / top, 1)

    parts = [
        '<rect x="{}" y="{}" width="{:.1f}" height="{:.1f}"/>'.format(
            *place(turns - 0.45, games), 0.9 * wide, 135 * games / top
        )
        for turns, games in counts.items()
        if turns <= last
    ]
    curve = " ".join("{},{}".format(*place(*point)) for point in enumerate(expected))
    parts += [
        f'<polyline class="exact" points="{curve}"/><path class="axis" d="M{LEFT} 10V150h{WIDE}"/>'
    ]
    parts += [_text(place(n, 0)[0], 166, n) for n in range(0, last + 1, 5 * (last // 70 + 1))]
    parts += [_text(LEFT - 5, place(0, n)[1] + 4, n, "end") for n in {0, int(top / 2), int(top)}]
    parts += [
        _text(LEFT + WIDE / 2, 184, "Length of the game in turns"),
        _text(LEFT + 5, 12, "Games", "start"),
    ]
    return _svg("The class's games under the exact curve", LEFT + WIDE + 30, 190, parts)


def board(shown: Board) -> str:
    """Ladders are solid and snakes are dashed, with a dot where each begins."""
    across = columns(shown)
    down = math.ceil(shown.squares / across)

    def place(square: int) -> tuple[float, float]:
        column, row = centre(shown, max(square, 1))
        return column + 0.5, down - row - 0.5

    squares = (place(square) for square in range(1, shown.squares + 1, 2))
    parts = [
        '<path class="squares" d="{}"/>'.format(
            "".join(f"M{x - 0.5:g} {y - 0.5:g}h1v1h-1z" for x, y in squares)
        )
    ]
    for begin, end in shown.jumps.items():
        (a, b), (c, d), kind = place(begin), place(end), "ladder" if end > begin else "snake"
        parts.append(
            f'<g class="{kind}"><path d="M{a} {b}L{c} {d}"/><circle cx="{a}" cy="{b}" r=".2"/></g>'
        )
    return _svg(f"A board of {shown.squares} squares", across, down, parts, "board")
