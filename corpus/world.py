"""A dataset's world: all its goals, about entities of their own."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

from ..logic import ENTITY, EVENT, App, Const, Term, Var, free_variables, rebuild, substitute

# Goals number their own variables from 1, and stay far below this.
_FIRST_VARIABLE = 1000


def amalgamate(goals: Iterable[Term]) -> Iterator[Term]:
    """The goals, with no entity in common: unrelated sentences contradict each other about "he", or "the dog"."""
    numbers = itertools.count(_FIRST_VARIABLE)
    for line, goal in enumerate(goals, 1):
        variables: dict[Var, Term] = {
            variable: Var(f"{'e' if variable.type == EVENT else 'x'}{next(numbers)}", variable.type)
            for variable in free_variables(goal)
        }
        yield _rename_constants(substitute(goal, variables), line)


def _rename_constants(term: Term, line: int) -> Term:
    if isinstance(term, App):
        return App(term.function, tuple(_rename_constants(argument, line) for argument in term.arguments))
    # A number is the same in every sentence.
    if isinstance(term, Const) and term.type == ENTITY and term.name[0].isalpha():
        return Const(f"{term.name}_{line}")
    return rebuild(term, lambda child: _rename_constants(child, line))
