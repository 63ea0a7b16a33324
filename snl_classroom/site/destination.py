"""The folder that a site goes into. Only files that an earlier build wrote are ever replaced."""

import shutil
from pathlib import Path

from snl_core.basics.disk import write_whole
from snl_core.basics.errors import GameError

MANIFEST = ".snl-site"  # the files that were written, one to a line


def check(folder: Path) -> None:
    if folder.is_file():
        raise GameError(f"{folder} is a file. Name a folder for the site.")
    if folder.exists() and any(folder.iterdir()) and not (folder / MANIFEST).is_file():
        raise GameError(
            f"{folder} holds files that `snl site` did not make. Name a new or empty folder."
        )


def fill(folder: Path, site: Path) -> None:
    """Copy the site in, and take out what is left of the last one."""
    manifest = folder / MANIFEST
    listed = manifest.read_text("utf-8", "replace").splitlines() if manifest.exists() else []
    present, new = _files(folder), _files(site)
    old = present.intersection(listed)
    if in_the_way := (present - old) & new:
        raise GameError(
            f"The site needs to write {folder / min(in_the_way)}, which `snl site` did not make. "
            "Move it, or name another folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(manifest, "\n".join(sorted(old | new)).encode())  # in case the copy is cut short
    for name in old:
        (folder / name).unlink()
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    write_whole(manifest, "\n".join(sorted(new)).encode())


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
