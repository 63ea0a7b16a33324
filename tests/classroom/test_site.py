"""The site's pages and its folder. tests/browser/test_site.py builds and runs the whole."""

import sys
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import snl_core as snl
from snl_core.classroom import cli
from snl_core.classroom.course import notebooks
from snl_core.classroom.site import destination, live, pages, render, steps, tools

TITLE = "<b>$5 & up$</b>"


def parsed(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    pages.write_pages(folder := tmp_path_factory.mktemp("site"))
    return folder


def test_every_lesson_is_listed_with_all_its_pictures_and_links(site):
    listed = [link["href"] for link in parsed(site / "index.html").select(".lessons a")]
    for name, notebook in notebooks().items():
        address = f"lessons/{name.removesuffix('.ipynb')}.html"
        assert address in listed or name == live.PLAYGROUND
        page = parsed(site / address)
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        pictures = sum("image/png" in output.get("data", {}) for output in outputs)
        assert len(page.select("main .picture img[alt]")) == pictures
        assert page.select("a:not([href])") == [], f"{name} links to a page that is not in DOCS"


def test_every_link_leads_somewhere(site):
    for path in site.rglob("*.html"):
        for element in parsed(path).select("a[href], img"):
            link = urlsplit(element.get("href") or element["src"])
            if not link.scheme and "play/" not in link.path:
                target = path.parent / (link.path or path.name)
                assert target.is_file(), (path.name, link)
                assert not link.fragment or parsed(target).find(id=link.fragment), (path.name, link)


def test_the_teachers_pages_are_not_published(site):
    for pattern in ("answers.*", "*-test*", "teaching.*"):
        assert list(site.rglob(pattern)) == []


def test_a_title_in_a_result_stays_text():
    outputs = [
        new_output("stream", text=TITLE),
        new_output("display_data", {"text/plain": TITLE}),
        new_output("display_data", {"text/plain": f'"{TITLE}', "image/png": ""}),
    ]
    cells = [new_markdown_cell("$a<b$"), new_code_cell(f"title={TITLE!r}", outputs=outputs)]
    html = render.notebook(new_notebook(cells=cells), str, lambda _: "a.png")
    page = BeautifulSoup(html, "html.parser")
    assert [shown.text for shown in page.select(".output")] == [TITLE, TITLE]
    assert page.img["alt"] == f'"{TITLE}' and page.b is None
    assert [formula.text for formula in page.select(".math")] == ["a<b"]


def test_only_the_plots_are_taken_out_for_the_browser():
    cell = new_code_cell("a = 1  # kept\nax = snl.plots.board(\n    game\n)\nprint(a)")
    (left,) = live.for_the_browser(new_notebook(cells=[cell])).cells
    assert left.source == "a = 1  # kept\nprint(a)"


def folder_of(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def contents(folder):
    found = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in found}


def test_a_second_build_replaces_the_first_and_keeps_what_was_added(tmp_path):
    www = tmp_path / "www"
    destination.fill(www, folder_of(tmp_path / "1", {"index.html": "old", "a/gone.html": "old"}))
    folder_of(www, {"a/mine.html": "mine"})
    destination.check(www)
    destination.fill(www, folder_of(tmp_path / "2", {"index.html": "new"}))
    assert contents(www) == {"index.html": "new", "a/mine.html": "mine"}

    with pytest.raises(snl.GameError, match="mine.html, which `snl site` did not make"):
        destination.fill(www, folder_of(tmp_path / "3", {"a/mine.html": "theirs"}))
    assert contents(www) == {"index.html": "new", "a/mine.html": "mine"}


@pytest.mark.parametrize(("name", "cause"), [("", "did not make"), ("index.html", "is a file")])
def test_somebody_elses_folder_is_refused(tmp_path, capsys, name, cause):
    folder_of(tmp_path, {"index.html": "mine"})
    assert cli.main(["site", str(tmp_path / name)]) == 1
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": "mine"}


@pytest.mark.parametrize(("lookup", "advice"), [("find_spec", ".[site]"), ("which", "Node.js")])
def test_a_missing_tool_is_named(tmp_path, capsys, monkeypatch, lookup, advice):
    monkeypatch.setattr(steps, lookup, lambda _: None)
    assert cli.main(["site", str(tmp_path / "www")]) == 1
    assert advice in capsys.readouterr().err
    assert not (tmp_path / "www").exists()


def test_a_failing_program_is_quoted(tmp_path):
    with pytest.raises(snl.GameError, match="Could not fetch it, .*\nno route"):
        tools.run("fetch it", sys.executable, "-c", "raise SystemExit('no route')", cwd=tmp_path)


def test_a_reader_gets_what_the_live_lessons_keep_behind_a_button(site):
    folded = parsed(site / "lessons/11_the_long_run.html").select("details:not([open])")
    assert any("Games 7/19" in fold.text for fold in folded)
    assert "from ↓ to →" in parsed(site / "lessons/10_other_chains.html").select_one("th").text
    assert "leaving = sum(" in parsed(site / "lessons/12_why_it_works.html").select("pre")[-1].text
