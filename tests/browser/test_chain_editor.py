import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_table_can_be_typed_with_the_keyboard_alone(lab):
    with lab.open(lab.write("import snl_core as snl\nsnl.ChainEditor()")) as notebook:
        editor, keyboard = notebook.page.locator(".snl-chain"), notebook.page.keyboard
        editor.locator("input").first.click(click_count=3)
        for words in "sun", "0.8", "0.2", "rain", "0.6", "2/5":
            keyboard.type(words)
            keyboard.press("Tab")
        expect(editor.get_by_role("row", name="sun 3/4 = 75%", exact=True)).to_be_visible()
        expect(editor.locator("img").nth(1)).to_be_visible()
        assert notebook.errors == []
