"""The mathematics of Markov chains. There are no snakes in here.

A chain is given as rows: `rows[here][there]` is the chance of a step from one numbered state to
another. A state with no row of its own is an end. Chances may be floats or Fractions.
"""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from .reach import backwards
from .work import Work, finite, metered

Row = dict[int, Any]
Rows = Mapping[int, Mapping[int, Any]]


# A removed state; the chance that a step from it goes somewhere else; where it goes when it does;
# and the chance of stepping into it, from each state that remained.
Removal = tuple[int, Any, Row, Row]


def remove(state: int, rows: dict[int, Row], sources: dict[int, list[int]]) -> Removal:
    """Take a state out of the chain. Each step into it goes straight on to wherever it leads."""
    exits = rows.pop(state)
    exits.pop(state, None)  # staying put only delays the choice of an exit
    leaving = sum(exits.values())
    onward = {there: chance / leaving for there, chance in exits.items()}

    entries = {here: rows[here].pop(state) for here in sources[state] if here in rows}
    for here, entering in entries.items():
        row = rows[here]
        for there, chance in onward.items():
            if there in row:
                row[there] += entering * chance
            else:  # a new arrow
                row[there] = entering * chance
                sources[there].append(here)
    return state, leaving, onward, entries


class Absorbing:
    """A chain that is sure to reach an end, ready to give exact means.

    The states are removed one at a time, highest first, like substituting each equation into
    the rest.

    The chance of leaving a state is found by adding up its exits, never as 1 minus the chance of
    staying. With nothing subtracted no digits are lost, however long the chain takes to end
    (Grassmann, Taksar and Heyman, Operations Research 33, 1985).
    """

    def __init__(self, rows: Rows) -> None:
        left = {state: dict(row) for state, row in rows.items()}
        sources = backwards(left)
        order = _order(left, sources)
        self._removals = metered(remove(state, left, sources) for state in order)

    def totals(self, costs: Mapping[int, Any], until: int | None = None) -> dict[int, Any]:
        """From each state, the mean total cost until the end, if a step from s costs `costs[s]`.

        This is N @ costs. A cost may be an array, to answer many such questions at once.
        If one state is all that is wanted, work only `until` it is known.
        """
        total: dict[int, Any] = {}
        carried, work = dict(costs), Work()
        with np.errstate(over="ignore", invalid="ignore"):
            # A removed state hands its cost back to the states that stepped into it.
            for state, leaving, _, entries in self._removals:
                carried[state] = own = carried[state] / leaving
                work.add(len(entries), own)
                for here, entering in entries.items():
                    carried[here] = carried[here] + entering * own
            # Then the states come back, last first, each leading only to totals that are known.
            for state, _, exits, _ in reversed(self._removals):
                if until in total:
                    break
                onward = (chance * total[to] for to, chance in exits.items() if to in total)
                total[state] = sum(onward, carried[state])
                work.add(len(exits), total[state])
        return finite(total)

    def visits(self, start: int) -> dict[int, Any]:
        """The mean number of times in each state, setting out from `start`: one row of N.

        An end is visited once at most, so its figure is the chance of ending there.
        """
        times: dict[int, Any] = defaultdict(int, {start: 1})
        work = Work()
        for state, _, exits, _ in self._removals:
            work.add(len(exits), times[state])
            for there, chance in exits.items():
                times[there] += times[state] * chance
        for state, leaving, _, entries in reversed(self._removals):
            arrivals = (times[here] * entering for here, entering in entries.items())
            times[state] = sum(arrivals, times[state]) / leaving
            work.add(len(entries), times[state])
        return finite(dict(times))


def _order(rows: Rows, sources: Mapping[int, Any]) -> list[int]:
    """Highest first. Exact chains are quicker if a state that nothing steps into goes early.

    With floats that would change the last digit, and so perhaps what a seeded search finds.
    """
    order = sorted(rows, reverse=True)
    if order and all(isinstance(chance, Fraction) for chance in rows[order[0]].values()):
        order[:-1] = sorted(order[:-1], key=lambda state: state in sources)
    return order


def merged(rows: Rows, states: set[int], into: int) -> Rows:
    """The same chain, but any step to one of these `states` goes to `into`."""
    changed: dict[int, Row] = {here: {} for here in rows}
    for here, row in rows.items():
        for there, chance in row.items():
            there = into if there in states else there
            changed[here][there] = changed[here].get(there, 0) + chance
    return changed


def stepped(rows: Rows, p: Row, steps: int) -> Row:
    """p @ T, so many times over."""
    work = Work()
    for _ in range(steps):
        before, p = p, {}
        for here, share in before.items():
            work.add(len(rows[here]), share)
            for there, chance in rows[here].items():
                p[there] = p.get(there, 0) + share * chance
        if p == before:
            break
    return p


def steady(rows: Rows) -> dict[int, Any]:
    """Each state's share of the long run, in a chain whose states can all reach each other.

    Such a chain makes lap after lap from any one state back to it. So a state's share is its
    share of the visits in one lap.
    """
    home, lap_over = min(rows), -1
    visits = Absorbing(merged(rows, {home}, lap_over)).visits(home)
    lap = sum(visits[state] for state in rows)
    return {state: visits[state] / lap for state in rows}
