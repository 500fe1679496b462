from __future__ import annotations

import csv
import itertools
import random
from pathlib import Path

import pytest

from distruct.logic import (
    ENTITY,
    TRUTH,
    All,
    And,
    App,
    Binder,
    Const,
    Equal,
    Exists,
    Iff,
    Implies,
    Junction,
    Lam,
    Not,
    Or,
    Term,
    Var,
    conjoin,
    disjoin,
    free_variables,
    function,
    rebuild,
    substitute,
)


class Formulas:
    """Seeded random formulas, other ways of writing them, and their truth in small models by brute force."""

    PREDICATES = (("dog", 1), ("big", 1), ("chase", 2))
    FREE = (Var("x"), Var("y"), Var("z"))

    def __init__(self) -> None:
        self.random = random.Random(7)
        self.serial = itertools.count(1)

    def make(self, depth: int, scope: tuple[Term, ...] = FREE, *, quantifiers=True, opaque=False) -> Term:
        def part(inner=scope):
            return self.make(depth - 1, inner, quantifiers=quantifiers, opaque=opaque)

        kinds = [And, And, Or, Not, Implies, Iff] + [Exists, Exists, All, Equal] * quantifiers + [App, Lam] * opaque
        kind = self.random.choice(kinds) if depth and self.random.random() > 0.15 else None
        arguments = (*scope, Const("mary"))
        if kind is None:
            name, arity = self.random.choice(self.PREDICATES)
            head = Const(name, function(*[ENTITY] * arity, TRUTH))
            return App(head, tuple(self.random.choices(arguments, k=arity)))
        if kind in (And, Or):
            return (conjoin if kind is And else disjoin)([part() for _ in range(self.random.randint(2, 3))])
        if kind is Equal:
            return Equal(*self.random.choices(arguments, k=2))
        if kind is App:
            return App(Const("may", function(TRUTH, TRUTH)), (part(),))
        if kind in (Exists, All, Lam):
            variable = Var(f"v{next(self.serial)}")
            bound = kind(variable, part((*scope, variable, variable)))
            return App(Const("most", function(function(ENTITY, TRUTH), TRUTH)), (bound,)) if kind is Lam else bound
        return Not(part()) if kind is Not else kind(part(), part())

    def disguise(self, term: Term) -> Term:
        """The same formula with its parts shuffled and repeated, and all its variables renamed."""

        def visit(term: Term) -> Term:
            term = rebuild(term, visit)
            if isinstance(term, Junction):
                parts = [*term.parts, *self.random.sample(term.parts, self.random.randint(0, 1))]
                return type(term)(tuple(self.random.sample(parts, len(parts))))
            if isinstance(term, (Equal, Iff)) and self.random.random() < 0.5:
                return type(term)(term.right, term.left)
            if isinstance(term, (All, Exists)) and type(term.body) is type(term):
                term = type(term)(term.body.variable, type(term)(term.variable, term.body.body))
            if isinstance(term, Binder):
                new = Var(f"w{next(self.serial)}", term.variable.type)
                return type(term)(new, substitute(term.body, {term.variable: new}))
            return term

        free = free_variables(term)
        names = [Var(f"u{number}") for number in self.random.sample(range(len(free)), len(free))]
        return substitute(visit(term), dict(zip(free, names, strict=True)))

    def model(self) -> tuple[range, dict]:
        domain = range(self.random.randint(1, 3))
        values: dict = {term: self.random.choice(domain) for term in (*self.FREE, Const("mary"))}
        for name, arity in self.PREDICATES:
            values[name] = {row for row in itertools.product(domain, repeat=arity) if self.random.random() < 0.5}
        return domain, values

    def holds(self, term: Term, domain: range, values: dict) -> bool:
        if isinstance(term, App):
            return tuple(values[argument] for argument in term.arguments) in values[term.function.name]
        if isinstance(term, Equal):
            return values[term.left] == values[term.right]
        if isinstance(term, Not):
            return not self.holds(term.body, domain, values)
        if isinstance(term, Junction):
            return (all if isinstance(term, And) else any)(self.holds(part, domain, values) for part in term.parts)
        if isinstance(term, Binder):
            cases = (self.holds(term.body, domain, {**values, term.variable: one}) for one in domain)
            return (all if isinstance(term, All) else any)(cases)
        left, right = self.holds(term.left, domain, values), self.holds(term.right, domain, values)
        return left == right if isinstance(term, Iff) else right or not left


@pytest.fixture
def formulas() -> Formulas:
    return Formulas()


@pytest.fixture(scope="session")
def meanings(shared: Path) -> list[dict[str, str]]:
    with (shared / "cases" / "meanings.tsv").open(encoding="utf-8") as rows:
        return list(csv.DictReader(rows, delimiter="\t"))
