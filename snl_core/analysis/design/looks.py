"""What makes a board fit to play on, and pleasant to look at."""

from collections import Counter
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...board import Board
from ..layout import centre

GAP = 0.7  # squares between two jumps, below which they look tangled


@cache
def _centres(squares: int) -> NDArray[Any]:
    board = Board(squares)
    return np.array([centre(board, square) for square in range(squares + 1)])


def layout_faults(board: Board) -> list[str]:
    """Why this board would be awkward to play on, if it would."""
    flat = [a for a, b in board.jumps.items() if centre(board, a)[1] == centre(board, b)[1]]
    ends = Counter(square for jump in board.jumps.items() for square in jump)
    return [
        *(f"the jump {a}→{board.jumps[a]} stays within a row" for a in flat),
        *(f"square {square} holds two ends" for square, times in ends.items() if times > 1),
    ]


def tidy_room(board: Board) -> NDArray[np.bool_]:
    """[a, b] says whether a new jump a→b would be free of layout faults."""
    rows, free = _centres(board.squares)[:, 1], np.ones(board.squares + 1, bool)
    free[[0, *board.jumps, *board.jumps.values()]] = False
    room: NDArray[np.bool_] = (rows != rows[:, None]) & free & free[:, None]
    return room


def clear_room(board: Board) -> NDArray[np.bool_]:
    """[a, b] says whether a new jump a→b would keep clear of all the others."""
    room = np.ones((board.squares + 1,) * 2, bool)
    for jump in board.jumps.items():
        room &= _clear_of(board.squares, *jump)
    return room


@lru_cache(128)
def _clear_of(squares: int, begin: int, end: int) -> NDArray[np.bool_]:
    points = _centres(squares) @ [1, 1j]
    a, b, c, d = points[:, None], points, points[begin], points[end]

    def gap(point: Any, start: Any, stop: Any) -> Any:
        along = stop - start
        share = ((point - start) * along.conj()).real / np.maximum(abs(along) ** 2, 1)
        return abs(start + share.clip(0, 1) * along - point)

    # Two lines that do not cross are nearest at one of their four ends.
    gaps = gap(a, c, d), gap(b, c, d), gap(c, a, b), gap(d, a, b)
    return np.asarray(~_cross(a, b, c, d) & (sum(each < GAP for each in gaps) == 0))


def _cross(a: Any, b: Any, c: Any, d: Any) -> Any:
    """Whether the line from a to b crosses that from c to d. Points are complex numbers."""

    def side(start: Any, end: Any, point: Any) -> Any:
        return np.sign(((end - start).conj() * (point - start)).imag)

    return (side(a, b, c) != side(a, b, d)) & (side(c, d, a) != side(c, d, b))


def added_clutter(board: Board, jumps: NDArray[Any]) -> NDArray[np.float64]:
    """For each new jump (a row of two squares): 1 for each crossing, more if crowded or stubby."""
    centres, old = (
        _centres(board.squares),
        np.array(list(board.jumps.items()), np.intp).reshape(-1, 2),
    )
    a, b = centres[jumps[:, :1]], centres[jumps[:, 1:]]
    c, d = centres[old[:, 0]], centres[old[:, 1]]
    crossing = _cross(*(point @ [1, 1j] for point in (a, b, c, d)))
    mine, theirs = (a, b, (a + b) / 2), (c, d, (c + d) / 2)
    crowding = sum(0.3 / (0.3 + ((p - q) ** 2).sum(axis=-1)) for p in mine for q in theirs)
    stubby = abs(jumps[:, 1] - jumps[:, 0]) < 4
    return np.asarray((crossing + crowding).sum(axis=1) + 3 * stubby, float)


def clutter(board: Board) -> float:
    """The same measure, over every pair of jumps."""
    return (
        sum(
            float(added_clutter(board.without_jump(begin), np.array([[begin, end]]))[0])
            for begin, end in board.jumps.items()
        )
        / 2
    )
