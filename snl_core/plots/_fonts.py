"""Users' own words, drawn as they were typed and in a font that has their letters."""

import unicodedata
import warnings
from contextlib import suppress
from functools import lru_cache
from typing import Any

from matplotlib import rcParams
from matplotlib.font_manager import FontProperties, findfont, findSystemFonts, fontManager, get_font

from ..basics.text import shortened


def literally(text: str) -> dict[str, Any]:
    """The options with which matplotlib writes this text as text, and not as mathematics."""
    if text.isascii():
        return {"parse_math": False}
    if note := missing_font(text):
        warnings.warn(note, stacklevel=2)
    return {"parse_math": False, "family": [*rcParams["font.family"], *_fonts_for(text)[0]]}


def missing_font(text: str) -> str:
    """What to tell someone whose text cannot all be drawn, or else nothing."""
    if not (missing := _fonts_for(text)[1]):
        return ""
    return (
        f"There is no font with {shortened(missing, 12)!r}, so boxes are drawn instead. "
        "Use other letters, or install a font that has these, such as a Noto font, and restart."
    )


@lru_cache(maxsize=256)
def _fonts_for(text: str) -> tuple[list[str], str]:
    """The installed fonts that make up for the usual one, and the letters that none of them has."""
    drawn = (c for c in text if c.isprintable() and "VARIATION" not in unicodedata.name(c, ""))
    missing, found = _lacking(findfont(FontProperties()), "".join(dict.fromkeys(drawn))), []
    if missing:  # matplotlib's own list is of the fonts that were there when it first ran
        for file in set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}:
            with suppress(OSError, RuntimeError):
                fontManager.addfont(file)
    for font in sorted(fontManager.ttflist, key=lambda font: ("Sans" not in font.name, font.name)):
        # Last Resort has a box for every letter, and the two others put symbols in their place.
        if missing and not font.name.startswith(("Last Resort", ".LastResort", "cm", "STIXNon")):
            left = _lacking(font.fname, missing)
            if left != missing:
                found.append(font.name)
            missing = left
    return found, missing


def _lacking(file: str, letters: str) -> str:
    with suppress(OSError, RuntimeError):  # it has gone, or holds only pictures, as some emoji do
        font = get_font(file)
        return "".join(letter for letter in letters if not font.get_char_index(ord(letter)))
    return letters
