import os
import shutil

import pytest

from snl_core.classroom.copies import copy_lessons

from .lab import NO_BROWSER, chromium, find_chromium, lab_in


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("SNL_NEEDS_BROWSER") else pytest.skip)(NO_BROWSER)
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def lab(browser):
    with lab_in(browser) as running:
        yield running


@pytest.fixture
def afresh(lab):
    """The same server, as if nobody had used it."""
    yield lab
    with lab.browser.new_context(extra_http_headers={"Authorization": f"token {lab.token}"}) as api:
        for session in api.request.get(f"{lab.address}/api/sessions").json():
            api.request.delete(f"{lab.address}/api/sessions/{session['id']}")
    for folder in lab.folder, *lab.home.glob("JUPYTERLAB_*"):
        for path in folder.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    copy_lessons(lab.folder)


@pytest.fixture(scope="package")
def npm():
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("SNL_NEEDS_BROWSER") else pytest.skip)("npm was not found.")
