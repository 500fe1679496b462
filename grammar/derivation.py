"""Derivations: which tree substitutes or adjoins where, and the derived tree that results."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from .elementary import Anchored
from .trees import Kind, Node


@dataclass(frozen=True, slots=True)
class Phrase:
    """A node of a derived tree. A leaf is a word, and knows the place in the derivation that brought it."""

    label: str
    children: tuple[Phrase, ...] = ()
    address: tuple[int, ...] | None = None

    def leaves(self) -> Iterator[Phrase]:
        if self.address is not None:
            yield self
        for child in self.children:
            yield from child.leaves()

    def outline(self, indent: str = "") -> str:
        if all(child.address is not None for child in self.children):
            return " ".join([indent + self.label, *(child.label for child in self.children)])
        return "\n".join([indent + self.label, *(child.outline(indent + "  ") for child in self.children)])

    def __str__(self) -> str:
        return self.label if self.address is not None else f"({' '.join([self.label, *map(str, self.children)])})"


@dataclass(frozen=True, slots=True)
class Attachment:
    label: str
    derivation: Derivation


@dataclass(frozen=True, slots=True)
class Derivation:
    """An anchored tree and what is attached to it. Trees that adjoin at one node are listed innermost first.

    A slot with no attachment is open, which makes the derivation partial.
    """

    anchored: Anchored
    attachments: tuple[Attachment, ...] = ()

    def attach(self, label: str, derivation: Derivation) -> Derivation:
        """Substitute `derivation` at a slot, or adjoin it at a node, outside what is already there."""
        return Derivation(self.anchored, (*self.attachments, Attachment(label, derivation)))

    def at(self, label: str) -> list[int]:
        """The positions of the attachments at one node."""
        return [index for index, attachment in enumerate(self.attachments) if attachment.label == label]

    def walk(self) -> Iterator[Derivation]:
        yield self
        for attachment in self.attachments:
            yield from attachment.derivation.walk()

    def derived(self) -> Phrase:
        return self._derive((), None)

    def _derive(self, address: tuple[int, ...], foot: Phrase | None) -> Phrase:
        tree = self.anchored.tree
        forms = {node.label: word.form for node, word in zip(tree.anchors, self.anchored.words, strict=True)}

        def leaves(text: str) -> tuple[Phrase, ...]:
            return tuple(Phrase(word, (), address) for word in text.split())

        def build(node: Node) -> tuple[Phrase, ...]:
            if node.kind is Kind.WORD:
                return leaves(node.label)
            if node.kind is Kind.FOOT and foot:
                return (foot,)
            below = tuple(phrase for child in node.children for phrase in build(child))
            if len(below) == 1 and below[0] is foot:
                phrase = below[0]  # a change of state leaves no trace
            else:
                phrase = Phrase(node.category, below or leaves(forms.get(node.label, "")))
            for index in self.at(node.label):
                phrase = self.attachments[index].derivation._derive((*address, index), phrase)
            return (phrase,)

        return build(tree.root)[0]

    def outline(self, indent: str = "") -> str:
        lines = [str(self.anchored)]
        for attachment in self.attachments:
            child = attachment.derivation
            verb = "adjoins" if child.anchored.tree.meaning.foot else "substitutes"
            lines.append(f"{indent}  at {attachment.label} {verb} {child.outline(indent + '  ')}")
        return "\n".join(lines)

    def __str__(self) -> str:
        parts = " ".join(f"{attachment.label}:{attachment.derivation}" for attachment in self.attachments)
        return f"({self.anchored} {parts})" if parts else str(self.anchored)
