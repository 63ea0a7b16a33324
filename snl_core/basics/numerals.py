"""Reading a number as a student types it."""

import re
import unicodedata
from fractions import Fraction

UNITS = (
    r"turns?|rolls?|games?|squares?|snakes?|ladders?|bites?|minutes?|rounds?|faces?|times|"
    r"steps?|toss(es)?|points?|days?|bikes?"
)


def readings(typed: str) -> list[Fraction]:
    """What the text could mean: nothing, one number, or two where a comma is in doubt.

    >>> [readings(text) for text in ("0.5", "0,5", "1/2", "50%")] == [[Fraction(1, 2)]] * 4
    True
    >>> readings("2,875")
    [Fraction(23, 8), Fraction(2875, 1)]
    """
    if len(typed) > 60 or re.search("[²³¹⁰-⁹]", typed):  # 2² must not be read as 22
        return []
    text = re.sub("([¼-¾⅐-⅞])", r" \1", typed)  # or 1½ would become 11/2
    text = unicodedata.normalize("NFKC", text).lower().replace("⁄", "/").replace("−", "-")
    text = re.sub(rf"^\s*(about|[=≈~])?\s*|\s*({UNITS})?\s*\.?\s*$", "", text)
    text, percent = re.subn(r"\s*(%|per ?cent)$", "", text)
    scale = Fraction(-1 if text.startswith("-") else 1, 100 if percent else 1)
    text = re.sub(r"^[-+]\s*", "", text)

    if mixed := re.fullmatch(r"(?:(\d+) +)?(\d+) *(?:/|÷| in ) *(0*[1-9]\d*)", text):
        units, above, below = (int(part or 0) for part in mixed.groups())
        return [scale * (units + Fraction(above, below))]
    found = []
    if re.fullmatch(r"\d+[.,]?\d*|[.,]\d+", text):
        found.append(Fraction(text.replace(",", ".")))
    if re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?", text):
        found.append(Fraction(re.sub("[, ]", "", text)))
    return [scale * value for value in found]
