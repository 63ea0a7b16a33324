"""Every figure in samples/reference.json, which comes from another solver and from print."""

from fractions import Fraction

import pytest
from pytest import approx

import snl_core as snl

from ..support import BOARDS, REFERENCE, classic, game_of

every_game = pytest.mark.parametrize(
    "entry", REFERENCE["games"], ids=lambda g: f"{g['board']}-d{len(g['die'])}-{g['rules']}"
)


def nine_decimals(value):
    return approx(value, abs=6e-10, rel=0)


@every_game
@pytest.mark.parametrize("exact", [False, True])
def test_solution(entry, exact):
    solved = snl.solve(game_of(entry), exact=exact)
    for length in "turns", "rolls":
        for name, value in entry[length].items():
            assert getattr(getattr(solved, length), name) == nine_decimals(value), (length, name)
    for name in "snakes_per_game", "ladders_per_game", "restarts_per_game":
        assert getattr(solved, name) == nine_decimals(entry[name])
        assert type(getattr(solved, name)) is (Fraction if exact else float)
    for name in "landings", "visits", "expected_turns":
        for square, value in entry.get(name, {}).items():
            assert getattr(solved, name)[int(square)] == nine_decimals(value), (name, square)
        assert {type(v) for v in getattr(solved, name).values()} == {Fraction if exact else float}
    if "expected_turns" in entry:
        assert list(solved.expected_turns) == [*map(int, entry["expected_turns"]), 16]
    if exact and "exact_mean_turns" in entry:
        assert solved.turns.mean == Fraction(entry["exact_mean_turns"])


@every_game
def test_simulation(entry):
    played = snl.simulate(game_of(entry), games=20_000, seed=1)
    assert played.unfinished == 0
    for length in "turns", "rolls":
        found, true = getattr(played, length), entry[length]
        assert found.standard_error == approx(true["std"] / 20_000**0.5, rel=0.06)
        assert found.mean == approx(true["mean"], abs=4 * found.standard_error)
        assert found.min >= true["min"]
    for name in "snakes_per_game", "ladders_per_game", "restarts_per_game":
        assert getattr(played, name) == approx(entry[name], rel=0.03, abs=0.01)


@every_game
def test_shortest_game(entry):
    game = game_of(entry)
    moves = snl.shortest_game(game)
    assert len(moves) == entry["rolls"]["min"]
    assert [move.start for move in moves] == [game.board.start, *(m.end for m in moves[:-1])]
    assert moves.finished


def test_the_fraction_of_althoen_king_and_schilling():
    entry = REFERENCE["published"][0]
    assert snl.solve(game_of(entry), exact=True).turns.mean == Fraction(entry["exact_mean_turns"])


def test_the_best_spinner_of_cheteyan_hengeveld_and_jones():
    entry = REFERENCE["published"][1]
    game = game_of(entry)
    means = {
        faces: snl.solve(snl.Game(game.board, snl.Die.fair(faces), game.rules)).turns.mean
        for faces in range(2, 101)
    }
    assert min(means, key=means.get) == entry["best_spinner"]
    assert round(min(means.values()), 2) == entry["mean_turns"]


def test_sorkins_circle():
    entry = REFERENCE["published"][2]
    quicker = snl.head_to_head(game_of(entry))
    for a, b in entry["beats"]:
        assert quicker[a, b] > quicker[b, a]


@pytest.mark.parametrize("entry", REFERENCE["races"])
def test_races(entry):
    race = snl.race(game_of(entry), players=len(entry["win_chances"]))
    assert list(race.win_chances) == nine_decimals(entry["win_chances"])
    assert race.rounds.mean == nine_decimals(entry["mean_rounds"])
    assert race.total_turns.mean == nine_decimals(entry["mean_total_turns"])


def test_a_cruel_board_keeps_its_digits():
    entry = REFERENCE["hard"][0]
    assert snl.solve(game_of(entry)).turns.mean == approx(entry["mean_turns"], rel=1e-12)


def test_a_game_that_might_never_end():
    entry = REFERENCE["hard"][1]
    with pytest.raises(snl.EndlessGame, match=r"might never end.*square 99\..*71\.6%") as caught:
        snl.solve(game_of(entry))
    assert caught.value.finish_probability == nine_decimals(entry["finish_probability"])
    assert caught.value.squares == (99,)


def test_a_game_that_never_ends():
    game = game_of(REFERENCE["hard"][2])
    with pytest.raises(snl.EndlessGame, match="can never end") as caught:
        snl.solve(game)
    assert caught.value.finish_probability == 0
    assert snl.shortest_game(game) is None


@pytest.mark.parametrize(
    "name", ["no-snakes", "single-ladder", "single-snake", "helpful-snake", "classic", "classic-48"]
)
def test_bundled_boards(name):
    assert snl.load_board(name) == BOARDS[name]


@pytest.mark.parametrize("jump", [(79, 81), (29, 27)])
def test_jump_effects(jump):
    means = {g["board"]: g["turns"]["mean"] for g in REFERENCE["games"] if "+" in g["board"]}
    change = means["classic+{}-{}".format(*jump)] - 39.225122308
    assert snl.jump_effects(classic(finish="stay"))[jump] == approx(change, abs=2e-9)
