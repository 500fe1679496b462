"""Event arguments, and the short form that leaves them out: `walk(mary)` for `exists e.walk(e,mary)`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable

from .reduction import fresh
from .terms import And, App, Const, Equal, Exists, Term, Var, conjoin, rebuild, subterms
from .types import EVENT, TRUTH, Function

# A predicate's name, and how many arguments it has in its short form.
ShortForm = tuple[str, int]


def is_event(term: Term) -> bool:
    return isinstance(term, (Var, Const)) and term.type == EVENT


def shorten(term: Term) -> Term:
    """Leave out each event that occurs only once, as the first argument of an atom that its block conjoins."""
    term = rebuild(term, shorten)
    if isinstance(term, Exists) and term.variable.type == EVENT:
        uses = Counter(part for part in subterms(term.body) if isinstance(part, Var))
        if uses[term.variable] == 1 and (body := _drop(term.variable, term.body)) != term.body:
            return body
    return term


def _drop(event: Var, term: Term) -> Term:
    if isinstance(term, And):
        return conjoin([_drop(event, part) for part in term.parts])
    if isinstance(term, Exists) and term.variable != event:
        return Exists(term.variable, _drop(event, term.body))
    if isinstance(term, App) and isinstance(head := term.function, Const) and term.arguments[0] == event:
        rest = term.arguments[1:]
        if not any(map(is_event, rest[:1])):  # `after(e1)` would read as a long form
            short = Const(head.name, head.type.result if isinstance(head.type, Function) else TRUTH, head.origin)
            return App(short, rest) if rest else short
    return term


def short_forms(terms: Iterable[Term]) -> frozenset[ShortForm]:
    """The short forms of the predicates that have an event first somewhere in `terms`."""
    return frozenset(
        (part.function.name, len(part.arguments) - 1)
        for term in terms
        for part in subterms(term)
        if isinstance(part, App) and isinstance(part.function, Const) and is_event(part.arguments[0])
    )


def lengthen(term: Term, forms: Collection[ShortForm]) -> Term:
    """Give an event to each atom that has one of these short forms."""
    if not forms or isinstance(term, Equal):
        return term
    if not isinstance(term, (App, Const)):
        return rebuild(term, lambda child: lengthen(child, forms))
    head, given = (term.function, term.arguments) if isinstance(term, App) else (term, ())
    arguments = tuple([lengthen(argument, forms) for argument in given])
    is_name = not given and isinstance(head, Const) and head.type != TRUTH
    if (
        isinstance(head, Const)
        and (head.name, len(given)) in forms
        and not is_name
        and not any(map(is_event, given[:1]))
    ):
        event = fresh(EVENT, head.origin)
        return Exists(event, App(Const(head.name, Function(EVENT, head.type), head.origin), (event, *arguments)))
    return App(head, arguments) if arguments else head


def restore_events(*terms: Term) -> tuple[Term, ...]:
    """The terms with the short form expanded for every predicate that has an event first in any of them."""
    forms = short_forms(terms)
    return tuple(lengthen(term, forms) for term in terms)
