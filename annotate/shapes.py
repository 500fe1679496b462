"""Declared trees, the trees derived from them, and families."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from ..grammar.trees import Kind, Node
from .equations import TOP, Equation, override, read_for_each
from .syntax import Report, Syntax
from .vocabulary import Vocabulary, unique

MAX_TREES = 20_000


@dataclass(frozen=True, slots=True, eq=False)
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

    @property
    def lineage(self) -> tuple[Tree, ...]:
        return (self, *self.source.lineage) if self.source else (self,)


def number(owner: Syntax, option: str) -> float:
    return float(owner.value(option, "0"))


class Trees:
    """All the trees of a grammar by name."""

    def __init__(self, declarations: Sequence[Syntax], vocabulary: Vocabulary, report: Report) -> None:
        self.vocabulary = vocabulary
        self.by_name: dict[str, Tree] = {}
        self.broken: set[str] = set()  # trees with an error of their own, which their users should not repeat
        self._families = {name: d["trees"] for name, d in unique(declarations, "family", report).items()}
        for name, declaration in unique(declarations, "tree", report).items():
            self.broken.add(name)
            with report.attempt():
                bare = Tree(name, _checked(_shape(declaration.parts[1], {}), declaration), declaration)
                self._add(declaration, [bare])
                self.broken.remove(name)
        for kind, declare in ("constrain", self._constrain), ("derive", self._derive), ("family", self._family):
            for declaration in declarations:
                if declaration.kind == kind:
                    with report.attempt():
                        declare(declaration)

    def named(self, selection: Syntax, within: tuple[str, ...] = ()) -> dict[str, tuple[int, int]]:
        """The trees that a list of names, families and patterns names, and how closely: a name best."""
        found: dict[str, tuple[int, int]] = {}
        for token in selection.parts:
            name = token.text
            if name in within:
                raise token.error("cycle", f"the family {name} contains itself", "remove it from its own list")
            if name in self.by_name:
                names, closeness = [name], (2, 0)
            elif name in self._families:
                names, closeness = list(self.named(self._families[name], (*within, name))), (1, 0)
            else:
                names, closeness = [tree for tree in self.by_name if fnmatchcase(tree, name)], (0, len(name))
                if not names and name not in self.broken:
                    raise token.unknown("tree", [*self.by_name, *self._families])
            for tree in names:
                found[tree] = max(closeness, found.get(tree, closeness))
        return found

    def with_derived(self, selection: Syntax) -> list[Tree]:
        named = self.named(selection)
        return [tree for tree in self.by_name.values() if any(source.name in named for source in tree.lineage)]

    def _family(self, declaration: Syntax) -> None:
        self.named(declaration["trees"], (declaration.value("TREE"),))

    def _add(self, declaration: Syntax, trees: Sequence[Tree]) -> None:
        for option in declaration.all("usage", "unsupported"):
            raise option.error("misplaced", f"{option.kind} does not belong to a tree", "move it to the `word` line")
        for tree, equations in zip(
            trees, read_for_each(declaration, [tree.root for tree in trees], self.vocabulary), strict=True
        ):
            self.by_name[tree.name] = replace(
                tree,
                equations=override(tree.equations, equations),
                cost=tree.cost + number(declaration, "cost"),
                style=tree.style + number(declaration, "style"),
                state=declaration.value("state", tree.state),
            )

    def _constrain(self, declaration: Syntax) -> None:
        trees = [self.by_name[name] for name in self.named(declaration["trees"])]
        for tree, equations in zip(
            trees, read_for_each(declaration, [tree.root for tree in trees], self.vocabulary), strict=True
        ):
            self.by_name[tree.name] = replace(tree, equations=override(equations, tree.equations))

    def _derive(self, declaration: Syntax) -> None:
        pattern = declaration.value("TREE")
        shape = next(iter(declaration.all("inner", "leaf")), None)
        derived = []
        for token in declaration["trees"].parts:
            for source in map(self.by_name.__getitem__, self.named(replace(declaration["trees"], parts=(token,)))):
                stem = re.fullmatch(re.escape(token.text).replace(r"\*", "(.*)"), source.name)
                name = pattern.replace("*", stem[1] if stem and stem.groups() else source.name)
                root = _transform(source.root, shape, declaration.all("replace"))
                if root and name not in self.by_name:  # a tree that is written out wins over a rule
                    equations = _inherit(source, _checked(root, declaration))
                    derived.append(
                        replace(source, name=name, root=root, syntax=declaration, equations=equations, source=source)
                    )
        if not derived:
            fix = "give the new tree a new name, and copy or replace only nodes that its source has"
            raise declaration["TREE"].error("unused-rule", "this rule derives no tree", fix)
        if len(self.by_name) + len(derived) > MAX_TREES:
            raise declaration["TREE"].error("too-large", f"more than {MAX_TREES:,} trees", "narrow the pattern")
        self._add(declaration, derived)


def _shape(syntax: Syntax, copies: Mapping[str, Node]) -> Node:
    if syntax.kind == "STRING":
        return Node(" ".join(syntax.text.lower().split()), Kind.WORD)
    label, adjoinable = syntax.value("LABEL"), syntax.get("closed") is None
    if syntax.kind == "inner":
        children = tuple(_shape(part, copies) for part in syntax.all("inner", "leaf", "STRING"))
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
    labels = Counter(node.label for node in root.walk() if node.kind is not Kind.WORD)
    for label in (label for label, count in labels.items() if count > 1):
        raise name.error("bad-shape", f"two nodes are called {label}", f"number them: {label}_1, {label}_2")
    feet = root.find(Kind.FOOT)
    if len(feet) > 1 or any(foot.category != root.category for foot in feet):
        raise name.error("bad-shape", "a tree has at most one foot, of its root's category", "make it a slot with !")
    if root.kind not in (Kind.INNER, Kind.ANCHOR):
        raise name.error("bad-shape", "the root must be an anchor or have children", "write (Root child ...)")
    return root
