"""The facts of a world, taken apart into statements about its individuals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..logic import (
    And,
    App,
    Const,
    Equal,
    Exists,
    Not,
    Term,
    Var,
    children,
    free_variables,
    fresh,
    is_atom,
    push_negation,
    shorten,
    substitute,
    subterms,
)

# The key under which equations are found among the predicates.
EQUALS = "="


@dataclass(frozen=True, slots=True)
class Statement:
    """One conjunct of a fact, in negation normal form, with the fact's outer `exists` replaced by Skolem constants."""

    formula: Term
    predicates: frozenset[str]
    individuals: tuple[Term, ...]

    @property
    def is_literal(self) -> bool:
        return is_atom(self.formula.body if isinstance(self.formula, Not) else self.formula)


@dataclass(frozen=True, slots=True)
class Fact:
    """A formula as the world gave it, and the statements that it makes."""

    formula: Term
    statements: tuple[Statement, ...]
    skolems: tuple[Term, ...]

    @staticmethod
    def of(formula: Term) -> Fact:
        skolems: list[Term] = []

        def split(term: Term, witnesses: dict[Var, Term]) -> Iterator[Term]:
            if isinstance(term, And):
                for part in term.parts:
                    yield from split(part, witnesses)
            elif isinstance(term, Exists):
                skolems.append(Const(fresh(term.variable.type).name, term.variable.type))
                yield from split(term.body, {**witnesses, term.variable: skolems[-1]})
            else:
                yield substitute(term, witnesses) if witnesses else term

        parts = split(push_negation(shorten(formula)), {})
        statements = tuple(Statement(part, predicates(part), individuals(part)) for part in parts)
        return Fact(formula, statements, tuple(skolems))


def predicates(formula: Term) -> frozenset[str]:
    """The predicates, propositions and operators of a formula, and `EQUALS` if it has an equation."""
    found = {formula.name} if isinstance(formula, Const) else set()
    for part in subterms(formula):
        inner = (part.function,) if isinstance(part, App) else () if isinstance(part, Equal) else children(part)
        found.update(child.name for child in inner if isinstance(child, Const))
        found.update([EQUALS] if isinstance(part, Equal) else [])
    return frozenset(found)


def individuals(formula: Term) -> tuple[Term, ...]:
    """The free variables of a formula, and then the constants that it uses as arguments."""
    holders = (part for part in subterms(formula) if isinstance(part, (App, Equal)))
    arguments = (argument for part in holders for argument in children(part)[isinstance(part, App) :])
    return (*free_variables(formula), *dict.fromkeys(name for name in arguments if isinstance(name, Const)))
