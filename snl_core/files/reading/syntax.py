"""JSON as people type it: with comments, stray commas, Python's quotes, or a value to a line.

The standard parser forgives none of that, and does not say which line a value was on.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...basics.errors import GameError
from .limits import within_limit
from .words import quoted

CLOSERS = {"{": "}", "[": "]", "(": ")"}
CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
TOKEN = re.compile(
    r"""(?P<space>\s++|(?://|\#).*+|/\*(?s:.*?)(?:\*/|\Z))
    |(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[“”][^“”\n]*+[“”]|‘[^‘’\n]*+’)
    |(?P<word>[^\s{}\[\](),;:="'“”‘]++)
    |(?P<mark>.)""",
    re.VERBOSE,
)


@dataclass(slots=True)
class Node:
    """A value, with its `key` if it has one. It has `text`, or else it holds `items`."""

    line: int
    text: str | None = None
    items: list["Node"] = field(default_factory=list)
    key: str | None = None
    bracket: str = ""
    quoted: bool = False
    used: bool = False  # with all that it holds

    def plain(self) -> Any:
        """The value as Python would hold it, but for numbers, which stay text and so exact."""
        if self.text is not None:
            return CONSTANTS.get(self.text.lower(), self.text)
        if self.bracket == "{" and all(item.key is not None for item in self.items):
            found = {str(item.key).strip().lower(): item.plain() for item in self.items}
            if len(found) < len(self.items):
                raise GameError(f"line {self.line}: a name is given twice. Keep one of them.")
            return found
        return [item.plain() for item in self.items]

    def within(self) -> Iterator["Node"]:
        for item in self.items:
            yield item
            yield from item.within()


class Token(NamedTuple):
    kind: str
    text: str
    line: int


def parse(text: str, *, ours: bool) -> Node:
    """A node that holds all the values in the text."""
    return Node(1, items=_Parser(text, ours).items(None, depth=0))


class _Parser:
    def __init__(self, text: str, ours: bool) -> None:
        self.tokens, self.values, self.ours = _tokens(text), 0, ours
        self.next = next(self.tokens)

    def take(self) -> Token:
        token, self.next = self.next, next(self.tokens, self.next)
        return token

    def skip(self, marks: str) -> bool:
        return self.next.kind == "mark" and self.next.text in marks and bool(self.take())

    def items(self, opener: Token | None, depth: int) -> list[Node]:
        within_limit(depth, "levels of brackets")
        found = []
        while not (opener and self.skip(CLOSERS[opener.text])):
            if self.next.kind == "end":
                if opener:
                    raise GameError(
                        f"line {opener.line}: this {opener.text} is never closed. "
                        f"Add its {CLOSERS[opener.text]}, and check that nothing is missing."
                    )
                break
            node = self.value(depth)
            if node.text is not None and self.skip(":="):
                key, node = node, self.value(depth)
                node.key, node.line = key.text, key.line
            found.append(node)
            # A comma may be forgotten after a bracket or a line, but "1 4" might be 14.
            joined = self.next.kind in ("word", "text") and self.next.line == node.line
            if not self.skip(",;") and joined and node.text is not None:
                raise _unexpected(self.next)
        return found

    def value(self, depth: int) -> Node:
        token = self.take()
        self.values += 1
        within_limit(self.values, "names and values", ours=self.ours)
        if token.kind in ("word", "text"):
            return Node(token.line, token.text, quoted=token.kind == "text")
        if token.text not in CLOSERS:
            raise _unexpected(token)
        return Node(token.line, items=self.items(token, depth + 1), bracket=token.text)


def _tokens(text: str) -> Iterator[Token]:
    line = 1
    for match in TOKEN.finditer(text):
        if match.lastgroup != "space":
            said = _unquoted(match[0]) if match.lastgroup == "text" else match[0]
            yield Token(str(match.lastgroup), said, line)
        elif match[0].startswith("/*") and not match[0].endswith("*/"):
            raise GameError(f"line {line}: this comment is never closed. End it with */.")
        line += match[0].count("\n")
    yield Token("end", "", line)


def _unquoted(text: str) -> str:
    inner = text[1:-1].replace("\\'", "'") if text[0] == "'" else text[1:-1]
    try:
        return str(json.loads(f'"{inner}"', strict=False)) if "\\" in inner else inner
    except ValueError:
        return inner


def _unexpected(token: Token) -> GameError:
    found = (
        "the file ends too soon" if token.kind == "end" else f"{quoted(token.text)} is misplaced"
    )
    return GameError(f"line {token.line}: {found}. Check the commas, quotes and brackets there.")
