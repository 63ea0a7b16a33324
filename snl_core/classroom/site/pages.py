"""The reading pages: an index, every lesson, and the docs that are meant for students."""

import shutil
from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..course import notebooks
from . import render
from .live import PLAYGROUND
from .tools import npm_package

KATEX = "0.19.1"
# The site is for students, so the answers, the test and the teacher's guide stay off it.
DOCS = ("glossary.md", "rules.md", "reference.md", "design.md", "files.md", "paper-game.svg")
TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)


@dataclass(frozen=True)
class Page:
    address: str  # from the top of the site
    title: str
    number: str = ""


def write_pages(site: Path) -> None:
    shutil.copytree(Path(__file__).with_name("static"), site / "static")
    for name in ("lessons", "docs", "pictures"):
        (site / name).mkdir()
    course = notebooks()
    addresses = {name: f"lessons/{Path(name).stem}.html" for name in course}
    addresses |= {name: f"docs/{name.replace('.md', '.html')}" for name in DOCS}

    def relink(target: str) -> str | None:
        link = urlsplit(target)
        if link.scheme or not link.path:
            return target
        address = addresses.get(PurePosixPath(link.path).name)
        return address and f"../{address}#{link.fragment}".removesuffix("#")

    def keep(picture: bytes) -> str:
        address = f"pictures/{sha256(picture).hexdigest()[:16]}.png"
        (site / address).write_bytes(picture)
        return f"../{address}"

    def write(template: str, page: Page, **details: object) -> None:
        top = "../" * page.address.count("/")
        play = f"{top}play/notebooks/index.html?path={PLAYGROUND}"
        html = TEMPLATES.get_template(template).render(page=page, top=top, play=play, **details)
        (site / page.address).write_text(html, encoding="utf-8")

    lessons = [
        _page(addresses[name], notebook.cells[0].source) for name, notebook in course.items()
    ]
    for place, notebook in enumerate(course.values()):
        body = render.notebook(notebook, relink, keep)
        before, after = lessons[:place][-1:], lessons[place + 1 :][:1]
        write("lesson.html", lessons[place], body=body, before=before, after=after)

    docs = []
    for name in DOCS:
        content = (files("snl_core.docs") / name).read_bytes()
        if name.endswith(".md"):
            docs.append(page := _page(addresses[name], content.decode()))
            write("doc.html", page, body=render.markdown(content.decode(), relink))
        else:
            (site / addresses[name]).write_bytes(content)

    home = Page("index.html", "Snakes, Ladders and Markov Chains")
    cover = keep(render.first_picture(course[PLAYGROUND])).removeprefix("../")
    write("index.html", home, lessons=lessons, docs=docs, cover=cover)


def _page(address: str, text: str) -> Page:
    """Named by its first line, which is like `# 03 · A question?` in a lesson."""
    number, _, title = text.splitlines()[0].lstrip("# ").rpartition(" · ")
    return Page(address, title, number)


def add_katex(site: Path, work: Path) -> None:
    """KaTeX sets the mathematics. It brings its own fonts, which a phone would lack."""
    package, target = npm_package("katex", KATEX, work), site / "static" / "katex"
    fonts = shutil.ignore_patterns("*.ttf", "*.woff")  # every browser now takes the .woff2
    shutil.copytree(package / "dist" / "fonts", target / "fonts", ignore=fonts)
    for name in ("dist/katex.min.js", "dist/katex.min.css", "LICENSE"):
        shutil.copy(package / name, target)
