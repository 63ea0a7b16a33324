"""Random boards come back from any spelling, and damaged files fail only with a GameError."""

import json
from random import Random

import pytest

import snl_core as snl
from snl_core.files.loading import opened

from ..support import SAMPLES, board_with
from .test_reading import JSON, TABLES, TYPED
from .test_workbooks import ROWS, parts_of, workbook, zipped

JUNK = [*(bytes([byte]) for byte in b"\0\xff\n\r\t \"',;:|#-.=[]{}<>09O"), b"to", b"9" * 5000]
JUNK += [word.encode() for word in ("snake", "from", "size", "null", "²", "٤", "→", "\\ud800")]


def random_board(random):
    squares = random.choice([16, 30, 100, 144, 2500])
    begins = random.sample(range(1, squares), random.randint(2, 9))
    jumps = {a: random.choice([b for b in range(squares + 1) if b != a]) for a in begins}
    return board_with(squares, jumps)


def kind(begin, end):
    return "ladder" if end > begin else "snake"


def cells(random, board):
    names = random.choice([("from", "to"), ("Start square", "End square"), ("TOP", "BOTTOM")])
    ends = (lambda *ends: sorted(ends, reverse=True)) if "TOP" in names else (lambda *ends: ends)
    rows = [["No.", "Type", *names, "Notes"]]
    for index, jump in enumerate(random.sample(list(board.jumps.items()), len(board.jumps)), 1):
        rows.append([index, kind(*jump), *ends(*jump), random.choice(["", "near 7", "a, b; c"])])
    order = random.sample(range(5), 5)
    return [["Year 7"], ["Squares", board.squares], [], *([row[i] for i in order] for row in rows)]


def as_table(random, board):
    separator, form = random.choice(",;\t|"), random.choice(["{}", "{}.0", " {} ", '"{}"'])
    return "\n".join(
        separator.join(form.format(cell) if isinstance(cell, int) else f'"{cell}"' for cell in row)
        for row in cells(random, board)
    )


def as_typed(random, board):
    forms = "{a},{b}|{a} {b}|{a}-{b}|{a} -> {b}|({a}, {b})|{k} from {a} to {b}|{k}: {b} <- {a}"
    form, lead = random.choice(forms.split("|")), random.choice(["", "- ", "{n}. "])
    between = "\n" if lead else random.choice(["\n", "\n\n", "; "])
    jumps = [
        (lead + form).format(n=n, a=a, b=b, k=kind(a, b))
        for n, (a, b) in enumerate(board.jumps.items(), 1)
    ]
    return f"{board.squares} squares\n{between.join(jumps)}"


def as_json(random, board):
    def records(jumps):
        return [{"end": b, "Start": str(a)} for a, b in jumps.items()]

    shape = random.choice([dict, lambda jumps: list(jumps.items()), records])
    both = {"Ladders": shape(board.ladders), "chutes": shape(board.snakes)}
    data = {"size": board.squares} | random.choice([both, {"jumps": shape(board.jumps)}])
    return random.choice([repr(data), json.dumps(data), json.dumps(data, indent=2)])


@pytest.mark.parametrize("spell", [as_table, as_typed, as_json])
def test_any_board_comes_back_from_text(spell):
    for random in map(Random, range(150)):
        board = random_board(random)
        text = spell(random, board).replace("\n", random.choice(["\n", "\r\n", "\r"]))
        found = opened(text.encode(random.choice(["utf-8", "utf-16", "utf-16-be"])), "mine")
        assert (found.board, found.warnings) == (board, ()), text


def test_any_board_comes_back_from_a_workbook():
    for random in map(Random, range(10)):
        board = random_board(random)
        assert opened(workbook(Board=cells(random, board)), "mine").board == board


def damaged(random, content):
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(content))
        junk = random.choice([b"", random.choice(JUNK), content[random.randint(0, at) : at]])
        content = content[:at] + junk + content[at + random.choice([0, 0, 1, 3, 9999]) :]
    return content


def outcome(content):
    try:
        return type(opened(content, "mine").board)
    except snl.GameError as error:
        assert str(error).startswith("mine: ")
        return snl.GameError


def test_damaged_text_gives_a_board_or_a_game_error():
    random = Random(1)
    samples = [text.encode() for text in TABLES + TYPED + JSON]
    samples += [(SAMPLES / "format-1.json").read_bytes()] * 10
    outcomes = {outcome(damaged(random, random.choice(samples))) for _ in range(1200)}
    assert outcomes == {snl.Board, snl.GameError}


def test_a_damaged_workbook_gives_a_board_or_a_game_error():
    random, whole = Random(1), workbook(Board=ROWS)
    parts = parts_of(whole)
    files = [damaged(random, whole) for _ in range(40)]
    files += [zipped(parts | {name: damaged(random, parts[name])}) for name in sorted(parts) * 8]
    assert set(map(outcome, files)) == {snl.Board, snl.GameError}
