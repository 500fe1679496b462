"""Reducing an annotation to its normal form, within limits."""

from __future__ import annotations

from itertools import count, islice

from ..logic.limits import excess
from ..logic.reduction import Value, compile_term, reify, type_of
from ..logic.terms import App, Binder, Term, Var, rebuild, subterms

MAX_WORK = 50_000

_METER = Var("meter")


def normal_form(term: Term) -> Term:
    """As `logic.normalise`, but raises `OverflowError` where that would take too long or give too large a term."""
    left = MAX_WORK

    def meter(value: Value) -> Value:
        nonlocal left
        left -= sum(1 for _ in islice(subterms(value), left + 1)) if isinstance(value, Term) else 1
        if left < 0:
            raise OverflowError
        return value

    # Only a variable can copy a value, so it is enough to charge each use of one for the size of its value.
    def metered(part: Term) -> Term:
        return App(_METER, (part,)) if isinstance(part, Var) else rebuild(part, metered)

    normal = reify(compile_term(metered(term), [_METER])((None, meter)), type_of(term))
    if excess(normal):
        raise OverflowError
    return normal


def numbered(term: Term) -> Term:
    """`term`, whose binders all differ, with its bound variables numbered from left to right."""
    numbers = count()
    names: dict[Term, Var] = {}

    def visit(term: Term) -> Term:
        if isinstance(term, Binder):
            names[term.variable] = variable = Var(f"%{next(numbers)}", term.variable.type)
            return type(term)(variable, visit(term.body))
        return names.get(term, term) if isinstance(term, Var) else rebuild(term, visit)

    return visit(term)
