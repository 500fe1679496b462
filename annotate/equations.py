"""Feature equations, and the graph of shared features that they give a tree."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..grammar.features import FeatureGraph, FeatureSystem
from ..grammar.trees import Kind, Node
from ..runtime import DistructError
from .report import Need, Report
from .syntax import Syntax
from .vocabulary import Vocabulary

TOP, BOTTOM = 0, 1


@dataclass(frozen=True, slots=True)
class Path:
    label: str
    side: int
    feature: str


@dataclass(frozen=True, slots=True)
class Equation:
    left: Path
    right: Path | tuple[str, ...]

    @property
    def paths(self) -> tuple[Path, ...]:
        return (self.left, self.right) if isinstance(self.right, Path) else (self.left,)


def nodes(root: Node) -> dict[str, Node]:
    """A tree's nodes by label, and by the roles `Root`, `Foot`, `Slot` and `Anchor` where one node has the role."""
    named = {node.label: node for node in root.walk() if node.kind is not Kind.WORD}
    for role, kind in ("Foot", Kind.FOOT), ("Slot", Kind.SLOT), ("Anchor", Kind.ANCHOR):
        if len(found := root.find(kind)) == 1:
            named.setdefault(role, found[0])
    return {"Root": root, **named}


def _read(syntax: Syntax, named: Mapping[str, Node], vocabulary: Vocabulary) -> Equation:
    root = named["Root"]

    def path(part: Syntax) -> Path:
        feature = vocabulary.feature(part["NAME"])
        node = named.get(part.value("LABEL", "Root"))
        if node is None:
            raise part["LABEL"].unknown("node", named)
        if node.category not in feature.categories:
            fix = f"{feature.name} is declared on {', '.join(sorted(feature.categories))}: name such a node"
            raise part.error("unknown-feature", f"{node.category} has no feature {feature.name}", fix)
        side = part.value("SIDE", ".b" if node.kind is Kind.ANCHOR else ".t")
        return Path(node.label, BOTTOM if node is root or side == ".b" else TOP, feature.name)

    left = path(syntax["path"])
    if (other := syntax.get("path_to")) is None:
        return Equation(left, vocabulary.allowed(syntax))
    right = path(other)
    if vocabulary.feature(other["NAME"]).values != vocabulary.features.features[left.feature].values:
        message = f"{left.feature} and {right.feature} have different values"
        raise syntax.error("bad-equation", message, "share only features with the same values")
    return Equation(left, right)


def read_for_each(
    owner: Syntax, roots: Mapping[str, Node], vocabulary: Vocabulary, report: Report
) -> list[list[Equation]]:
    """The equations of `owner` in each tree. One may miss some of the trees; one that misses all is reported."""
    result: list[list[Equation]] = [[] for _ in roots]
    written = [equation for group in owner.all("equations") for equation in group.parts]
    trees = [nodes(root) for root in roots.values()] if written else []
    for syntax in written:
        errors = []
        for named, equations in zip(trees, result, strict=True):
            try:
                equations.append(_read(syntax, named, vocabulary))
            except DistructError as error:
                errors.append(error)
        if errors and len(errors) == len(roots):
            # The trees that have the node know best what else is wrong.
            report.add(min(errors, key=lambda error: (error.code == "unknown-node", error.code == "unknown-feature")))
            report.lost[Need.EQUATION].update(roots)
    return result


def override(old: Iterable[Equation], new: Sequence[Equation]) -> tuple[Equation, ...]:
    """`old` and `new`, without the old equations whose left side a new one has."""
    replaced = {equation.left for equation in new}
    return (*(equation for equation in old if equation.left not in replaced), *new)


def _percolation(root: Node, equations: Sequence[Equation], system: FeatureSystem) -> Iterator[tuple[Path, Path]]:
    """What the equations leave open, a node shares with its head: the child above the foot, else the anchor."""
    mentioned = {path for equation in equations for path in equation.paths}
    for node in root.walk():
        children = [child for child in node.children if child.kind is not Kind.WORD]
        heads = [c for kind in (Kind.FOOT, Kind.ANCHOR) for c in children if c.find(kind)] or children
        for feature in system.features.values():
            mother = Path(node.label, BOTTOM, feature.name)
            if node.category not in feature.categories:
                continue
            for child in children if feature.spreads else heads[:1]:
                daughter = Path(child.label, TOP, feature.name)
                if child.category in feature.categories and (daughter if feature.spreads else mother) not in mentioned:
                    yield mother, daughter


def build_graph(
    root: Node, sites: Collection[str], equations: Sequence[Equation], system: FeatureSystem
) -> tuple[dict[str, tuple[int, int]], FeatureGraph, int]:
    """The ports of each node, their graph, and the environment before any word is in place (0 on a clash)."""
    ports: dict[str, tuple[int, int]] = {}
    count = 0
    for node in root.walk():
        if node.kind is not Kind.WORD:
            ports[node.label] = (count, count + (node.label in sites))
            count = ports[node.label][BOTTOM] + 1

    classes: dict[tuple[int, str], list[tuple[int, str]]] = {}
    stated = [(equation.left, equation.right) for equation in equations if isinstance(equation.right, Path)]
    for pair in (*stated, *_percolation(root, equations, system)):
        places = [(ports[path.label][path.side], path.feature) for path in pair]
        members = sorted({member for place in places for member in classes.get(place, [place])})
        classes.update(dict.fromkeys(members, members))
    graph = FeatureGraph(system, count, {members[0]: members for members in classes.values()}.values())

    environment = graph.open
    for equation in equations:
        if environment and not isinstance(equation.right, Path):
            structure = system.structure({equation.left.feature: equation.right})
            environment = graph.unify(environment, ports[equation.left.label][equation.left.side], structure)
    return ports, graph, environment
