"""Choosing which conjuncts of a goal describe its entities, and which are asserted of them."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ..grammar import Kind
from ..logic import TRUTH, Var
from .choices import Choice
from .target import Block, Claim, components

MAX_TRIED = 1_000

# The cost of each departure from the plainest division, which asserts verbs and describes with the rest.
ASSERTED_MODIFIER = 1.0
DESCRIBING_CLAUSE = 1.2
LATER_ARGUMENT = 1.0
AGAINST_HINTS = 20.0
ODD_HEAD = 2.0  # times what a head costs
LETTER = 15.0  # for an entity that has no head
MODIFIER_MARGIN = 2.5  # a word is a modifier if, as one, it costs at most this much more than at its cheapest

Part = Sequence[Claim]


@dataclass(frozen=True, slots=True)
class Division:
    descriptions: Mapping[Var, list[Claim]]
    asserted: list[Claim]
    cost: float = 0.0  # of its departures from the plainest


def divisions(
    goal: Block,
    choices: Mapping[str, list[Choice]],
    head_cost: Callable[[Var, Part], float | None],
    hinted: Callable[[Part], Var | None],
) -> Iterator[Division]:
    """The ways to divide `goal`, most natural first. An entity that nothing can describe is left out.

    `head_cost` is the cost of describing an entity by one part alone, if that can be done. `hinted` is the entity
    that the hints say a part describes.
    """
    parts = components(goal.claims, goal.variables)
    entities = sorted((entity for entity in goal.mentions if isinstance(entity, Var)), key=lambda entity: entity.name)
    about = [list(dict.fromkeys(e for claim in part for e in _in_order(claim) if e in entities)) for part in parts]
    owners = [hinted(part) for part in parts]
    if any(owners) and (division := _divide(parts, about, owners)):
        yield division

    # One decision for each entity, its head, and one for each part, its owner. Each is a list of (cost, value).
    heads = []
    for entity in entities:
        costs = [(head_cost(entity, part), index) for index, part in enumerate(parts) if about[index] == [entity]]
        heads.append(sorted([(LETTER, -1), *((ODD_HEAD * cost, index) for cost, index in costs if cost is not None)]))
    roles = [_roles(part, mentioned, choices) for part, mentioned in zip(parts, about, strict=True)]
    seen = {tuple(owners)} if any(owners) else set()
    overruled = AGAINST_HINTS * any(owners)
    decisions: list[Sequence[tuple[float, object]]] = [*heads, *roles]
    for cost, picks in _cheapest([[cost for cost, _ in options] for options in decisions]):
        owners = [options[pick][1] for options, pick in zip(roles, picks[len(heads) :], strict=True)]
        chosen = {options[pick][1]: entity for entity, options, pick in zip(entities, heads, picks, strict=False)}
        chosen.pop(-1, None)
        owners = [
            chosen.get(index) or (owner if owner in chosen.values() else None) for index, owner in enumerate(owners)
        ]
        if tuple(owners) not in seen and (division := _divide(parts, about, owners)):
            yield replace(division, cost=cost + overruled)
        seen.add(tuple(owners))


def _in_order(claim: Claim | Block) -> Iterator[Var]:
    for operand in claim.claims if isinstance(claim, Block) else claim.operands:
        if isinstance(operand, (Claim, Block)):
            yield from _in_order(operand)
        elif isinstance(operand, Var):
            yield operand


def _roles(part: Part, entities: list[Var], choices: Mapping[str, list[Choice]]) -> list[tuple[float, Var | None]]:
    """Whom a part can describe, or None for asserting it, each with its cost."""
    own = [claim for claim in part if not claim.mentions.isdisjoint(entities)]
    atom = (own or part)[0]
    saying = [c for group in choices.values() for c in group if atom.head and c.constants == (atom.head.name,)]
    least = min((choice.cost for choice in saying), default=0.0)
    modifier = len(own) == 1 and any(
        choice.meaning.foot
        and len(choice.symbols) == 1
        and choice.cost <= least + MODIFIER_MARGIN
        and sum(hole.kind is Kind.SLOT for hole in choice.meaning.holes) == len(atom.operands) - 1
        for choice in saying
    )
    first = atom.operands[0] if atom.operands else None
    as_clause = min((choice.cost for choice in saying if choice.meaning.type == TRUTH), default=least) - least
    roles: list[tuple[float, Var | None]] = [(ASSERTED_MODIFIER + as_clause if modifier else 0.0, None)]
    for index, entity in enumerate(entities):
        natural = modifier and entity == first
        roles.append((0.0 if natural else DESCRIBING_CLAUSE + index * LATER_ARGUMENT, entity))
    return sorted(roles, key=lambda role: role[0])


def _cheapest(decisions: Sequence[Sequence[float]]) -> Iterator[tuple[float, tuple[int, ...]]]:
    """One pick for each decision, in the order of their total cost. Each decision's costs ascend."""
    order = count()
    queue = [(0.0, next(order), (0,) * len(decisions), 0)]
    for _ in range(MAX_TRIED):
        if not queue:
            return
        cost, _, picks, first = heapq.heappop(queue)
        yield cost, picks
        for index in range(first, len(picks)):
            costs, pick = decisions[index], picks[index]
            if pick + 1 < len(costs):
                changed = (*picks[:index], pick + 1, *picks[index + 1 :])
                heapq.heappush(queue, (cost + costs[pick + 1] - costs[pick], next(order), changed, index))


def _divide(parts: Sequence[Part], about: Sequence[list[Var]], owners: Sequence[Var | None]) -> Division | None:
    """The division, if something is asserted, every description is reached from it, and none leads to itself."""
    leads: dict[Var | None, set[Var]] = {}
    for mentioned, owner in zip(about, owners, strict=True):
        leads.setdefault(owner, set()).update(entity for entity in mentioned if entity != owner)
    reached: set[Var | None] = set()

    def sound(entity: Var | None, path: tuple[Var | None, ...]) -> bool:
        if entity not in reached and not all(e not in path and sound(e, (*path, e)) for e in leads.get(entity, ())):
            return False
        reached.add(entity)
        return True

    if None not in leads or not sound(None, ()) or not reached >= leads.keys():
        return None
    claims: dict[Var | None, list[Claim]] = {}
    for part, owner in zip(parts, owners, strict=True):
        claims.setdefault(owner, []).extend(part)
    return Division({entity: found for entity, found in claims.items() if entity}, claims[None])
