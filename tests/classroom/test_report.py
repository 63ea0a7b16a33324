import json

import pytest

import snl_core as snl
from snl_classroom.cli import main

from ..support import board_with, reference


def run(capsys, *words):
    status = main(["report", *map(str, words)])
    return status, *capsys.readouterr()


def figures(capsys, *words):
    status, printed, _ = run(capsys, *words, "--json")
    assert status == 0
    return json.loads(printed)


def test_the_classic_board(capsys):
    status, printed, complaint = run(capsys, "classic")
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    assert (status, complaint) == (0, "")
    assert {"Mean 35.83 turns", "Shortest 7 turns", "Most likely 20 turns"} <= set(lines)


def test_rolls_are_shown_where_they_differ(capsys):
    assert "37.44 turns, 39.23 rolls" in run(capsys, "classic", "--finish", "reroll")[1]


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--finish bounce", {"finish": "bounce"}),
        ("--restart-on-triple 6", {"restart_on_triple": 6}),
        ("--roll-again-on 6", {"roll_again_on": 6}),
    ],
)
def test_rules_are_flags(capsys, flags, rules):
    found = figures(capsys, "classic", *flags.split())
    assert found["turns"]["mean"] == pytest.approx(reference("classic", **rules)["turns"]["mean"])


@pytest.mark.parametrize(
    ("typed", "mean"),
    [("2", 1.5), ("coin", 1.5), ("D2", 1.5), ("2d6", 1), ("1,2,2", 4 / 3), ("1:0.5, 2:3/2", 1.25)],
)
def test_a_die_can_be_typed(capsys, typed, mean):
    found = figures(capsys, "no-snakes", "--squares", 3, "--die", typed)  # two squares to go
    assert found["turns"]["mean"] == pytest.approx(mean)


def test_a_saved_game_keeps_what_no_flag_changes(tmp_path, capsys):
    rules = snl.Rules(finish="stay", roll_again_on=1, chain_jumps=True)
    snl.save(snl.Game(snl.Board(2), snl.Die.fair(2), rules), tmp_path / "game.json")
    found = figures(capsys, tmp_path / "game.json", "--roll-again-on", "none", "--no-chain-jumps")
    assert snl.Rules(**found["game"]["rules"]) == snl.Rules(finish="stay")
    assert found["turns"]["mean"] == 2


def test_a_race(capsys):
    found = figures(capsys, "no-snakes", "--squares", 3, "--die", 2, "--players", 2)
    assert found["race"] == {"win_chances": [0.75, 0.25], "mean_rounds": 1.25}


def test_a_title_cannot_command_the_terminal(tmp_path, capsys):
    snl.save(snl.Board(9, title="\x1b[2J=1+1"), tmp_path / "board.json")
    assert run(capsys, tmp_path / "board.json")[1].startswith(" [2J=1+1\n")


def test_what_is_left_out_is_named(tmp_path, capsys):
    wall = {square: 1 for square in range(2, 1500) if square % 6 and square < 200}
    snl.save(board_with(1500, wall), tmp_path / "wall.json")
    status, printed, _ = run(capsys, tmp_path / "wall.json")
    assert status == 0 and "× 10^" in printed and "Left out, turns.median" in printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("nowhere.csv", "no board or file"),
        ("classic --die 0", "at least 1"),
        ("classic --die 1:1,1:2", "each face once"),
        ("classic --die 5000", "limit of 1,000"),
        ("classic --players 500", "limit of 100"),
        ("classic --enter-on 7", "never end"),
        ("classic --enter-on six", "as numbers"),
    ],
)
def test_an_error_is_one_sentence_on_standard_error(capsys, words, cause):
    status, printed, complaint = run(capsys, *words.split())
    assert (status, printed) == (1, "") and cause in complaint and complaint.count("\n") == 1


def test_a_doubt_about_the_size_names_the_flag(tmp_path, capsys):
    (tmp_path / "ours.csv").write_text("from,to\n3,22\n17,4\n", encoding="utf-8")
    status, printed, doubt = run(capsys, tmp_path / "ours.csv")
    assert status == 0 and "100 squares" in printed and "(--squares N)" in doubt
    assert run(capsys, tmp_path / "ours.csv", "--squares", 30)[2] == ""
