"""A dictionary that cannot be changed."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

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
        return hash(tuple(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)
