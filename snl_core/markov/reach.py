"""Which states of a chain lead to which. Only the arrows matter here, and not their chances."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

Links = Mapping[int, Iterable[int]]  # from each state, those that are one step away


def reachable(links: Links, starts: Iterable[int], found: set[int] | None = None) -> set[int]:
    """The states that can be reached from `starts`, themselves included, added to any `found`."""
    found = set() if found is None else found
    waiting = list(starts)
    found.update(waiting)
    while waiting:
        for there in links.get(waiting.pop(), ()):
            if there not in found:
                found.add(there)
                waiting.append(there)
    return found


def backwards(links: Links) -> dict[int, list[int]]:
    """For each state, the states with a step into it."""
    sources = defaultdict(list)
    for here, row in links.items():
        for there in row:
            sources[there].append(here)
    return sources


def doomed(links: Links, ends: Iterable[int]) -> set[int]:
    """The states from which none of these ends can be reached."""
    hopeful = set(ends)
    for state in sorted(links, reverse=True):  # mostly, one sweep back from the end finds them all
        if not hopeful.isdisjoint(links[state]):
            hopeful.add(state)
    if hopeful.issuperset(links):
        return set()
    return links.keys() - reachable(backwards(links), hopeful)


def avoiding(rows: dict[int, Any], bad: set[int]) -> dict[int, Any]:
    """The rows of those states from which no `bad` state can be reached."""
    risky = reachable(backwards(rows), bad) if bad else bad
    return {state: row for state, row in rows.items() if state not in risky}


def closed_groups(links: Links, among: Iterable[int]) -> list[set[int]]:
    """The groups that the chain, once there, goes round for ever. No step leaves `among`.

    `classes.communicating` finds them too, but is too slow on a board for a drag to wait for.
    """
    sources = backwards(links)

    def unable_to_reach_an_earlier_one(states: Iterable[int]) -> list[int]:
        kept, able = [], set[int]()
        for state in states:
            if state not in able:
                kept.append(state)
                reachable(sources, [state], able)
        return kept

    # Sifted in both directions, just one state is left from each group.
    sifted = unable_to_reach_an_earlier_one(reversed(unable_to_reach_an_earlier_one(among)))
    return [reachable(links, [state]) for state in sifted]
