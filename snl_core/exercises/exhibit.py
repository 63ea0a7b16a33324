"""What a kind of question can put in a teacher's report. Only prompts and pictures are markup."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from html import escape
from typing import Any, NamedTuple

Given = Mapping[Any, Any]  # by student, the answer as it was saved
MADE = "What they made"
LEFT, WIDE = 40, 560  # of a chart's axis


class Figure(NamedTuple):
    """One student's work in a gallery: a picture, or a table whose first row and column head it."""

    picture: str = ""
    table: Sequence[Sequence[str]] = ()
    title: str = ""  # their own, so it is hidden with their name
    about: str = ""


@dataclass(frozen=True)
class Exhibit:
    """Its parts are shown in this order, and any may be left out."""

    heading: str  # which it shares with any others that give the same
    _: KW_ONLY
    prompt: str = ""  # the question's own HTML
    votes: Sequence[tuple[str, int, bool]] = ()  # each option, its count, and whether it is true
    picture: str = ""
    lead: str = ""  # in bold, before the words
    words: str = ""
    quotes: Mapping[Any, str] = field(default_factory=dict)  # these three are by student
    code: Mapping[Any, str] = field(default_factory=dict)
    gallery: Mapping[Any, Figure] = field(default_factory=dict)
    folded: bool = False  # the gallery
    left_out: tuple[str, Sequence[Any]] = "", ()  # why, and who


def svg(name: str, width: float, height: float, parts: Iterable[str], kind: str = "chart") -> str:
    """A report is one file, which a browser can make, so its pictures are drawn by hand."""
    box = f'viewBox="0 0 {width:g} {height:g}" role="img" aria-label="{escape(name)}"'
    return f'<svg class="{kind}" {box}>{"".join(parts)}</svg>'


def label(x: float, y: float, words: object, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(str(words))}</text>'
