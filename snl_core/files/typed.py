"""Dice and rules as people type them, in a widget or at the command line."""

import re
from collections import Counter
from dataclasses import asdict
from functools import reduce
from operator import add
from typing import Any

from ..basics.errors import GameError, whole
from ..basics.numerals import whole_number
from ..die import Die
from ..rules import RULES, Rules

DICE = "6, 2d6 for two dice added, the faces as 1,2,2,5, or faces and weights as 1:1,2:3"


def typed_die(typed: str) -> Die:
    """
    >>> typed_die("1,2,2")
    Die({1: 1, 2: 2})
    """
    typed = typed.strip().lower()
    if match := re.fullmatch(r"(?:(\d{1,9})?d)?(\d{1,9})", "2" if typed == "coin" else typed):
        dice = whole(int(match[1] or 1), "The number of dice", least=1, limit=100)
        return reduce(add, [Die.fair(int(match[2]))] * dice)
    if re.fullmatch(r"\d{1,9}([ ,]+\d{1,9})+", typed):
        return Die(Counter(map(int, re.findall(r"\d+", typed))))
    pairs = [re.fullmatch(r" *(\d{1,9}) *[:=](.+)", pair) for pair in typed.split(",")]
    weights = {int(pair[1]): pair[2] for pair in pairs if pair}
    if len(weights) < len(pairs):
        raise GameError(f"{typed!r} is not a die. Write {DICE}, naming each face once.")
    return Die(weights)


def with_rule(rules: Rules, name: str, value: Any) -> Rules:
    """Change one rule. Faces may come as they were typed: "1, 6", or "none"."""
    takes = RULES[name].takes
    if takes in ("face", "faces") and isinstance(value, str):
        words = [
            w for w in value.lower().replace(",", " ").split() if w not in ("or", "and", "none")
        ]
        if None in (faces := [whole_number(word) for word in words]):
            raise GameError(f"Type faces as numbers, such as 6 or 1, 6. {value!r} is not that.")
        value = faces or None
        if takes == "face" and value:
            if len(value) > 1:
                raise GameError(f"Only one face can be given for “{RULES[name].label}”.")
            value = value[0]
    return Rules(**{**asdict(rules), name: value})
