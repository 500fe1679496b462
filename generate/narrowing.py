"""Narrowing: the ways in which one tree, with trees attached to it, can mean a given block.

A tree's term is run with a `Stuck` leaf for each hole and matched against the block. A hole that takes only entities
becomes a `Subgoal`, to be solved apart. Any other is filled with each choice in turn, and matching goes on.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from ..grammar import Kind
from ..grammar.features import FeatureSystem
from ..logic import (
    EVENT,
    And,
    App,
    Binder,
    Const,
    Equal,
    Exists,
    Iff,
    Iota,
    Or,
    Term,
    Var,
    children,
)
from ..runtime import OutOfTime
from .choices import Choice
from .gaps import Stuck, Subgoal, Use, applied, new_use, resume, shape, value_of
from .partitions import groupings, subsets
from .target import Block, Claim, Entity, Targets, components, symbols_in

SHARE = 0.5  # of the allowance, for each symbol of a subgoal


_SHORT = Var("<short>", EVENT)  # the event of a verb in its short form, until the verb takes it
_SPENT = Var("<spent>", EVENT)


# What a match has settled. A variable's name has its entity; a gap its `Use` or `Subgoal`, or None for a site that
# takes nothing more; a use the hints of its atom; `_USED` the symbols that are spoken for; and `_COST` their cost.
Facts = dict[Any, Any]
_USED = object()
_COST = object()
_DEEP = object()  # present once a hole is filled


class _Rest(NamedTuple):
    """What is left of a block."""

    claims: tuple[Claim, ...]
    variables: tuple[Var, ...]


@dataclass(frozen=True, slots=True)
class Setting:
    """What narrowing works with, for one form of a goal."""

    choices: Mapping[str, list[Choice]]
    descriptions: Mapping[Var, tuple[Var, Block]]  # of each definite, over a variable that stands for it
    targets: Targets
    loosened: Callable[[str, int], int]  # what a phrase of a sort may have, for trees without meaning to meet a need
    features: FeatureSystem
    width: int
    allowance: float  # what the trees that fill holes may cost together, besides a share for each symbol
    pronouns: bool  # whether a bound variable may be said by a pronoun
    deadline: float
    _fillers: dict[tuple[str, bool, frozenset[str]], list[Choice]] = field(default_factory=dict)

    def fillers(self, sort: str, auxiliary: bool, present: frozenset[str]) -> list[Choice]:
        """The choices for a hole, those first that are quick to fail: with many symbols to match, or no slot."""
        key = (sort, auxiliary, present)
        if key not in self._fillers:
            fitting = (
                c for c in self.choices.get(sort, ()) if c.symbols <= present and (c.meaning.foot or not auxiliary)
            )
            rank = {choice.meaning: index for index, choice in reversed(list(enumerate(self.choices.get(sort, ()))))}

            def order(choice: Choice) -> tuple[float, ...]:
                telling = len(choice.symbols) > 1
                slots = any(hole.kind is Kind.SLOT for hole in choice.meaning.holes)
                return choice.copies, not telling, slots, rank[choice.meaning], choice.style

            self._fillers[key] = sorted(fitting, key=order)
        return self._fillers[key]

    def admits(self, sort: str, features: int, need: int) -> bool:
        """Whether a phrase with `features` could come to agree with `need`."""
        return self.features.consistent(features & self.loosened(sort, need))


class Narrowing:
    """The search for one choice at the root of one subgoal.

    Each way to fill the first hole gets `budget` more fillings and gives at most `matches`, so that none crowds out
    the others. No match is sought whose words and fillers together would cost more than `limit`.
    """

    def __init__(self, setting: Setting, subgoal: Subgoal, budget: int, matches: int, limit: float) -> None:
        self._setting = setting
        self._subgoal = subgoal
        self._budget = self._whole_budget = budget
        self._matches = matches
        whole = subgoal.target
        if isinstance(whole, Var) and whole in setting.descriptions:
            whole = setting.descriptions[whole][1]
        self._counts = whole.counts if isinstance(whole, Block) else {}
        words = len(self._counts) + len(whole.mentions & setting.descriptions.keys()) if isinstance(whole, Block) else 0
        self._allowance = min(setting.allowance + SHARE * sum(self._counts.values()), limit - words)

    def run(self, choice: Choice) -> Iterator[tuple[Use, Facts]]:
        if self._allowance < 0:
            return iter(())
        use = new_use(choice, None, ())
        pattern = applied(value_of(use, None), self._subgoal.arguments)
        return (
            (use, facts)
            for facts in self._operand(pattern, self._subgoal.target, {_USED: tuple(choice.symbols), _COST: 0.0})
        )

    def _operand(self, pattern: Term, target: Block | Claim | Entity, facts: Facts) -> Iterator[Facts]:
        if isinstance(target, Block):
            return self._block([pattern], [], _Rest(target.claims, target.variables), facts)
        if isinstance(target, Claim):
            return self._claim(pattern, target, facts)
        return self._entity(pattern, target, facts)

    def _operands(self, patterns: Sequence[Term], targets: Sequence[Any], facts: Facts) -> Iterator[Facts]:
        if not patterns:
            yield facts
            return
        for more in self._operand(patterns[0], targets[0], facts):
            yield from self._operands(patterns[1:], targets[1:], more)

    @staticmethod
    def _known(pattern: Term, facts: Facts) -> Entity | None:
        """The entity that a pattern stands for, if that is settled."""
        found = pattern
        if isinstance(pattern, Var):
            found = facts.get(pattern.name, pattern)
        elif isinstance(pattern, Iota):
            found = facts.get(pattern.variable.name)  # type: ignore[assignment]
        elif isinstance(pattern, Stuck) and pattern.gap in facts:
            found = facts[pattern.gap].target
        return found if isinstance(found, (Var, Const)) else None

    def _entity(self, pattern: Term, entity: Entity, facts: Facts) -> Iterator[Facts]:
        setting = self._setting
        if (known := self._known(pattern, facts)) is not None:
            if known == entity:
                yield facts
        elif isinstance(pattern, Stuck):
            if self._is_nameable(entity) and not pattern.arguments and not pattern.gap.base:
                yield {**facts, pattern.gap: Subgoal(pattern.gap.sort, (), entity)}
        elif isinstance(pattern, Iota) and isinstance(entity, Var) and entity in setting.descriptions:
            inside, description = setting.descriptions[entity]
            for more in self._operand(pattern.body, description, {**facts, pattern.variable.name: inside}):
                yield {**more, pattern.variable.name: entity}

    def _is_nameable(self, entity: Entity) -> bool:
        if isinstance(entity, Const) or entity in self._setting.descriptions:
            return True
        return self._setting.pronouns and entity.type != EVENT

    def _claim(self, pattern: Term, claim: Claim, facts: Facts) -> Iterator[Facts]:
        head = pattern.function if isinstance(pattern, App) else pattern
        if isinstance(head, Const):
            if claim.head and head.name == claim.head.name:
                yield from self._atom(head, pattern.arguments if isinstance(pattern, App) else (), claim, facts)
        elif type(pattern) is not type(claim.term):
            return
        elif isinstance(pattern, Or):
            for groups in groupings(claim.operands, len(pattern.parts)):
                blocks = [self._setting.targets.regrouped(claim, group) for group in groups]
                yield from self._operands(pattern.parts, blocks, facts)
        else:
            if isinstance(pattern, Binder):
                facts = {**facts, pattern.variable.name: claim.variable}
            yield from self._operands(children(pattern), claim.operands, facts)
            if len(claim.operands) == 2 and isinstance(pattern, (Iff, Equal)):
                yield from self._operands(children(pattern), claim.operands[::-1], facts)

    def _atom(self, head: Const, arguments: tuple[Term, ...], claim: Claim, facts: Facts) -> Iterator[Facts]:
        assert claim.head is not None
        hints = claim.head.origin
        if arguments and isinstance(event := arguments[0], Var) and facts.get(event.name) is _SHORT:
            facts, arguments = {**facts, event.name: _SPENT}, arguments[1:]
        if isinstance(head.origin, Use):
            # One word says all the copies of its atom, so they must agree in their hints.
            if facts.get(head.origin, hints) != hints:
                return
            facts = {**facts, head.origin: hints}
        elif head.origin is not None and head.origin != hints:
            return
        if len(arguments) == len(claim.operands):
            yield from self._operands(arguments, claim.operands, facts)

    def _block(self, pending: Sequence[Term], later: list[Stuck], rest: _Rest, facts: Facts) -> Iterator[Facts]:
        """Use up `rest` exactly: rigid patterns first, then the holes to fill, then the subgoals in `later`."""
        rigid, holes, later = self._sort_out(pending, later, facts)
        if len(rigid) + len(holes) + len(later) > len(rest.claims):
            return
        if rigid:
            pattern, others = rigid[0], [*rigid[1:], *holes]
            if isinstance(pattern, Exists):
                variable = pattern.variable
                taken = [v for v in rest.variables if v.type == variable.type]
                for found in [*taken, _SHORT] if variable.type == EVENT else taken:
                    left = _Rest(rest.claims, tuple(v for v in rest.variables if v is not found))
                    yield from self._block([pattern.body, *others], later, left, {**facts, variable.name: found})
                return
            for claim in rest.claims:
                for more in self._claim(pattern, claim, facts):
                    if claim.mentions.isdisjoint(rest.variables):
                        left = _Rest(tuple(c for c in rest.claims if c is not claim), rest.variables)
                        yield from self._block(others, later, left, more)
        elif holes:
            first = _DEEP not in facts
            for more in self._fillings(holes[0], rest, {**facts, _DEEP: True} if first else facts):
                matches = self._block(holes, later, rest, more)
                yield from islice(matches, self._matches) if first else matches
                self._budget = self._whole_budget if first else self._budget
        elif later:
            yield from self._share(later, rest, facts)
        elif not rest.claims:
            yield facts

    def _sort_out(
        self, pending: Sequence[Term], later: list[Stuck], facts: Facts
    ) -> tuple[list[Term], list[Stuck], list[Stuck]]:
        """The conjuncts of `pending`, with every gap that is filled run: rigid ones, holes to fill, and subgoals."""
        rigid: list[Term] = []
        holes: list[Stuck] = []
        stack = [*pending, *(stuck for stuck in later if stuck.gap in facts)][::-1]
        later = [stuck for stuck in later if stuck.gap not in facts]
        while stack:
            term = stack.pop()
            if isinstance(term, And):
                stack.extend(term.parts[::-1])
            elif not isinstance(term, Stuck):
                rigid.append(term)
            elif term.gap in facts:
                stack.append(resume(term, facts[term.gap]))
            elif term.gap.base or not shape(term.gap.type)[1]:
                holes.append(term)
            else:
                later.append(term)
        rigid.sort(key=lambda term: isinstance(term, Exists))
        return rigid, holes, later

    def _fillings(self, stuck: Stuck, rest: _Rest, facts: Facts) -> Iterator[Facts]:
        setting, gap, used = self._setting, stuck.gap, facts[_USED]
        if gap.base == gap.sort and setting.admits(gap.sort, gap.demand.bottom, gap.demand.top):
            yield {**facts, gap: None}
        present = symbols_in(*rest)
        stacked: list[object] = []
        for choice in setting.fillers(gap.sort, bool(gap.base), present):
            if (cost := facts[_COST] + max(choice.cost, 0.0)) > self._allowance:
                continue
            if choice.copies and not gap.scope:
                continue
            spoken = (*used, *choice.symbols, *(gap.scope if choice.copies else ()))
            if any(spoken.count(name) > self._counts.get(name, 0) for name in spoken[len(used) :]):
                continue
            if not choice.symbols and gap.outside.count(choice.meaning) > setting.width:
                continue
            if not setting.admits(gap.sort, choice.root, gap.demand.top):
                continue
            if gap.base and self._is_plain_modifier(choice, stuck, rest, facts):
                # Such modifiers commute, so one order is enough. All orders of k adjectives would cost k!.
                if stacked.count(choice.meaning) >= setting.width:
                    continue
                stacked.append(choice.meaning)
            self._budget -= 1
            if self._budget < 0:
                return
            if time.monotonic() > setting.deadline:
                raise OutOfTime
            use = new_use(choice, gap if gap.base else None, gap.scope, setting.loosened(gap.sort, gap.demand.top))
            yield {**facts, gap: use, _USED: spoken, _COST: cost}

    def _is_plain_modifier(self, choice: Choice, stuck: Stuck, rest: _Rest, facts: Facts) -> bool:
        if len(stuck.arguments) != 1 or not isinstance(stuck.arguments[0], Term):
            return False
        operands = (self._known(stuck.arguments[0], facts),)
        return any(c.head and (c.head.name,) == choice.constants and c.operands == operands for c in rest.claims)

    def _share(self, later: list[Stuck], rest: _Rest, facts: Facts) -> Iterator[Facts]:
        """Give the first subgoal its part of what is left."""
        first, others = later[0], later[1:]
        for argument in (a for stuck in later for a in stuck.arguments if self._known(a, facts) is None):
            mentioned = {entity for claim in rest.claims for entity in claim.mentions}.difference(rest.variables)
            for entity in sorted(mentioned, key=lambda entity: entity.name):
                for more in self._entity(argument, entity, facts):
                    yield from self._share(later, rest, more)
            return
        arguments = [[e for a in stuck.arguments if (e := self._known(a, facts))] for stuck in later]
        must: list[list[Claim]] = []
        may: list[list[Claim]] = []
        for part in components(rest.claims, rest.variables):
            mentions = frozenset().union(*(claim.mentions for claim in part)).difference(rest.variables)
            # A phrase is about all its arguments, and can reach no variable but through them.
            takers = [
                mentions.issuperset(given) and all(entity in given or self._is_nameable(entity) for entity in mentions)
                for given in arguments
            ]
            if not any(takers):
                return
            if takers[0]:
                (may if any(takers[1:]) else must).append(part)
        for chosen in subsets(may):
            claims = [claim for claim in rest.claims if any(claim in part for part in (*must, *chosen))]
            if claims and len(rest.claims) - len(claims) >= len(others):
                block = self._setting.targets.block(rest.variables, claims)
                subgoal = Subgoal(first.gap.sort, tuple(arguments[0]), block)
                left = _Rest(
                    tuple(claim for claim in rest.claims if claim not in claims),
                    tuple(variable for variable in rest.variables if variable not in block.variables),
                )
                yield from self._block([], others, left, {**facts, first.gap: subgoal})
