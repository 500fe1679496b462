"""The closed-world assumption, made safe for uncertain facts (thesis 4.1.1 and 4.1.2).

An atom is assumed false only if it unifies with nothing in any fact, so `bark(x) | bite(x)` leaves both open. An
opaque atom is never assumed false. Closing a consistent world in this way leaves it consistent.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum

from ..logic import (
    TRUTH,
    All,
    App,
    Const,
    Equal,
    FirstOrder,
    Implies,
    Not,
    Occurrence,
    Solver,
    Term,
    Type,
    Var,
    conjoin,
    disjoin,
    fresh,
    function,
    occurrences,
    sort_of,
)
from .statements import individuals


class Slot(Enum):
    """An argument of a fact's atom that names no individual."""

    ANY = "unifies with every individual"
    ANONYMOUS = "stands for a Skolem term, and so unifies with no named individual"


def pattern(occurrence: Occurrence, arguments: Sequence[Term]) -> tuple[Term | Slot, ...]:
    """What the arguments of an atom of a fact unify with."""

    def slot(argument: Term) -> Term | Slot:
        if isinstance(argument, Var) and argument in occurrence.existential:
            return Slot.ANONYMOUS if occurrence.existential[argument] else Slot.ANY
        return argument if isinstance(argument, (Var, Const)) else Slot.ANY

    return tuple(map(slot, arguments))


def identities(facts: Sequence[Term]) -> dict[Term, Term] | None:
    """One individual for each group that the facts may equate, or None if they may equate any two."""
    groups: dict[Term, list[Term]] = {}
    for occurrence in (occurrence for fact in facts for occurrence in occurrences(fact)):
        if isinstance(equation := occurrence.atom, Equal) and occurrence.sign >= 0:
            left, right = pattern(occurrence, (equation.left, equation.right))
            if isinstance(left, Slot) or isinstance(right, Slot):
                return None
            merged = list(dict.fromkeys([*groups.get(left, [left]), *groups.get(right, [right])]))
            groups.update(dict.fromkeys(merged, merged))
    return {member: group[0] for member, group in groups.items()}


def closed_solver(problem: FirstOrder, goal_parts: int) -> Solver:
    """A solver for the closure of the problem's facts, which come before its last `goal_parts` formulas."""
    facts = problem.formulas[:-goal_parts]
    same = identities(facts)
    named = dict.fromkeys(individual for formula in problem.formulas for individual in individuals(formula))
    axioms = list(_completions(facts, problem))
    if same is None:
        return Solver([*facts, *axioms], problem.opaque)
    numbers = {individual: number for number, individual in enumerate(named)}
    axioms += [Not(_anonymous(individual)) for individual in named]
    return Solver([*facts, *axioms], problem.opaque, {name: numbers[same.get(name, name)] for name in named})


def _completions(facts: Sequence[Term], problem: FirstOrder) -> Iterator[Term]:
    """For each relation, that it holds only where the facts mention it."""
    mentions: dict[tuple[Const, tuple[Type, ...]], dict[tuple[Term | Slot, ...], None]] = {}
    for index, formula in enumerate(problem.formulas):
        for occurrence in occurrences(formula):
            atom = occurrence.atom
            head, arguments = (atom.function, atom.arguments) if isinstance(atom, App) else (atom, ())
            if isinstance(head, Const) and head.name not in problem.opaque:
                known = mentions.setdefault((head, tuple(map(sort_of, arguments))), {})
                if index < len(facts):
                    known[pattern(occurrence, arguments)] = None
    for (head, sorts), known in mentions.items():
        variables = tuple(map(fresh, sorts))
        cases = (conjoin(map(_matches, variables, slots)) for slots in known)
        axiom: Term = Implies(App(head, variables) if variables else head, disjoin(cases))
        for variable in variables:
            axiom = All(variable, axiom)
        yield axiom


def _matches(variable: Var, slot: Term | Slot) -> Term:
    if isinstance(slot, Slot):
        return _anonymous(variable) if slot is Slot.ANONYMOUS else conjoin([])
    return Equal(variable, slot)


def _anonymous(individual: Term) -> Term:
    return App(Const("[anonymous]", function(sort_of(individual), TRUTH)), (individual,))
