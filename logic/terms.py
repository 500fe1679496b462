"""Immutable typed lambda terms. A formula is a term of type `t`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from .types import ENTITY, Type


@dataclass(frozen=True, slots=True)
class Term:
    """The base of all terms. `==` is structural: it minds the names of bound variables and the order of parts."""

    def __str__(self) -> str:
        from .printer import dumps  # the printer imports this module

        return dumps(self)


@dataclass(frozen=True, slots=True)
class Var(Term):
    """A variable. `origin` tells which part of a derivation brought it, and is no part of its identity."""

    name: str
    type: Type = ENTITY
    origin: object = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Const(Term):
    """A name, predicate or opaque operator. Its name is the plain word; the printer spells it for NLTK."""

    name: str
    type: Type = field(default=ENTITY, compare=False, repr=False)
    origin: object = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class App(Term):
    """`function(arguments)`. In a formula the function is a constant, and this is an atom."""

    function: Term
    arguments: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Not(Term):
    body: Term


@dataclass(frozen=True, slots=True)
class Junction(Term):
    parts: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class And(Junction):
    pass


@dataclass(frozen=True, slots=True)
class Or(Junction):
    pass


@dataclass(frozen=True, slots=True)
class Binary(Term):
    left: Term
    right: Term


@dataclass(frozen=True, slots=True)
class Implies(Binary):
    pass


@dataclass(frozen=True, slots=True)
class Iff(Binary):
    pass


@dataclass(frozen=True, slots=True)
class Equal(Binary):
    pass


@dataclass(frozen=True, slots=True)
class Binder(Term):
    variable: Var
    body: Term


@dataclass(frozen=True, slots=True)
class Lam(Binder):
    pass


@dataclass(frozen=True, slots=True)
class Exists(Binder):
    pass


@dataclass(frozen=True, slots=True)
class All(Binder):
    pass


@dataclass(frozen=True, slots=True)
class Iota(Binder):
    """The entity that the body describes. Annotations use it; a goal has a free variable in its place."""


TRUE = And(())
FALSE = Or(())


def conjuncts(term: Term) -> tuple[Term, ...]:
    return term.parts if isinstance(term, And) else (term,)


def disjuncts(term: Term) -> tuple[Term, ...]:
    return term.parts if isinstance(term, Or) else (term,)


def conjoin(terms: Iterable[Term]) -> Term:
    """The flat conjunction of `terms`: the term itself if there is one, `TRUE` if there is none."""
    parts = [part for term in terms for part in conjuncts(term)]
    return parts[0] if len(parts) == 1 else And(tuple(parts))


def disjoin(terms: Iterable[Term]) -> Term:
    """The flat disjunction of `terms`: the term itself if there is one, `FALSE` if there is none."""
    parts = [part for term in terms for part in disjuncts(term)]
    return parts[0] if len(parts) == 1 else Or(tuple(parts))


def children(term: Term) -> tuple[Term, ...]:
    """The immediate subterms, without the variable of a binder."""
    if isinstance(term, App):
        return (term.function, *term.arguments)
    if isinstance(term, Junction):
        return term.parts
    if isinstance(term, (Not, Binder)):
        return (term.body,)
    if isinstance(term, Binary):
        return (term.left, term.right)
    return ()


def rebuild(term: Term, change: Callable[[Term], Term]) -> Term:
    """`term` with `change` applied to each child. Conjunctions and disjunctions stay flat."""
    if isinstance(term, App):
        return App(change(term.function), tuple(map(change, term.arguments)))
    if isinstance(term, And):
        return conjoin(map(change, term.parts))
    if isinstance(term, Or):
        return disjoin(map(change, term.parts))
    if isinstance(term, Not):
        return Not(change(term.body))
    if isinstance(term, Binder):
        return type(term)(term.variable, change(term.body))
    if isinstance(term, Binary):
        return type(term)(change(term.left), change(term.right))
    return term


def subterms(term: Term) -> Iterator[Term]:
    """`term` and everything in it, from left to right."""
    stack = [term]
    while stack:
        term = stack.pop()
        yield term
        stack.extend(reversed(children(term)))


def free_variables(term: Term) -> tuple[Var, ...]:
    """The free variables, in the order in which they first occur."""
    found: dict[Var, None] = {}

    def visit(term: Term, bound: tuple[Var, ...]) -> None:
        if isinstance(term, Var):
            if term not in bound:
                found[term] = None
        elif isinstance(term, Binder):
            visit(term.body, (*bound, term.variable))
        else:
            for child in children(term):
                visit(child, bound)

    visit(term, ())
    return tuple(found)
