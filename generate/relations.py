"""Sets of bindings as decision trees, so that a complement or a product is never listed.

A tree tests one variable, has a branch for some individuals and one for all the others. Variables are numbered
levels, tested in rising order, and a level that a path skips may have any value.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, slots=True, eq=False)
class Test:
    level: int
    branches: Mapping[Hashable, Relation]
    otherwise: Relation


Relation = Test | bool


def row(values: Mapping[int, Hashable]) -> Relation:
    """The bindings with these values at these levels."""
    relation: Relation = True
    for level in sorted(values, reverse=True):
        relation = Test(level, {values[level]: relation}, False)
    return relation


def _test(level: int, branches: Mapping[Hashable, Relation], otherwise: Relation) -> Relation:
    kept = {value: branch for value, branch in branches.items() if branch is not otherwise}
    return Test(level, kept, otherwise) if kept else otherwise


def complement(relation: Relation) -> Relation:
    @cache
    def visit(node: Relation) -> Relation:
        if isinstance(node, bool):
            return not node
        return Test(node.level, {value: visit(b) for value, b in node.branches.items()}, visit(node.otherwise))

    return visit(relation)


def join(relations: Iterable[Relation]) -> Relation:
    """The bindings that are in all, which agree on the variables they share."""
    return _combine(relations, False, {})


def union(relations: Iterable[Relation]) -> Relation:
    return _combine(relations, True, {})


def _combine(relations: Iterable[Relation], decisive: bool, known: dict[tuple[Test, ...], Relation]) -> Relation:
    """Both of the above. One operand that is `decisive` settles the result, and its opposite changes nothing."""
    operands = dict.fromkeys(relations)
    if decisive in operands:
        return decisive
    tests = tuple(operand for operand in operands if isinstance(operand, Test))
    if len(tests) < 2:
        return tests[0] if tests else not decisive
    if tests not in known:
        level = min(test.level for test in tests)
        here, later = [t for t in tests if t.level == level], [t for t in tests if t.level > level]
        cases: dict[Hashable, list[Relation]] = {}
        if narrow := [test.branches for test in here if test.otherwise is decisive]:
            cases = {value: [t.branches.get(value, t.otherwise) for t in here] for value in min(narrow, key=len)}
        else:
            for test in here:
                for value, branch in test.branches.items():
                    cases.setdefault(value, []).append(branch)
            for test in (test for test in here if isinstance(test.otherwise, Test)):
                for value in cases.keys() - test.branches.keys():
                    cases[value].append(test.otherwise)
        branches = {value: _combine(case + later, decisive, known) for value, case in cases.items()}
        known[tests] = _test(level, branches, _combine([*(test.otherwise for test in here), *later], decisive, known))
    return known[tests]


def project(relation: Relation, level: int, size: int) -> Relation:
    """The bindings for which some one of `size` individuals will do at `level`."""

    @cache
    def visit(node: Relation) -> Relation:
        if isinstance(node, bool) or node.level > level:
            return node
        if node.level == level:
            return union([*node.branches.values(), node.otherwise if len(node.branches) < size else False])
        return _test(node.level, {value: visit(b) for value, b in node.branches.items()}, visit(node.otherwise))

    return visit(relation)


class Selection:
    """The bindings of a relation that take their values from some domains, given in the order of their levels."""

    def __init__(self, relation: Relation, domains: Mapping[int, Mapping[Hashable, object]]) -> None:
        self._relation = relation
        self._domains: Sequence[tuple[int, Mapping[Hashable, object]]] = sorted(domains.items())
        self._count: Callable[[Relation, int], int] = cache(self._count_from)

    def count(self) -> int:
        return self._count(self._relation, 0)

    def __iter__(self) -> Iterator[tuple[Hashable, ...]]:
        return self._list_from(self._relation, 0)

    def _split(self, node: Relation, depth: int) -> tuple[dict[Hashable, Relation], Relation]:
        level, domain = self._domains[depth]
        if isinstance(node, bool) or node.level > level:
            return {}, node
        return {value: branch for value, branch in node.branches.items() if value in domain}, node.otherwise

    def _count_from(self, node: Relation, depth: int) -> int:
        if node is False or depth == len(self._domains):
            return int(node is True)
        branches, otherwise = self._split(node, depth)
        others = (len(self._domains[depth][1]) - len(branches)) * self._count(otherwise, depth + 1)
        return others + sum([self._count(branch, depth + 1) for branch in branches.values()])

    def _list_from(self, node: Relation, depth: int) -> Iterator[tuple[Hashable, ...]]:
        if not self._count(node, depth):
            return
        if depth == len(self._domains):
            yield ()
            return
        branches, otherwise = self._split(node, depth)
        for value in self._domains[depth][1] if self._count(otherwise, depth + 1) else branches:
            for rest in self._list_from(branches.get(value, otherwise), depth + 1):
                yield (value, *rest)
