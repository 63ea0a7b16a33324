"""Small things that every widget does alike."""

from collections.abc import Collection

from ..basics.errors import GameError
from ..basics.text import listed

WRAP = {"flex_flow": "row wrap", "align_items": "center"}


def chosen(given: str | Collection[str], known: tuple[str, ...], kind: str) -> list[str]:
    names = [given] if isinstance(given, str) else list(given)
    for name in names:
        if name not in known:
            raise GameError(f"There is no {kind} called {name!r}. Choose from {listed(known)}.")
    return names


def complaint(error: Exception) -> str:
    """What to show for a callback's error, which Jupyter would hide in its log console."""
    return str(error) if isinstance(error, GameError) else f"Something went wrong: {error!r}"
