"""`snl mark` on 30 students and on 300, against the same command on one."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from snl_core.exercises.bank import lesson_numbers

from ..classroom.a_class import write_class


def seconds(size, lessons):
    with TemporaryDirectory() as folder:
        write_class(Path(folder, "in"), size, lessons)
        began = time.perf_counter()
        command = [sys.executable, "-m", "snl_core", "mark", "in"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return time.perf_counter() - began


if __name__ == "__main__":
    for about, lessons in ("lessons 00 and 03", (0, 3)), ("every lesson", lesson_numbers()):
        one = seconds(1, lessons)
        for size in 30, 300:
            took = seconds(size, lessons)
            print(f"{size} students, {about}: {took:.1f} s, or {took / one:.1f} times one student")
