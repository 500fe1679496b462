"""One form for all the ways of writing the same formula."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from .labelling import Labelling, Node, label
from .naming import Names, rename
from .terms import (
    TRUE,
    All,
    And,
    App,
    Binary,
    Binder,
    Const,
    Exists,
    Implies,
    Junction,
    Not,
    Or,
    Term,
    Var,
    children,
)

# Labels sort in this order, which puts atoms before compound formulas. A constant's label is its quoted name.
_APP, _NOT, _OR, _EXISTS, _ALL, _AND = "A", "B", "C", "D", "Forall", "G"


def tidy(term: Term) -> Term:
    """Name the variables x, y, z, x1… and e, e1… and P, Q… as they first occur, each binder with a name of its own."""
    names = Names()
    return rename(term, lambda variable: names(variable.type), lambda variable: names(variable.type))


def canonical(term: Term, *, fixed: bool = False) -> Term:
    """The same term for all that differ only in ways that say nothing.

    These are the order and repetition of conjuncts and disjuncts, the sides of `=` and `<->`, the names of variables,
    the order of adjacent like quantifiers, and the place of `exists` in a block of conjunctions. With `fixed`, free
    variables keep their names, so that `dog(x)` and `dog(y)` stay apart.
    """
    return _Form(term, fixed).term


def canonical_renaming(term: Term, *, fixed: bool = False) -> tuple[Term, dict[Var, Var]]:
    """The canonical form, and what became of each free variable and of each bound one with a name of its own.

    A variable that goes with a repeated part, or with an `exists` that binds nothing, is left out.
    """
    form = _Form(term, fixed)
    uses = Counter(form.variables)
    kept = ((form.variables[number], new, number in form.root.free) for number, new in form.renamed.items())
    return form.term, {old: new for old, new, is_free in kept if is_free or uses[old] == 1}


def canonical_symmetries(term: Term) -> tuple[Term, tuple[Var, ...], list[tuple[int, ...]]]:
    """The canonical form, the free variables of `term` in its order, and permutations of them that change nothing."""
    form = _Form(term, fixed=False)
    free = [number for number in form.renamed if number in form.root.free]
    moves = (tuple(free.index(move.get(number, number)) for number in free) for move in form.labelling.symmetries)
    permutations = [move for move in dict.fromkeys(moves) if move != tuple(range(len(free)))]
    return form.term, tuple(form.variables[number] for number in free), permutations


class _Form:
    """A term as a tree with unordered children, and the term that its canonical labelling gives back."""

    def __init__(self, term: Term, fixed: bool) -> None:
        self.variables: list[Var] = []
        self.kinds: list[str] = []
        self.free: dict[Var, int] = {}
        self.root = self.build(term, {})
        self.kept = {number: variable.name for variable, number in self.free.items()} if fixed else {}
        self.labelling: Labelling = label(self.root, self.kinds, self.kept)
        self.names = Names(self.kept.values())
        self.renamed: dict[int, Var] = {}
        self.term = self.read(self.root)

    def declare(self, variable: Var, role: str) -> int:
        self.variables.append(variable)
        self.kinds.append(f"<{role} {variable.type}>")
        return len(self.variables) - 1

    def build(self, term: Term, scope: Mapping[Var, int]) -> Node:
        if isinstance(term, Const):
            return Node(repr(term.name), term)
        if isinstance(term, Var):
            if term not in scope and term not in self.free:
                self.free[term] = self.declare(term, "free")
            return Node("", term, variable=scope[term] if term in scope else self.free[term])
        if isinstance(term, Binder):
            return self.binder(term, scope)
        parts = [self.build(child, scope) for child in children(term)]
        if isinstance(term, And):
            return self.block([], parts)
        if isinstance(term, Or):
            return self.junction(_OR, term, parts)
        if isinstance(term, (App, Not)):
            return Node(_APP if isinstance(term, App) else _NOT, term, parts)
        return Node(type(term).__name__, term, parts, ordered=isinstance(term, Implies))

    def binder(self, term: Binder, scope: Mapping[Var, int]) -> Node:
        numbers = [self.declare(term.variable, "bound")]
        inner = {**scope, term.variable: numbers[0]}
        while isinstance(term, Exists) and isinstance(term.body, Exists):
            term = term.body
            inner[term.variable] = self.declare(term.variable, "bound")
            numbers.append(inner[term.variable])
        body = self.build(term.body, inner)
        if isinstance(term, Exists):
            return self.block(numbers, [body])
        if isinstance(term, All) and body.label == _ALL:
            return Node(_ALL, term, body.children, binds=(*numbers, *body.binds))
        return Node(_ALL if isinstance(term, All) else type(term).__name__, term, [body], binds=numbers)

    def junction(self, sign: str, term: Term, parts: Sequence[Node]) -> Node:
        flat = self.distinct([node for part in parts for node in (part.children if part.label == sign else [part])])
        return flat[0] if len(flat) == 1 else Node(sign, term, flat, ordered=False)

    def distinct(self, parts: Sequence[Node]) -> list[Node]:
        alike: dict[tuple[int, frozenset[int]], list[Node]] = {}
        for part in parts:
            alike.setdefault((part.shape, part.free), []).append(part)
        kept: list[Node] = []
        for (_, free), group in alike.items():
            if len(group) > 1:
                names = {number: str(number) for number in free}
                kept.extend({label(part, self.kinds, names).certificate: part for part in reversed(group)}.values())
            else:
                kept.extend(group)
        return kept

    def block(self, numbers: list[int], parts: Sequence[Node]) -> Node:
        """The conjunction of `parts` under `exists`, with every `exists` of the block put in its standard place."""
        conjuncts = _unpack([self.junction(_AND, TRUE, parts)], numbers)
        while True:
            block = self.scope(frozenset(numbers), conjuncts)
            conjuncts, before = _unpack([block], []), len(conjuncts)
            if len(conjuncts) == before:  # otherwise a repeated part has gone, and the counts that place `exists` moved
                return block

    def scope(self, numbers: frozenset[int], conjuncts: Sequence[Node]) -> Node:
        """Quantify each group of linked conjuncts apart, the variables that most of them use outermost."""
        parts = []
        for group in _linked(conjuncts, numbers):
            uses = Counter(number for conjunct in group for number in conjunct.free & numbers)
            if uses:
                most = max(uses.values())
                outer = sorted(number for number, count in uses.items() if count == most)
                body = self.scope(frozenset(uses).difference(outer), group)
                parts.append(Node(_EXISTS, Exists(self.variables[outer[0]], TRUE), [body], binds=outer))
            else:
                parts.extend(group)
        return self.junction(_AND, TRUE, parts)

    def name(self, number: int) -> Var:
        if number not in self.renamed:
            old = self.variables[number]
            self.renamed[number] = Var(self.kept.get(number) or self.names(old.type), old.type, old.origin)
        return self.renamed[number]

    def read(self, node: Node) -> Term:
        term = node.term
        if node.variable is not None:
            return self.name(node.variable)
        if isinstance(term, Binder):
            variables = [self.name(number) for number in sorted(node.binds, key=self.labelling.numbers.__getitem__)]
            body = self.read(node.children[0])
            for variable in reversed(variables):
                body = type(term)(variable, body)
            return body
        nodes = node.children if node.ordered else sorted(node.children, key=lambda n: self.labelling.keys[id(n)])
        parts = tuple(map(self.read, nodes))
        if isinstance(term, App):
            return App(parts[0], parts[1:])
        if isinstance(term, Junction):
            return type(term)(parts)
        if isinstance(term, (Not, Binary)):
            return type(term)(*parts)
        return term


def _unpack(nodes: Sequence[Node], numbers: list[int]) -> list[Node]:
    """The conjuncts under any `&` and `exists`. The variables that these bind are added to `numbers`."""
    conjuncts = []
    for node in nodes:
        if node.label in (_AND, _EXISTS):
            numbers.extend(node.binds)
            conjuncts.extend(_unpack(node.children, numbers))
        else:
            conjuncts.append(node)
    return conjuncts


def _linked(conjuncts: Sequence[Node], numbers: frozenset[int]) -> Iterator[list[Node]]:
    """The groups of conjuncts that the variables in `numbers` hold together."""
    groups: list[tuple[frozenset[int], list[Node]]] = []
    for conjunct in conjuncts:
        links, members = conjunct.free & numbers, [conjunct]
        if not links:
            yield members
            continue
        for group in [group for group in groups if not links.isdisjoint(group[0])]:
            groups.remove(group)
            links, members = links | group[0], group[1] + members
        groups.append((links, members))
    yield from (members for _, members in groups)
