"""Terms as text that NLTK reads with the same meaning."""

from __future__ import annotations

from .naming import legalise
from .spelling import TRUTH_VALUES, spell
from .terms import (
    All,
    And,
    App,
    Binary,
    Binder,
    Const,
    Equal,
    Exists,
    Iff,
    Implies,
    Iota,
    Junction,
    Lam,
    Not,
    Or,
    Term,
    Var,
)

_SIGNS: dict[type[Term], str] = {
    And: " & ",
    Or: " | ",
    Implies: " -> ",
    Iff: " <-> ",
    Equal: " = ",
    Lam: "\\",
    Exists: "exists ",
    All: "all ",
    Iota: "iota ",
}
# NLTK counts each operator of a chain as a level of nesting, and stops at 200.
_LONGEST_CHAIN = 64


def dumps(term: Term) -> str:
    """The term in NLTK's notation. No reading of it depends on the precedence or grouping of connectives."""
    return _write(legalise(term))


def _write(term: Term) -> str:
    if isinstance(term, Var):
        return term.name
    if isinstance(term, Const):
        return spell(term.name)
    if isinstance(term, App):
        simple = all(isinstance(argument, (Var, Const)) for argument in term.arguments)
        return f"{_head(term.function)}({(',' if simple else ', ').join(map(_operand, term.arguments))})"
    if isinstance(term, Not):
        return f"-{_operand(term.body)}"
    if isinstance(term, Binder):
        return f"{_SIGNS[type(term)]}{term.variable.name}.{_operand(term.body)}"
    if isinstance(term, Binary):
        return _chain(_SIGNS[type(term)], (term.left, term.right))
    if isinstance(term, Junction):
        if not term.parts:
            return "true" if isinstance(term, And) else "false"
        return _chain(_SIGNS[type(term)], term.parts)
    raise TypeError(f"not a term: {term!r}")


def _head(function: Term) -> str:
    if isinstance(function, Const) and function.name in TRUTH_VALUES:
        return function.name  # with arguments it cannot be taken for a truth value
    return _write(function) if isinstance(function, (Var, Const, App)) else f"({_write(function)})"


def _operand(term: Term) -> str:
    infix = isinstance(term, Binary) or (isinstance(term, Junction) and len(term.parts) > 0)
    # NLTK would end the operand at the bracket that closes the function.
    applied = isinstance(term, App) and not isinstance(term.function, (Var, Const))
    return f"({_write(term)})" if infix or applied else _write(term)


def _chain(sign: str, parts: tuple[Term, ...]) -> str:
    # A binder's scope ends before the next connective for NLTK, but many people would read on.
    texts = [f"({_write(part)})" if isinstance(part, Binder) else _operand(part) for part in parts[:-1]]
    texts.append(_operand(parts[-1]))
    while len(texts) > _LONGEST_CHAIN:
        texts = [f"({sign.join(texts[at : at + _LONGEST_CHAIN])})" for at in range(0, len(texts), _LONGEST_CHAIN)]
    return sign.join(texts)
