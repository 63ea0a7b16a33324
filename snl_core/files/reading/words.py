"""The words and numbers that people use when they write a board down."""

import re
from functools import lru_cache


def _set(text: str) -> set[str]:
    return set(text.split())


def _table(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, text in spellings.items() for word in text.split()}


KINDS = _table(
    ladder="ladder ladders 🪜", snake="snake snakes chute chutes slide slides serpent serpents 🐍"
)
# These name a kind only inside a jump, or in a cell to themselves.
HINTS = KINDS | _table(ladder="l up climb climbs", snake="s c down fall falls drop drops")
ROLES = _table(
    begin="from start starts starting begin begins beginning source src origin entry entrance",
    end="to end ends ending finish finishes destination dest dst target exit goto stop",
    head="head heads mouth",
    tail="tail tails",
    top="top tops high upper",
    bottom="bottom bottoms low lower",
    foot="foot feet base",
)
PLACES = _set("square sq position pos cell tile field space land lands landing")
JUMPS = _set("jump jumps link links move moves transition transitions edges pairs")
FILLER = _set(
    "a an the and or of at on in is are it its there has have with if when you your then go goes "
    "going back lead leads take takes send sends squares no nr num number board list all our my new"
)
KNOWN = FILLER | PLACES | JUMPS | HINTS.keys() | ROLES.keys()
TOTALS = _set("total totals sum count average mean")
# A number that follows one of these is not a square.
LABELS = TOTALS | _set(
    "year years yr grade grades class form room age ages aged player players version v edition "
    "page lesson week term unit period group level stage date created updated exported printed "
    "die dice"
)
# The numbers in a column or a field with such a name need no warning.
ASIDES = (LABELS - {"die", "dice"}) | _set(
    "id index row note notes comment comments remark remarks description name label title author "
    "source url image colour color length distance unnamed"
)
RULES = _set("miss misses skip skips lose loses turn turns again roll rolls throw wait swap")
SPELLED = _set(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety "
    "hundred"
)
BLANKS = {"", "-", "–", "—", "n/a", "na", "nan", "none", "null"}


@lru_cache(maxsize=1024)
def words(text: str) -> tuple[str, ...]:
    """
    >>> words("ladderTop"), words("Snake's head (1)")
    (('ladder', 'top'), ('snake', 'head'))
    """
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|['’]s\b|\(s\)", " ", text)
    return tuple(re.findall(r"[^\W\d_]+|[🐍🪜]", text.lower()))


def plain(text: str) -> bool:
    """Whether every word is one that could be part of a jump."""
    return KNOWN.issuperset(words(text))


def kind_in(text: str, names: dict[str, str] = KINDS) -> str | None:
    """The kind of jump that the text mentions, unless it mentions both or neither."""
    kinds = {names[word] for word in words(text) if word in names}
    return kinds.pop() if len(kinds) == 1 else None


def kind_of(cell: str) -> str | None:
    """The kind of jump that a cell names, if it says nothing else."""
    return kind_in(cell, HINTS) if plain(cell) and not roles_in(cell) else None


def roles_in(text: str) -> list[str]:
    """The ends of a jump that the text mentions, in order."""
    return [ROLES[word] for word in words(text) if word in ROLES]


def is_an_aside(name: str) -> bool:
    """Whether a name is like "Notes", "Ladder no." or "#", and so promises nothing of the game."""
    padding = KINDS.keys() | JUMPS | {"no", "nr", "n", "num", "number", "of"}
    return next((word in ASIDES for word in words(name) if word not in padding), True)


def has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None


def like_a_square(cell: str) -> bool:
    """Whether a cell was meant as a square, however badly it was typed or computed."""
    if has_digit(cell):
        return " " not in cell or plain(cell)
    return cell.startswith(("=", "#")) or (bool(words(cell)) and SPELLED.issuperset(words(cell)))


def quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else f"{text[:39]}…")
