"""Entailment and equivalence, by proof: classical, with no closed world and no unique names.

A free variable is a definite entity whose name is arbitrary, so one formula entails another if it does so under some
one-to-one pairing of their free variables. `pair=False` takes the names as they are. An answer of None is "unknown".
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property

from .canonical import canonical
from .events import shorten
from .naming import rename
from .opaque import first_order
from .pairing import Column, Pairing, best_pairings
from .polarity import occurrences
from .reduction import fresh, substitute
from .solver import Solver
from .terms import App, Not, Term, Var, conjoin, conjuncts, free_variables

# A step is one pair tried, or one atom put to the solver.
_MAX_STEPS = 10_000
_MAX_TIES = 6


class Verdict(StrEnum):
    """What an output says, compared with its goal."""

    EQUIVALENT = "equivalent"
    STRONGER = "stronger"
    WEAKER = "weaker"
    CONTRADICTORY = "contradictory"
    DIFFERENT = "different"
    UNKNOWN = "unknown"


def consistent(a: Term) -> bool | None:
    """Whether the formula has a model."""
    problem = first_order(a)
    return Solver(problem.formulas, problem.opaque).consistent()


def entails(a: Term, b: Term, *, pair: bool = True) -> bool | None:
    """Whether `b` follows from `a`."""
    comparison = _Comparison(a, b, pair)
    return comparison.same or comparison.forward


def equivalent(a: Term, b: Term, *, pair: bool = True) -> bool | None:
    """Whether each follows from the other."""
    return _Comparison(a, b, pair).equivalent


def compare(output: Term, goal: Term, *, pair: bool = True) -> Verdict:
    """`stronger` if the output entails the goal and not conversely, `contradictory` if both cannot be true."""
    comparison = _Comparison(output, goal, pair)
    if comparison.equivalent is not False:
        return Verdict.EQUIVALENT if comparison.equivalent else Verdict.UNKNOWN
    for follows, side, verdict in (
        (comparison.forward, comparison.sides[0], Verdict.STRONGER),
        (comparison.backward, comparison.sides[1], Verdict.WEAKER),
    ):
        if follows:  # as anything does from a contradiction
            return {True: verdict, False: Verdict.CONTRADICTORY, None: Verdict.UNKNOWN}[side.solver.consistent()]
    contradictory = comparison.contradictory()
    if contradictory:
        return Verdict.CONTRADICTORY
    return Verdict.UNKNOWN if None in (comparison.forward, comparison.backward, contradictory) else Verdict.DIFFERENT


class _Side:
    """One of two first-order formulas, and what is known of each of its free variables."""

    def __init__(self, formula: Term, solver: Solver) -> None:
        self.formula, self.solver = formula, solver
        self.variables = free_variables(formula)
        self.columns = [Column.of(occurrence.atom) for occurrence in occurrences(formula)]
        self.roles: dict[Var, set[tuple[str, int]]] = {variable: set() for variable in self.variables}
        for column in self.columns:
            for position, variable in enumerate(column.variables):
                self.roles.get(variable, set()).add((column.label, position))
        self._parts = [(part, frozenset(free_variables(part))) for part in conjuncts(formula)]
        self._swaps: dict[tuple[Var, Var], bool] = {}

    def interchangeable(self, one: Var, other: Var) -> bool:
        """Whether swapping two free variables plainly changes nothing, so that a search need try only one."""
        if self.roles.get(one) != self.roles.get(other):
            return False
        if (one, other) not in self._swaps:
            parts = {part for part, variables in self._parts if one in variables or other in variables}
            self._swaps[one, other] = all(substitute(part, {one: other, other: one}) in parts for part in parts)
        return self._swaps[one, other]

    def description(self, variable: Var) -> set[tuple[str, int]]:
        """The roles in which the formula states something outright of this variable and no other."""
        columns = (Column.of(part) for part in conjuncts(self.formula) if isinstance(part, App))
        return {(column.label, 0) for column in columns if column.variables == (variable,)}


class _Comparison:
    def __init__(self, a: Term, b: Term, pair: bool) -> None:
        self.pair = pair
        # Canonical forms also keep the answer from depending on how the two were written.
        self.forms = [canonical(shorten(term), fixed=not pair) for term in (a, b)]
        self.same = self.forms[0] == self.forms[1]

    @cached_property
    def sides(self) -> list[_Side]:
        first, second = self.forms
        if self.pair:
            second = rename(second, lambda variable: fresh(variable.type).name, lambda variable: variable.name)
        problem = first_order(first, second)
        return [_Side(formula, Solver([formula], problem.opaque)) for formula in problem.formulas]

    @cached_property
    def forward(self) -> bool | None:
        return self.follows(*self.sides)

    @cached_property
    def backward(self) -> bool | None:
        return self.follows(*reversed(self.sides))

    @cached_property
    def equivalent(self) -> bool | None:
        # The two directions may use different pairings. Their composition is a permutation, which has finite order,
        # so that going round often enough shows each formula equivalent to the other under the first pairing alone.
        if self.same:
            return True
        if self.forward is False or self.backward is False:
            return False
        return self.forward and self.backward

    def follows(self, premise: _Side, conclusion: _Side) -> bool | None:
        if not (self.pair and premise.variables and conclusion.variables):
            return premise.solver.entails(conclusion.formula)
        search = _Search(premise, conclusion)
        parts = conjuncts(conclusion.formula)
        # A part that fails under every pairing is found at once alone, but only after all pairings among the others.
        return (all(search.succeeds([part]) for part in parts) and search.succeeds(parts)) or search.failure

    def contradictory(self) -> bool | None:
        """Whether the two cannot both hold of the entities that they plainly share.

        Not every pairing will do: "The dog barked" does not contradict "The cat did not bark".
        """
        first, second = self.sides

        def alike(source: Var, target: Var) -> bool:
            if source not in second.roles or target not in first.roles:
                return source not in second.roles and target not in first.roles
            ours, theirs = first.description(target), second.description(source)
            disputed = (ours - theirs) & second.roles[source] | (theirs - ours) & first.roles[target]
            ours, theirs = ours - disputed, theirs - disputed
            return (ours <= theirs or theirs <= ours) and bool(ours) == bool(theirs)

        pairings = best_pairings(second.columns, first.columns, most=_MAX_TIES, allowed=alike) if self.pair else [{}]
        free = ({source: target for source, target in p.items() if source in second.roles} for p in pairings)
        answers = [first.solver.entails(Not(substitute(second.formula, pairing))) for pairing in free]
        return False if False in answers else None if None in answers else True


class _Search:
    """Backtracking for a pairing under which each part follows, tested as soon as its variables are paired."""

    def __init__(self, premise: _Side, conclusion: _Side) -> None:
        self.premise, self.conclusion = premise, conclusion
        self.steps = 0
        # What a failed search shows: nothing, once a proof was left open or the steps ran out.
        self.failure: bool | None = False

    def succeeds(self, parts: Sequence[Term]) -> bool:
        self.failure = False
        order = free_variables(conjoin(parts))
        due: list[list[Term]] = [[] for _ in range(len(order) + 1)]
        for part in parts:
            due[max((order.index(variable) + 1 for variable in free_variables(part)), default=0)].append(part)
        return self.extend({}, order, due)

    def extend(self, pairing: Pairing, order: Sequence[Var], due: Sequence[Sequence[Term]]) -> bool:
        self.steps += 1
        for part in due[len(pairing)]:
            self.steps += sum(1 for _ in occurrences(part))
            answer = self.premise.solver.entails(substitute(part, pairing)) if self.steps < _MAX_STEPS else None
            if answer is None:
                self.failure = None
            if not answer:
                return False
        if len(pairing) == len(order):
            return True
        variable = order[len(pairing)]
        failed: list[Var] = []
        for image in self.images(order[len(pairing) :], pairing):
            # Alike variables are tried one after another, so a twin is near.
            if any(self.premise.interchangeable(image, other) for other in failed[-2:]):
                continue
            if self.extend({**pairing, variable: image}, order, due):
                return True
            failed.append(image)
            if self.steps >= _MAX_STEPS:
                self.failure = None
                break
        return False

    def images(self, remaining: Sequence[Var], pairing: Pairing) -> Iterator[Var]:
        """The premise's unpaired variables that the next one could stand for, the most alike first."""
        variable = remaining[0]
        roles, taken = self.conclusion.roles[variable], set(pairing.values())
        unpaired = [other for other in self.premise.variables if other.type == variable.type and other not in taken]
        yield from sorted(unpaired, key=lambda other: len(roles ^ self.premise.roles[other]))
        # What follows of a stranger follows of anyone, so a variable stays unpaired only if there are too few.
        if len(unpaired) < sum(other.type == variable.type for other in remaining):
            yield variable
