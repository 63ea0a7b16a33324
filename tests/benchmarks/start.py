"""From Start to the first question: `uv run --extra dev python -m tests.benchmarks.start`

Each lesson has a new kernel, which has finished starting while its title page was being read.
Beside it is the time that a bare Python takes to import matplotlib's pyplot, which a lesson needs.
"""

import subprocess
import sys
from statistics import median
from time import perf_counter

from playwright.sync_api import expect

from ..browser.lab import jupyter_lab
from ..browser.student import student_at


def main():
    starts, imports = [], []
    with jupyter_lab() as lab, student_at(lab) as student:
        for lesson in "01", "02", "03", "04", "05":
            student.choose(f"{lesson} ·")
            student.wait_until_idle()
            student.page.wait_for_timeout(2000)
            began = perf_counter()
            student.press("Start")
            expect(student.card("Check")).to_be_visible()
            starts.append(perf_counter() - began)
            student.press("Contents")

            began = perf_counter()
            subprocess.run([sys.executable, "-c", "import matplotlib.pyplot"], check=True)
            imports.append(perf_counter() - began)
    ours, bare = median(starts), median(imports)
    print(f"Start to the first question  {ours:.1f} s, at worst {max(starts):.1f} s")
    print(f"Importing pyplot alone       {bare:.1f} s, so {ours / bare:.1f} times that")


if __name__ == "__main__":
    main()
