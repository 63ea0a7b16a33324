"""The file that carries a student's work between devices."""

import json

import pytest

import snl_core as snl
from snl_classroom import contents, work
from snl_classroom.copies import copy_lessons

from ..support import SAMPLES

SAMPLE = (SAMPLES / "work-format-1.json").read_text("utf-8")


@pytest.fixture
def folder(tmp_path):
    copy_lessons(tmp_path)
    return tmp_path


def file_of(entries, key="03"):
    return work.written({key: entries}).decode()


def held(folder):
    return contents.save_work(folder)["answers"]


def test_the_sample_opens_whole_once_its_code_is_agreed_to_and_then_has_nothing_new(folder):
    assert contents.open_work(folder, SAMPLE) == {"clashes": [], "code": True}
    assert held(folder) == {}
    contents.open_work(folder, SAMPLE, "here")
    sent, now = json.loads(SAMPLE)["answers"], held(folder)
    assert now["03"].pop("six")["answer"] == sent["03"].pop("waiting/six")["submit"]
    del sent["03"]["code/48b2ca23"]["ran"]
    assert now == sent
    assert "# mine" in (folder / "03_single_snake.ipynb").read_text("utf-8")
    assert contents.open_work(folder, SAMPLE) == {"note": "Nothing was changed."}


@pytest.mark.parametrize(("prefer", "answer"), [("here", "5"), ("file", "6")])
def test_a_clash_is_asked_about_and_the_rest_is_kept_from_both(folder, prefer, answer):
    mine = {"six": {"answer": "5", "helped": 2}, "own": {"student": "A"}, work.STEPS: {"a": 9}}
    theirs = {"six": {"answer": "6"}, "cost": {"answer": 12}, work.STEPS: {"a": 1, "b": 2}}
    contents.open_work(folder, file_of(mine))
    assert contents.open_work(folder, file_of(theirs))["clashes"] == ["03: six"]
    assert held(folder) == {"03": mine}
    contents.open_work(folder, file_of(theirs), prefer)
    both = {"six": {"answer": answer, "helped": 2}, work.STEPS: {"a": 9, "b": 2}}
    assert held(folder) == {"03": mine | theirs | both}
    aside = [work.read_work(path.read_text()) for path in folder.glob("set-aside/*/*.json")]
    assert aside == [{"03": mine}] * (prefer == "file")


def test_code_from_a_file_waits_for_run():
    _, changes = work.merged({}, work.read_work(SAMPLE), "here")
    assert changes["03"]["code/48b2ca23"]["ran"] is False


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a file"),
        ("[" * 100_000, "not a file"),
        ('{"format": 1, "answers": {}}', "not a file"),
        (SAMPLE.replace('"format": 1,', '"format": 2,', 1), "newer version"),
        (SAMPLE + " " * work.MAX_BYTES, "limit of 2 MB"),
        (file_of({str(n): {} for n in range(5001)}), "limit of 5,000"),
        (file_of({}, "../../03"), "damaged"),
        (file_of([]), "damaged"),
        (file_of({"six": 6}), "damaged"),
        (file_of({"six": {"helped": "all"}}), "damaged"),
        (file_of({"six": {"draft": float("nan")}}), "damaged"),
        (file_of({"six": {"draft": "\ud800"}}), "damaged"),
        (file_of({"six": {"draft": json.loads("[" * 20 + "]" * 20)}}), "damaged"),
        (file_of({"cost": {"answer": "many"}}), "damaged"),
        (file_of({"code/48b2ca23": {"draft": 1}}), "damaged"),
        (file_of({work.STEPS: {"a": "now"}}), "damaged"),
    ],
    ids=lambda text: text[-40:].strip(),
)
def test_a_bad_file_is_refused_and_nothing_is_written(tmp_path, text, cause):
    with pytest.raises(snl.GameError, match=cause):
        contents.open_work(tmp_path, text, "file")
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_answers_file_is_named_and_not_passed_over(folder):
    (folder / "my-answers").mkdir()
    (folder / "my-answers/03.json").write_text("{")
    with pytest.raises(snl.GameError, match="03.json is damaged"):
        contents.save_work(folder)
