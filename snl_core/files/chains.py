"""A matrix as people paste it: from a spreadsheet, a textbook, LaTeX or a program."""

import csv
import re
from itertools import pairwise
from math import isqrt

from ..basics.errors import GameError, whole
from ..basics.numerals import readings
from ..basics.text import count, listed, shortened

Cells = list[list[str]]

MAX_CHARACTERS = 20_000
NOTATION = [  # each is rewritten as plain rows of cells
    (r"\\(begin|end)\{\w+\*?\}(\{[lcr|]+\})?|\\(left|right|hline)|\$", ""),
    (r"\\[dt]?frac\{?(\d+?)\}?(?:\{(\d+)\}|(\d))", r"\1/\2\3"),
    (r"\\\\", "\n"),
    (r"(?<![^\W\d] )(?<![^\W\d])&|&(?! ?[^\W\d])", "\t"),
    (r"(?m)^ *\w{1,20} *= *|\b(np\.)?(array|Matrix|matrix)(?=\()", ""),
    (r"[\]}] *,?\s*[\[{]", "\n"),
    (r"(?<=\d) */ *(?=\d)", "/"),
    (r"(?<=\d) %", "%"),
    (r"[\[\]{}⎛-⎭]|\((?![^\W\d])|(?<![^\W\d])\)", " "),
    (r"(?m)^[-:|+ ]*--[-:|+ ]*$|^sep=.$|^```\w*$", ""),
]
NOTHING = "", "-", "–", "—", "·", "."  # ways to write a chance of 0
TOTAL = re.compile(r"((row|column|grand) )?(totals?|sums?)", re.IGNORECASE)


def matrix_in(text: str) -> tuple[list[str] | None, Cells]:
    """The states' names, if it gives them, and a square of numbers as they were written.

    >>> matrix_in("T = [0.8 0.1; 0.2 0.9]")
    (None, [['0.8', '0.1'], ['0.2', '0.9']])
    >>> matrix_in(",dry,wet\\ndry,633,204\\nwet,204,419")
    (['dry', 'wet'], [['633', '204'], ['204', '419']])
    """
    whole(len(text), "The number of characters in a matrix", limit=MAX_CHARACTERS)
    rows = _without_totals(_rows(text))
    if not any(readings(cell) for row in rows for cell in row):
        raise GameError("There are no numbers in that. Copy the whole matrix, and paste it again.")
    flat = [cell for row in rows for cell in row]
    if min(len(rows), max(map(len, rows))) == 1 and (size := isqrt(len(flat))) ** 2 == len(flat):
        rows = [flat[at : at + size] for at in range(0, len(flat), size)]  # as a PDF gives it
    first = next(at for at, row in enumerate(rows) if not _is_heading(row, rows[at + 1 :]))
    body = rows[first:]
    side, cells = zip(*(_split(row, len(body)) for row in body), strict=True)
    top = [cell for cell in rows[first - 1] if cell][-len(body) :] if first else []
    return _named(top, list(side), list(cells))


def _rows(text: str) -> Cells:
    for pattern, plain in NOTATION:
        text = re.sub(pattern, plain, text.replace("\r\n", "\n"))
    lines = [line.strip(" ") for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = lines[0].split(";")
    spaced = any(re.search(r"\d%? +[\d.]", line) for line in lines)  # so any comma is in a number
    marks = "\t|;" if spaced else "\t|;,"
    separator = next((mark for mark in marks if mark in "".join(lines)), " ")
    if separator == "|":
        lines = [line.removeprefix("|").removesuffix("|").replace("*", "") for line in lines]
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return [[" ".join(cell.split()) for cell in row] for row in rows if any(map(str.strip, row))]


def _without_totals(rows: Cells) -> Cells:
    if rows and TOTAL.fullmatch(rows[-1][0]):
        rows = rows[:-1]
    headed = next((at for at, row in enumerate(rows) if TOTAL.fullmatch(row[-1])), len(rows))
    return [*rows[:headed], *(row[:-1] for row in rows[headed:])]


def _is_number(cell: str) -> bool:
    return cell in NOTHING or bool(readings(cell))


def _is_heading(row: list[str], below: Cells) -> bool:
    """A title, or the names along the top. Numbers can be names, as in 1, 2, 3."""
    if len(below) < 2:
        return False
    names = row[-len(below) :]
    if names == [other[0] for other in below] and all(map(str.isdecimal, names)):
        corner = row[: -len(below)]
        return not all(map(_is_number, corner)) or (not any(corner) and _in_order(names))
    numbers = [cell for cell in row if readings(cell)]
    # A number in a title, such as "Table 3", is a whole one, and has a word before it.
    titled = all(a and not _is_number(a) for a, b in pairwise(["", *row]) if b in numbers)
    return not numbers or (titled and all(map(str.isdecimal, numbers)) and row[-1] != "")


def _in_order(names: list[str]) -> bool:
    return names in ([str(first + n) for n in range(len(names))] for first in (0, 1))


def _split(row: list[str], size: int) -> tuple[str, list[str]]:
    """A row's name, which may stand on either side, and its numbers."""
    while len(row) > size and not row[-1] and sum(map(_is_number, row)) > size:
        row = row[:-1]
    for name, numbers in (row[:-size], row[-size:]), (row[size:], row[:size]):
        a_chance_too_many = any(readings(cell) and not cell.isdecimal() for cell in name)
        if len(numbers) == size and all(map(_is_number, numbers)) and not a_chance_too_many:
            return " ".join(name).strip(), ["" if cell in NOTHING else cell for cell in numbers]
    among_numbers = row[1:] if len(row) == size else row[1:-1] if len(row) == size + 1 else []
    for cell in among_numbers:
        if not _is_number(cell):
            raise GameError(
                f"“{shortened(cell, 20)}” is not a number. Mend it, or put 0 for an unknown, "
                "and paste again."
            )
    raise GameError(
        f"This has {count(size, 'row')}, so each needs {count(size, 'number')}, "
        f"but one is “{shortened(' '.join(row), 60)}”. A transition matrix is square."
    )


def _named(top: list[str], side: list[str], cells: Cells) -> tuple[list[str] | None, Cells]:
    """Where both are named, the columns are put in the order of the rows."""
    if any(side) and (not all(side) or (top != side and any(map(readings, side)))):
        raise GameError(
            "The rows have more numbers than there are rows, or only some have names. "
            "A transition matrix is square. Leave out any totals, and paste it again."
        )
    top, side = ([re.sub(r"(?i)^(from|to) +", "", n) for n in names] for names in (top, side))
    if not any(side):
        titled = len({*map(str.isdecimal, top)}) > 1  # such as "Table 3"
        return None if titled or len(top) != len(cells) else top, cells
    across, down = ([name.casefold() for name in names] for names in (top, side))
    if sorted(across) == sorted(down) and len(set(down)) == len(down):
        return side, [[row[across.index(name)] for name in down] for row in cells]
    misplaced = any(name in down and down[at] != name for at, name in enumerate(across))
    if misplaced and not any(" " in name for name in down):
        raise GameError(f"The rows are {listed(side)}, but the columns are {listed(top)}.")
    return side, cells
