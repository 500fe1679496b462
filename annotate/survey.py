"""What a grammar has: how many of its trees are annotated, and what one tree looks like."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..grammar.elementary import Elementary
from ..grammar.grammar import Grammar
from ..grammar.trees import Kind, Node
from ..runtime import DistructError
from .syntax import nearest


@dataclass(frozen=True, slots=True)
class Coverage:
    trees: int
    annotated: int
    missing: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {"trees": self.trees, "annotated": self.annotated, "missing": list(self.missing)}


def coverage(grammar: Grammar) -> Coverage:
    """A tree counts as annotated if it can be used: it has a checked meaning, and words if it needs them."""
    annotated = {variant.name for variant in grammar.variants}
    return Coverage(len(grammar.trees), len(annotated), tuple(sorted(grammar.trees.keys() - annotated)))


def show(grammar: Grammar, tree_name: str, anchor: str | None = None) -> str:
    """A tree with the terms and features at its nodes, once for each variant, or for the variants of one word."""
    if tree_name not in grammar.trees:
        fix = f"did you mean {close}?" if (close := nearest(tree_name, grammar.trees)) else "name a tree, not a family"
        raise DistructError(f"unknown tree {tree_name}", code="unknown-tree", fix=fix)
    lexicon = grammar.lexicon
    words: dict[str, dict[str, None]] = {}
    for word_class, licences in (*lexicon.open.items(), *(("", group) for group in lexicon.listed.values())):
        for licence in licences:
            if licence.tree.name == tree_name and (anchor is None or licence.admits(anchor.lower())):
                first = [anchor] if anchor else sorted(licence.lemmas or [f"any {word_class}"])
                labels = (" + ".join([lemma, *licence.others]) for lemma in first)
                words.setdefault(_outline(licence.tree.root, licence.tree), {}).update(dict.fromkeys(labels))
    for anchored in lexicon.unanchored:
        if anchored.tree.name == tree_name and anchor is None:
            words[_outline(anchored.tree.root, anchored.tree)] = {"no anchor": None}
    if anchor and not words:
        raise DistructError(f"{anchor} does not anchor {tree_name}", code="unknown-anchor", fix="leave out the anchor")
    shown = [f"{tree_name} ({_some(list(labels))})\n{outline}" for outline, labels in words.items()]
    return "\n\n".join(shown) or f"{tree_name} (not annotated)\n{grammar.trees[tree_name]}"


def _some(labels: list[str]) -> str:
    return "; ".join(labels[:6]) + (f"; {len(labels) - 6} more" if len(labels) > 6 else "")


def _features(node: Node, tree: Elementary) -> list[str]:
    """What the equations leave of a node's features: of its top and its bottom apart, where trees can adjoin."""
    if node.kind is Kind.WORD:
        return []
    top, bottom = tree.ports[node.label]
    sides = [("", top)] if top == bottom else [(".t ", top), (".b ", bottom)]
    described = ((side, tree.graph.system.describe(tree.graph.read(tree.environment, port))) for side, port in sides)
    return [f"{side}[{features}]" for side, features in described if features]


def _outline(node: Node, tree: Elementary, indent: str = "") -> str:
    label = str(node) if node.kind is Kind.WORD else node.label + node.kind.value
    line = f"{indent + label:<22}{tree.annotations.get(node.label, '')}".rstrip()
    return "\n".join(
        [
            line,
            *(f"{'':<22}{text}" for text in _features(node, tree)),
            *(_outline(child, tree, indent + "  ") for child in node.children),
        ]
    )
