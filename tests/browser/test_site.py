"""The site that `snl site` builds, served from a subfolder by a plain web server."""

import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urljoin

import openpyxl
import pytest
from playwright.sync_api import expect

from .lab import SNL, Notebook
from .student import Student

pytestmark = pytest.mark.browser

PHONE = {"width": 360, "height": 740}


class QuietHandler(SimpleHTTPRequestHandler):
    extensions_map = {".mjs": "application/octet-stream"}  # as Debian's nginx has it

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def folder(browser, npm, tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    subprocess.run([*SNL, "site", "course"], cwd=root, check=True)
    return root / "course"


@pytest.fixture(scope="module")
def address(folder):
    handler = partial(QuietHandler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/course/"
        server.shutdown()


def outside(requests, address):
    heartbeat = urljoin(address, "/api/service-worker-heartbeat")  # the site's own worker answers
    return [url for url in requests if not url.startswith((address, heartbeat, "blob:", "data:"))]


def test_a_snake_is_dragged_and_no_request_leaves_the_site(browser, address, tmp_path):
    with browser.new_context(viewport={"width": 1366, "height": 768}, has_touch=True) as context:
        notebook = Student(None, page := context.new_page())
        page.goto(address)
        page.get_by_role("link", name="Open the playground").click()
        notebook.button("Start").tap()
        notebook.settle()

        explorer = notebook.board()
        expect(explorer.mean).to_have_text("35.83 turns")
        explorer.drag(47, 48)
        expect(explorer.message).to_have_text("Now there is a snake 48→26.")
        expect(explorer.mean).to_have_text("36.19 turns")
        explorer.drag(45, 25)
        expect(explorer.message).to_have_text("Now there is a snake 45→25.")

        book = openpyxl.Workbook()  # its reader needs packages that nothing else loads
        book.active.append([4, 14])
        book.active.append([98, 3])
        book.save(tmp_path / "ours.xlsx")
        explorer.press("Save / Open")
        explorer.root.locator("input[type=file]").set_input_files(tmp_path / "ours.xlsx")
        expect(explorer.message).to_contain_text("Opened ours.xlsx")

        explorer.press("Undo")
        explorer.press("Undo")
        expect(explorer.mean).to_have_text("36.19 turns")
        notebook.until("Nine games in ten are over within")
        notebook.sees_no_error()

        notebook.press("Contents")  # and then a return visit
        page.get_by_role("link", name="Open the playground").click()
        expect(notebook.button("Start")).to_be_visible(timeout=60_000)
        notebook.sees_no_error()
        notebook.begin()
        expect(notebook.board().mean).to_have_text("36.19 turns")

        assert any("numpy" in url for url in notebook.requests)  # so the worker's are seen too
        assert outside(notebook.requests, address) == []


def test_every_page_fits_a_phone_with_its_pictures_and_its_mathematics(browser, folder, address):
    formulas = 0
    with browser.new_context(viewport=PHONE) as context:
        reader = Notebook(page := context.new_page())
        for path in [folder / "index.html", *sorted(folder.glob("[dl]*/*.html"))]:
            page.goto(address + path.relative_to(folder).as_posix())
            assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], path
            assert page.evaluate("[...document.images].every(image => image.naturalWidth)"), path
            assert page.locator(".math > .katex, .math > * > .katex").count() == (
                here := page.locator(".math").count()
            ), path
            formulas += here
    assert formulas > 20
    assert reader.errors == [] and outside(reader.requests, address) == []
