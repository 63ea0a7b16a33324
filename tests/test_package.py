"""Whatever is in the package's folders travels in the wheel. `.ci/run` installs and runs one."""

import re
import tomllib

import snl_core as snl

from .support import ROOT

SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]


def folder_of(package):
    return ROOT / SETUP["package-dir"].get(package, package.replace(".", "/"))


def test_pyproject_leaves_no_file_behind():
    packed = {
        path
        for package in SETUP["packages"]
        for pattern in ["*.py", *SETUP["package-data"].get(package, [])]
        for path in folder_of(package).glob(pattern)
    }
    for pattern in ("snl_core/**/*.*", "data/*.*", "notebooks/*.ipynb"):
        for path in ROOT.glob(pattern):
            assert (
                path in packed
                or path.is_dir()
                or path.suffix == ".pyc"
                or path.name.startswith(".")
            ), path


def test_every_public_name_is_documented():
    pages = "".join(
        (ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("reference.md", "design.md")
    )
    for module, names in (snl, dir(snl)), (snl.plots, snl.plots.__all__):
        for name in names:
            assert getattr(module, name).__doc__ and re.search(rf"[`.]{name}\b", pages), name


def test_every_link_in_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_lock_file_and_the_conda_environment_cover_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins, dev = (set((ROOT / f"requirements{n}.lock").read_text().split()) for n in ("", "-dev"))
    assert {pin for pin in pins if "==" in pin} <= dev
    assert not [pin for pin in pins if pin.startswith(("mypy==", "ruff", "playwright", "pytest"))]
    lock, conda = ((ROOT / name).read_text() for name in ("requirements.lock", "environment.yml"))
    for requirement in project["dependencies"]:
        assert f"\n{requirement.split('>=')[0]}==" in lock
        assert f"- {requirement}\n" in conda.replace("matplotlib-base", "matplotlib")


def commands():
    """Each line in the docs that is meant for any shell. A Linux server's are marked as bash."""
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        text = page.read_text(encoding="utf-8")
        for block in re.findall(r"(?s)```sh\n(.*?)```", text):
            yield from block.splitlines()
        yield from re.findall(r"`((?:uv|pip|pipx|python3?|conda|snl|git) [^`]*)`", text)


def test_every_command_can_be_pasted_into_any_shell():
    # zsh trips on # and on bare brackets, PowerShell 5 on &&, and cmd on single quotes and $.
    bare = [re.sub(r'"[^"$]*"|\[(DIR|options|--.*)\]', "", command) for command in commands()]
    assert len(bare) > 20
    assert [command for command in bare if re.search(r"[#&;|<>$'*?\[\\]|/bin/", command)] == []
