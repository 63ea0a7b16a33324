import os

import pytest

from snl_classroom import cli


@pytest.mark.parametrize(
    ("typed", "folder", "passed_on"),
    [
        ("lab", "my-lessons", ""),
        ("lab here --no-browser", "here", "--no-browser"),
        ("lab --no-browser here", "here", "--no-browser"),
        ("lab --port 8890", "my-lessons", "--port 8890"),
        ("lab --port=8890 here --ip 127.0.0.1", "here", "--port=8890 --ip 127.0.0.1"),
    ],
)
def test_options_go_to_jupyter(monkeypatch, typed, folder, passed_on):
    monkeypatch.setattr(cli, "open_lab", lambda *arguments: arguments)
    path, options = cli.main(typed.split())
    assert (path.name, options) == (folder, passed_on.split())


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert cli.main(["lab", str(tmp_path / "file")]) == 1
    assert "is a file" in capsys.readouterr().err


def test_the_key_to_a_lesson(capsys):
    assert cli.main(["key", "03"]) == 0
    assert "**0.42 (27/64)**" in capsys.readouterr().out


def test_the_key_can_go_to_a_new_file_that_windows_reads_rightly(tmp_path):
    command = ["key", "3", "--out", str(tmp_path / "key.txt")]
    assert (cli.main(command), cli.main(command)) == (0, 1)
    content = (tmp_path / "key.txt").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf") and "¾ × ¾ × ¾" in content.decode()


@pytest.mark.parametrize("wsl", [False, True])
def test_wsl_gets_an_address_that_its_browser_can_open(tmp_path, monkeypatch, wsl):
    started = []
    monkeypatch.setattr(os, "environ", {"WSL_DISTRO_NAME": "Debian"} if wsl else {})
    monkeypatch.setattr(os, "execve", lambda *_: None)
    monkeypatch.setattr(cli.subprocess, "call", lambda command, env: started.extend(command))
    cli.open_lab(tmp_path, [])
    assert ("--ServerApp.use_redirect_file=False" in started) == wsl


def test_an_exams_matrix_is_a_table_in_the_key_and_is_in_columns(capsys):
    assert cli.main(["key", "13"]) == 0
    key = capsys.readouterr().out
    assert "\n\n| to ↓ from → | A | B |\n| --- | --- | --- |\n| A |" in key
    assert "from ↓" not in key and "T⁵" in key
