"""The sliders' callbacks, which nbval never fires."""

from pytest import approx

import snl_core as snl

from ..support import small


def test_a_slider_moves_the_jump_and_every_answer():
    controls = snl.Controls(small("single-ladder"))
    before = controls._charts.value, controls._board.value
    controls._begin.value = 10  # past its own top, so now a snake
    controls._end.value = 2
    controls._begin.value = 9
    assert controls.game == small("single-snake")
    assert "19.50 turns" in controls._headline.value and "19.50" in repr(controls)
    assert controls._charts.value != before[0] and controls._board.value != before[1]
    assert controls._live.image.get_array()[1, :3].filled(0).tolist() == [0, 0.5, 0.5]
    assert controls._live.mean.get_xdata()[0] == approx(19.497819767)


def test_the_die_can_be_loaded_and_resized():
    controls = snl.Controls(small("no-snakes"))
    controls._sliders[2].value = 0
    assert "15.00 turns" in controls._headline.value
    controls._faces.value = 3
    assert controls.game.die == snl.Die({1: 1, 3: 1}) and len(controls._weights.children) == 3


def test_a_bad_setting_keeps_the_last_good_picture():
    controls = snl.Controls(small("single-snake"))
    picture = controls._charts.value
    controls._end.value = 9
    assert "different squares" in controls._message.value
    assert (controls.game, controls._charts.value) == (small("single-snake"), picture)
    controls._end.value = 8
    assert "⚠" not in controls._message.value


def test_an_endless_game_shows_no_figure_from_the_last_one():
    controls = snl.Controls(small("single-snake"))
    controls._end.value = 1
    controls.game = snl.Game(controls.game.board, snl.Die({2: 1}))
    assert "trapped on squares 1, 3, 5 and 7" in controls._message.value
    assert "Never ends" in controls._headline.value and "Mean" not in controls._headline.value
    assert controls._charts.layout.visibility == "hidden"
    controls._reset.click()
    assert "Mean: 19.50" in controls._headline.value and not controls._charts.layout.visibility


def test_jumps_can_be_added_chosen_removed_and_reset():
    controls = snl.Controls(small("single-ladder"))
    controls._add.click()
    assert controls.game.board.jumps == {2: 9, 8: 11} and controls._begin.value == 8
    controls._jump.value = 2
    assert (controls._begin.value, controls._end.value) == (2, 9)
    controls._remove.click()
    assert controls.game.board.jumps == {8: 11}
    controls._reset.click()
    assert controls.game == small("single-ladder")


def test_controls_and_an_explorer_can_share_a_game():
    explorer = snl.Explorer(small("single-ladder"))
    controls = snl.Controls(explorer)
    controls._end.value = 12
    assert explorer._scene["game"]["jumps"] == [(2, 12)]
    explorer.game = small("single-snake")
    assert (controls._begin.value, controls._end.value) == (9, 2)


def test_sliders_beside_an_explorer_are_made_once():
    explorer = snl.Explorer(small("single-ladder"))
    both, listeners = explorer.with_sliders(), len(explorer._state.listeners)
    for shown in True, False, True, False, True:
        both._toggle.value = shown
        assert (both._sliders in both.children) == shown
    assert len(explorer._state.listeners) == listeners + 1
    both._sliders._remove.click()
    assert both.game == explorer.game == small("no-snakes") and "10.22" in repr(both)
    both._sliders._remove.click()
    assert "no jump to remove" in both._sliders._message.value


def test_there_is_a_picture_for_readers_with_no_kernel():
    assert snl.Controls(small("no-snakes"))._repr_mimebundle_()["image/png"].startswith(b"\x89PNG")
