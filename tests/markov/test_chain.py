"""Chains whose answers are known in closed form, or from textbooks."""

import io
import math
import pickle
from collections import Counter
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

import snl_core as snl

from ..support import classic, finite_games, small

HALF = F(1, 2)
# The weather in the Land of Oz, a textbook example due to Kemeny, Snell and Thompson.
OZ = snl.Chain([["1/2", "1/4", "1/4"], ["1/2", 0, "1/2"], ["1/4", "1/4", "1/2"]], ["R", "N", "S"])
WEATHER = {"sun": {"sun": 0.9, "rain": 0.1}, "rain": {"sun": 0.5, "rain": 0.5}}


def ruin(goal, p):
    bets = {n: {n + 1: p, n - 1: 1 - p} for n in range(1, goal)}
    return snl.Chain({0: {0: 1}, **bets, goal: {goal: 1}})


@st.composite
def chains(draw):
    size = draw(st.integers(1, 7))
    row = st.dictionaries(st.integers(0, size - 1), st.integers(1, 5), min_size=1, max_size=3)
    rows = [draw(row) for _ in range(size)]
    return snl.Chain(
        {a: {b: F(w, sum(row.values())) for b, w in row.items()} for a, row in enumerate(rows)}
    )


def test_the_land_of_oz():
    assert OZ.after(2) == {"R": F(7, 16), "N": F(3, 16), "S": F(3, 8)}
    assert OZ.steady_state == {"R": F(2, 5), "N": F(1, 5), "S": F(2, 5)}
    assert OZ.matrix["N", "S"] == HALF and OZ.absorbing == ()


@pytest.mark.parametrize("steps", [0, 1, 7, 6_000, 10**30])
def test_two_states_in_closed_form(steps):
    assert snl.Chain(WEATHER).after(steps)["sun"] == approx(5 / 6 + 0.4**steps / 6, rel=1e-12)


def test_counters_move_as_chances_do():
    chain = snl.Chain(WEATHER, start="rain")
    assert chain.after(1, start={"sun": 100, "rain": 20}) == approx({"sun": 100, "rain": 20})
    assert chain.after(1, start=[0.5, 0.5]) == approx({"sun": 0.7, "rain": 0.3})
    assert chain.positions(1).tolist() == [[0, 1], [0.5, 0.5]]


def test_a_fair_gambler():
    chain = ruin(10, HALF)
    assert chain.expected_steps == {n: n * (10 - n) for n in range(11)}
    assert chain.ends_in == {n: {0: 1 - F(n, 10), 10: F(n, 10)} for n in range(11)}
    assert chain.steps_from(1).pmf([1, 2, 3, 5]).tolist() == [1 / 2, 0, 1 / 8, 2 / 32]
    assert chain.steps_from(0).mean == 0


def test_a_hopeless_gambler_keeps_every_digit():
    assert ruin(300, 1 / 3).ends_in[1][300] == approx(1 / (2**300 - 1), rel=1e-9, abs=0)


def test_ehrenfests_urn_is_periodic_yet_has_a_steady_state():
    moves = {n: {n - 1: F(n, 8), n + 1: F(8 - n, 8)} for n in range(1, 8)}
    urn = snl.Chain({0: {1: 1}, **moves, 8: {7: 1}})
    assert urn.steady_state == {n: F(math.comb(8, n), 256) for n in range(9)}
    assert urn.after(101)[4] == 0


@pytest.mark.parametrize("balls", [1_024, 1_100, 4_000])
def test_a_large_urn_in_floats(balls):
    moves = {n: {n - 1: n / balls, n + 1: 1 - n / balls} for n in range(1, balls)}
    shares = snl.Chain({0: {1: 1.0}, **moves, balls: {balls - 1: 1.0}}).steady_state
    assert shares[balls // 2] == approx(math.comb(balls, balls // 2) / 2**balls, rel=1e-9)
    assert sum(shares.values()) == approx(1, rel=1e-12)


def test_two_valleys_share_alike_however_high_the_hill_between():
    rare = 1e-200
    hill = {0: {0: 1.0, 1: rare}, 1: {0: 1.0, 2: rare}, 2: {1: 0.5, 3: 0.5}}
    chain = snl.Chain(hill | {3: {4: 1.0, 2: rare}, 4: {4: 1.0, 3: rare}})
    assert (chain.steady_state[0], chain.steady_state[4]) == approx((0.5, 0.5))


def test_a_pandas_table_is_read_by_its_names():
    table = pd.DataFrame(WEATHER).T[["rain", "sun"]]
    for labels in None, ["sun", "rain"], ["rain", "sun"]:
        assert snl.Chain(table, labels).rows == WEATHER
    assert snl.Chain(table, ["rain", "sun"]).states == ("rain", "sun")
    assert snl.Chain(table, ["dry", "wet"]).rows["dry"] == {"dry": 0.9, "wet": 0.1}
    assert snl.Chain(table.T, ["sun", "rain"], columns=True).rows == WEATHER
    assert snl.Chain(pd.DataFrame([[0.9, 0.1], [0.5, 0.5]]), [1, 0]).rows[1][1] == 0.9
    numbered = pd.read_csv(io.StringIO(",2,1\n1,0.1,0.9\n2,0.5,0.5"), index_col=0)
    assert snl.Chain(numbered).rows == {1: {1: 0.9, 2: 0.1}, 2: {1: 0.5, 2: 0.5}}


def test_columns_is_no_list_of_names():
    with pytest.raises(snl.GameError, match="True or False.*labels="):
        snl.Chain(np.identity(2), columns=["a", "b"])


@pytest.mark.filterwarnings("error")
def test_a_chain_given_in_columns_warns_when_its_rows_meet_a_column():
    chain = snl.Chain([[0.8, 0.1], [0.2, 0.9]], columns=True)
    with pytest.warns(UserWarning, match="in_columns"):
        assert chain.matrix @ [1200, 1200] == approx([1200, 1200])
    assert chain.matrix.in_columns() @ [1200, 1200] == approx([1080, 1320])
    assert np.array([1200, 1200]) @ chain.matrix == approx([1080, 1320])
    assert OZ.matrix @ [1, 1, 1] == approx([1, 1, 1])


def test_a_missing_key_says_why():
    with pytest.raises(KeyError, match="no 'N' here.*chance of 0"):
        OZ.rows["N"]["N"]
    to_go = snl.solve(classic()).expected_turns
    with pytest.raises(KeyError, match="No piece rests on square 4"):
        to_go[4]
    assert to_go.get(4) is None and "N" not in OZ.rows["N"]


def test_a_fraction_too_long_to_print_is_shown_roughly_and_kept_exactly():
    later = snl.Chain([["0.999", "0.001"], ["0.003", "0.997"]]).after(1500)
    assert later[0] == F(3, 4) + F(996, 1000) ** 1500 / 4
    slow = snl.Chain([["0.9999", "0.0001"], [0, 1]]).after(1500)
    assert slow[0] == F(9999, 10_000) ** 1500 == pickle.loads(pickle.dumps(slow))[0]
    assert all("0.8607" in text for text in (repr(slow), repr(slow[0]), f"{slow[0]}"))


def test_a_state_that_is_left_for_good_has_no_share():
    chain = snl.Chain({"a": {"a": HALF, "b": HALF}, "b": {"c": 1}, "c": {"b": 1}})
    assert chain.steady_state == {"a": 0, "b": HALF, "c": HALF}


def test_a_chain_that_might_never_end():
    rows = {"a": {"end": HALF, "b": HALF}, "b": {"c": 1}, "c": {"b": 1}, "end": {"end": 1}}
    chain = snl.Chain(rows)
    assert chain.expected_steps == {"a": math.inf, "b": math.inf, "c": math.inf, "end": 0}
    assert [chain.ends_in[state]["end"] for state in rows] == [HALF, 0, 0, 1]
    with pytest.raises(snl.GameError, match=r"more than one.*'b' and 'c', or in 'end'"):
        _ = chain.steady_state
    with pytest.raises(snl.GameError, match="From 'a' the chain might never"):
        chain.steps_from("a")


@pytest.mark.parametrize("answer", ["expected_steps", "ends_in"])
def test_nothing_absorbs(answer):
    with pytest.raises(snl.GameError, match=r"No state absorbs.*'sun' and 'rain'"):
        getattr(snl.Chain(WEATHER), answer)


def test_every_way_of_writing_it_gives_the_same_chain():
    T, names = np.array([[0.9, 0.1], [0.5, 0.5]]), ["sun", "rain"]
    chain = snl.Chain(WEATHER)
    assert chain == snl.Chain(T, names) == snl.Chain(T.T.tolist(), labels=names, columns=True)
    assert chain == snl.Chain(T.astype("float32"), names) == pickle.loads(pickle.dumps(chain))
    assert chain == snl.Chain(chain.matrix) == snl.Chain(chain.matrix.in_columns())
    assert chain == snl.Chain(chain.matrix.in_columns(), columns=True)
    assert chain == snl.Chain(pd.DataFrame(T, names, names)[["rain", "sun"]])
    assert not chain.exact and snl.Chain([["90%", "0,1"], [HALF, "½"]]).steady_state[0] == F(5, 6)


def test_a_path_is_seeded_and_keeps_to_the_chances():
    path = OZ.path(40_000, start="N", seed=1)
    assert (len(path), path[0]) == (40_001, "N") and path[:10] == OZ.path(9, start="N", seed=1)
    steps = Counter(zip(path, path[1:], strict=False))
    for a in OZ.states:
        for b in OZ.states:
            assert steps[a, b] / path.count(a) == approx(OZ.matrix[a, b], abs=0.015)
    assert steps["N", "N"] == 0


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"a": {"a": 0.5, "b": 0.4}, "b": {"b": 1}}, "row for 'a' adds up to 0.9"),
        ([[0.9, 0.5], [0.1, 0.5]], "columns do add up to 1.*columns=True.*Check 1 too"),
        ({"sun": {"rian": 1}, "rain": {"sun": 1}}, "'rian', which is never.*mean 'rain'"),
        ({"go": {"end": 1}}, "add 'end': {'end': 1}"),
        ({"go": {"end": 1}, "end": {}}, "'end' adds up to 0.*an ending"),
        ([[0.333] * 3] * 3, "0.333 stands for 1/3, write that fraction"),
        ([[90, 10], [50, 50]], "percentage"),
        ([[14, 17], [9, 40]], "adds up to 31, not 1. If these are counts, divide"),
        ([[0.4516129, 0.548387], [0.5, 0.5]], "not 1. If its chances were rounded, divide"),
        ([[0.45, 0.54], [0.5, 0.5]], "0.45 stands for 5/11"),
        ({1: {"1": 1}}, "one is text and the other is not"),
        ({100: {1000: 1}}, "never described. If it is an ending"),
        (pd.DataFrame({"a": [1, 0], "b": [0, 1]}), "a column 'a', but no such row"),
        (pd.DataFrame(np.identity(2), ["a", "a"], ["a", "b"]), "the same name"),
        ([[1.5, -0.5], [0, 1]], "from 0 to 1 must be.*0 or more"),
        ([[math.nan, 1], [0, 1]], "ordinary number"),
        ([[None, 1], [0, 1]], "not 'None'"),
        ([[1, 0], [1]], "as many rows as columns"),
        ({"a": 1}, "Give 'a' a chance for each"),
        ({}, "at least 1"),
        ("sun", "as many rows as columns"),
    ],
)
def test_a_faulty_table_is_refused_by_name(table, cause):
    with pytest.raises(snl.GameError, match=cause):
        snl.Chain(table)


def test_other_slips_are_named():
    for labels, cause in (["a"], "one label"), (["a", "a"], "called 'a'"), ("ab", "as a list"):
        with pytest.raises(snl.GameError, match=cause):
            snl.Chain(np.identity(2), labels)
    with pytest.raises(snl.GameError, match="no state 'X'. Choose 'R', 'N' or 'S'"):
        OZ.after(1, start="X")
    with pytest.raises(KeyError, match="only 'R', 'N' and 'S'"):
        OZ.steady_state["X"]
    with pytest.raises(snl.TooLarge):
        OZ.path(10**9)


def test_a_long_chain_of_ten_thousand_states():
    down = snl.Chain({0: {0: 1}} | {n: {n - 1: 0.5, n: 0.5} for n in range(1, 10_001)})
    assert (down.expected_steps[10_000], down.steady_state[0]) == (20_000, 1)


def test_joining_the_finish_to_the_start():
    solved = snl.solve(small("single-snake"), exact=True)
    loop = snl.Chain({**solved.chain.rows, 16: {1: 1}})
    assert loop.steady_state[16] == 1 / (solved.turns.mean + 1) == approx(0.0488, abs=5e-5)


def test_the_classic_game_as_a_chain():
    chain = snl.solve(classic()).chain
    assert (len(chain.states), chain.absorbing) == (82, (100,))
    assert chain.expected_steps[0] == approx(35.83, abs=0.005)


@given(finite_games(), st.booleans())
def test_a_games_chain_gives_the_games_mean(game, exact):
    solved = snl.solve(game, exact=exact)
    mean = solved.chain.expected_steps[solved.chain.start]
    assert mean == (solved.turns.mean if exact else approx(solved.turns.mean))
    assert solved.chain.states == solved.matrix.labels


@given(chains())
def test_a_steady_state_is_unchanged_by_a_step(chain):
    T = np.asarray(chain.matrix)
    if len(T) - np.linalg.matrix_rank(T - np.identity(len(T)), 1e-9) > 1:
        with pytest.raises(snl.GameError, match="more than one"):
            _ = chain.steady_state
    else:
        assert sum(chain.steady_state.values()) == 1
        assert chain.after(1, start=chain.steady_state) == chain.steady_state


@given(chains())
def test_the_chances_of_the_endings_add_up_to_one(chain):
    assume(chain.absorbing)
    later = np.linalg.matrix_power(np.asarray(chain.matrix), 2**20)
    for state, endings in chain.ends_in.items():
        assert (sum(endings.values()) == 1) == (chain.expected_steps[state] < math.inf)
        assert list(map(float, endings.values())) == approx(later[state, list(endings)], abs=1e-7)
