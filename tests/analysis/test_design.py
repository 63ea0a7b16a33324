"""Briefs, the search, and the printed page."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from pytest import approx

import snl_core as snl
from snl_core import Board, Brief, Die, Game, plots
from snl_core.analysis.design.looks import added_clutter, clutter
from snl_core.analysis.layout import centre
from snl_core.analysis.placements import Placements

from ..benchmarks.design import BRIEFS
from ..support import BOARDS, classic, finite_games, small

SMALL = Brief(squares=36, snakes=3, ladders=3, mean_turns=(11, 13))


@pytest.mark.parametrize("name", BRIEFS)
def test_each_benchmark_brief_is_met(name):
    brief = BRIEFS[name]
    design = snl.design_game(brief, seed=1)
    solved, board = snl.solve(design.game, exact=True), design.game.board
    assert design.met and brief.mean_turns[0] <= solved.turns.mean <= brief.mean_turns[1]
    if name.startswith("steady"):
        assert (board.squares, len(board.snakes), len(board.ladders)) == (100, 8, 8)
        assert solved.turns.std <= 10
        assert 2.5 <= solved.ladders_per_game <= 3.5 and 1.5 <= solved.snakes_per_game <= 2.5
    if name.startswith("IBM"):
        assert f"{float(solved.turns.mean):.6f}" == "66.978705" and len(board.jumps) <= 10
    if brief.playable:
        assert len({*board.jumps, *board.jumps.values()}) == 2 * len(board.jumps)
        for begin, end in board.jumps.items():
            assert centre(board, begin)[1] != centre(board, end)[1] and solved.landings[begin] > 0


def test_the_same_seed_gives_the_same_game():
    one, again, other = (snl.design_game(SMALL, seed=seed, budget=15).game for seed in (1, 1, 2))
    assert one == again != other


def test_tidying_makes_a_tidier_board():
    seen = []
    design = snl.design_game(SMALL, seed=1, watch=seen.append)
    first_met = next(game for game in seen if SMALL.check(game).met)
    assert clutter(design.game.board) < clutter(first_met.board)


def test_a_crossing_counts_as_clutter():
    crossing, apart = added_clutter(Board(100, ladders={5: 96}), np.array([[21, 51], [10, 91]]))
    assert crossing > 1 > apart


def test_locked_jumps_stay_while_the_size_and_rules_apply():
    rules = snl.Rules(finish="bounce", restart_on_triple=6, roll_again_on=6)
    mine = Board(30, ladders={3: 20}, snakes={25: 7, 9: 8})
    brief = Brief(board=mine, locked=[3, 25], squares=(10, 40), rules=rules, mean_turns=(14, 16))
    design = snl.design_game(brief, seed=1, budget=40)
    assert design.met and design.game.rules == rules
    assert (design.game.board.jumps[3], design.game.board.jumps[25]) == (20, 7)


def test_the_slowest_tenth_and_a_table_of_players():
    brief = Brief(
        squares=49, snakes=4, ladders=4, players=3, total_turns=(34, 36), nine_in_ten_within=22
    )
    game = snl.design_game(brief, seed=1, budget=60).game
    assert 34 <= snl.race(game, 3).total_turns.mean <= 36 and snl.solve(game).turns.cdf(22) >= 0.9


def test_a_brief_out_of_reach_gives_the_nearest_game_and_says_so():
    design = snl.design_game(
        Brief(squares=(2, 16), jumps=0, die=Die({1: 1}), mean_turns=(50, 60)), seed=1
    )
    assert not design.met and design.game.board.squares == 16 and len(design.history) < 1000
    assert "<td>50 to 60</td><td>16.00</td><td>MISSED</td>" in design._repr_html_()


def test_a_near_miss_is_shown_with_enough_decimals():
    card = Brief(mean_turns=(35.82, 35.834), playable=False).check(classic())
    assert card.scores[0].written() == ("35.82 to 35.834", "35.835")


def test_an_interrupt_keeps_the_best_so_far():
    seen = []

    def interrupt(game):
        seen.append(game)
        raise KeyboardInterrupt

    design = snl.design_game(SMALL, seed=1, watch=interrupt)
    assert design.interrupted and [design.game] == seen


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"mean_turns": (30, 20)}, "lower one first"),
        ({"mean_turns": 25}, "takes a range"),
        ({"std_turns": (0, float("nan"))}, "must be numbers"),
        ({"snakes": 8, "ladders": 8, "jumps": 10}, "cannot add up"),
        ({"snakes": 1, "ladders": 1, "jumps": (3, 5)}, "cannot add up"),
        ({"squares": 16, "jumps": 9}, "do not fit"),
        ({"snakes": 0, "snakes_per_game": (1, 2)}, "room for none"),
        ({"mean_turns": (0, 0.5)}, "at least 1 turn"),
        ({"mean_turns": (10, 12), "total_turns": (30, 40)}, "2 players cannot"),
        (
            {"mean_turns": (30, 31), "std_turns": (0, 3), "nine_in_ten_within": 20},
            "nine games in ten",
        ),
        ({"locked": [5]}, "no jump begins on locked square 5"),
        ({"board": BOARDS["classic"], "locked": [56]}, "56→53 stays within a row"),
        ({"board": BOARDS["classic"], "locked": [87], "snakes": 0}, "locks more"),
        ({"die": Die.fair(2), "faces": (4, 8)}, "number of faces"),
        ({"squares": 10_000}, "limit of 400"),
    ],
)
def test_a_senseless_brief_is_refused_at_once(fields, why):
    with pytest.raises(snl.GameError, match=why):
        Brief(**fields)


@given(finite_games(most=7))
def test_priced_mean_squares_agree_with_a_fresh_solve(game):
    game = Game(game.board, game.die)
    try:
        _, table = Placements(snl.solve(game)).mean_square()
    except snl.EndlessGame:
        return
    for (begin, end), value in np.ndenumerate(table):
        legal = (
            begin not in (0, end, game.board.squares, *game.board.jumps)
            and end in game.board.places
        )
        if legal and not np.isnan(value):
            turns = snl.solve(replace(game, board=game.board.with_jump(begin, end))).turns
            assert value == approx(turns.std**2 + turns.mean**2, rel=1e-7)


@pytest.mark.parametrize(("paper", "points"), [("A4", (595.3, 841.9)), ("Letter", (612, 792))])
def test_a_page_has_its_papers_size(tmp_path, paper, points):
    plots.printable(small("single-snake"), tmp_path / "game.svg", paper=paper)
    box = ElementTree.parse(tmp_path / "game.svg").getroot().get("viewBox").split()
    assert (float(box[2]), float(box[3])) == approx(points, abs=0.1)
    with pytest.raises(snl.GameError, match="already exists"):
        plots.printable(classic(), tmp_path / "game.svg")


def test_a_page_has_the_title_the_rules_the_length_and_a_true_spinner():
    title = r"<b>$\oops & up$</b>"
    board = Board(4, snakes={3: 1}, start=1, title=title)
    sheet = plots.page(Game(board, Die({1: 1, 2: 3}), snl.Rules(finish="bounce")))
    sheet.draw_without_rendering()
    assert sheet.texts[0].get_text() == title and "bounces back" in sheet.texts[1].get_text()
    wedges = [shape for shape in sheet.axes[1].patches if hasattr(shape, "theta1")]
    assert [wedge.theta2 - wedge.theta1 for wedge in wedges] == [90, 270]
    ordinary = plots.page(classic())
    assert len(ordinary.axes) == 1 and "35.8 turns" in ordinary.texts[1].get_text()
