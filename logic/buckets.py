"""The five kinds of goal, told apart by their operators."""

from __future__ import annotations

from .terms import All, Iff, Implies, Not, Or, Term, children

BUCKETS = ("conjunctive", "disjunctive", "negative", "implicative", "mixed")

_KINDS: dict[type[Term], str] = {Or: "disjunctive", Not: "negative", Implies: "implicative", Iff: "implicative"}


def bucket(term: Term, *, conditional: bool = False) -> str:
    """The bucket of a goal, by its operators, those inside opaque operators too.

    A `->` directly under `all` is taken to come from a determiner or a generic, and does not count. `conditional`
    says that the sentence has a real "if" even so, as in "If a farmer owns a donkey, he feeds it".
    """
    kinds = {"implicative"} if conditional else set()
    stack = [term]
    while stack:
        term = stack.pop()
        if isinstance(term, All) and isinstance(term.body, Implies):
            term = term.body
        elif type(term) in _KINDS and children(term):
            kinds.add(_KINDS[type(term)])
        stack.extend(children(term))
    return "mixed" if len(kinds) > 1 else next(iter(kinds), "conjunctive")
