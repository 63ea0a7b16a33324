"""A student's folder, through one release after another."""

import os
import subprocess
import sys

import nbformat
import pytest

from snl_classroom import cli, copies
from snl_classroom.copies import RECORD, copy_lessons

from ..support import ROOT, SAMPLES


@pytest.fixture
def release(monkeypatch):
    """Install a course whose lessons have these texts."""

    def install(**texts):
        def notebooks():
            cell, notebook = nbformat.v4.new_code_cell, nbformat.v4.new_notebook
            return {f"{name}.ipynb": notebook(cells=[cell(text)]) for name, text in texts.items()}

        monkeypatch.setattr(copies, "notebooks", notebooks)

    return install


def sources(folder):
    return {path.stem: nbformat.read(path, 4).cells[-1].source for path in folder.glob("*.ipynb")}


def edit(path, source):
    notebook = nbformat.read(path, 4)
    notebook.cells[-1].source = source
    nbformat.write(notebook, path)


def test_lessons_are_copied_without_outputs_and_git_ignores_them(tmp_path):
    folder = tmp_path / "new" / "folder"
    lessons = copy_lessons(folder).lessons
    assert [path.name for path in lessons] == sorted(
        path.name for path in (ROOT / "notebooks").glob("*.ipynb")
    )
    for path in lessons:
        assert not any(cell.get("outputs") for cell in nbformat.read(path, 4).cells)
    assert (folder / ".gitignore").read_text(encoding="utf-8") == "*\n"


EMPTIED = nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()])).encode()


@pytest.mark.parametrize("work", [b"", b"mine", b"\xff", b"[]", b"{}", b'{"cells": [1]}', EMPTIED])
@pytest.mark.parametrize("given_before", [False, True])
def test_a_damaged_notebook_is_set_aside_for_a_sound_one(tmp_path, release, work, given_before):
    release(a="first")
    if given_before:
        copy_lessons(tmp_path)
    (tmp_path / "a.ipynb").write_bytes(work)
    assert "Moved 1 old or damaged notebook" in str(copy_lessons(tmp_path))
    assert [path.read_bytes() for path in tmp_path.glob("set-aside/*/a.ipynb")] == [work]
    assert sources(tmp_path) == {"a": "first"}
    assert (tmp_path / ".gitignore").exists() == given_before  # it would hide what was there


def test_an_unedited_copy_is_set_aside_and_the_new_one_takes_its_name(tmp_path, release):
    for text in "first", "second", "third":
        release(a=text, b="same")
        copy_lessons(tmp_path)
        ran = nbformat.read(tmp_path / "a.ipynb", 4)  # to the end, where Lab adds an empty cell
        ran.cells[0].execution_count = 1
        assert sources(tmp_path) == {"a": text, "b": "same"}
        ran.cells.append(nbformat.v4.new_code_cell())
        nbformat.write(ran, tmp_path / "a.ipynb")
    aside = sorted(tmp_path.glob("set-aside/*/*"))
    assert [nbformat.read(path, 4).cells[0].source for path in aside] == ["first", "second"]


def test_links_lead_to_the_newest_and_do_not_count_as_edits(tmp_path, release):
    release(a="[on](b.ipynb)", b="first")
    copy_lessons(tmp_path)
    edit(tmp_path / "b.ipynb", "mine")
    release(a="[on](b.ipynb)", b="second")
    copy_lessons(tmp_path)
    assert sources(tmp_path) == {"a": "[on](b_v2.ipynb)", "b": "mine", "b_v2": "second"}
    assert copy_lessons(tmp_path).moved == []
    release(a="[next](b.ipynb)", b="third")
    copy_lessons(tmp_path)
    assert sources(tmp_path) == {"a": "[next](b_v2.ipynb)", "b": "mine", "b_v2": "third"}


def test_a_students_own_edits_are_not_mistaken_for_a_release(tmp_path, release):
    release(a="first")
    copy_lessons(tmp_path)
    edit(tmp_path / "a.ipynb", "mine")
    assert str(copy_lessons(tmp_path)) == f"Copied 0 notebooks to {tmp_path}, and kept 1."
    assert sources(tmp_path) == {"a": "mine"}


def test_a_release_adds_new_lessons_and_puts_changed_ones_beside_the_old(tmp_path, release, capsys):
    release(a="first", b="same")
    copy_lessons(tmp_path)
    edit(tmp_path / "a.ipynb", "mine")
    release(a="second", b="same", c="added")
    assert cli.main(["copy", str(tmp_path)]) == 0
    assert "another version of a.ipynb. It is in a_v2.ipynb" in capsys.readouterr().out
    assert sources(tmp_path) == {"a": "mine", "a_v2": "second", "b": "same", "c": "added"}
    newer = nbformat.read(tmp_path / "a_v2.ipynb", 4)
    nbformat.validate(newer)
    assert "[a.ipynb](./a.ipynb) is as you left it" in newer.cells[0].source

    edit(tmp_path / "a_v2.ipynb", "mine too")
    release(a="third")
    copy_lessons(tmp_path)
    assert sources(tmp_path).items() >= {"a": "mine", "a_v2": "mine too", "a_v3": "third"}.items()


def test_each_version_is_offered_once(tmp_path, release):
    for text in ("first", "second"):
        release(a=text)
        copy_lessons(tmp_path)
        edit(tmp_path / "a.ipynb", "mine")
    (tmp_path / "a_v2.ipynb").unlink()
    for text in ("second", "first", "second"):  # as when two machines share the folder
        release(a=text)
        copy_lessons(tmp_path)
    assert sources(tmp_path) == {"a": "mine"}


def test_a_deleted_lesson_comes_back_in_its_latest_version(tmp_path, release):
    release(a="first")
    copy_lessons(tmp_path)
    (tmp_path / "a.ipynb").unlink()
    release(a="second")
    copy_lessons(tmp_path)
    assert sources(tmp_path) == {"a": "second"}


@pytest.mark.parametrize("record", [b"", b"[]", b'{"a.ipynb": 1}', b"\xff"])
def test_a_damaged_record_brings_no_duplicates(tmp_path, release, record):
    for text in ("first", "second"):
        release(a=text, b="same")
        copy_lessons(tmp_path)
        edit(tmp_path / "a.ipynb", "mine")
    (tmp_path / RECORD).write_bytes(record)
    copy_lessons(tmp_path)
    assert sources(tmp_path) == {"a": "mine", "a_v2": "second", "b": "same"}


def test_copying_assumes_no_encoding(tmp_path):
    strict = "-X", "utf8=0", "-X", "warn_default_encoding"
    folder = tmp_path / os.fsdecode("Zoë's work".encode())
    command = [sys.executable, *strict, "-m", "snl_core", "copy", folder]
    narrow = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, env=narrow, capture_output=True, check=True)
    assert b"and kept 0" in done.stdout and b"snl_core" not in done.stderr  # no warning of ours
    assert "·" in nbformat.read(min(tmp_path.glob("*/*.ipynb")), 4).cells[0].source


def test_a_saved_record_is_still_understood(tmp_path, release):
    release(a="first")
    copy_lessons(tmp_path)
    edit(tmp_path / "a.ipynb", "mine")
    (tmp_path / RECORD).write_bytes((SAMPLES / "lessons-record.json").read_bytes())
    assert copy_lessons(tmp_path).newer == {}
