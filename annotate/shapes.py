"""Declared trees, the trees derived from them, and families."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property

from ..grammar.trees import Kind, Node
from .equations import TOP, Equation, nodes, override, read_for_each
from .report import Need, Report, each
from .syntax import Syntax
from .vocabulary import Vocabulary, of_kind, unique

MAX_TREES = 5_000
MAX_NODES = 100
MAX_NAME = 200
MAX_NESTING = 30  # of families, and of trees derived from derived trees

# How closely a selection names a tree: by name, by family, or by a pattern of some length.
Closeness = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Tree:
    """A tree as declared, before its annotations."""

    name: str
    root: Node
    syntax: Syntax
    equations: tuple[Equation, ...] = ()
    cost: float = 0.0
    style: float = 0.0
    state: str = ""  # of the nodes of the root's category, where an annotation names none
    source: Tree | None = None

    @cached_property
    def lineage(self) -> tuple[Tree, ...]:
        return (self, *self.source.lineage) if self.source else (self,)

    @cached_property
    def nodes(self) -> Mapping[str, Node]:
        return nodes(self.root)

    @cached_property
    def anchors(self) -> Mapping[str, int]:
        """The position of each anchor, by its label and its roles."""
        positions = {node.label: index for index, node in enumerate(self.root.find(Kind.ANCHOR))}
        return {name: positions[node.label] for name, node in self.nodes.items() if node.label in positions}


def number(owner: Syntax, option: str) -> float:
    return float(owner.value(option, "0"))


class Trees:
    """All the trees of a grammar by name."""

    def __init__(self, declarations: Sequence[Syntax], vocabulary: Vocabulary, report: Report) -> None:
        self.by_name: dict[str, Tree] = {}
        self._vocabulary = vocabulary
        self._report = report
        declared = unique(declarations, report, "tree", "family")
        self._families = {name: family["trees"] for name, family in of_kind(declared, "family").items()}
        for name, declaration in of_kind(declared, "tree").items():
            with report.attempt(Need.NAME, [name]):
                self._add(
                    declaration, [Tree(name, _checked(_shape(declaration.parts[1], {}), declaration), declaration)]
                )
        for declaration in declarations:
            if declaration.kind == "constrain":
                with report.attempt(Need.EQUATION, ["*"]):
                    self._constrain(declaration)
        for declaration in declarations:
            if declaration.kind == "derive":
                with report.attempt(Need.NAME, [declaration.value("TREE")]):
                    self._derive(declaration)
        for name in list(self._families):
            with report.attempt(Need.NAME, [name]):
                self._members(self._families[name], (name,), {})

    @property
    def names(self) -> list[str]:
        return [*self.by_name, *self._families]

    def named(self, selection: Syntax) -> dict[str, Closeness]:
        """The trees that a list of names, families and patterns names, and how closely: a name best."""
        return self._members(selection, (), {})

    def _members(self, selection: Syntax, within: tuple[str, ...], known: dict[str, list[str]]) -> dict[str, Closeness]:
        def match(token: Syntax) -> tuple[list[str], Closeness]:
            name = token.text
            if name in self.by_name:
                return [name], (2, 0)
            if name in within:
                # Every way into a cycle blames the same family, so that it is reported once.
                first = min(within[within.index(name) :])
                raise self._families[first].error("cycle", f"the family {first} contains itself", "break the circle")
            if name in self._families:
                if len(within) > MAX_NESTING:
                    raise token.error("too-deep", f"families are nested more than {MAX_NESTING} deep", "list the trees")
                if name not in known:
                    known[name] = list(self._members(self._families[name], (*within, name), known))
                return known[name], (1, 0)
            if not (names := [tree for tree in self.by_name if fnmatchcase(tree, name)]):
                raise token.unknown("tree", self.names)
            return names, (0, len(name))

        found: dict[str, Closeness] = {}
        for names, closeness in each(match, selection.parts):
            for tree in names:
                found[tree] = max(closeness, found.get(tree, closeness))
        return found

    def with_derived(self, selection: Syntax) -> list[Tree]:
        named = self.named(selection)
        return [tree for tree in self.by_name.values() if any(source.name in named for source in tree.lineage)]

    def with_equations(self, owner: Syntax, trees: Sequence[Tree]) -> Iterator[tuple[Tree, list[Equation]]]:
        """Each tree with the equations of `owner` that apply to it."""
        roots = {tree.name: tree.root for tree in trees}
        return zip(trees, read_for_each(owner, roots, self._vocabulary, self._report), strict=True)

    def _add(self, declaration: Syntax, trees: Sequence[Tree]) -> None:
        for option in declaration.all("usage", "unsupported"):
            fix = "move it to the `word` line"
            self._report.add(option.error("misplaced", f"{option.kind} does not belong to a tree", fix))
        for closed in (mark for shape in declaration.all("inner", "leaf") for mark in shape.all("closed")):
            fix = "give the root a feature value that the feet do not take"
            self._report.add(closed.error("misplaced", "a root cannot be closed to adjunction with :NA", fix))
        for tree, equations in self.with_equations(declaration, trees):
            self.by_name[tree.name] = replace(
                tree,
                equations=override(tree.equations, equations),
                cost=tree.cost + number(declaration, "cost"),
                style=tree.style + number(declaration, "style"),
                state=declaration.value("state", tree.state),
            )

    def _constrain(self, declaration: Syntax) -> None:
        trees = [self.by_name[name] for name in self.named(declaration["trees"])]
        for tree, equations in self.with_equations(declaration, trees):
            self.by_name[tree.name] = replace(tree, equations=override(equations, tree.equations))

    def _derive(self, declaration: Syntax) -> None:
        pattern = declaration["TREE"]
        shape = next(iter(declaration.all("inner", "leaf", "STRING")), None)
        self.named(declaration["trees"])  # for the errors of all its names at once
        spared = self.named(declaration["spare"]["trees"]) if declaration.get("spare") else {}
        derived: dict[str, Tree] = {}
        for token in declaration["trees"].parts:
            for source in map(self.by_name.__getitem__, self.named(replace(declaration["trees"], parts=(token,)))):
                name = pattern.text.replace("*", _stem(token.text, source.name))
                root = _transform(source.root, shape, declaration.all("replace"))
                # A tree that is written out wins over a rule.
                if root is None or source.name in spared or name in self.by_name:
                    continue
                if name in derived and derived[name].source is not source:
                    raise pattern.error("duplicate", f"this derives two trees called {name}", "put a * in the name")
                if len(self.by_name) + len(derived) >= MAX_TREES:
                    raise pattern.error("too-large", f"more than {MAX_TREES:,} trees", "narrow the pattern")
                if len(name) > MAX_NAME or len(source.lineage) > MAX_NESTING:
                    raise pattern.error("too-deep", "this tree is derived in too many steps", "write it out")
                if self._report.is_lost(Need.EQUATION, source.name):
                    self._report.lost[Need.EQUATION].add(name)
                equations = _inherit(source, _checked(root, declaration))
                derived[name] = replace(
                    source, name=name, root=root, syntax=declaration, equations=equations, source=source
                )
        if not derived:
            fix = "give the new tree a new name, and copy or replace only nodes that its source has"
            raise pattern.error("unused-rule", "this rule derives no tree", fix)
        self._add(declaration, list(derived.values()))


def _stem(pattern: str, name: str) -> str:
    """What the one star of `pattern` stands for in `name`; else all of it."""
    before, _, after = pattern.partition("*")
    return name.removeprefix(before).removesuffix(after) if pattern.count("*") == 1 else name


def _shape(syntax: Syntax, copies: Mapping[str, Node]) -> Node:
    if syntax.kind == "STRING":
        return Node(" ".join(syntax.text.lower().split()), Kind.WORD)
    label, adjoinable = syntax.value("LABEL"), syntax.get("closed") is None
    if syntax.kind == "inner":
        children = tuple(each(lambda part: _shape(part, copies), syntax.all("inner", "leaf", "STRING")))
        return Node(label, Kind.INNER, children, adjoinable)
    if syntax.get("MARK"):
        return Node(label, Kind(syntax.value("MARK")), (), adjoinable)
    if label not in copies:
        fix = f"write {label}! for a slot, {label}* for the foot or {label}@ for an anchor"
        raise syntax.error("bad-shape", f"the leaf {label} has no mark", fix)
    return replace(copies[label], adjoinable=adjoinable and copies[label].adjoinable)


def _copied(shape: Syntax) -> set[str]:
    if shape.kind == "leaf" and not shape.get("MARK"):
        return {shape.value("LABEL")}
    return {label for part in shape.parts for label in _copied(part)}


def _transform(root: Node, shape: Syntax | None, replacements: Sequence[Syntax]) -> Node | None:
    """`root` with the replacements made and set in `shape`; None if it lacks a node that they name."""
    new = {node.label: node for node in (_shape(replacement.parts[0], {}) for replacement in replacements)}
    if not new.keys() <= {node.label for node in root.walk()}:
        return None

    def change(node: Node) -> Node:
        return new.get(node.label) or replace(node, children=tuple(map(change, node.children)))

    root = change(root)
    copies = {node.label: node for node in root.walk()}
    if shape is None:
        return root
    return _shape(shape, copies) if _copied(shape) <= copies.keys() else None


def _inherit(source: Tree, root: Node) -> tuple[Equation, ...]:
    """The equations of `source` that still make sense. A root has no top."""
    labels = {node.label for node in root.walk()}
    return tuple(
        equation
        for equation in source.equations
        if all(path.label in labels and (path.label, path.side) != (root.label, TOP) for path in equation.paths)
    )


def _checked(root: Node, declaration: Syntax) -> Node:
    name = declaration["TREE"]
    if sum(1 for _ in root.walk()) > MAX_NODES:
        raise name.error("too-large", f"this tree has more than {MAX_NODES} nodes", "split it")
    labels = Counter(node.label for node in root.walk() if node.kind is not Kind.WORD)
    for label in (label for label, count in labels.items() if count > 1):
        raise name.error("bad-shape", f"two nodes are called {label}", f"number them: {label}_1, {label}_2")
    feet = root.find(Kind.FOOT)
    if len(feet) > 1 or any(foot.category != root.category for foot in feet):
        raise name.error("bad-shape", "a tree has at most one foot, of its root's category", "make it a slot with !")
    if root.kind not in (Kind.INNER, Kind.ANCHOR):
        raise name.error("bad-shape", "the root must be an anchor or have children", "write (Root child ...)")
    return root
