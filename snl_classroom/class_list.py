"""A teacher's list of students: typed, or in a table with whatever else the school records."""

import re
import unicodedata

from snl_core.basics.errors import GameError
from snl_core.basics.text import listed
from snl_core.files.reading import WORKBOOK, text_of
from snl_core.files.reading.cells import Row, rows_in
from snl_core.files.reading.words import quoted, words
from snl_core.files.reading.workbook import sheets_in

HEADINGS = {
    "name": "name,names,full name,display name,student,students,pupil,pupils,نام و نام خانوادگی",
    "forename": "forename,forenames,first name,firstname,first,given name,نام",
    "surname": "surname,last name,lastname,last,family name,نام خانوادگی",
    "number": "number,no,id",
}
MEANINGS = {said: meaning for meaning, names in HEADINGS.items() for said in names.split(",")}
WHOSE = re.compile(r"^(?:student|pupil|learner|legal) ")
NUMBERING = re.compile(r"^(?:[-*•] |\(?\d{1,3} ?[-.):] ?)(?=[^\W\d])")
ADVICE = (
    "Put one name on each line, with no comma. Or make the first line name the columns, as in "
    "'Surname, Forename' or 'Name, Form'."
)


def names_in(content: bytes) -> list[str]:
    """
    >>> names_in(b"Surname;Forename;Form\\nLovelace;Ada;7B"), names_in(b"1. Ada\\n2. Bo")
    (['Ada Lovelace'], ['Ada', 'Bo'])
    """
    sheets = sheets_in(content) if content.startswith(WORKBOOK) else {"": rows_in(text_of(content))}
    if len(filled := [repr(name) for name, rows in sheets.items() if rows]) > 1:
        raise GameError(f"The sheets {listed(filled)} are all in use. Give the class its own file.")
    rows = [
        row
        for rows in sheets.values()
        for row in rows
        if not re.fullmatch(r"[-=:|+ ]+|```\w*", row.text)
    ]
    top = next((at for at, row in enumerate(rows[:10]) if _name_columns(row)), None)
    if top is None:
        names = [_name(row, _unnumbered(row, at)) for at, row in enumerate(rows, 1)]
    else:  # what is above the header is a title
        header, columns = rows[top], _name_columns(rows[top])
        below = [row for row in rows[top:] if row.cells != header.cells]
        names = [_name(row, _under(header, columns, row)) for row in below]
    if not names:
        raise GameError("There are no names in it. Put one on each line.")
    return names


def _name_columns(row: Row) -> list[int]:
    """If this is a header, the columns that make up a name, forename first."""
    meanings = [MEANINGS.get(WHOSE.sub("", " ".join(words(cell)))) for cell in row.cells]
    for parts in "forename surname", "name surname", "name", "forename", "surname", "number":
        if set(parts.split()) <= set(meanings):
            columns = [meanings.index(part) for part in parts.split()]
            alone = parts != "number" or sum(map(bool, row.cells)) == 1
            # "Student 1" is a student, and a number is the name only if there is nothing else.
            numbered = any(re.search(r"\d", row.cells[at]) for at in columns)
            return columns if alone and not numbered else []
    return []


def _under(header: Row, columns: list[int], row: Row) -> list[str]:
    beyond = [cell for cell in row.cells[len(header.cells) :] if cell]
    return [" ".join(row.cells[at] for at in columns if at < len(row.cells)).strip(), *beyond]


def _unnumbered(row: Row, position: int) -> list[str]:
    first, *others = [cell for cell in row.cells if cell] or [""]
    if others and first.rstrip(".)").isdecimal():
        return others
    return [first.removeprefix(f"{position} "), *others]


def _name(row: Row, cells: list[str]) -> str:
    name = NUMBERING.sub("", cells[0])
    if cells[1:] or not name or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise GameError(f"{row.place}: {quoted(row.text)} is not a single name. {ADVICE}")
    return name
