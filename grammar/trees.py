"""The shapes of elementary trees."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum


class Kind(Enum):
    """What a node is. The value is its mark in a `.tag` file."""

    INNER = ""
    SLOT = "!"
    FOOT = "*"
    ANCHOR = "@"
    WORD = '"'


@dataclass(frozen=True, slots=True)
class Node:
    """A node and all below it. A label is unique in its tree; that of a fixed word is its text, possibly empty."""

    label: str
    kind: Kind = Kind.INNER
    children: tuple[Node, ...] = ()
    adjoinable: bool = True

    @property
    def category(self) -> str:
        return self.label.partition("_")[0]

    def walk(self) -> Iterator[Node]:
        """This node and its descendants, parents first and from left to right."""
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, kind: Kind) -> tuple[Node, ...]:
        return tuple(node for node in self.walk() if node.kind is kind)

    def path(self, target: Node) -> tuple[Node, ...]:
        """The nodes from this one down to `target`; none if it is not below."""
        if self is target:
            return (self,)
        return next(((self, *rest) for child in self.children if (rest := child.path(target))), ())

    def __str__(self) -> str:
        if self.kind is Kind.WORD:
            return f'"{self.label}"'
        if self.children:
            return f"({self.label} {' '.join(map(str, self.children))})"
        return f"{self.label}{self.kind.value}"
