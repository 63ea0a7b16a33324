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

from snl_core.exercises.card import ExerciseCard
from snl_core.exercises.question import UNTRIED, Verdict

from .marks import Runner

SECONDS, MEMORY, LARGEST_FILE = 20, 2 * 10**9, 10**7  # the last two, in bytes, hold on Linux
LEFT = "verdict.json"


def runner(own: Path | None) -> Runner:
    """With the lessons in a teacher's folder too, which are run first to see what rests on what."""
    from ..course import course
    from ..execution import executed
    from ..outline import outline
    from ..program import program

    with TemporaryDirectory() as folder:
        ran = own and executed(own, Path(folder))
        lessons = course(ran)

    @cache
    def run(key: str, cell: str, code: str) -> Verdict:
        question = outline(lessons[key])["boxes"][cell]["question"]
        job = {"program": program(lessons[key]), "cell": cell, "question": question, "code": code}
        return _run(job, own)

    return run


def _run(job: dict[str, Any], own: Path | None) -> Verdict:
    from ..course import write_own

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if own:
            write_own(own, Path(folder))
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
    stage = Stage(job["program"], lambda scene: None)
    reply, card = stage.run(job["cell"], job["code"]), stage.panels.get(job["cell"])
    verdict = UNTRIED
    if "stopped" in reply:
        verdict = Verdict("wrong", escape(reply["stopped"]))
    elif isinstance(card, ExerciseCard) and card.name == job["question"]:
        verdict = card.verdict()
    if verdict == UNTRIED:
        verdict = Verdict("wrong", "It does not end by passing its function to lesson.ask.")
    left.write_text(json.dumps([verdict.mark, verdict.reply]))


if __name__ == "__main__":
    _as_the_child()
