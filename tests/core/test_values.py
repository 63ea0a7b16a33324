"""Boards, dice, rules and games: immutable, checked when made, and able to show themselves."""

import pickle
from fractions import Fraction

import numpy as np
import pytest

import snl_core as snl
from snl_core import Board, Die, Game, Rules

from ..support import small

PLAIN = Game(Board(9))

REFUSED = [
    (lambda: Board(0), "at least 1"),
    (lambda: Board(16.5), "whole number"),
    (lambda: Board("16"), "whole number"),
    (lambda: Board(True), "whole number"),
    (lambda: Board(16, start=16), "must start before"),
    (lambda: Board(16, start=-1), "at least 0"),
    (lambda: Board(16, title=3), "must be text"),
    (lambda: Board(16, ladders={9: 2}), "ladder from 9 to 2 goes down"),
    (lambda: Board(16, snakes={2: 9}), "snake from 2 to 9 goes up"),
    (lambda: Board(16, snakes={16: 2}), "winning square"),
    (lambda: Board(16, ladders={0: 2}), "begins off the board"),
    (lambda: Board(16, ladders={2: 17}), "ends off the board"),
    (lambda: Board(16, snakes={5: 0}, start=1), "from 1 to 16"),
    (lambda: Board(16, snakes={5: 5}), "goes nowhere"),
    (lambda: Board(16, snakes={5: 2}, ladders={5: 9}), "both begin on square 5"),
    (lambda: Board(16, ladders=[(2, 9)]), r"ladders=\{2: 9\}"),
    (lambda: Board(16, ladders={2: 9}).with_jump(2, 1), "already begins on square 2"),
    (lambda: Board(16).without_jump(2), "No snake or ladder"),
    (lambda: Die(6), r"Die.fair\(6\)"),
    (lambda: Die({}), "at least 1"),
    (lambda: Die({1: 0}), "weight 0"),
    (lambda: Die({-1: 1}), "at least 0"),
    (lambda: Die({1.5: 1}), "whole number"),
    *[
        (lambda weight=weight: Die({1: weight}), "weight of face 1")
        for weight in (-1, float("nan"), float("inf"), "x", "1/0", "1e999999999", None, True)
    ],
    (lambda: Die.fair(0), "at least 1"),
    (lambda: Rules(finish="exact"), "'overshoot', 'stay', 'reroll' or 'bounce'"),
    (lambda: Rules(restart_on_triple=True), "such as 6"),
    (lambda: Rules(roll_again_on=True), "such as 6"),
    (lambda: Rules(enter_on=(1, True)), "such as 6"),
    (lambda: Rules(enter_on="6"), "such as 6"),
    (lambda: Rules(chain_jumps="no"), "True or False"),
    (lambda: Game("classic"), "load_board"),
    (lambda: Game(Board(9), Rules()), "A Die is needed"),
    (lambda: PLAIN.move(9, 1), "not from 9"),
    (lambda: PLAIN.move(1, 7), "no 7"),
    *[
        (lambda ask=ask: ask(Board(9)), r"snl.Game\(board\)")
        for ask in (snl.solve, snl.simulate, snl.play, snl.race, snl.shortest_game)
    ],
    (lambda: snl.simulate(PLAIN, games=0), "at least 1"),
    (lambda: snl.simulate(PLAIN, seed="one"), "seed"),
    (lambda: snl.race(PLAIN, players=0), "at least 1"),
    (lambda: snl.race(PLAIN, players=3, starts=[1, 2]), "each of the 3 players"),
    (lambda: snl.solve(PLAIN).turns.quantile(90), "from 0 to 1"),
    (lambda: snl.simulate(PLAIN).turns.quantile(float("nan")), "from 0 to 1"),
    (lambda: snl.solve(PLAIN).turns.pmf(2.5), "whole number"),
    (lambda: snl.solve(PLAIN).positions(up_to=-1), "at least 0"),
    (lambda: snl.solve(small("single-snake")).turns_from(9), "No piece can stand"),
    (lambda: snl.solve(small("single-snake")).matrix[9, 10], "no row for 9"),
]


@pytest.mark.parametrize(("make", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_nonsense_is_refused_with_its_cause(make, cause):
    with pytest.raises(snl.GameError, match=cause):
        make()


@pytest.mark.parametrize(
    "make",
    [
        lambda: Board(10**9),
        lambda: Die.fair(10**9),
        lambda: Die.fair(1000) + Die.fair(1000),
        lambda: snl.solve(Game(Board(10_000), Die.fair(1000))),
        lambda: snl.solve(Game(Board(10_000))).matrix,
        lambda: snl.solve(PLAIN).positions(up_to=10**9),
        lambda: snl.simulate(PLAIN, games=10**12),
        lambda: snl.race(PLAIN, players=10**6),
    ],
)
def test_limits_are_named(make):
    with pytest.raises(snl.TooLarge, match="limit"):
        make()


def test_weights_are_exact():
    die = Die({1: 0.1, 2: "1/5", 3: np.float64(0.7), 4: 0})
    assert die.chances == {1: Fraction(1, 10), 2: Fraction(1, 5), 3: Fraction(7, 10)}
    assert die.mean == Fraction(26, 10)


def test_two_dice_are_one_die():
    weights = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert Die.fair(6) + Die.fair(6) == Die(dict(zip(range(2, 13), weights, strict=True)))


def test_values_cannot_be_changed():
    ladders = {2: 9}
    game = Game(Board(16, ladders=ladders))
    ladders[3] = 5
    assert game.board.ladders == {2: 9}
    solved = snl.solve(game)
    for mapping in game.board.ladders, game.die.weights, solved.landings, solved.expected_turns:
        with pytest.raises(TypeError):
            mapping[3] = 5
    for value, name in (game, "die"), (game.board, "start"), (game.die, "weights"):
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    with pytest.raises(AttributeError):
        game.rules.finish = "stay"


def test_games_that_play_alike_are_equal():
    one = Game(Board(np.int64(16), title="A"), Die({1: 2, 2: 2, 3: 0}), Rules(enter_on=[2, 1]))
    other = Game(Board(16), Die.fair(2), Rules(enter_on=(1, 2)))
    assert one == other and hash(one) == hash(other)
    assert one != Game(Board(16), Die.fair(2))


def test_a_game_survives_repr_and_pickle():
    board = Board(16, ladders={2: 9}, snakes={13: 4}, start=1, title="it's")
    game = Game(board, Die({1: 0.1, 2: 3}), Rules(finish="stay", restart_on_triple=0))
    assert eval(repr(game)) == game == pickle.loads(pickle.dumps(game))


def test_an_endless_game_survives_pickle():
    error = pickle.loads(pickle.dumps(snl.EndlessGame("stuck", [99], 0.5)))
    assert (str(error), error.squares, error.finish_probability) == ("stuck", (99,), 0.5)


def test_a_game_in_words():
    assert str(small("single-snake")) == (
        "16 squares, snake 9→2; start on 1; a fair coin worth 1 or 2; "
        "reaching or passing the last square wins"
    )


def test_values_show_themselves():
    game = small("single-ladder")
    assert game._repr_png_().startswith(b"\x89PNG")
    assert game.board._repr_png_().startswith(b"\x89PNG")
    assert "<td>1/2</td>" in game.die._repr_html_()
    assert "A 6 earns another roll" in Rules(roll_again_on=6)._repr_html_()
    assert "lands on 2, ladder up to 9" in snl.shortest_game(game)._repr_html_()
