"""Markdown and executed notebooks as HTML."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ...exercises.bank import questions

MARKDOWN = (
    MarkdownIt("commonmark")
    .enable("table")
    .use(anchors_plugin, max_level=4)
    .use(dollarmath_plugin, allow_labels=False, double_inline=True)
)
QUESTION = re.compile(r'lesson\.(ask|reveal)\("[^"]*"\)')  # code that tells a reader nothing

Relink = Callable[[str], str | None]  # where a link goes on the site, or None for nowhere
Keep = Callable[[bytes], str]  # store a PNG, and give its address


def markdown(text: str, relink: Relink) -> str:
    tokens = MARKDOWN.parse(text)
    for block in tokens:
        for token in block.children or []:
            key = {"link_open": "href", "image": "src"}.get(token.type)
            if key and (target := relink(str(token.attrs.pop(key)))):
                token.attrs[key] = target
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def notebook(executed: NotebookNode, relink: Relink, keep: Keep) -> str:
    parts, asked = [], {}
    for cell in executed.cells:
        if cell.cell_type == "markdown":
            parts.append(markdown(cell.source, relink))
        elif cell.cell_type == "code":
            if not QUESTION.fullmatch(cell.source.strip()):
                code = highlight(cell.source, PythonLexer(), HtmlFormatter())
                parts.append(f'<details class="code"><summary>Python</summary>{code}</details>')
            parts += _outputs(cell, relink, keep)
            if lesson := re.search(r"snl\.Lesson\((\d+)\)", cell.source):
                asked = questions(int(lesson[1]))
            if reveal := re.search(r'lesson\.reveal\("([^"]*)"\)', cell.source):
                parts.append(_revealed(asked[reveal[1]]))
    return "\n".join(parts)


def _revealed(guess: Any) -> str:
    """With no button to press, a prediction's answer is folded away instead."""
    answer = f"<p><b>{escape(guess.written(guess.answer))}.</b> {guess.why}</p>"
    return f"<details><summary><b>The answer</b></summary>{answer}</details>"


def _outputs(cell: NotebookNode, relink: Relink, keep: Keep) -> Iterator[str]:
    for output in cell.outputs:
        data = output.get("data", {})
        text = escape(output.get("text") or data.get("text/plain", ""))
        if "text/html" in data:
            yield f'<div class="output">{data["text/html"]}</div>'
        elif "text/markdown" in data:
            yield markdown(data["text/markdown"], relink)
        elif text and "image/png" not in data:
            yield f'<pre class="output">{text}</pre>'
        if "image/png" in data:
            address = escape(keep(b64decode(data["image/png"])))
            words = _plot_title(cell.source) if text.startswith("&lt;Figure") else text
            # The link lets a phone show the picture at its full size.
            yield f'<a class="picture" href="{address}"><img src="{address}" alt="{words}"></a>'


def _plot_title(code: str) -> str:
    found = re.search(r'\btitle="([^"]+)"', code)
    return escape(f"A plot: {found[1]}" if found else "A plot")


def first_picture(executed: NotebookNode) -> bytes:
    shown = (
        output.get("data", {}) for cell in executed.cells for output in cell.get("outputs", [])
    )
    return next(b64decode(data["image/png"]) for data in shown if "image/png" in data)
