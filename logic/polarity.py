"""Negation normal form, and the atoms of a formula with the way in which each counts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .terms import All, And, Exists, Iff, Implies, Junction, Not, Term, Var, children, conjoin, disjoin, rebuild


def is_atom(term: Term) -> bool:
    """Whether a formula has no connective or quantifier at its top."""
    return not isinstance(term, (Not, Junction, Implies, Iff, Exists, All))


def push_negation(term: Term, *, positive: bool = True) -> Term:
    """The formula or its negation with no `->`, and `-` only before atoms and `<->`, in opaque operators too."""
    if isinstance(term, Not):
        return push_negation(term.body, positive=not positive)
    if isinstance(term, Implies):
        parts = [push_negation(term.left, positive=not positive), push_negation(term.right, positive=positive)]
        return disjoin(parts) if positive else conjoin(parts)
    if isinstance(term, Junction):
        parts = [push_negation(part, positive=positive) for part in term.parts]
        return conjoin(parts) if isinstance(term, And) == positive else disjoin(parts)
    if isinstance(term, (Exists, All)):
        kind = Exists if isinstance(term, Exists) == positive else All
        return kind(term.variable, push_negation(term.body, positive=positive))
    term = rebuild(term, push_negation)
    return term if positive else Not(term)


@dataclass(frozen=True, slots=True)
class Occurrence:
    """An atom in its place. `sign` is 1 if its truth helps the formula, -1 if it harms it, and 0 under `<->`."""

    atom: Term
    sign: int
    # The variables bound above it, each with whether its quantifier works as `exists` and only so.
    existential: Mapping[Var, bool]


def occurrences(term: Term) -> Iterator[Occurrence]:
    """The atoms of a formula from left to right. An opaque operator is one atom."""
    stack: list[tuple[Term, int, Mapping[Var, bool]]] = [(term, 1, {})]
    while stack:
        term, sign, scope = stack.pop()
        if is_atom(term):
            yield Occurrence(term, sign, scope)
        elif isinstance(term, (Exists, All)):
            stack.append((term.body, sign, {**scope, term.variable: sign == (1 if isinstance(term, Exists) else -1)}))
        elif isinstance(term, Implies):
            stack += [(term.right, sign, scope), (term.left, -sign, scope)]
        else:
            inner = -sign if isinstance(term, Not) else 0 if isinstance(term, Iff) else sign
            stack += [(child, inner, scope) for child in reversed(children(term))]
