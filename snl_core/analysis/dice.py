"""Small changes to a die, as a slider or a search makes them."""

from fractions import Fraction

from ..die import Die

TOP_LEVEL = 12  # the heaviest weight on offer


def levels(die: Die) -> dict[int, Fraction]:
    """The weights, with room to go both up and down: a fair die's are half of `TOP_LEVEL`."""
    heaviest = max(die.weights.values())
    scale = Fraction(TOP_LEVEL, 2) / heaviest if heaviest <= 1 else 1
    return {face: weight * scale for face, weight in die.weights.items()}


def with_faces(die: Die, number: int) -> Die:
    """Without the highest faces, or with higher ones like the last, to make this many."""
    kept = dict(list(die.weights.items())[:number])
    while len(kept) < number:
        kept[max(kept) + 1] = kept[max(kept)] or max(kept.values())
    return Die(kept)
