"""Composing the terms at the nodes of a tree into one checked term."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from ..grammar.elementary import Hole, Meaning, WordUse
from ..grammar.trees import Kind, Node
from ..logic.reduction import normalise, substitute
from ..logic.terms import TRUE, App, Lam, Term, Var, free_variables, subterms
from ..logic.types import Function, Type
from ..runtime import DistructError, ErrorList
from .evaluation import normal_form, numbered
from .inference import Inference, Partial, Pending, Scope, Unknown, require, settle
from .shapes import Tree
from .syntax import Syntax
from .vocabulary import Vocabulary, sort_name


class Composition:
    """One tree under one choice of terms. A node with no term passes on that of its one child with a meaning."""

    def __init__(
        self, tree: Tree, terms: Mapping[str, Syntax], vocabulary: Vocabulary, feet: Collection[str], place: Syntax
    ) -> None:
        self._tree = tree
        self._terms = terms
        self._types = vocabulary.types
        self._type_of = vocabulary.type_of
        self._feet = feet  # the categories at which anything adjoins
        self._place = place  # to blame for what no term is to blame for
        self._nodes = tree.nodes
        self._anchors = tree.root.find(Kind.ANCHOR)
        self._inference = Inference(vocabulary, self._reference)
        self._holes: dict[str, Hole] = {}
        self._words: dict[tuple[int, ...], Unknown] = {}
        self._visited: set[str] = set()
        self._inside: list[Node] = []

    def compose(self) -> tuple[Meaning, tuple[str, ...]]:
        """The tree's meaning, and the node of each of its holes."""
        with self._place.bounded():
            return self._compose()

    def _compose(self) -> tuple[Meaning, tuple[str, ...]]:
        root = self._tree.root
        sort = self._bottom_sort(root)
        with self._inference.checking():
            pending = self._bottom(root, {}, self._type_of(sort, self._tree.syntax["TREE"]))
        written = pending()
        labels = tuple(node.label for node in root.walk() if node.kind is not Kind.WORD and node.label in self._holes)
        uses = tuple(WordUse(anchors, self._word_variable(anchors)) for anchors in sorted(self._words))
        term = normal_form(written)
        if unused := list(self._unused(written, term)):
            raise ErrorList(unused)

        # Holes are named by position, so that trees which mean the same have the same term.
        old = [self._holes[label] for label in labels]
        holes = tuple(replace(hole, variable=Var(f"?{n}", hole.variable.type)) for n, hole in enumerate(old))
        term = numbered(substitute(term, {a.variable: b.variable for a, b in zip(old, holes, strict=True)}))
        identity = [(hole.kind, hole.sort) for hole in holes] == [(Kind.FOOT, sort)] and term == numbered(
            normalise(holes[0].variable)
        )
        return Meaning(sort, self._types[sort], term, holes, uses, identity), labels

    def _unused(self, written: Term, term: Term) -> Iterator[DistructError]:
        root, free = self._tree.root, free_variables(term)
        used = {label for label, hole in self._holes.items() if hole.variable in free}
        lost = [node for node in root.walk() if node.kind in (Kind.SLOT, Kind.FOOT) and node.label not in used]
        skipped = [label for label in self._terms if label not in self._visited]
        # An argument that is dropped explains the slot that was passed as it.
        dropped = [
            self._inference.names[part.variable]
            for part in subterms(written)
            if isinstance(part, Lam) and part.body != TRUE and part.variable not in free_variables(part.body)
        ]
        for name in dropped:
            fix = f"use {name.text}, or what is passed in would be lost"
            yield name.error("unused-argument", f"the argument {name.text} is never used", fix)
        if lost := [node for node in lost if not (dropped and node.label in self._holes)]:
            above = [node.label for node in root.path(lost[0]) if node.label in self._terms.keys() & self._visited]
            names = " and ".join(node.label for node in lost)
            message = f"the meaning of {names} in {self._tree.name} is never used"
            fix = f"use {names} in this term, or words of the sentence would be lost"
            yield (self._terms[above[-1]] if above else self._place).error("unused-slot", message, fix)
        elif skipped:
            message = f"no term of {self._tree.name} uses {skipped[0]}"
            yield self._terms[skipped[0]].error("unused-term", message, "use the node in the term of a node above it")

    def _sort(self, node: Node, written: Syntax | None) -> str:
        default = self._tree.state if node.category == self._tree.root.category else ""
        sort = sort_name(node.category, written.value("NAME", default) if written else default)
        if sort != node.category:
            self._type_of(sort, written if written and written.get("NAME") else self._tree.syntax["TREE"])
        return sort

    def _bottom_sort(self, node: Node) -> str:
        term = self._terms.get(node.label)
        return self._sort(node, term["sort"] if term else None)

    def _meaningful(self, node: Node) -> bool:
        own = node.kind in (Kind.SLOT, Kind.FOOT) or (node.kind is not Kind.WORD and node.label in self._terms)
        return own or any(map(self._meaningful, node.children))

    def _bottom(self, node: Node, scope: Scope, expected: Partial) -> Pending:
        """The meaning of a node before anything adjoins at it."""
        self._visited.add(node.label)
        if term := self._terms.get(node.label):
            self._inside.append(node)
            pending = self._inference.check(term.parts[1], scope, expected)
            self._inside.pop()
            return pending
        if node.kind is Kind.ANCHOR:
            return self._word((self._anchors.index(node),), self._place, expected)
        children = [child for child in node.children if self._meaningful(child)]
        children = children or [child for child in node.children if child.find(Kind.ANCHOR)]
        if len(children) != 1:
            names = " and ".join(child.label for child in children) or "nothing"
            message = f"{node.label} of {self._tree.name} needs a term: below it are the meanings of {names}"
            raise self._place.error("missing-term", message, f"add `{node.label} = ...`")
        return self._top(children[0], None, scope, expected)

    def _top(self, node: Node, written: Syntax | None, scope: Scope, expected: Partial) -> Pending:
        """The meaning of a node as the nodes above it see it."""
        sort, place = self._sort(node, written), written or self._place
        if sort not in self._types and node.kind not in (Kind.SLOT, Kind.FOOT):
            return self._bottom(node, scope, expected)
        type_ = self._type_of(sort, place)
        require(place, type_, expected, f"{node.label} of {self._tree.name}" if written is None else "")
        if node.kind in (Kind.SLOT, Kind.FOOT):
            variable = self._hole(node, place, Hole(node.kind, sort, Var(f"?{node.label}", type_)))
            return lambda: variable
        base = self._bottom_sort(node)
        below = self._bottom(node, scope, self._type_of(base, place))
        if base == sort and not (node.adjoinable and node.category in self._feet):
            return below
        adjoined: Type = Function(self._types[base], type_)
        site = self._hole(node, place, Hole(Kind.INNER, sort, Var(f"?{node.label}", adjoined), base))
        return lambda: App(site, (below(),))

    def _hole(self, node: Node, place: Syntax, hole: Hole) -> Var:
        if self._holes.setdefault(node.label, hole) != hole:
            raise place.error("wrong-type", f"{node.label} is used in two states", "use it in one")
        return hole.variable

    def _reference(self, syntax: Syntax, scope: Scope, expected: Partial) -> Pending:
        for label in syntax.all("LABEL"):
            if label.text not in self._nodes:
                raise label.unknown("node", self._nodes, f" in {self._tree.name}")
        named = [self._nodes[label.text] for label in syntax.all("LABEL")]
        if syntax.kind == "lemma":
            if not all(node in self._anchors for node in named):
                raise syntax.error("unknown-anchor", "only an anchor has a word", "remove the $")
            return self._word(tuple(map(self._anchors.index, named)), syntax, expected)
        owner = self._inside[-1]
        if len(owner.path(named[0])) < 2:
            fix = f"for the word at an anchor, write ${syntax.text}" if owner.kind is Kind.ANCHOR else "meanings go up"
            raise syntax.error("unknown-node", f"{syntax.text} is not below {owner.label}", fix)
        return self._top(named[0], syntax, scope, expected)

    def _word(self, anchors: tuple[int, ...], place: Syntax, expected: Partial) -> Pending:
        require(place, self._words.setdefault(anchors, Unknown()), expected, "the anchor's word")
        return lambda: self._word_variable(anchors)

    def _word_variable(self, anchors: tuple[int, ...]) -> Var:
        return Var(f"${sorted(self._words).index(anchors)}", settle(self._words[anchors]))
