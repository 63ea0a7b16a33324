"""Matrices as people really paste them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import snl_core as snl
from snl_core.files.chains import matrix_in
from snl_core.widgets.sheet import number

WEATHER = ["sun", "rain"]
PASTED = {
    "spreadsheet": ("0.8\t0.2\r\n0.6\t0.4\r\n", None),
    "spaces": ("  0.8   0.2\n\n  0.6   0.4", None),
    "commas": ("0.8,0.2\n0.6,0.4", None),
    "commas and spaces": ("0.8, 0.2\n0.6, 0.4", None),
    "decimal commas": ("0,8 0,2\n0,6 0,4", None),
    "decimal commas and semicolons": ("sep=;\n0,8;0,2\n0,6;0,4", None),
    "percentages": ("80 % 20 %\n60% 40%", None),
    "fractions": ("4/5 1 / 5\n⅗ 2/5", None),
    "python": ("T = [[0.8, 0.2], [0.6, 0.4]]", None),
    "numpy": ("np.array([[0.8, 0.2],\n       [0.6, 0.4]])", None),
    "printed numpy": ("[[0.8 0.2]\n [0.6 0.4]]", None),
    "calculator": ("[[.8,.2][.6,.4]]", None),
    "matlab": ("T = [0.8 0.2; 0.6 0.4]", None),
    "wolfram": ("{{0.8,0.2},{0.6,0.4}}", None),
    "latex": (r"$T = \begin{pmatrix} \frac{4}{5} & \frac15 \\ 0.6&0.4 \end{pmatrix}$", None),
    "tall brackets": ("    ⎡0.8 0.2⎤\nT = ⎣0.6 0.4⎦", None),
    "round brackets": ("(0.8 0.2)\n(0.6 0.4)", None),
    "one line from a PDF": ("0.8 0.2 0.6 0.4", None),
    "one column from a PDF": ("0.8\n0.2\n0.6\n0.4", None),
    "a code fence": ("```csv\n0.8,0.2\n0.6,0.4\n```", None),
    "a title": ("Table 3\n0.8 0.2\n0.6 0.4", None),
    "names all round": ("\tsun\train\nsun\t0.8\t0.2\nrain\t0.6\t0.4", WEATHER),
    "names on top": ("sun rain\n0.8 0.2\n0.6 0.4", WEATHER),
    "names at the side": ("sun,0.8,0.2\nrain,0.6,0.4", WEATHER),
    "names on the right": ("today\nsun rain\nT = [0.8 0.2] sun\n[0.6 0.4] rain", WEATHER),
    "columns in another order": (",Rain,Sun\nsun,0.2,0.8\nrain,0.4,0.6", WEATHER),
    "totals": (",sun,rain,Total\nsun,0.8,0.2,1\nrain,0.6,0.4,1\nTotal,1.4,0.6,2", WEATHER),
    "spare cells": ("\tsun\train\t\nsun\t0.8\t0.2\t\nrain\t0.6\t0.4\t\n\t\t\t", WEATHER),
    "markdown": (
        "| | to sun | to rain |\n|---|:-:|---|\n| **from sun** | 0.8 | 0.2 |\n| rain | .6 | .4 |",
        WEATHER,
    ),
    "numbered states": (",1,2\n1,0.8,0.2\n2,0.6,0.4", ["1", "2"]),
    "numbered with no corner": ("0 1\n0 0.8 0.2\n1 0.6 0.4", ["0", "1"]),
    "numbers in names": ("Shop 1 Shop 2\nShop 1 0.8 0.2\nShop 2 0.6 0.4", ["Shop 1", "Shop 2"]),
    "marks in names": ("B&B (old)\t0.8\t0.2\nM & S\t0.6\t0.4", ["B&B (old)", "M & S"]),
}


def values(cells):
    return [[float(number(cell)) for cell in row] for row in cells]


@pytest.mark.parametrize("name", PASTED)
def test_the_same_matrix_however_it_is_pasted(name):
    text, named = PASTED[name]
    names, cells = matrix_in(text)
    assert (names, values(cells)) == (named, [[0.8, 0.2], [0.6, 0.4]])


@pytest.mark.parametrize("zero", ["", "-", "·", "0"])
def test_a_gap_is_a_chance_of_zero(zero):
    names, cells = matrix_in("_\t3\t5\n3\t_\t2\n5\t2\t_".replace("_", zero))
    assert (names, values(cells)) == (None, [[0, 3, 5], [3, 0, 2], [5, 2, 0]])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no numbers"),
        ("sun rain", "no numbers"),
        ("0.2 0.3 0.5\n0.1 0.1 0.8", "square"),
        ("2 3 5\n1 1 8", "square"),
        ("0.8 0.2\n0.6 0.4\n0.5 0.5", "square"),
        ("0.8 0.2\n0.6", "square"),
        ("0.8 0.2\n0.6 O.4", "O.4"),
        ("0.2 0.3 0.5", "square"),
        ("a,#DIV/0!,1\nb,1,0", "“#DIV/0!” is not a number"),
        (",b,x\na,0.8,0.2\nb,0.6,0.4", "the columns are b and x"),
        ("0 " * 20_000, "limit"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_what_is_no_matrix_is_refused(text, why):
    with pytest.raises(snl.GameError, match=why):
        matrix_in(text)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*'012a.,;|/"[]&\t\t\n\n  ', "0.5", "Total"]), max_size=24))
def test_any_text_gives_a_square_or_a_reason(pieces):
    try:
        names, cells = matrix_in("".join(pieces))
    except snl.GameError as error:
        assert str(error)
    else:
        assert {*map(len, cells), len(names or cells)} == {len(cells)}


def test_an_unknown_in_a_square_matrix_is_named():
    with pytest.raises(snl.GameError, match="“z” is not a number.*put 0"):
        matrix_in("0.55 0.25 z\n0.2 0.6 0.1\n0.25 0.15 0.7")
