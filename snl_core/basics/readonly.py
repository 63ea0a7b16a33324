"""Dictionaries that cannot be changed."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from .text import listed, some

Value = TypeVar("Value")


class ReadOnly(Mapping[int, Value]):
    """A mapping from squares or faces, in rising order. It can be hashed and pickled."""

    def __init__(self, items: Mapping[int, Value]) -> None:
        self._items = dict(sorted(items.items()))

    def __getitem__(self, key: int) -> Value:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[int]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)


class ByState(ReadOnly[Any]):
    """A mapping from a chain's states, in the chain's own order."""

    def __init__(self, items: Mapping[Any, Any]) -> None:
        self._items = dict(items)

    def __getitem__(self, state: Any) -> Any:
        if state not in self._items:
            raise KeyError(f"There is no {state} here, only {listed(some(map(repr, self)))}.")
        return self._items[state]
