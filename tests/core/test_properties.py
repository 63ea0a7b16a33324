"""What must hold in every game, tried on seeded random ones."""

import math
from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from pytest import approx

import snl_core as snl

from ..support import finite_games, games


@given(finite_games())
def test_rows_add_up_to_one(game):
    solved = snl.solve(game)
    assert np.asarray(solved.matrix).sum(axis=1) == approx(1)
    assert solved.positions(up_to=12).sum(axis=1) == approx(1)
    exact = np.asarray(snl.solve(game, exact=True).matrix, dtype=object)
    assert all(sum(row) == 1 for row in exact)


@given(finite_games())
def test_visits_add_up_to_mean_rolls(game):
    solved, played = snl.solve(game, exact=True), snl.simulate(game, games=50, seed=1)
    assert sum(solved.visits.values()) == solved.rolls.mean
    assert sum(played.visits.values()) == approx(played.rolls.mean)


@given(finite_games())
def test_exact_agrees_with_float(game):
    exact, rounded = snl.solve(game, exact=True), snl.solve(game)
    assert rounded.turns.mean == approx(float(exact.turns.mean), rel=1e-12)
    assert rounded.turns.std == approx(exact.turns.std, abs=1e-6)
    for name in "landings", "visits", "expected_turns":
        expected = {square: float(value) for square, value in getattr(exact, name).items()}
        assert dict(getattr(rounded, name)) == approx(expected, rel=1e-11)


@given(finite_games())
def test_the_textbook_formulas_agree(game):
    solved = snl.solve(game)
    Q, N = np.asarray(solved.Q), np.asarray(solved.fundamental)
    assert (np.identity(len(Q)) - Q) @ N == approx(np.identity(len(Q)), abs=1e-7)
    assert approx(1) == N @ solved.R
    for label, turns in zip(solved.Q.labels, N.sum(axis=1), strict=True):
        if getattr(label, "streak", 0) == 0:
            assert turns == approx(solved.expected_turns[getattr(label, "square", label)])


@given(finite_games())
def test_a_distribution_agrees_with_its_own_figures(game):
    solved = snl.solve(game)
    assert solved.positions(up_to=9)[:, -1] == approx(solved.turns.cdf(range(10)))
    for length in solved.turns, solved.rolls:
        n = np.arange(2 * length.quantile(1 - 1e-7))
        pmf = length.pmf(n)
        assert n @ pmf == approx(length.mean)
        assert (n - length.mean) ** 2 @ pmf == approx(length.std**2, rel=1e-6, abs=1e-9)
        assert np.flatnonzero(pmf)[0] == length.min
        assert pmf[length.mode] == approx(pmf.max(), rel=1e-11)
        assert length.cdf(length.median - 1) < 0.5 <= length.cdf(length.median) + 1e-12


@given(finite_games())
def test_the_simulator_agrees_with_the_solver(game):
    solved, played = snl.solve(game), snl.simulate(game, games=3000, seed=1)
    for name in "turns", "rolls":
        true = getattr(solved, name)
        margin = 4.5 * true.std / math.sqrt(3000) + 1e-9
        assert getattr(played, name).mean == approx(true.mean, abs=margin)
    assert played.positions(up_to=6) == approx(solved.positions(up_to=6), abs=0.04)
    for name in "snakes", "ladders", "restarts":
        each = getattr(played.each_game, name)
        assert getattr(played, f"{name}_per_game") == approx(each.mean())
        margin = 4.5 * each.std() / math.sqrt(3000) + 0.003
        assert getattr(solved, f"{name}_per_game") == approx(each.mean(), abs=margin)


@given(games())
def test_the_chance_of_finishing_agrees_with_the_shortest_game(game):
    try:
        fewest = snl.solve(game).rolls.min
    except snl.EndlessGame as endless:
        assert 0 <= endless.finish_probability < 1 and endless.squares
        assert (snl.shortest_game(game) is None) == (endless.finish_probability == 0)
    else:
        assert len(snl.shortest_game(game)) == fewest


@given(finite_games())
def test_a_race_of_one_is_the_game(game):
    turns, alone = snl.solve(game).turns, snl.race(game, players=1)
    assert (alone.rounds.mean, alone.total_turns.mean) == approx((turns.mean, turns.mean))
    assert (alone.rounds.median, alone.rounds.min) == (turns.median, turns.min)
    assert sum(snl.race(game, players=3).win_chances) == approx(1)


@settings(max_examples=150)
@given(finite_games(most=8))
def test_every_jump_effect_agrees_with_a_fresh_solve(game):
    before, table = snl.solve(game).turns.mean, np.asarray(snl.jump_effects(game))
    for (begin, end), effect in np.ndenumerate(table):
        try:
            changed = replace(game, board=game.board.with_jump(begin, end))
            expected = snl.solve(changed).turns.mean - before
        except snl.EndlessGame:
            expected = math.inf
        except snl.GameError:
            expected = math.nan
        assert effect == approx(expected, abs=1e-8, nan_ok=True), (begin, end)
