"""Text cut into rows of cells, at whichever separator it uses."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...basics.numerals import whole_number
from .draft import Place
from .header import header
from .limits import within_limit

SEPARATORS = "\t;,|"
SPACINGS = r"\s{2,}", r"\s*:\s*", r"\s+"  # tried only where they reveal a header
SAMPLE = 60  # lines, from which the separator is chosen
DECIMAL = re.compile(r"(\d+),(\d\d?)")
TWO_SQUARES = re.compile(r"(?:[^\W\d]++\W++)?\d++\W++\d")


class Row(NamedTuple):
    place: Place
    cells: tuple[str, ...]
    text: str  # for a row that turns out to be a line of words

    @classmethod
    def of(cls, place: Place, cells: Sequence[str], separator: str = ", ") -> "Row":
        filled = [at for at, cell in enumerate(cells) if cell.strip()]
        text = separator.join(cells[filled[0] : filled[-1] + 1]) if filled else ""
        return cls(place, tuple(" ".join(cell.split()) for cell in cells), text.strip())


def rows_in(text: str) -> list[Row]:
    """The rows that are not blank."""
    lines = text.split("\n")
    within_limit(len(lines), "lines")
    if stated := re.fullmatch(r'"?sep=([^\w"])"?[,;\s]*', lines[0], re.IGNORECASE):
        lines[0], separator = "", stated[1]
    else:
        separator = _separator([line[:500] for line in islice(filter(str.strip, lines), SAMPLE)])
    rows = [row for row in _cut(lines, separator, stated=bool(stated)) if row.text]
    return _with_decimal_points(rows) if separator in "\t;|" else rows


def _separator(lines: list[str]) -> str:
    """The one that puts numbers under a header, or else the one on the most lines."""
    for separator in *SEPARATORS, *SPACINGS:
        rows = list(_cut(lines, separator))
        for index, row in enumerate(rows):
            for first, second, *_ in header(row.cells)[:1]:
                for _, cells, _ in rows[index + 1 : index + 4]:
                    fits = separator in SEPARATORS or len(cells) == len(row.cells)
                    ends = cells[first.at : first.at + 1] + cells[second.at : second.at + 1]
                    if fits and len(ends) == 2 and None not in map(whole_number, ends):
                        return separator
    return max(SEPARATORS, key=lambda separator: sum(separator in line for line in lines))


def _cut(lines: list[str], separator: str, stated: bool = False) -> Iterator[Row]:
    if separator in SPACINGS and not stated:
        for line, text in enumerate(lines, 1):
            cells = re.split(separator, re.sub(r"\s{3,}", "  ", text.strip()))
            yield Row.of(Place(line), [cell.strip('"') for cell in cells])._replace(
                text=text.strip()
            )
        return
    if separator == "|":
        lines = [line.strip().removeprefix("|").replace("*", "") for line in lines]  # Markdown
    for line, cells in _records(lines, separator):
        row = Row.of(Place(line), [re.sub(r"^(['‘“])(.*)['’”]$", r"\2", c.strip()) for c in cells])
        yield row._replace(text=Row.of(row.place, cells, separator).text)


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record and its first line. A stray quotation mark must not swallow the lines below."""
    index = 0
    while index < len(lines):
        cells, used = lines[index].split(separator), 1
        if '"' in lines[index]:
            following = (f"{line}\n" for line in lines[index : index + 10])
            reader = csv.reader(following, delimiter=separator, strict=True, skipinitialspace=True)
            try:
                quoted = next(reader)
            except csv.Error:
                cells = [cell.strip().strip('"') for cell in cells]
            else:
                swallowed = lines[index + 1 : index + reader.line_num]
                if not any(map(TWO_SQUARES.match, swallowed)):
                    cells, used = quoted, reader.line_num
        yield index + 1, cells
        index += used


def _with_decimal_points(rows: list[Row]) -> list[Row]:
    """Where "28,0;84" is one jump. In "4,14; 28,84" there are two, and nothing is changed."""
    cells = [cell for row in rows for cell in row.cells]
    fractions = [int(match[2]) for cell in cells if (match := DECIMAL.fullmatch(cell))]
    if not fractions or (any(fractions) and not any(cell.isdecimal() for cell in cells)):
        return rows
    return [
        Row.of(row.place, [DECIMAL.sub(r"\1.\2", cell) for cell in row.cells])
        if any(map(DECIMAL.fullmatch, row.cells)) and sum(map(bool, row.cells)) > 1
        else row
        for row in rows
    ]
