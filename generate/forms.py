"""Equivalent forms of a goal. Matching is structural, so a goal that cannot be said as it stands may be in another."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..logic import (
    All,
    And,
    App,
    Exists,
    Implies,
    Not,
    Or,
    Term,
    Var,
    conjoin,
    conjuncts,
    disjoin,
    free_variables,
    rebuild,
)


def equivalent_forms(goal: Term) -> Iterator[Term]:
    """The goal's own form, then the others that differ from it."""
    seen: list[Term] = []
    for rewritten in goal, _inwards(goal):
        for order in None, _by_argument, _against_argument:
            if (form := _restricted(rewritten, order) if order else rewritten) not in seen:
                seen.append(form)
                yield form


def _by_argument(variables: list[Var], scope: Term) -> list[Var]:
    """The variables in the order in which `scope` has them, which puts a subject first."""
    return list(dict.fromkeys([*(variable for variable in free_variables(scope) if variable in variables), *variables]))


def _against_argument(variables: list[Var], scope: Term) -> list[Var]:
    return _by_argument(variables, scope)[::-1]


def _restricted(term: Term, order: Callable[[list[Var], Term], list[Var]]) -> Term:
    """Order each run of `all`, and give each the conditions on its own variable, as a noun phrase has them."""
    if isinstance(term, App):
        return term  # the form of an opaque argument is part of the atom's name
    variables: list[Var] = []
    conditions: list[Term] = []
    result = term
    while isinstance(result, All) or (variables and isinstance(result, Implies)):
        if isinstance(result, All):
            variables.append(result.variable)
            result = result.body
        else:
            conditions.extend(conjuncts(_restricted(result.left, order)))
            result = result.right
    if not variables:
        return rebuild(term, lambda child: _restricted(child, order))
    if isinstance(result, Not) and isinstance(result.body, And) and not conditions:
        conditions, result = list(result.body.parts[:-1]), Not(result.body.parts[-1])
    result = _restricted(result, order)
    for variable in reversed(order(variables, result)):
        own = [condition for condition in conditions if variable in free_variables(condition)]
        conditions = [condition for condition in conditions if condition not in own]
        result = All(variable, Implies(conjoin(own), result) if own else result)
    return Implies(conjoin(conditions), result) if conditions else result


def _inwards(term: Term) -> Term:
    """Move negation inwards by De Morgan's laws, as far as the atoms and `exists`."""
    if isinstance(term, App):
        return term
    body = term.body if isinstance(term, Not) else None
    if isinstance(body, Not):
        return _inwards(body.body)
    if isinstance(body, (And, Or)):
        return (disjoin if isinstance(body, And) else conjoin)(_inwards(Not(part)) for part in body.parts)
    if isinstance(body, Implies):
        return conjoin([_inwards(body.left), _inwards(Not(body.right))])
    if isinstance(body, All):
        return Exists(body.variable, _inwards(Not(body.body)))
    return rebuild(term, _inwards)
