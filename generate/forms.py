"""Equivalent forms of a goal. Matching is structural, so a goal that cannot be said as it stands may be in another."""

from __future__ import annotations

from collections.abc import Iterator

from ..logic import (
    All,
    And,
    App,
    Exists,
    Implies,
    Not,
    Or,
    Term,
    conjoin,
    conjuncts,
    disjoin,
    free_variables,
    rebuild,
)


def equivalent_forms(goal: Term) -> Iterator[Term]:
    """The goal's own form, then the others that differ from it."""
    seen: list[Term] = []
    for rewrite in (lambda term: term), _restricted, lambda term: _restricted(_inwards(term)):
        if (form := rewrite(goal)) not in seen:
            seen.append(form)
            yield form


def _restricted(term: Term) -> Term:
    """Give each `all` the conditions on its own variable, as a noun phrase has them."""
    if isinstance(term, App):
        return term  # the form of an opaque argument is part of the atom's name
    variables = []
    body = term
    while isinstance(body, All):
        variables.append(body.variable)
        body = body.body
    if variables and isinstance(body, Not) and isinstance(body.body, And):
        body = Implies(conjoin(body.body.parts[:-1]), Not(body.body.parts[-1]))
    if not (variables and isinstance(body, Implies)):
        return rebuild(term, _restricted)
    conditions, result = list(conjuncts(_restricted(body.left))), _restricted(body.right)
    for variable in reversed(variables):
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
