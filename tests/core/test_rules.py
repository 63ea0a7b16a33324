"""Single moves worked out on paper: each rule, then each pair of rules that interact."""

import pytest

import snl_core as snl

from ..support import board_with

#                                    ladders              snakes
BOARD = board_with(20, {3: 8, 8: 15, 12: 20} | {17: 3, 19: 5, 11: 0})
DIE = snl.Die(dict.fromkeys([*range(7), 30], 1))

STAY, REROLL, BOUNCE = ({"finish": finish} for finish in ("stay", "reroll", "bounce"))
TRIPLE, AGAIN, ENTER = {"restart_on_triple": 6}, {"roll_again_on": 6}, {"enter_on": (1, 6)}
CHAIN = {"chain_jumps": True}

# rules, (square, face, streak), (landed, end, the turn ends), and whatever else is not zero
MOVES = {
    "plain": ({}, (0, 2, 0), (2, 2, True), {}),
    "ladder": ({}, (1, 2, 0), (3, 8, True), {"ladders": 1}),
    "snake": ({}, (15, 2, 0), (17, 3, True), {"snakes": 1}),
    "snake off the board": ({}, (10, 1, 0), (11, 0, True), {"snakes": 1}),
    "ladder to the last square": ({}, (10, 2, 0), (12, 20, True), {"ladders": 1}),
    "staying is not landing": ({}, (8, 0, 0), (None, 8, True), {}),
    "overshoot": ({}, (18, 5, 0), (20, 20, True), {}),
    "stay": (STAY, (18, 5, 0), (None, 18, True), {}),
    "stay, exact": (STAY, (18, 2, 0), (20, 20, True), {}),
    "stay on a ladder's foot": (STAY, (8, 30, 0), (None, 8, True), {}),
    "reroll": (REROLL, (18, 5, 0), (None, 18, False), {}),
    "reroll does not apply to 0": (REROLL, (18, 0, 0), (None, 18, True), {}),
    "bounce": (BOUNCE, (18, 6, 0), (16, 16, True), {}),
    "bounce on to a snake": (BOUNCE, (18, 3, 0), (19, 5, True), {"snakes": 1}),
    "bounce to the same square": (BOUNCE, (18, 4, 0), (18, 18, True), {}),
    "bounce to its own snake": (BOUNCE, (19, 2, 0), (19, 5, True), {"snakes": 1}),
    "bounce stops at 1": (BOUNCE, (18, 30, 0), (1, 1, True), {}),
    "first six": (TRIPLE, (0, 6, 0), (6, 6, True), {"streak": 1}),
    "second six": (TRIPLE, (1, 6, 1), (7, 7, True), {"streak": 2}),
    "third six": (TRIPLE, (7, 6, 2), (None, 0, True), {"restarted": True}),
    "third six would win": (TRIPLE, (14, 6, 2), (None, 0, True), {"restarted": True}),
    "a five clears the count": (TRIPLE, (1, 5, 2), (6, 6, True), {}),
    "so does a 0": (TRIPLE, (1, 0, 2), (None, 1, True), {}),
    "a jump keeps the count": (TRIPLE, (2, 6, 1), (8, 15, True), {"streak": 2, "ladders": 1}),
    "again": (AGAIN, (0, 6, 0), (6, 6, False), {}),
    "again after a snake": (AGAIN, (13, 6, 0), (19, 5, False), {"snakes": 1}),
    "not again": (AGAIN, (0, 5, 0), (5, 5, True), {}),
    "a win ends the turn": (AGAIN, (14, 6, 0), (20, 20, True), {}),
    "so does a winning ladder": (AGAIN, (6, 6, 0), (12, 20, True), {"ladders": 1}),
    "enter": (ENTER, (0, 1, 0), (1, 1, True), {}),
    "wait to enter": (ENTER, (0, 3, 0), (None, 0, True), {}),
    "entered already": (ENTER, (1, 3, 0), (4, 4, True), {}),
    "chain": (CHAIN, (1, 2, 0), (3, 15, True), {"ladders": 2}),
    "mixed chain": (CHAIN, (15, 2, 0), (17, 15, True), {"snakes": 1, "ladders": 2}),
    "triple, stay": (TRIPLE | STAY, (18, 6, 1), (None, 18, True), {"streak": 2}),
    "triple, stay, third": (TRIPLE | STAY, (18, 6, 2), (None, 0, True), {"restarted": True}),
    "triple, reroll": (TRIPLE | REROLL, (18, 6, 0), (None, 18, False), {"streak": 1}),
    "triple, reroll, third": (TRIPLE | REROLL, (18, 6, 2), (None, 0, True), {"restarted": True}),
    "triple, bounce": (TRIPLE | BOUNCE, (18, 6, 1), (16, 16, True), {"streak": 2}),
    "triple, again": (TRIPLE | AGAIN, (1, 6, 1), (7, 7, False), {"streak": 2}),
    "triple, again, third": (TRIPLE | AGAIN, (7, 6, 2), (None, 0, True), {"restarted": True}),
    "triple, enter": (TRIPLE | {"enter_on": 1}, (0, 6, 1), (None, 0, True), {"streak": 2}),
    "triple, enter, third": (TRIPLE | ENTER, (0, 6, 2), (None, 0, True), {"restarted": True}),
    "again, stay": (AGAIN | STAY, (18, 6, 0), (None, 18, False), {}),
    "again, reroll": (AGAIN | REROLL, (18, 6, 0), (None, 18, False), {}),
    "again, bounce": (AGAIN | BOUNCE, (18, 6, 0), (16, 16, False), {}),
    "again, enter": (AGAIN | {"enter_on": 1}, (0, 6, 0), (None, 0, False), {}),
    "again, chain": (AGAIN | CHAIN, (13, 6, 0), (19, 5, False), {"snakes": 1}),
    "enter before overshoot": (ENTER, (0, 30, 0), (None, 0, True), {}),
    "enter before reroll": (ENTER | REROLL, (0, 30, 0), (None, 0, True), {}),
    "enter before bounce": (ENTER | BOUNCE, (0, 30, 0), (None, 0, True), {}),
    "enter, then reroll": ({"enter_on": 30} | REROLL, (0, 30, 0), (None, 0, False), {}),
    "bounce, chain": (BOUNCE | CHAIN, (18, 5, 0), (17, 15, True), {"snakes": 1, "ladders": 2}),
}


@pytest.mark.parametrize(("rules", "roll", "result", "others"), MOVES.values(), ids=MOVES)
def test_move(rules, roll, result, others):
    square, face, streak = roll
    move = snl.Game(BOARD, DIE, snl.Rules(**rules)).move(square, face, streak=streak)
    assert (move.start, move.face) == (square, face)
    assert (move.landed, move.end, move.ends_turn) == result
    for name in "snakes", "ladders", "restarted", "streak":
        assert getattr(move, name) == others.get(name, 0), name


def test_being_put_on_a_ladders_foot_is_not_landing():
    board = snl.Board(10, ladders={1: 9}, start=1)
    game = snl.Game(board, rules=snl.Rules(restart_on_triple=6, chain_jumps=True))
    assert game.move(1, 2).end == 3
    assert game.move(3, 6, streak=2).end == 1


def test_a_piece_sent_back_to_the_start_must_enter_again():
    game = snl.Game(snl.Board(10, snakes={5: 1}, start=1), rules=snl.Rules(enter_on=6))
    assert game.move(game.move(4, 1).end, 3).end == 1


def test_a_cycle_is_refused_only_when_jumps_chain():
    board = board_with(20, {3: 8, 8: 3})
    assert snl.Game(board).move(1, 2).end == 8
    with pytest.raises(snl.GameError, match="3 → 8 → 3"):
        snl.Game(board, rules=snl.Rules(chain_jumps=True))


def test_resting_squares():
    board = board_with(6, {1: 3, 3: 5, 4: 2})
    assert snl.Game(board).resting_squares == (0, 2, 3, 5, 6)
    assert snl.Game(board, rules=snl.Rules(chain_jumps=True)).resting_squares == (0, 2, 5, 6)
