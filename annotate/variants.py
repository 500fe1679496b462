"""The variants of `annotate` blocks, and which of them a tree with given anchors gets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..grammar.trees import Kind
from .equations import nodes
from .shapes import Tree, Trees
from .syntax import Report, Syntax
from .vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Condition:
    """The words that an anchor may have: some lemmas, or any word of a class."""

    lemmas: frozenset[str] = frozenset()
    word_class: str = ""

    def admits(self, lemma: str, word_class: str) -> bool:
        return word_class == self.word_class if self.word_class else lemma in self.lemmas

    def within(self, other: Condition) -> bool:
        return bool(other.word_class) or (not self.word_class and self.lemmas <= other.lemmas)


@dataclass(frozen=True, slots=True, eq=False)
class Variant:
    """The statements of one block or `when`, as they apply to one tree."""

    syntax: Syntax
    conditions: Mapping[int, Condition]  # by the position of the anchor
    assignments: Mapping[str, Syntax]  # by node
    closeness: tuple[int, ...]

    def admits(self, lemmas: Sequence[str], word_class: str) -> bool:
        return all(c.admits(lemmas[index], "" if index else word_class) for index, c in self.conditions.items())

    def _within(self, other: Variant) -> bool:
        return all(index in self.conditions and self.conditions[index].within(c) for index, c in other.conditions.items())

    def beats(self, other: Variant) -> bool:
        """Narrower anchors win; with the same anchors, the block that names the tree more closely."""
        return self._within(other) and (not other._within(self) or self.closeness > other.closeness)


def winning(variants: Sequence[Variant], tree: Tree) -> dict[str, Syntax]:
    """The assignment of the most specific variant at each node."""
    chosen = {}
    for label in dict.fromkeys(label for variant in variants for label in variant.assignments):
        rivals = [variant for variant in variants if label in variant.assignments]
        best = [variant for variant in rivals if not any(other.beats(variant) for other in rivals)]
        if len(best) > 1:
            first, second = (variant.assignments[label] for variant in best[-2:])
            message = f"{label} of {tree.name} also gets a term at {first.location}, and neither is more specific"
            fix = "remove one, or add a variant for exactly the anchors that they share"
            raise second.error("ambiguous-variants", message, fix)
        chosen[label] = best[0].assignments[label]
    return chosen


class Variants:
    """The variants of every tree. A derived tree has those of its source, for the nodes that it keeps."""

    def __init__(self, declarations: Sequence[Syntax], trees: Trees, vocabulary: Vocabulary, report: Report) -> None:
        self.of: dict[str, list[Variant]] = defaultdict(list)
        self.examples: list[Syntax] = [d for d in declarations if d.kind == "example"]
        self.broken: set[str] = set()  # trees that lost a variant to an error
        self._trees = trees
        self._vocabulary = vocabulary
        self._report = report
        for declaration in declarations:
            if declaration.kind == "annotate":
                with report.attempt():
                    self._block(declaration, trees.named(declaration["trees"]), [])

    def _block(self, block: Syntax, named: Mapping[str, tuple[int, int]], outer: list[Syntax]) -> None:
        conditions = [*outer, *(condition for group in block.all("conditions") for condition in group.parts)]
        self.examples.extend(block.all("example"))
        for inner in block.all("variant"):
            self._block(inner, named, conditions)
        was_broken = set(self.broken)
        self.broken.update(named)
        with self._report.attempt():
            if named:
                self._variant(block, named, conditions)
            self.broken = was_broken

    def _variant(self, block: Syntax, named: Mapping[str, tuple[int, int]], conditions: list[Syntax]) -> None:
        assignments = block.all("assignment")
        self._check_labels([assignment["sort"]["LABEL"] for assignment in assignments], named, "node")
        self._check_labels([condition["LABEL"] for condition in conditions], named, "anchor")
        targets = [assignment["sort"].value("LABEL") for assignment in assignments]
        for index, assignment in enumerate(assignments):
            if targets[index] in targets[:index]:
                raise assignment.error("duplicate", f"{targets[index]} already has a term here", "remove one")
        if block.all("variant") and not assignments and not block.get("unsupported"):
            return
        wanted = {condition.value("LABEL"): self._condition(condition["lemmas"]) for condition in conditions}
        for tree in self._trees.by_name.values():
            distance, source = next(((n, s) for n, s in enumerate(tree.lineage) if s.name in named), (0, None))
            anchors = _anchors(tree)
            if source is None or not wanted.keys() <= anchors.keys():
                continue
            theirs, ours = nodes(source.root), nodes(tree.root)
            kept = {
                theirs[label].label: assignment
                for label, assignment in zip(targets, assignments, strict=True)
                if label in theirs and theirs[label].label in ours
            }
            by_position = {anchors[label]: condition for label, condition in wanted.items()}
            self.of[tree.name].append(Variant(block, by_position, kept, (-distance, *named[source.name])))

    def _condition(self, lemmas: Syntax) -> Condition:
        if lemmas.text in self._vocabulary.classes:
            return Condition(word_class=lemmas.text)
        return Condition(frozenset(self._vocabulary.lemmas(lemmas)))

    def _check_labels(self, labels: Sequence[Syntax], named: Mapping[str, tuple[int, int]], what: str) -> None:
        """A label may be missing from some of a block's trees, but not from all."""
        trees = [self._trees.by_name[name] for name in named]
        known = {label for tree in trees for label in (nodes(tree.root) if what == "node" else _anchors(tree))}
        errors = [label.unknown(what, known, f" in {trees[0].name}") for label in labels if label.text not in known]
        for error in errors:
            self._report.add(error)
        if errors:
            raise errors[0]


def _anchors(tree: Tree) -> dict[str, int]:
    positions = {node.label: index for index, node in enumerate(tree.root.find(Kind.ANCHOR))}
    return {name: positions[node.label] for name, node in nodes(tree.root).items() if node.label in positions}
