"""Terms from text: NLTK's notation, and the textbook notation that people paste."""

from __future__ import annotations

from .limits import excess
from .naming import is_individual, legalise
from .reduction import substitute, type_of
from .terms import All, App, Exists, Lam, Term, rebuild, subterms
from .types import TRUTH

_MAX_REDUCTIONS = 200


def loads(text: str, *, file: str = "<formula>", line: int = 1) -> Term:
    """Read a first-order formula, which may have opaque operators. `file` and `line` place it in error messages."""
    return _read(text, file, line, formula=True)


def loads_term(text: str, *, file: str = "<formula>", line: int = 1) -> Term:
    r"""Read a term of any type, such as `\P.P(mary)`."""
    return _read(text, file, line, formula=False)


def _read(text: str, file: str, line: int, *, formula: bool) -> Term:
    from .elaboration import elaborate  # Lark is slow to import
    from .syntax import Source, parse

    source = Source(text, file, line)
    term = elaborate(parse(source), source)
    # One step at a time, since a short term can have an enormous normal form.
    for _ in range(_MAX_REDUCTIONS):
        redex = next((part for part in subterms(term) if isinstance(part, App) and _is_redex(part)), None)
        if redex is None:
            break
        term = _contract(term, redex)
        if too_much := excess(term):
            raise source.too_large(f"{too_much} once its lambdas are applied")
    else:
        raise source.too_large(f"more than {_MAX_REDUCTIONS} lambdas to apply")
    if formula and type_of(term) != TRUTH:
        raise source.error("this is a term, not a formula", "formula-type", "apply it, or use a quantifier instead")
    if formula and any(isinstance(p, (All, Exists)) and not is_individual(p.variable.type) for p in subterms(term)):
        message = "a quantifier here ranges over predicates or propositions"
        raise source.error(message, "formula-type", "quantify over individuals only")
    return legalise(term)


def _is_redex(term: App) -> bool:
    return isinstance(term.function, (Lam, App))


def _contract(term: Term, redex: App) -> Term:
    if term is not redex:
        return rebuild(term, lambda child: _contract(child, redex))
    function, (first, *rest) = redex.function, redex.arguments
    if isinstance(function, App):
        return App(function.function, function.arguments + redex.arguments)
    assert isinstance(function, Lam)
    body = substitute(function.body, {function.variable: first})
    return App(body, tuple(rest)) if rest else body
