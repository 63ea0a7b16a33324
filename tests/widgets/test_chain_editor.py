import json

import pytest
from matplotlib.figure import Figure

import snl_core as snl
from snl_core import plots
from snl_core.widgets.sheet import Sheet

from ..support import ask, scene, type_in

WEATHER = snl.Chain([[0.8, 0.2], [0.6, 0.4]], ["sun", "rain"])
NASTY = "<b>$5 & up$</b>"


def test_typing_gives_a_chain_and_its_answers():
    editor = snl.ChainEditor(views="answers")
    type_in(editor, [[NASTY, "5/6", "1/6"], ["six", "", "1"]])
    assert editor.chain.expected_steps[NASTY] == 6
    assert "6.00" in scene(editor)["answers"] and NASTY not in scene(editor)["answers"]


def test_a_faulty_table_is_kept_and_its_old_answers_are_hidden():
    editor = snl.ChainEditor(WEATHER, views="answers")
    assert "3/4 = 75%" in scene(editor)["answers"]
    type_in(editor, [["sun", "0.8", "0.3"], ["rain", "0.6", "0.4"]])
    assert "adds up to 1.1" in scene(editor)["error"] and scene(editor)["totals"][0] == "1.1 ✗"
    assert "answers" not in scene(editor)
    with pytest.raises(snl.GameError, match="'sun'"):
        _ = editor.chain


def test_a_removed_state_comes_back_with_undo():
    editor = snl.ChainEditor(WEATHER, views=())
    ask(editor, "type", sheet=scene(editor)["sheet"] | {"start": 1})
    ask(editor, "remove", state=0)
    assert scene(editor)["sheet"] == {"names": ["rain"], "cells": [["0.4"]], "start": 0}
    ask(editor, "undo")
    assert (editor.chain.states, editor.chain.start) == (("sun", "rain"), "rain")


def test_a_dozen_states_is_the_limit():
    editor = snl.ChainEditor(views=())
    for _ in range(10):
        ask(editor, "add")
    assert len(set(scene(editor)["sheet"]["names"])) == 12 and not scene(editor)["canAdd"]
    with pytest.raises(snl.TooLarge, match="limit of 12"):
        editor.chain = snl.Chain({n: {n: 1} for n in range(13)})


@pytest.mark.parametrize("row", [[1 / 3, 2 / 3], [2**-0.5, 1 - 2**-0.5], [1e-9, 1 - 1e-9]])
def test_any_floats_can_be_edited(row):
    chain = Sheet.of(snl.Chain([row, [0, 1]])).chain()
    assert [float(chance) for chance in chain.rows["0"].values()] == pytest.approx(row, rel=1e-6)


@pytest.mark.parametrize("saved", ["null", "[]", '{"names": ["a"], "cells": [], "start": 0}'])
def test_a_damaged_table_opens_blank(saved):
    assert Sheet.restored(json.loads(saved)) == Sheet.blank()


@pytest.mark.parametrize("plot", [plots.diagram, plots.heatmap, plots.matrix])
def test_a_states_name_stays_text_in_a_plot(plot):
    ax = plot(snl.Chain([[0, 1], [1, 0]], [r"$\oops$", "b"]), ax=Figure().add_subplot())
    ax.figure.draw_without_rendering()  # as mathematics, it would raise an error
    assert r"$\oops$" in [text.get_text() for text in [*ax.texts, *ax.get_xticklabels()]]


def test_the_plots_draw_a_chains_numbers():
    ax = plots.heatmap(WEATHER, up_to=1, start="rain", ax=Figure().add_subplot())
    assert ax.images[0].get_array().filled(0).tolist() == [[0, 1], [0.6, 0.4]]
    ax = plots.matrix(WEATHER, columns=True, ax=Figure().add_subplot())
    assert [text.get_text() for text in ax.texts][:4] == ["0.8", "0.6", "0.2", "0.4"]
    ax = plots.shares({"seen": {"a": 3, "b": 1}}, ax=Figure().add_subplot())
    assert [bar.get_height() for bar in ax.patches] == [0.75, 0.25]


def test_no_two_labels_overlap_with_a_dozen_states():
    names = [f"state {n}" for n in range(12)]
    steps = {a: {names[(n + k) % 12]: "1/3" for k in (0, 1, 5)} for n, a in enumerate(names)}
    ax = plots.diagram(snl.Chain(steps), ax=Figure((9, 9)).add_subplot())
    ax.figure.draw_without_rendering()
    boxes = [text.get_window_extent() for text in ax.texts if text.get_text()]
    assert len(boxes) == 12 + 36 and all(box.count_overlaps(boxes) == 1 for box in boxes)
