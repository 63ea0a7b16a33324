"""The numbers on a typed line, and what the words and marks between them say."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from .draft import End
from .words import HINTS, has_digit, kind_in, kind_of, plain, roles_in, words

# A dash is a minus sign only where it could not be joining two squares.
MINUS = r"(?:^|(?<=[,;>(])|(?<=[,;>] )|(?<=to ))[-−](?=\d)"
TOKEN = re.compile(rf"(?:{MINUS})?\w++(?:\.\d++)*+(?:[eE]?(?<=\d[eE])\+\d++)?")
FORWARD = re.compile(r"[>→⇒⟶⟹➔-➾↦↑↓↗↘⬆⬇▶►⮕]|\b(?:to|ends?)\b", re.IGNORECASE)
BACKWARD = re.compile(r"[<←⇐⟵⬅]")
DASH = re.compile(r" ?[-‐-―−]+ ?")
ARITHMETIC = re.compile(r"[+×%$£€^&↔]|<[-=]*>")


class Pair(NamedTuple):
    kind: str | None
    first: End
    second: End


@dataclass(frozen=True)
class Phrase:
    """`gaps[i]` is the text before `numbers[i]`, and the last gap is the text after them all."""

    numbers: list[str]
    gaps: list[str]

    @classmethod
    def of(cls, text: str) -> "Phrase":
        text = re.sub(r"(?<=\d)to(?=\d)", " to ", text.replace("_", " "))
        found = [token for token in TOKEN.finditer(text) if has_digit(token[0])]
        edges = [0, *(edge for token in found for edge in token.span()), len(text)]
        gaps = [text[left:right] for left, right in zip(edges[::2], edges[1::2], strict=True)]
        return cls([token[0] for token in found], gaps)

    def without(self, index: int) -> "Phrase":
        """The phrase with one of its numbers left out."""
        gaps, numbers = self.gaps.copy(), self.numbers.copy()
        gaps[index : index + 2] = [f"{gaps[index]} {gaps[index + 1]}"]
        del numbers[index]
        return Phrase(numbers, gaps)

    def unnumbered(self) -> "Phrase":
        """Without the 1 of "Ladder 1: 4 to 14", "1: 4-14" or "L1, 4, 14"."""
        if len(self.numbers) != 3:
            return self
        colon = self.gaps[1].lstrip().startswith(":")
        label = self.gaps[0].endswith("#") or (
            colon and (kind_in(self.gaps[0]) or links(self.gaps[2]))
        )
        coded = re.fullmatch(r"[LSC]\d+|\d+(st|nd|rd|th)", self.numbers[0])
        return self.without(0) if label or coded else self

    @property
    def paired(self) -> bool:
        """Whether the punctuation shows which numbers belong together."""
        within = {gap.strip() for gap in self.gaps[1:-1:2]}
        between = {gap.strip() for gap in self.gaps[2:-1:2]}
        return len(self.numbers) % 2 == 0 and not within & between

    def pairs(self, order: tuple[str, str] | None = None) -> list[Pair] | None:
        """The numbers two by two, or None if that would be a guess.

        `order` says which end comes first where the line itself does not.
        """
        kinds_follow = not kind_in(self.gaps[0], HINTS) and kind_of(self.gaps[-1])
        found, kind = [], None
        for index in range(0, len(self.numbers), 2):
            before, inside, after = self.gaps[index : index + 3]
            roles = _roles(before, inside, order)
            chained = index > 0 and links(before) and not words(before)[1:] and "," not in before
            if roles is None or chained or not _is_a_jump(before, inside):
                return None
            if kinds_follow:
                kind = kind_of(after)
            elif HINTS.keys() & words(before):
                kind = kind_in(before) or (kind_in(before, HINTS) if plain(before) else None)
            ends = map(End, self.numbers[index : index + 2], roles)
            found.append(Pair(kind or kind_in(inside, HINTS), *ends))
        return found


def links(gap: str) -> bool:
    """Whether the gap leads from one square to another."""
    return bool(FORWARD.search(gap) or DASH.fullmatch(gap))


def _is_a_jump(before: str, inside: str) -> bool:
    """Unknown words are let pass only beside a sure sign: a kind, "from … to", or an arrow."""
    if ARITHMETIC.search(inside) or words(inside) in (("and",), ("or",), ("of",), ("in",)):
        named = kind_in(before) and "between" in words(before)
        return bool(named) and words(inside) == ("and",)
    if plain(before) and plain(inside):
        return True
    arrow = FORWARD.search(inside) and not words(inside)
    sign = plain(before) or kind_in(before + inside) or "from" in words(before) or arrow
    return bool(sign) and (links(inside) or (plain(inside) and bool(kind_in(before))))


def _roles(
    before: str, inside: str, order: tuple[str, str] | None
) -> tuple[str | None, str | None] | None:
    if BACKWARD.search(inside):
        return "end", "begin"
    first, second = [None, *roles_in(before)][-1], [None, *roles_in(inside)][-1]
    if first and second:
        return (first, second) if first != second else None
    if FORWARD.search(inside):
        return "begin", "end"
    if second:  # in "16 head, 6 tail" the word belongs to the number before it
        return ("end", "begin") if "from" in words(inside) else None
    if len(named := roles_in(before)) > 1 and named[-2] != named[-1]:  # "tail, head: 6, 16"
        return named[-2], named[-1]
    return None if first == "end" else order or ("begin", "end")
