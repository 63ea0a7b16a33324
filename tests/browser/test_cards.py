"""Cards in an ordinary notebook, where there is no guide."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

SETUP = "import snl_core as snl\nlesson = snl.Lesson(3)\n"


def test_keys_belong_to_the_card_and_a_dead_card_says_so(afresh):
    with afresh.open(afresh.write(f"{SETUP}lesson.ask('bitten')")) as notebook:
        page, card = notebook.page, notebook.page.locator(".snl-widget")
        card.get_by_label("My friend does").check()
        page.keyboard.press("ArrowDown")
        card.get_by_role("button", name="Check").click()
        expect(card).to_contain_text("✓ Right")
        page.keyboard.type("x00dd")
        card.get_by_text("bitten five times").click()
        page.keyboard.type("x00dd")
        expect(card).to_be_visible()
        expect(page.locator(".jp-Dialog")).to_have_count(0)

        page.evaluate(f"{notebook.PANEL}.sessionContext.session.kernel.restart()")
        notebook.wait_until_idle()
        card.get_by_role("button", name="Check").click()
        expect(card.get_by_text("run this cell again")).to_be_visible()
        expect(card).not_to_contain_text("✓ Right")


def test_a_card_works_by_touch_on_a_narrow_screen(afresh):
    with afresh.open(afresh.write(f"{SETUP}lesson.ask('cost')"), width=700) as notebook:
        card = notebook.page.locator(".snl-card")
        card.get_by_label("Slide to guess").tap()
        card.get_by_role("button", name="Lock in my guess").tap()
        expect(card).to_contain_text("Your guess: 20 turns")  # half way from 10 to 30
        assert card.evaluate("card => card.scrollWidth <= card.clientWidth")
