"""A new rule takes its own file, and nothing else in the package."""

import shutil
import subprocess
import sys

from ..support import ROOT

FIELD = """
    leap_on: Faces = Rule("Leap on", "faces", "a {} moves twice as far").usually(None)

    def __post_init__"""
USE = """
import snl_core as snl
from snl_core.__main__ import main
game = snl.Game(snl.Board(4), snl.Die({1: 1}), snl.Rules(leap_on=1))
snl.save(game, "leap.json")
print(snl.solve(snl.load_game("leap.json")).turns.mean, game.rules)
print(snl.Explorer(game)._scene["options"]["rules"][-1][:3])
print(int((snl.jump_effects(game)._priced == snl.jump_effects(game)._priced).sum()), "by formula")
print(flush=True)
main(["report", "leap.json", "--leap-on", "none"])
"""


def test_a_rule_reaches_files_flags_and_panels_and_is_not_trusted_by_the_formula(tmp_path):
    shutil.copytree(ROOT / "snl_core", tmp_path / "snl_core")
    shutil.copytree(ROOT / "data", tmp_path / "snl_core" / "data")
    rules = tmp_path / "snl_core" / "rules.py"
    source = rules.read_text("utf-8").replace("\n    def __post_init__", FIELD)
    leap = "landed = square + face * (1 + (face in rules.leap_on))"
    rules.write_text(source.replace("landed = square + face", leap), "utf-8")
    printed = subprocess.check_output([sys.executable, "-c", USE], cwd=tmp_path).decode()
    assert "2.0 reaching or passing the last square wins; a 1 moves twice as far" in printed
    assert "['leap_on', 'Leap on', 'faces']" in printed and "\n0 by formula" in printed
    assert "4.00 turns" in printed
