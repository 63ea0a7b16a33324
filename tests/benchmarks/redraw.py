"""From pointer move to repainted heatmap: `uv run --extra dev python -m tests.benchmarks.redraw`

The explorer and seaborn in an Output widget are timed in one notebook, by the browser's own clock.
Both move the tail of the classic board's snake from 87, and draw 100 turns.

The explorer asks ahead about the squares around the hand, so it is timed twice: on a walk to
squares next door, about five a second, and on leaps too far to have been asked about. Neither
visits a square twice. The walk must take no more than a tenth of seaborn's time.
"""

from statistics import median

from playwright.sync_api import expect

from ..browser.lab import jupyter_lab

REST = 150  # milliseconds on each square, once it is drawn
WALK = [25, 26, 27, 34, 33, 32, 31, 30, 29, 12, 13, 14, 15, 6, 5, 4, 17, 18, 19, 22, 39, 42, 43, 44]
LEAPS = [70, 3, 76, 10, 61, 33, 79, 7, 52, 19, 73, 12, 58, 30, 66, 2, 50, 82, 15, 68, 41, 8, 85, 39]
EXPLORER = """\
import snl_core as snl
classic = snl.load_board("classic")
snl.Explorer(classic, up_to=100)
"""
LARGE = """\
ladders = {a * 4: b * 4 for a, b in classic.ladders.items()}
snakes = {a * 4: b * 4 for a, b in classic.snakes.items()}
snl.Explorer(snl.Board(400, ladders=ladders, snakes=snakes))
"""
SEABORN = """\
import ipywidgets, matplotlib.pyplot as plt, seaborn
from IPython.display import display
slider = ipywidgets.IntSlider(24, min=1, max=86)
output = ipywidgets.Output(layout={"height": "500px"})
def redraw(_):
    solved = snl.solve(snl.Game(classic.without_jump(87).with_jump(87, slider.value)))
    with output:
        output.clear_output(wait=True)
        seaborn.heatmap(solved.positions(up_to=100))
        plt.show()
slider.observe(redraw, "value")
redraw(None)
ipywidgets.VBox([slider, output]).add_class("peer")
"""

# The explorer sets its headline in the same task as it draws its heatmap.
STOPWATCH = """(watched) => {
    window.lap = new Promise((resolve) => {
        let began;
        const start = (event) => (began = event.timeStamp);
        addEventListener("pointermove", start, {once: true, capture: true});
        const old = watched.querySelector("img");
        const observer = new MutationObserver(async () => {
            const image = watched.querySelector("img");
            if (old && (!image || image === old)) return;
            observer.disconnect();
            await image?.decode();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
        });
        observer.observe(watched, {subtree: true, childList: true});
    });
}"""


def time_drag(page, watched, start, places):
    page.mouse.move(*start)
    page.mouse.down()
    page.wait_for_timeout(1500)
    laps = []
    for place in places:
        watched.evaluate(STOPWATCH)
        page.mouse.move(*place)
        laps.append(page.evaluate("window.lap"))
        page.wait_for_timeout(REST)
    page.keyboard.press("Escape")
    page.mouse.up()
    return sorted(laps[3:])  # the first few warm up


def time_explorer(notebook, index, tail, squares):
    explorer = notebook.explorer(index)
    places = [explorer.place(square) for square in squares]
    return time_drag(notebook.page, explorer.mean, explorer.place(tail), places)


def main():
    with jupyter_lab() as lab, lab.open(lab.write(EXPLORER, LARGE, SEABORN)) as notebook:
        peer = notebook.page.locator(".peer")
        expect(peer.locator("img")).to_be_visible()
        ours = {
            "classic, next square": time_explorer(notebook, 0, 24, WALK),
            "classic, far square": time_explorer(notebook, 0, 24, LEAPS),
            "400 squares, next square": time_explorer(notebook, 1, 96, range(97, 121)),
            "400 squares, far square": time_explorer(notebook, 1, 96, [4 * n for n in LEAPS]),
        }
        peer.evaluate("peer => peer.scrollIntoView({block: 'center'})")
        handle = peer.locator(".noUi-handle").bounding_box()
        x, y = handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2
        places = [(x + 30 + 25 * (n % 2), y) for n in range(len(WALK))]
        theirs = time_drag(notebook.page, peer.locator(".widget-output"), (x, y), places)
    for name, laps in {"seaborn in an Output widget": theirs, **ours}.items():
        times = f"median {median(laps):4.0f} ms, slowest {laps[-1]:4.0f} ms"
        print(f"{name:28} {times}   1/{median(theirs) / median(laps):.1f} of seaborn's time")
    return 0 if median(ours["classic, next square"]) <= median(theirs) / 10 else 1


if __name__ == "__main__":
    raise SystemExit(main())
