"""Once installed, the course needs no network."""

import json
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from .student import student_at

pytestmark = pytest.mark.browser


def test_jupyterlab_asks_nothing_of_the_outside_world(afresh):
    with student_at(lab := afresh, "Playground") as notebook:
        notebook.begin()
        expect(notebook.board().mean).to_have_text("35.83 turns")
        settings = json.loads(notebook.page.locator("#jupyter-config-data").text_content())
        assert settings["news"] == {"disabled": True}
        assert settings["extensionManager"]["can_install"] is False
        expect(notebook.page.get_by_text("Jupyter news")).to_have_count(0)
        ours = lab.address, f"blob:{lab.address}"
        assert [url for url in notebook.requests if not url.startswith(ours)] == []
    with urlopen(f"{lab.address}/lab/api/update?token={lab.token}") as reply:
        assert json.load(reply) == {"notification": None}
