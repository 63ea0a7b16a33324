"""Remake the README's pictures: `uv run python -m tests.browser.pictures`"""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from ..support import ROOT
from .lab import jupyter_lab

FOLDER = ROOT / "docs" / "images"
DRAG = """\
import snl_core as snl
snl.Explorer(snl.load_board("classic"), views=["heatmap", "lengths"], tools=["jumps", "pin"])
"""


def animate(lab):
    with lab.open(lab.write(DRAG)) as notebook:
        explorer, frames, times = notebook.explorer(), [], []

        def frame(milliseconds):
            notebook.page.wait_for_timeout(400)
            frames.append(Image.open(BytesIO(explorer.root.screenshot())).convert("RGB"))
            times.append(milliseconds)

        explorer.press("Pin")
        frame(1200)
        explorer.hold(78)
        frame(900)
        for square in 63, 58, 43, 38, 23, 18, 3:
            notebook.page.mouse.move(*explorer.place(square))
            frame(380)
        notebook.page.mouse.up()
        frame(2200)
    frames[0].save(
        FOLDER / "drag.gif", save_all=True, append_images=frames[1:], duration=times, loop=0
    )


def photograph(lab):
    with lab.open("03_single_snake.ipynb", height=900) as notebook:
        expect(notebook.page.locator(".snl-card", has_text="turns_to_go")).to_be_visible(
            timeout=120_000
        )
        sliders = notebook.page.locator(".widget-slider", has_text="Die faces")
        sliders.locator(".noUi-handle").press("ArrowRight")
        expect(notebook.page.get_by_text("a fair die worth 1 to 3")).to_be_visible()
        sliders.evaluate("sliders => sliders.scrollIntoView({block: 'center'})")
        notebook.page.mouse.move(800, 500)
        notebook.page.mouse.wheel(0, 110)
        notebook.page.wait_for_timeout(1000)
        notebook.page.screenshot(path=FOLDER / "lesson.png")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with jupyter_lab() as running:
        animate(running)
        photograph(running)
