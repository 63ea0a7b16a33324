"""Statements of a board's size and start, such as "Squares: 30" and "10x10"."""

import re

from ...basics.numerals import whole_number
from .words import words

NAMES = {
    "squares": "squares,size,board size,boardsize,cells,tiles,spaces,last,last square,final square,"
    "max square,winning square,win,goal,finish,finish square,end,end square,grid,grid size,board",
    "start": "start,start square,start position,starting square,starting position,starts,begin,"
    "first square",
    "rows": "rows,height",
    "columns": "columns,cols,width",
    "title": "title,name,board name,board title",
}
MEANINGS = {name: meaning for meaning, names in NAMES.items() for name in names.split(",")}
PADDING = {"the", "number", "num", "no", "n", "of", "total", "count", "on", "at", "is"}

NUMBER = r"(?<![\w.])(?:\d{1,3},\d00|\d{1,9}(?:[.,]0{1,2})?)(?!\w|\.\d)"
GRID = r"\b(\d{1,3}) ?(?:[x×*]|by) ?(\d{1,3})\b(?! ?(?:cm|mm|inch|\"))"
STATEMENT = re.compile(
    rf"{GRID}(?: squares)?"
    rf"|({NUMBER})[ -](?:squares?|cells|spaces|tiles)\b(?! \d)"
    rf"|\b(squares|size|start|starts|finish|goal)[\"']?(?: on| at| is)?(?: square)?[ :=,]{{1,3}}"
    rf"({NUMBER})(?! ?(?:[x×*]|by) ?\d)",
    re.IGNORECASE,
)


def setting_named(name: str) -> str | None:
    """
    >>> setting_named("Number of squares"), setting_named("boardSize"), setting_named("colour")
    ('squares', 'squares', None)
    """
    return MEANINGS.get(" ".join(word for word in words(name) if word not in PADDING))


def size_in(text: str) -> int | None:
    """
    >>> size_in("30"), size_in("5 x 6"), size_in("30 squares")
    (30, 30, 30)
    """
    grid = re.fullmatch(GRID, text, re.IGNORECASE)
    return (
        int(grid[1]) * int(grid[2]) if grid else whole_number(text.lower().removesuffix(" squares"))
    )


def statements(text: str) -> tuple[list[tuple[str, int]], str]:
    """The settings that a line states, and the rest of the line.

    >>> statements("Our 5x6 board, start on 1")
    ([('squares', 30), ('start', 1)], 'Our  board, ')
    """
    whole_line = re.fullmatch(r"(\D{1,40}[^\d\W]|\D{1,40}\")[ :=,;|\t]+(\d.{0,20}?)[.,;]?", text)
    if whole_line:
        name, value = setting_named(whole_line[1]), size_in(whole_line[2])
        if name and name != "title" and value is not None:
            return [(name, value)], ""
    found = []
    for rows, columns, size, name, given in STATEMENT.findall(text):
        value = int(rows) * int(columns) if rows else whole_number(size or given)
        found.append(("start" if name.lower().startswith("start") else "squares", value or 0))
    return found, STATEMENT.sub("", text)
