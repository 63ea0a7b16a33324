"""Other programs. npm and pip do the fetching, so a school's proxy or mirror applies as usual."""

import shutil
import subprocess
from pathlib import Path

from snl_core.basics.errors import GameError


def run(purpose: str, *command: str | Path, cwd: Path) -> None:
    done = subprocess.run(
        command,
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last_words = "\n".join(done.stdout.strip().splitlines()[-12:])
        raise GameError(f"Could not {purpose}, so no site was written.\n{last_words}")


def npm_package(name: str, version: str, work: Path) -> Path:
    """The folder of a package's files. None of its scripts is run."""
    npm = shutil.which("npm") or "npm"  # on Windows it is npm.cmd
    options = "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", work
    run(f"fetch {name} with npm", npm, "install", *options, f"{name}@{version}", cwd=work)
    return work / "node_modules" / name
