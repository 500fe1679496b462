"""Turning definite descriptions into variables."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from ..logic.canonical import canonical
from ..logic.reduction import substitute
from ..logic.terms import All, Binder, Exists, Implies, Iota, Term, Var, conjoin, free_variables, rebuild

_DESCRIBED = Var("#described")


@dataclass(slots=True)
class _Scope:
    """The variables that one binder governs: its own, and the definites that depend on it."""

    variables: set[Var]
    descriptions: dict[Var, Term] = field(default_factory=dict)
    known: dict[Hashable, Var] = field(default_factory=dict)


def lift(term: Term, number: Callable[[Var], Hashable]) -> tuple[dict[Var, Term], Term]:
    """The description of each entity that `term` mentions, and `term` with free variables for them.

    Descriptions that are equal in words and in `number` are one entity. One that depends on a bound variable becomes
    an existential just inside that binder.
    """
    scopes = [_Scope(set())]

    def visit(term: Term) -> Term:
        if not isinstance(term, Binder):
            return rebuild(term, visit)
        scopes.append(_Scope({term.variable}))
        body = visit(term.body)
        for variable, description in reversed(scopes.pop().descriptions.items()):
            body = _introduce(variable, description, body, restricted=isinstance(term, All))
        if not isinstance(term, Iota):
            return type(term)(term.variable, body)
        needs = free_variables(body)
        scope = next((scope for scope in reversed(scopes) if not scope.variables.isdisjoint(needs)), scopes[0])
        key = canonical(substitute(body, {term.variable: _DESCRIBED}), fixed=True), number(term.variable)
        if key not in scope.known:
            scope.known[key] = term.variable
            scope.descriptions[term.variable] = body
            scope.variables.add(term.variable)
        return scope.known[key]

    claim = visit(term)
    return scopes[0].descriptions, claim


def _introduce(variable: Var, description: Term, body: Term, *, restricted: bool) -> Term:
    if restricted and isinstance(body, All):
        return All(body.variable, _introduce(variable, description, body.body, restricted=True))
    if restricted and isinstance(body, Implies):
        if variable in free_variables(body.left):
            return All(variable, Implies(conjoin([description, body.left]), body.right))
        return Implies(body.left, Exists(variable, conjoin([description, body.right])))
    return Exists(variable, conjoin([description, body]))
