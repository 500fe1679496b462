"""Annotated elementary trees, with and without their words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..logic.reduction import Code, Value, compile_term, reflect
from ..logic.terms import Const, Term, Var, subterms
from ..logic.types import Type
from .features import FeatureGraph
from .trees import Kind, Node


@dataclass(frozen=True, slots=True)
class Hole:
    """A place where a tree takes in another meaning: a slot, its foot, or an adjunction site (kind `INNER`).

    A *sort* is a category with its state, such as `NP[bare]`. `sort` is what the tree needs here. At a site, `base`
    is the sort below the adjunctions, and the variable stands for what they do to the meaning there.
    """

    kind: Kind
    sort: str
    variable: Var
    base: str = ""


@dataclass(frozen=True, slots=True)
class WordUse:
    """A constant that is named after a tree's anchors, given by their positions."""

    anchors: tuple[int, ...]
    variable: Var


@dataclass(frozen=True, eq=False)
class Meaning:
    """The one term that a tree's annotations amount to. Trees that mean the same share one instance."""

    sort: str
    type: Type
    term: Term
    holes: tuple[Hole, ...]
    uses: tuple[WordUse, ...]
    identity: bool  # it gives back the meaning of its foot, unchanged

    @cached_property
    def foot(self) -> Hole | None:
        return next((hole for hole in self.holes if hole.kind is Kind.FOOT), None)

    @cached_property
    def literals(self) -> frozenset[str]:
        """The constants that the annotation itself names."""
        return frozenset(term.name for term in subterms(self.term) if isinstance(term, Const))

    @cached_property
    def _code(self) -> Code:
        return compile_term(self.term, [*(hole.variable for hole in self.holes), *(use.variable for use in self.uses)])

    def evaluate(self, fillers: Sequence[Value], constants: Sequence[str], origin: object) -> Value:
        """The tree's value, given a value for each hole and a name for each use of its words."""
        words = [
            reflect(Const(name, use.variable.type, origin), use.variable.type)
            for use, name in zip(self.uses, constants, strict=True)
        ]
        return self._code((origin, *fillers, *words))


@dataclass(frozen=True, eq=False)
class Elementary:
    """An elementary tree with its features and one variant of its annotation."""

    name: str
    root: Node
    meaning: Meaning
    labels: tuple[str, ...]  # the node of each of the meaning's holes
    ports: Mapping[str, tuple[int, int]]  # the top and bottom port of each node
    graph: FeatureGraph
    environment: int
    annotations: Mapping[str, str]  # the term written at each node
    conditional: bool = False  # it brings a real "if"
    unsupported: str = ""  # why a sentence that uses it has no goal

    @cached_property
    def anchors(self) -> tuple[Node, ...]:
        return self.root.find(Kind.ANCHOR)

    @cached_property
    def holes(self) -> Mapping[str, Hole]:
        return dict(zip(self.labels, self.meaning.holes, strict=True))

    @cached_property
    def fixed_words(self) -> tuple[str, ...]:
        return tuple(word for node in self.root.find(Kind.WORD) for word in node.label.split())

    @cached_property
    def root_port(self) -> int:
        return self.ports[self.root.label][1]

    @cached_property
    def foot_port(self) -> int:
        return self.ports[self.root.find(Kind.FOOT)[0].label][0]

    def ignored(self, port: int) -> int:
        """The bits of the features that the tree neither restricts nor shares at a port."""
        system = self.graph.system
        heeded = self.graph.shared[port] | ~self.graph.read(self.environment, port)
        return sum(bits for bits in map(system.field, system.features) if not bits & heeded)

    @cached_property
    def projections(self) -> Mapping[str, int]:
        """For each category of phrase that the first anchor heads, the bottom port of its lowest node."""
        path = self.root.path(self.anchors[0]) if self.anchors else ()
        return {node.category: self.ports[node.label][1] for node in path if not node.find(Kind.FOOT)}


@dataclass(frozen=True, slots=True)
class Word:
    """What stands at an anchor: one token, or several with spaces between them."""

    form: str
    lemma: str
    features: int


@dataclass(frozen=True, slots=True, eq=False)
class Anchored:
    """An elementary tree with its words. `cost` ranks readings; `cost + style` ranks ways to say a goal."""

    tree: Elementary
    words: tuple[Word, ...]
    environment: int
    cost: float = 0.0
    style: float = 0.0

    @property
    def constants(self) -> tuple[str, ...]:
        return tuple(
            "_".join(part for index in use.anchors for part in self.words[index].lemma.split())
            for use in self.tree.meaning.uses
        )

    def adjoined(self, features: int) -> int:
        """The features at the root when this tree adjoins at a node with `features`; 0 if they clash."""
        tree = self.tree
        return tree.graph.read(tree.graph.unify(self.environment, tree.foot_port, features), tree.root_port)

    def __str__(self) -> str:
        return self.tree.name + (f"[{' + '.join(word.form for word in self.words)}]" if self.words else "")


def anchor(tree: Elementary, words: Sequence[Word], cost: float, style: float) -> Anchored | None:
    """Put `words` at the anchors of `tree`, if their features allow it."""
    environment = tree.environment
    for node, word in zip(tree.anchors, words, strict=True):
        environment = tree.graph.unify(environment, tree.ports[node.label][1], word.features)
        if not environment:
            return None
    return Anchored(tree, tuple(words), environment, cost, style)
