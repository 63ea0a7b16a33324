import pytest

from snl_core.classroom import cli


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
