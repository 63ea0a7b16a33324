"""Plots of what users bring: their own words, and their own sizes."""

import tracemalloc
import warnings
from io import BytesIO

import numpy as np
import pytest
from matplotlib.figure import Figure

import snl_core as snl
from snl_core import plots
from snl_core.plots._fonts import missing_font

GAME = snl.Game(snl.Board(12))
BORROWED = "\u2312 \U0001d49c"  # not in the usual font, but in another that comes with matplotlib
NOWHERE = "\U00018b00"  # Khitan
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture
def ax():
    return Figure((9, 4.2), layout="constrained").add_subplot()


def drawn(ax):
    ax.figure.savefig(BytesIO(), format="png")
    return ax


def key(ax):
    return [text.get_text() for text in drawn(ax).get_legend().get_texts()]


@pytest.mark.parametrize("values", [snl.solve(GAME), 3, ["high"] * 13], ids=range(3))
def test_a_board_says_what_it_can_be_coloured_by(values, ax):
    with pytest.raises(snl.GameError, match="solved.expected_turns"):
        plots.board(GAME, values, ax=ax)


def test_a_huge_matrix_is_drawn_in_blocks(ax):
    plots.matrix(np.identity(2), ax=Figure().add_subplot())  # so that imports are not counted
    solved = snl.solve(snl.Game(snl.Board(3_000)))
    tracemalloc.start()
    try:
        drawn(plots.matrix(solved, ax=ax))
        assert tracemalloc.get_traced_memory()[1] < 250e6  # the matrix itself takes 72 MB
    finally:
        tracemalloc.stop()
    blocks = ax.images[0].get_array()
    assert blocks.diagonal().min() == pytest.approx(1 / 6) and blocks.mask[100, 50]
    assert (ax.get_xlim(), ax.get_ylim()) == ((0, 3_001), (3_001, 0))


def test_dollars_and_underscores_are_text(ax):
    series = {"_mine": {1: 1, 2: 2}, "$x_$": {1: 2, 2: 3}}
    plots.curves(series, x="From $1_ to $2", y="$^$", title="$_$", ax=ax)
    assert key(ax) == list(series)


def test_a_board_whose_title_begins_with_an_underscore_stays_in_the_legend(ax):
    first, second = (snl.Game(snl.Board(n, title=f"_{n}")) for n in (9, 12))
    assert set(key(plots.lengths(snl.simulate(first, 9), snl.solve(second), ax=ax))) == {
        "_9, 9 simulated games",
        "_12, exact",
    }


@pytest.mark.parametrize("plot", [plots.lengths, plots.landings, plots.finished])
def test_a_long_label_stays_inside_the_plot(plot, ax):
    solved = snl.solve(GAME)
    drawn(plot(solved, solved, labels=["A very long name " * 30, "x" * 300], ax=ax))
    assert ax.get_legend().get_window_extent().width < ax.bbox.width > 0.8 * ax.figure.bbox.width


def test_an_installed_font_makes_up_for_the_usual_one(ax, tmp_path):
    chain = snl.Chain({BORROWED: {BORROWED: 1}})
    for plot in plots.diagram, plots.matrix, plots.heatmap:
        drawn(plot(chain, title=BORROWED, ax=Figure().add_subplot()))
    drawn(plots.shares({BORROWED: {1: 1}}, x=BORROWED, about=BORROWED, ax=ax))
    plots.printable(snl.Game(snl.Board(9, title=BORROWED)), tmp_path / "page.pdf")
    assert missing_font(BORROWED) == ""


def test_letters_in_no_font_get_a_message(tmp_path):
    with warnings.catch_warnings(record=True, action="always") as told:
        plots.printable(snl.Game(snl.Board(9, title=f"Our {NOWHERE}")), tmp_path / "page.pdf")
    assert str(told[0].message) == missing_font(NOWHERE)
    assert f"no font with '{NOWHERE}'" in missing_font(NOWHERE)
