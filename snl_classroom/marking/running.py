"""A student's code, run at the teacher's request in a process of its own. This is no sandbox."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from snl_core.exercises.card import Verdict

from .marks import Runner

SECONDS, MEMORY, LARGEST_FILE = 20, 2 * 10**9, 10**7  # the last two, in bytes, hold on Linux
LEFT = "verdict.json"


def runner(own: Path | None) -> Runner:
    """With the lessons in a teacher's folder too, which are run first to see what rests on what."""
    from ..course import course
    from ..execution import executed
    from ..outline import program

    with TemporaryDirectory() as folder:
        ran = own and executed(own, Path(folder))
        programs = {key: program(lesson) for key, lesson in course(ran).items()}
    return cache(lambda lesson, cell, code: _run(programs[lesson], cell, code, own))


def _run(program: list[dict[str, Any]], cell: str, code: str, own: Path | None) -> Verdict:
    from ..course import write_own

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if own:
            write_own(own, Path(folder))
        job = {"program": program, "cell": cell, "code": code}
        Path(folder, "job.json").write_text(json.dumps(job), encoding="utf-8")
        quiet = subprocess.DEVNULL
        child = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=folder,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            start_new_session=True,
        )
        try:
            child.wait(SECONDS)
            mark, reply = json.loads(Path(folder, LEFT).read_bytes())
            return Verdict(mark if mark in ("right", "untried") else "wrong", str(reply)[:2000])
        except subprocess.TimeoutExpired:
            return Verdict("wrong", f"It had not finished after {SECONDS} seconds.")
        except (OSError, ValueError, TypeError):
            return Verdict("wrong", "It stopped Python, or ran out of memory.")
        finally:
            with suppress(AttributeError, OSError):  # with whatever it started, except on Windows
                os.killpg(child.pid, signal.SIGKILL)
            child.kill()
            child.wait()


def _as_the_child() -> None:
    from html import escape

    from ..site.stage import Stage

    if sys.platform == "linux":
        import resource

        for limit, most in (resource.RLIMIT_AS, MEMORY), (resource.RLIMIT_FSIZE, LARGEST_FILE):
            resource.setrlimit(limit, (most, most))
    job, left = json.loads(Path("job.json").read_bytes()), Path(LEFT).absolute()
    reply = Stage(job["program"], lambda scene: None).run(job["cell"], job["code"])
    unasked = {"tone": "wrong", "text": "It does not end by passing its function to lesson.ask."}
    verdict = reply.get("scene", {}).get("verdict") or unasked
    found = verdict["tone"], "" if verdict["tone"] == "right" else verdict["text"]
    left.write_text(
        json.dumps(("wrong", escape(reply["stopped"])) if "stopped" in reply else found)
    )


if __name__ == "__main__":
    _as_the_child()
