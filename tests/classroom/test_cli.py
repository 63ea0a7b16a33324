import pytest

from snl_core.classroom import cli
from snl_core.exercises.lesson import questions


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


@pytest.mark.parametrize(
    "content",
    [
        "Zoë A\n17\n".encode(),
        "\ufeffZoë  A;\r\n;\r\n17;".encode(),
        '"Zoë A"\r17'.encode("cp1252"),
        "Zoë A\n17".encode("utf-16"),
    ],
    ids=range(4),
)
def test_the_key_for_a_class(tmp_path, capsys, content):
    (tmp_path / "class.csv").write_bytes(content)
    assert cli.main(["key", "3", "--names", str(tmp_path / "class.csv")]) == 0
    for name, line in zip(["Zoë A", "17"], capsys.readouterr().out.splitlines(), strict=True):
        answer = line.removeprefix(name).split()[0]
        assert questions(3)["own"].of(name)[1].judge(answer).mark == "right"


def test_a_class_list_with_two_columns_is_refused(tmp_path, capsys):
    (tmp_path / "class.csv").write_bytes(b"A\nB,C\n")
    assert cli.main(["key", "3", "--names", str(tmp_path / "class.csv")]) == 1
    assert "line 2" in capsys.readouterr().err
