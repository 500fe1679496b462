"""Names for variables. In NLTK's notation the name tells the type: `x` an entity, `e` an event, `P` anything higher."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator

from .spelling import LETTER
from .terms import Binder, Term, Var, free_variables, rebuild, subterms
from .types import EVENT, TRUTH, Function, Type


def is_individual(type_: Type) -> bool:
    """Whether first-order logic can quantify over this type."""
    return not isinstance(type_, Function) and type_ != TRUTH


def _letters(type_: Type) -> str:
    return "e" if type_ == EVENT else "xyz" if is_individual(type_) else "PQR"


class Names:
    """A supply of unused names: x, y, z, x1… for entities, e, e1… for events, and P, Q, R, P1… for the rest."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = frozenset(taken)
        self._supplies: dict[str, Iterator[str]] = {}

    def __call__(self, type_: Type) -> str:
        letters = _letters(type_)
        if letters not in self._supplies:
            names = itertools.chain(letters, (f"{letters[0]}{number}" for number in itertools.count(1)))
            self._supplies[letters] = itertools.filterfalse(self._taken.__contains__, names)
        return next(self._supplies[letters])


def rename(term: Term, free: Callable[[Var], str], bound: Callable[[Var], str]) -> Term:
    """Ask for a name for each free variable and each binder, from left to right. Origins are kept."""
    free_names: dict[Var, str] = {}

    def visit(term: Term, scope: dict[Var, str]) -> Term:
        if isinstance(term, Var):
            if term not in scope and term not in free_names:
                free_names[term] = free(term)
            return Var(scope.get(term) or free_names[term], term.type, term.origin)
        if isinstance(term, Binder):
            old = term.variable
            new = Var(bound(old), old.type, old.origin)
            return type(term)(new, visit(term.body, {**scope, old: new.name}))
        return rebuild(term, lambda child: visit(child, scope))

    return visit(term, {})


def legalise(term: Term) -> Term:
    """Rename only the variables that would be misread in writing: ill-named ones, and two that share a name.

    A free variable named by a word, such as the slot `NP_1` of an annotation, is left as it is.
    """
    free = free_variables(term)
    bound = tuple(dict.fromkeys(part.variable for part in subterms(term) if isinstance(part, Binder)))
    unused = Names(variable.name for variable in free + bound)
    given: set[str] = set()

    def choose(variable: Var, acceptable: bool) -> str:
        name = variable.name if acceptable and variable.name not in given else unused(variable.type)
        given.add(name)
        return name

    free_names = {v: choose(v, _fits(v) or (v.name.isidentifier() and not LETTER.fullmatch(v.name))) for v in free}
    bound_names = {v: choose(v, _fits(v)) for v in bound}
    if all(variable.name == name for variable, name in (*free_names.items(), *bound_names.items())):
        return term
    return rename(term, free_names.__getitem__, bound_names.__getitem__)


def _fits(variable: Var) -> bool:
    if not LETTER.fullmatch(variable.name):
        return False
    letter = variable.name[0]
    return _letters(variable.type) == ("e" if letter == "e" else "xyz" if letter.islower() else "PQR")
