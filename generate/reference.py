"""Referring expressions: the facts to add to a goal so that a hearer knows which entities it is about."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from ..logic import (
    ENTITY,
    App,
    Const,
    Equal,
    Exists,
    Not,
    Term,
    Var,
    canonical,
    conjoin,
    conjuncts,
    free_variables,
    is_opaque,
    occurrences,
    shorten,
)
from .bindings import Bindings, EmbeddedBindings
from .world import World

# The smallest set is a set cover. Past this many tries, one from which nothing can be left out has to do.
_MAX_COMBINATIONS = 5000


def expand(
    goal: Term,
    world: World,
    *,
    is_noun: Callable[[str], bool] = lambda _predicate: True,
    asserted: Collection[Term] | None = None,
    bindings: Bindings | None = None,
) -> tuple[Term, tuple[Term, ...]]:
    """The goal with the fewest certain facts that single out its free variables, and those facts.

    What a sentence asserts is news to its hearer, and singles nothing out. `asserted` gives those conjuncts of the
    goal. Without it, a variable is described by the goal's one-place atoms, less one if nothing else is said of it.
    A variable left with no atom that `is_noun` gets one. One that the world cannot single out is narrowed down as
    far as it can be.
    """
    search = _Reference(goal, world, is_noun, asserted, bindings or EmbeddedBindings(world))
    for variable in free_variables(goal):
        if variable.type == ENTITY and variable in world.individuals:
            search.add(search.describe(variable, relations=True))
    return conjoin([*search.added, goal]), tuple(search.added)


@dataclass(frozen=True, slots=True)
class _Option:
    """Some facts that are said together, and the other entities of which they are not known to hold."""

    facts: tuple[Term, ...]
    rules_out: frozenset[Term]


class _Reference:
    def __init__(
        self,
        goal: Term,
        world: World,
        is_noun: Callable[[str], bool],
        asserted: Collection[Term] | None,
        bindings: Bindings,
    ) -> None:
        self.world, self.is_noun, self.bindings = world, is_noun, bindings
        self.parts = conjuncts(shorten(goal))
        self.asserted = None if asserted is None else {_key(part) for part in asserted}
        self.said = set(map(_key, self.parts))
        self.added: list[Term] = []

    def add(self, facts: Iterable[Term]) -> None:
        for fact in facts:
            if _key(fact) not in self.said:
                self.said.add(_key(fact))
                self.added.append(fact)

    def describe(self, entity: Var, *, relations: bool) -> list[Term]:
        """A description of the entity: what the goal has, a noun, and the fewest further facts."""
        description = self.base(entity)
        distractors = self.fitting(entity, description) - {entity}
        if not distractors:
            return description
        options = [
            _Option(facts, distractors - self.fitting(entity, [*description, *facts]))
            for facts in self.candidates(entity, relations)
        ]
        return description + [fact for option in _cover(options, self.cost) for fact in option.facts]

    def base(self, entity: Var) -> list[Term]:
        about = [part for part in self.parts if entity in free_variables(part)]
        known = [fact for fact in self.world.descriptions(entity) if _predicate(fact, entity)]
        if self.asserted is not None:
            description = [part for part in about if _key(part) not in self.asserted]
        else:
            description = [part for part in about if _predicate(part, entity)]
            if description and len(description) == len(about):
                # Worlds say what a thing is before what it does.
                order = {fact: place for place, fact in enumerate(known)}
                description.remove(
                    max(description, key=lambda p: (not self.names(p, entity), order.get(p, len(order)), str(p)))
                )
        description += [fact for fact in self.added if _predicate(fact, entity)]
        if not any(self.names(part, entity) for part in description):
            unsaid = [fact for fact in known if _key(fact) not in self.said]
            nouns = [fact for fact in unsaid if self.names(fact, entity)]
            description += nouns[:1] or ([] if description else unsaid[:1])
        return description

    def names(self, part: Term, entity: Var) -> bool:
        predicate = _predicate(part, entity)
        return predicate is not None and self.is_noun(predicate)

    def candidates(self, entity: Var, relations: bool) -> Iterator[tuple[Term, ...]]:
        """The plainest first. A relation brings a description of each other entity in it, bare or singled out."""
        facts = [fact for fact in self.world.descriptions(entity) if _key(fact) not in self.said and _is_plain(fact)]
        for fact in sorted(facts, key=lambda fact: (isinstance(fact, Not), _predicate(fact, entity) is None)):
            others = [other for other in free_variables(fact) if other != entity]
            if not others:
                yield (fact,)
            elif relations and all(self.base(other) for other in others):
                yield (fact, *(part for other in others for part in self.base(other)))
                yield (fact, *(part for other in others for part in self.describe(other, relations=False)))

    def fitting(self, entity: Var, description: Sequence[Term]) -> frozenset[Term]:
        """The entities that a description fits, whichever others its other variables stand for."""
        if not description:
            return frozenset()  # nothing describes it, so it is said as its letter
        formula = conjoin(description)
        for other in free_variables(formula):
            formula = formula if other == entity else Exists(other, formula)
        found = frozenset(binding[entity] for binding in self.bindings.find(formula, len(self.world.entities)))
        # An engine gives one name for entities that the world equates, which need not be this one's.
        aliases = (fact for fact in self.world.descriptions(entity) if isinstance(fact, Equal))
        return found.difference(side for alias in aliases for side in (alias.left, alias.right))

    def cost(self, options: Iterable[_Option]) -> int:
        return len({_key(fact) for option in options for fact in option.facts} - self.said)


def _cover(options: Sequence[_Option], cost: Callable[[Iterable[_Option]], int]) -> Sequence[_Option]:
    """The cheapest options that rule out all that can be ruled out."""

    def reach(chosen: Iterable[_Option]) -> frozenset[Term]:
        return frozenset[Term]().union(*(option.rules_out for option in chosen))

    useful = list(dict.fromkeys(option for option in options if option.rules_out))
    everything = reach(useful)
    best: list[_Option] = []
    while left := everything - reach(best):
        best.append(max(useful, key=lambda option: len(option.rules_out & left) / max(1, cost([option]))))
    for option in list(best):
        if reach(other for other in best if other != option) == everything:
            best.remove(option)
    smaller = (chosen for size in range(1, cost(best)) for chosen in combinations(useful, size))
    return min([best, *(list(c) for c in islice(smaller, _MAX_COMBINATIONS) if reach(c) == everything)], key=cost)


def _key(part: Term) -> Term:
    return canonical(shorten(part), fixed=True)


def _predicate(part: Term, entity: Var) -> str | None:
    """The predicate, if the part is a one-place atom about the entity."""
    if isinstance(part, App) and part.arguments == (entity,) and isinstance(part.function, Const):
        return part.function.name
    return None


def _is_plain(fact: Term) -> bool:
    return not any(is_opaque(found.atom) or isinstance(found.atom, Equal) for found in occurrences(fact))
