"""What the generator knows: the entities there are, and the facts about them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from ..logic import (
    And,
    Exists,
    Not,
    Solver,
    Term,
    canonical,
    children,
    conjuncts,
    dumps,
    first_order,
    is_atom,
    is_event,
    loads,
    occurrences,
    shorten,
)
from ..runtime import DistructError, ErrorList, StrPath, file_name, read_text
from .bindings import EmbeddedBindings
from .closure import closed_solver
from .statements import EQUALS, Fact, Statement, individuals, predicates

_MAX_ERRORS = 20


class World:
    """An immutable set of facts. Its constants and free variables are its entities, and goals use the same names."""

    def __init__(self, facts: Iterable[Term | Fact] = ()) -> None:
        self._facts = tuple(fact if isinstance(fact, Fact) else Fact.of(fact) for fact in facts)
        self._by_predicate: dict[str, list[int]] = {}
        self._by_individual: dict[Term, list[int]] = {}
        for index, fact in enumerate(self._facts):
            for name in {name for statement in fact.statements for name in statement.predicates}:
                self._by_predicate.setdefault(name, []).append(index)
            for individual in dict.fromkeys(one for statement in fact.statements for one in statement.individuals):
                self._by_individual.setdefault(individual, []).append(index)

    @classmethod
    def load(cls, path: StrPath) -> World:
        """Read one formula a line. Blank lines, and lines that begin with `#`, are skipped."""
        facts, errors = [], list[DistructError]()
        for number, line in enumerate(read_text(path).split("\n"), start=1):
            if line.strip() and not line.lstrip().startswith("#") and len(errors) < _MAX_ERRORS:
                try:
                    facts.append(loads(line, file=file_name(path), line=number))
                except DistructError as error:
                    errors.append(error)
        if errors:
            raise ErrorList(errors)
        return cls(facts)

    def __len__(self) -> int:
        return len(self._facts)

    @cached_property
    def facts(self) -> tuple[Term, ...]:
        return tuple(fact.formula for fact in self._facts)

    @cached_property
    def entities(self) -> tuple[Term, ...]:
        skolems = {skolem for fact in self._facts for skolem in fact.skolems}
        return tuple(one for one in self._by_individual if one not in skolems and not is_event(one))

    @property
    def individuals(self) -> Mapping[Term, object]:
        """The entities, and also the events and the things that facts only say exist, as keys."""
        return self._by_individual

    def statements(self, predicate: str) -> list[Statement]:
        """The statements in which a predicate occurs."""
        facts = (self._facts[index] for index in self._by_predicate.get(predicate, ()))
        return [statement for fact in facts for statement in fact.statements if predicate in statement.predicates]

    def descriptions(self, entity: Term) -> tuple[Term, ...]:
        """What the world says outright of an entity, in the world's order: nothing with `|`, `->` or `all` in it."""
        parts = (part for index in self._by_individual.get(entity, ()) for part in _parts(self._facts[index].formula))
        return tuple(dict.fromkeys(part for part in parts if _is_certain(part) and entity in individuals(part)))

    def prune(self, goal: Term) -> World:
        """The facts that can matter to a goal (Algorithm 3.4, over the world's relations as its text says).

        These are the closure of the goal's entities, and every fact with a predicate of the goal or of that closure:
        such facts hold the other entities that the same words would fit. Rules bring in their own predicates.
        """
        kept: set[int] = set()
        visited = dict.fromkeys(individuals(goal))
        queue = list(visited)
        names = {EQUALS, *predicates(goal)}
        for entity in queue:
            for index in set(self._by_individual.get(entity, ())) - kept:
                kept.add(index)
                for statement in self._facts[index].statements:
                    names |= statement.predicates
                    queue += [neighbour for neighbour in statement.individuals if neighbour not in visited]
                    visited.update(dict.fromkeys(statement.individuals))
        kept.update(index for name in self.related(names) for index in self._by_predicate.get(name, ()))
        return World(self._facts[index] for index in sorted(kept))

    def related(self, names: Iterable[str]) -> list[str]:
        """These predicates, and those that a chain of disjunctions and rules links to them."""
        found = set(names)
        queue = list(found)
        for name in queue:
            for statement in self.statements(name):
                if not statement.is_literal:
                    queue += statement.predicates - found
                    found |= statement.predicates
        return sorted(found)

    def entails(self, goal: Term) -> str | None:
        """None if the world entails the goal, and otherwise the first conjunct that could not be shown, printed.

        Classical entailment is tried first, and then the closed world of `closure`. Facts that bear on the goal and
        contradict each other are an error, since they would entail anything.
        """
        parts = conjuncts(goal)
        evidence = [statement.formula for statement in self._evidence(goal)]
        problem = first_order(*evidence, *parts)
        solver = Solver(problem.formulas[: len(evidence)], problem.opaque)
        if not all(map(is_atom, evidence)) and solver.consistent() is False:
            message = f"the world's facts about {dumps(goal)} contradict each other"
            raise DistructError(message, code="world-inconsistent", fix="remove or correct one of them")
        pairs = zip(parts, problem.formulas[len(evidence) :], strict=True)
        if unproved := [(part, formula) for part, formula in pairs if not solver.entails(formula)]:
            closed = closed_solver(problem, len(parts))
            for part, formula in unproved:
                # Z3 gives up on a quantifier over thousands of facts, and knows only the entities in the evidence.
                if not (closed.entails(formula) or EmbeddedBindings(self).holds(part)):
                    return dumps(part)
        return None

    def _evidence(self, goal: Term) -> Sequence[Statement]:
        """The statements that a proof of the goal could use: no literal that unifies with nothing else among them."""
        statements = {name: self.statements(name) for name in self.related({EQUALS, *predicates(goal)})}
        relevant = dict.fromkeys(statement for group in statements.values() for statement in group)
        if statements[EQUALS]:
            return list(relevant)
        wanted: dict[str, set[frozenset[Term]]] = {}
        for formula in (goal, *(statement.formula for statement in relevant if not statement.is_literal)):
            for occurrence in occurrences(formula):
                fixed = frozenset(individuals(occurrence.atom)).difference(occurrence.existential)
                for name in predicates(occurrence.atom):
                    wanted.setdefault(name, set()).add(fixed)

        def can_unify(literal: Statement) -> bool:
            cases = (fixed for name in literal.predicates for fixed in wanted.get(name, ()))
            return any(fixed.issubset(literal.individuals) for fixed in cases)

        return [statement for statement in relevant if not statement.is_literal or can_unify(statement)]


def _parts(fact: Term) -> Iterator[Term]:
    """The conjuncts of a fact, with those that an `exists` does not bind taken out of it."""
    for part in conjuncts(shorten(fact)):
        yield from conjuncts(canonical(part, fixed=True)) if isinstance(part, Exists) else (part,)


def _is_certain(part: Term) -> bool:
    if isinstance(part, Not):
        return not isinstance(part.body, And) and _is_certain(part.body)
    return is_atom(part) or (isinstance(part, (And, Exists)) and all(map(_is_certain, children(part))))
