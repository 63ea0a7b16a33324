"""One lesson as a student meets it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_wrong_answer_a_hint_a_right_answer_and_a_restart(lab):
    with lab.open("03_single_snake.ipynb") as notebook:
        page = notebook.page
        expect(page.locator(".snl-card", has_text="turns_to_go(Q)")).to_be_visible(timeout=120_000)
        expect(page.locator(".snl-card", has_text="The answer:")).to_have_count(0)
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

        card = page.locator(".snl-card", has_text="until you get a 6")
        expect(card).to_contain_text("Not tried yet")
        card.get_by_label("Answer").fill("4")
        card.get_by_role("button", name="Check").click()
        expect(card).to_contain_text("That is the median")
        card.get_by_role("button", name="Hint").click()
        expect(card).to_contain_text("Hint 1")
        expect(card).not_to_contain_text("Hint 2")
        card.get_by_label("Answer").fill("6")
        page.keyboard.press("Enter")
        expect(card).to_contain_text("✓ Right")

        page.locator(".widget-slider", has_text="Weight of 1").locator(".noUi-handle").focus()
        for _ in range(6):
            page.keyboard.press("ArrowLeft")
        expect(page.get_by_text("Mean: 11.00 turns")).to_be_visible()  # bitten once, by 2s alone
        assert notebook.errors == []

    with lab.open(lab.write("import snl_core as snl\nsnl.Lesson(3).ask('six')")) as notebook:
        expect(notebook.page.locator(".snl-card")).to_contain_text("✓ Right")
