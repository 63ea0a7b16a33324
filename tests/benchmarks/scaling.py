"""How time and memory grow: `uv run --extra dev python -m tests.benchmarks.scaling`"""

import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc

import nbformat
from nbclient import NotebookClient

import snl_core as snl

from ..support import BOARDS, ROOT, board_with, classic


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(name, work, units, unit):
    """The best of three times, and the peak memory of a fourth run, which tracing slows."""
    seconds = min(timed(work) for _ in range(3))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    each = f"{seconds / units * 1e9:,.0f} ns a {unit}"
    print(f"{name:42}{seconds * 1e3:10,.1f} ms{peak / 1e6:8.1f} MB{each:>28}", flush=True)


def stretched(squares):
    """The classic board's 19 jumps, on a board of this size."""
    scale = squares // 100
    return snl.Game(
        board_with(squares, {a * scale: b * scale for a, b in BOARDS["classic"].jumps.items()})
    )


def solving(squares):
    game, turns = stretched(squares), squares * 2 // 5
    measure(f"Mean, {squares:,} squares", lambda: snl.solve(game).turns.mean, squares, "square")
    for name, work in [
        ("Distribution", lambda: snl.solve(game).turns.pmf(range(turns + 1))),
        ("Heatmap", lambda: snl.solve(game).positions(turns)),
    ]:
        size = f"{name}, {squares:,} squares × {turns:,} turns"
        measure(size, work, squares * turns, "square-turn")


def simulating(games):
    measure(f"{games:,} games", lambda: snl.simulate(classic(), games, seed=1), games, "game")


def importing():
    def seconds(module):
        code = (
            f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
        )
        return float(subprocess.check_output([sys.executable, "-c", code]))

    rounds = [(seconds("snl_core"), seconds("numpy")) for _ in range(15)]
    ours, numpy = map(statistics.median, zip(*rounds, strict=True))
    print(f"import snl_core: {ours * 1e3:.0f} ms, or {ours / numpy:.2f} times import numpy")


def running(path):
    with tempfile.TemporaryDirectory() as empty:
        client = NotebookClient(nbformat.read(path, 4), store_widget_state=False)
        print(f"{path.name:42}{timed(lambda: client.execute(cwd=empty)):10.1f} s", flush=True)


if __name__ == "__main__":
    for squares in 100, 1_000, 10_000:
        solving(squares)
    for power in range(4, 8):
        simulating(10**power)
    importing()
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        running(path)
