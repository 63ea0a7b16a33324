"""A release keeps its promises. Nothing regenerates these files: a failure means mend the code."""

import json
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import pytest
from IPython.core.interactiveshell import InteractiveShell

import snl_core as snl
from snl_core.exercises.lesson import questions

from . import observed

RELEASE = json.loads(Path(__file__).with_name("d7a7e5d.json").read_bytes())
CELLS = json.loads(Path(__file__).with_name("d7a7e5d-cells.json").read_bytes())


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("part", ["plays", "simulations", "paths", "designs"])
def test_a_seed_gives_what_it_gave(part):
    assert as_json(getattr(observed, part)()) == RELEASE[part]


def test_a_name_gives_the_game_that_it_gave():
    assert as_json(observed.own_games(questions)) == RELEASE["own_games"]


def test_questions_keep_their_names_and_options():
    now = observed.options(questions)
    for name, kind_and_options in RELEASE["options"].items():
        assert set(kind_and_options) <= set(now[name]), name


def test_a_file_loads_as_it_did():
    assert as_json(observed.samples(RELEASE["samples"])) == RELEASE["samples"]


def test_every_name_and_argument_is_still_there():
    now = observed.names()
    for name, then in RELEASE["names"].items():
        by_position = [p for p in then if ":keyword_only" not in p]
        assert now[name][: len(by_position)] == by_position, name
        assert set(then) <= set(now[name]), name
        assert all("=" in p for p in set(now[name]) - set(then)), name


def test_every_command_and_flag_is_still_there():
    now = observed.flags()
    for command, flags in RELEASE["flags"].items():
        assert set(flags) <= set(now[command]), command


@pytest.mark.parametrize("name", ["Explorer", "Controls", "Designer", "ChainEditor"])
def test_widgets_can_be_set_read_and_put_in_a_box(name):
    from ipywidgets import VBox

    coin, classic = observed.games()["coin"], observed.games()["classic"]
    arguments = {"Designer": [snl.Brief(), coin], "ChainEditor": []}.get(name, [coin])
    [widget] = VBox([getattr(snl, name)(*arguments)]).children
    held, value = ("chain", snl.Chain([[1]], ["a"])) if not arguments else ("game", classic)
    setattr(widget, held, value)
    assert getattr(widget, held) == value


def test_the_released_hub_settings_still_find_their_folder():
    assert (Path(snl.__file__).parent / "jupyter" / "jupyter_server_config.json").is_file()


@pytest.mark.parametrize("notebook", CELLS)
def test_a_students_copy_runs_and_prints_what_it_did(notebook, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    matplotlib.use("agg")
    shell = InteractiveShell.instance()
    shell.reset()
    shell.displayhook.write_output_prompt = shell.displayhook.write_format_data = lambda *_: None
    for code, printed in CELLS[notebook].values():
        shell.run_cell(code).raise_error()
        assert capsys.readouterr().out == printed, code
        plt.close("all")
    InteractiveShell.clear_instance()
