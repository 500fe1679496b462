"""The variants of `annotate` blocks, and which of them a tree with given anchors gets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..runtime import DistructError, ErrorList, Location
from .report import Need, Report, each
from .shapes import Closeness, Tree, Trees
from .syntax import Syntax, nearest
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
    incomplete: bool  # it has lost a term to an error

    def admits(self, lemmas: Sequence[str], word_class: str) -> bool:
        return all(c.admits(lemmas[index], "" if index else word_class) for index, c in self.conditions.items())

    def _within(self, other: Variant) -> bool:
        return all(
            index in self.conditions and self.conditions[index].within(c) for index, c in other.conditions.items()
        )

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
        self.incomplete: set[str] = set()  # trees that may have lost a variant to an error
        self._trees = trees
        self._vocabulary = vocabulary
        self._report = report
        for block in declarations:
            if block.kind == "annotate":
                with report.attempt(Need.ANNOTATION, [token.text for token in block["trees"].parts]):
                    self._block(block, trees.named(block["trees"]), [])
        for name in report.lost[Need.ANNOTATION]:
            self.incomplete.update(self._meant(name))

    def _meant(self, name: str) -> Iterable[str]:
        """The trees that a name in a broken block was probably meant for."""
        token = Syntax("TREE", name, (), Location(""))
        for text in name, nearest(name, self._trees.names):
            with suppress(DistructError):
                return self._trees.named(replace(token, parts=(replace(token, text=text),)))
        return self._trees.by_name if name in self._trees.names or self._report.is_lost(Need.NAME, name) else ()

    def _block(self, block: Syntax, named: Mapping[str, Closeness], outer: list[Syntax]) -> None:
        conditions = [*outer, *(condition for group in block.all("conditions") for condition in group.parts)]
        for inner in block.all("variant"):
            self._block(inner, named, conditions)
        with self._report.attempt(Need.ANNOTATION, named):
            self._variant(block, named, conditions)

    def _variant(self, block: Syntax, named: Mapping[str, Closeness], conditions: list[Syntax]) -> None:
        assignments = block.all("assignment")
        labels = [assignment["sort"]["LABEL"] for assignment in assignments]
        incomplete = True
        with self._report.attempt():
            self._check_labels(labels, named, "node")
            incomplete = False
        self._check_labels([condition["LABEL"] for condition in conditions], named, "anchor")
        targets = [label.text for label in labels]
        for index, assignment in enumerate(assignments):
            if targets[index] in targets[:index]:
                raise assignment.error("duplicate", f"{targets[index]} already has a term here", "remove one")
        wanted = dict(each(self._condition, conditions))
        if block.all("variant") and not assignments and not block.get("unsupported"):
            return
        applied = False
        for tree in self._trees.by_name.values():
            distance, source = next(((n, s) for n, s in enumerate(tree.lineage) if s.name in named), (0, None))
            if source is None or not wanted.keys() <= tree.anchors.keys():
                continue
            theirs, ours = source.nodes, tree.nodes
            kept = {
                theirs[label].label: assignment
                for label, assignment in zip(targets, assignments, strict=True)
                if label in theirs and theirs[label].label in ours
            }
            by_position = {tree.anchors[label]: condition for label, condition in wanted.items()}
            self.of[tree.name].append(Variant(block, by_position, kept, (-distance, *named[source.name]), incomplete))
            applied = True
        if not applied:
            raise block.error(
                "unreachable-variant", "no one tree has all these anchors", "give each tree its own block"
            )

    def _condition(self, condition: Syntax) -> tuple[str, Condition]:
        label, lemmas = condition.value("LABEL"), condition["lemmas"]
        if lemmas.text in self._vocabulary.classes:
            return label, Condition(word_class=lemmas.text)
        return label, Condition(frozenset(self._vocabulary.lemmas(lemmas)))

    def _check_labels(self, labels: Sequence[Syntax], named: Mapping[str, Closeness], what: str) -> None:
        """A label may be missing from some of a block's trees, but not from all."""
        trees = [self._trees.by_name[name] for name in named]
        known = {label for tree in trees for label in (tree.nodes if what == "node" else tree.anchors)}
        errors = [label.unknown(what, known, f" in {trees[0].name}") for label in labels if label.text not in known]
        if errors:
            raise ErrorList(errors)
