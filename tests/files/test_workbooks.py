"""Boards in .xlsx files."""

import sys
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

import snl_core as snl
from snl_core.files.loading import opened

BOARD = snl.Board(100, ladders={4: 14, 28: 84}, snakes={87: 24})
ROWS = [["From", "To"], [4, 14], [28.0, "84"], [87, 24]]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def parts_of(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def altered(old, new, rows=ROWS):
    parts = parts_of(workbook(Board=rows))
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def read(content):
    return opened(content, "mine").board


def test_a_sheet_is_read_wherever_its_table_is_and_whatever_the_file_is_called(tmp_path):
    path = tmp_path / "board.csv"
    rows = [[None, "Year 7 board"], [datetime(2024, 3, 12)], [], *([None, *row] for row in ROWS)]
    path.write_bytes(workbook(Notes=[["Ask Jo"]], Board=rows, Empty=[]))
    board = snl.load_board(path)
    assert (board, board.title) == (BOARD, "Year 7 board")


def test_ladders_and_snakes_may_have_a_sheet_each_but_two_boards_may_not():
    names = ["Top", "Bottom"]
    assert read(workbook(Ladders=[names, [14, 4], [84, 28]], Snakes=[names, [87, 24]])) == BOARD
    with pytest.raises(snl.GameError, match="'Old' and 'New' each hold jumps"):
        read(workbook(Old=ROWS, New=[[5, 15]]))


def test_a_formula_gives_its_value_and_is_never_passed_over():
    rows = [*ROWS[:3], [87, "=A4-63"]]
    unworked = parts_of(workbook(Board=rows))[SHEET].partition(b"</f>")[2].partition(b"</c>")[0]
    assert read(altered(b"</f>" + unworked, b"</f><v>24</v>", rows)) == BOARD
    with pytest.raises(snl.GameError, match="sheet 'Board', row 5: '=A2.1' is not a square"):
        read(workbook(Board=[*ROWS, ["=A2+1", "=B2+1"]]))


@pytest.mark.parametrize(
    "rows", [[[datetime(2024, 4, 14)], ["28-84"]], [ROWS[0], [datetime(1900, 1, 4), 14]]], ids=len
)
def test_a_jump_that_became_a_date_is_refused(rows):
    with pytest.raises(snl.GameError, match=r"sheet 'Board', row \d: .* a date"):
        read(workbook(Board=rows))


def test_wrong_dimensions_hide_no_rows():
    assert read(altered(b'ref="A1:B4"', b'ref="A1:A1"')) == BOARD


def test_other_office_files_are_refused_with_advice():
    for content in zipped({"content.xml": "<a/>"}), b"\xd0\xcf\x11\xe0\xa1\xb1":
        with pytest.raises(snl.GameError, match="[Ss]ave it as .xlsx"):
            read(content)
    with pytest.raises(snl.GameError, match="damaged"):
        read(workbook(Board=ROWS)[:-30])


def test_without_openpyxl_it_asks_for_csv(monkeypatch):
    content = workbook(Board=ROWS)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(snl.GameError, match="needs openpyxl.*CSV"):
        read(content)


@pytest.mark.parametrize(
    ("extra", "times", "limit"),
    [
        (b" ", 20_000_000, "20,000,000 bytes"),
        (b"<row/>", 50_000, "50,000 XML elements"),
        (b'<row r="1000000"><c><v>1</v></c></row>', 1, "25,000 lines"),
        (b'<row><c r="XFD9"/></row>', 20, "200,000 cells"),
    ],
    ids=["bytes", "elements", "rows", "cells"],
)
def test_limits_are_named(extra, times, limit):
    with pytest.raises(snl.TooLarge, match=f"limit of {limit}"):
        read(altered(b"</sheetData>", extra * times + b"</sheetData>"))
