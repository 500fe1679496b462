"""The reward of a sentence, by how close its meaning is to the goal (thesis Algorithms 4.1 to 4.3)."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ..logic import (
    Column,
    Iff,
    Implies,
    Not,
    Or,
    Pairing,
    Table,
    Term,
    Var,
    best_pairings,
    canonical,
    children,
    comparable,
    equivalent,
    is_event,
    occurrences,
    shorten,
    subterms,
    table_distance,
)
from .bindings import Bindings, EmbeddedBindings
from .statements import individuals
from .world import World

_MAX_GOAL_BINDINGS = 4
_MAX_CACHED = 50_000


@dataclass(frozen=True, slots=True)
class Weights:
    """The constants of Algorithm 4.1.

    The thesis gives no values. With these, saying one more atom of the goal is worth 100 words, and any difference in
    meaning costs at least `C4 / 2`, which is 150 words: no sentence of a realistic length gains by being inexact.
    """

    C1: float = 10.0  # for each relation shared with the goal
    C2: float = 10.0  # for each of the goal's conditions, a relation with its polarity, that is not met
    C3: float = 5.0  # for each entity that only one of the two has
    C4: float = 60.0  # for the distance between the truth tables, from 0 to 1
    C5: float = 0.2  # for each word
    C6: float = 2.0  # for each operator too many or too few
    k: int = 50  # the most world bindings that are counted


@dataclass(frozen=True, slots=True)
class _Assessment:
    """The part of a reward that does not depend on the words."""

    score: float
    ambiguity: int


class Reward:
    """Algorithm 4.1 for one goal: `reward(meaning, words)`. Meanings may be partial.

    It departs from the thesis in four ways. Penalties subtract. Scores start from what saying nothing would lose, and
    are bent to stay positive, or dividing by ambiguity would reward it. Meanings that differ at all are at least half
    the greatest distance apart. A meaning that binds nowhere in the world, where the goal does, is most ambiguous.
    """

    def __init__(
        self,
        goal: Term,
        world: World | None = None,
        weights: Weights = Weights(),
        *,
        bindings: Bindings | None = None,
    ) -> None:
        self.weights = weights
        self._goal = canonical(shorten(goal))
        self._bindings = bindings or (None if world is None else EmbeddedBindings(world))
        said = _Semantics(*comparable(self._goal))
        start = weights.C2 * len(said.conditions) + weights.C3 * len(said.entities) + weights.C4
        self._exact = start + weights.C1 * len(said.relations)
        self._assessments = {self._goal: _Assessment(self._exact, 1)}

    def __call__(self, meaning: Term, words: int) -> float:
        form = canonical(shorten(meaning))
        if form not in self._assessments:
            if len(self._assessments) > _MAX_CACHED:
                self._assessments = {self._goal: self._assessments[self._goal]}
            self._assessments[form] = self._assess(form)
        assessment = self._assessments[form]
        return _positive(assessment.score - self.weights.C5 * words) / assessment.ambiguity

    def best(self, words: int) -> float:
        """The reward of the exact goal, said in this many words."""
        return _positive(self._exact - self.weights.C5 * words)

    def _assess(self, meaning: Term) -> _Assessment:
        sentence, goal = map(_Semantics, comparable(meaning, self._goal))
        goal_bindings = best_pairings(sentence.table.columns, goal.table.columns, most=_MAX_GOAL_BINDINGS)
        score = self._exact - min(self._loss(meaning, sentence, goal, binding) for binding in goal_bindings)
        score -= self.weights.C6 * syntactic_penalty(meaning, self._goal)
        return _Assessment(score, self._ambiguity(meaning))

    def _loss(self, meaning: Term, sentence: _Semantics, goal: _Semantics, binding: Pairing) -> float:
        """Lines 4 to 8, as what a meaning loses against the goal's own score."""
        weights = self.weights
        conditions = {(column.renamed(binding), sign) for column, sign in sentence.conditions}
        entities = {binding.get(one, one) if isinstance(one, Var) else one for one in sentence.entities}
        gap = table_distance(sentence.table.renamed(binding), goal.table)
        # A table cannot show all that quantifiers say, so only a proof makes the distance 0.
        distance = 0.0 if not gap.rows and equivalent(meaning, self._goal) else (2 + gap.rows + gap.jaccard) / 4
        return (
            weights.C1 * len(goal.relations - {column for column, _ in conditions})
            + weights.C2 * len(goal.conditions - conditions)
            + weights.C3 * len(goal.entities ^ entities)
            + weights.C4 * distance
        )

    def _ambiguity(self, meaning: Term) -> int:
        """Lines 13 and 14: a sentence is not to blame for being as ambiguous as its goal."""
        if self._bindings is None:
            return 1
        k, count = self.weights.k, self._bindings.count(meaning, self.weights.k)
        return k if self._goal_count and not count else min(max(1, abs(count - self._goal_count)), k)

    @cached_property
    def _goal_count(self) -> int:
        return self._bindings.count(self._goal, self.weights.k) if self._bindings else 0


class _Semantics:
    """What Algorithm 4.1 compares in a first-order formula."""

    def __init__(self, formula: Term) -> None:
        found = list(occurrences(formula))
        self.table = Table.of(formula)
        self.conditions = {(Column.of(occurrence.atom), occurrence.sign) for occurrence in found}
        self.relations = {column for column, _ in self.conditions}
        self.entities = {one for occurrence in found for one in individuals(occurrence.atom) if not is_event(one)}


def syntactic_penalty(first: Term, second: Term) -> int:
    """Algorithm 4.3, counting `<->` too. A disjunction of n parts has n - 1 operators."""
    counts = [Counter[type]() for _ in range(2)]
    for count, formula in zip(counts, (first, second), strict=True):
        for part in subterms(formula):
            if isinstance(part, (Or, Not, Implies, Iff)):
                count[type(part)] += max(1, len(children(part)) - 1)
    return ((counts[0] - counts[1]) + (counts[1] - counts[0])).total()


def _positive(score: float) -> float:
    """The score itself from 1 upwards, and below that a curve that keeps the order and never reaches 0."""
    return score if score >= 1 else 1 / (2 - score)
