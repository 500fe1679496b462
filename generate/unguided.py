"""The actions of the search without a guide: every substitution and adjunction that the features allow."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from ..grammar import Anchored, Derivation, Grammar, Kind
from ..grammar.occurrence import Occurrence, propagate
from .actions import FINISH, Action, State

MAX_DISTANCE = 3  # the most trees that one node may still need, such as "not", "does" and a full stop
MAX_TREES = 40
WANDER = 0.25  # how often a rollout takes any open action, and not one that brings the sentence nearer its end


@dataclass(frozen=True, slots=True)
class _Place:
    """A slot, a site or the root: what it has (no sort while a slot is empty), and what it must have in the end."""

    address: tuple[int, ...]
    label: str
    have: tuple[str, int]
    want: tuple[str, int]


class UnguidedActions:
    """Offers `trees`, each constant at most as often as `budget` says. A node that needs something comes first."""

    def __init__(self, grammar: Grammar, trees: Iterable[Anchored], budget: Mapping[str, int]) -> None:
        self._grammar = grammar
        self._budget = budget
        self._initial: dict[str, list[Anchored]] = defaultdict(list)
        self._auxiliary: dict[str, list[Anchored]] = defaultdict(list)
        self._light: dict[str, list[Anchored]] = defaultdict(list)  # auxiliary trees that open no slot and name nothing
        for anchored in trees:
            meaning = anchored.tree.meaning
            if not meaning.foot:
                self._initial[anchored.tree.root.category].append(anchored)
                continue
            self._auxiliary[meaning.foot.sort].append(anchored)
            if len(meaning.holes) == 1 and not meaning.uses:
                self._light[meaning.foot.sort].append(anchored)
        self._above = cache(self._reachable)
        self._options = cache(self._fitting)

    def offer(self, state: State) -> Sequence[Action]:
        return [action for _, action in self._ranked(state)]

    def sample(self, state: State, random: Random) -> Action | None:
        ranked = self._ranked(state)
        if ranked and random.random() > WANDER:
            ranked = [(rank, action) for rank, action in ranked if rank == ranked[0][0]]
        # A meaning is drawn first, so that a word with many forms is no likelier than another.
        kinds = defaultdict(list)
        for _, action in ranked:
            kinds[action.anchored and action.anchored.tree.meaning].append(action)
        return random.choice(random.choice(list(kinds.values()))) if kinds else None

    def _ranked(self, state: State) -> list[tuple[int, Action]]:
        """The open actions, each with how much it leaves to be done."""
        grammar, derivation = self._grammar, state.derivation
        if len(state.history) > MAX_TREES:
            return []
        start = _Place((), "", ("", 0), (grammar.start_sort, grammar.start_features))
        settled, needy = self._places(derivation, start.want) if derivation else ([], [start])
        used = (
            Counter(name for part in derivation.walk() for name in part.anchored.constants) if derivation else Counter()
        )
        ranked = [
            (rank + (not needy), Action(anchored, place.address, place.label))
            for place in needy[:1] or settled
            for rank, anchored in self._options(place.have, place.want)
            if all(used[name] < self._budget.get(name, 0) for name in anchored.constants)
        ]
        return sorted([(0, FINISH)] * (not needy) + ranked, key=lambda pair: pair[0])

    def _places(self, derivation: Derivation, goal: tuple[str, int]) -> tuple[list[_Place], list[_Place]]:
        """The places that could stay as they are, and those that could not."""
        root = Occurrence(derivation)
        joints = list(root.adjunctions())
        propagate(joints)
        settled, needy = [], []
        for address, occurrence, label in (*_holes(root, ()), ((), root, root.tree.root.label)):
            hole = occurrence.tree.holes.get(label)
            (top, port), (_, wanted) = joint = occurrence.closure(label)
            want = (hole.sort, occurrence.read(wanted)) if hole else goal
            attached = occurrence.derivation.at(label)
            have = (hole.base if hole and not attached else top.tree.meaning.sort, top.read(port))
            if hole and hole.kind is Kind.SLOT and attached:  # adjoining goes on at the root of what substituted
                address, label = (*address, attached[0]), occurrence.children[attached[0]].tree.root.label  # noqa: PLW2901
            place = _Place(address, label, have, want)
            if self._distance(have, want) == 0:
                settled.append(place)
                joints.extend([joint] if hole else [])
                propagate(joints)
            else:
                needy.append(place)
        return settled, needy

    def _fitting(self, have: tuple[str, int], want: tuple[str, int]) -> list[tuple[int, Anchored]]:
        """The trees that can attach at a place and leave it able to get what it wants."""
        options = []
        for anchored in self._auxiliary[have[0]] if have[0] else self._initial[want[0].partition("[")[0]]:
            tree = anchored.tree
            features = anchored.adjoined(have[1]) if have[0] else tree.graph.read(anchored.environment, tree.root_port)
            if features and (distance := self._distance((tree.meaning.sort, features), want)) is not None:
                slots = sum(hole.kind is Kind.SLOT for hole in tree.meaning.holes) if have[0] else 0
                options.append((slots + (distance if have[0] else 0), anchored))
        return options

    def _distance(self, have: tuple[str, int], want: tuple[str, int]) -> int | None:
        consistent = self._grammar.features.consistent
        for distance in range(MAX_DISTANCE + 1):
            if any(sort == want[0] and consistent(bits & want[1]) for sort, bits in self._above(have, distance)):
                return distance
        return None

    def _reachable(self, have: tuple[str, int], distance: int) -> set[tuple[str, int]]:
        if not distance:
            return {have}
        return {
            (anchored.tree.meaning.sort, above)
            for sort, features in self._above(have, distance - 1)
            for anchored in self._light[sort]
            if (above := anchored.adjoined(features))
        }


def _holes(occurrence: Occurrence, address: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], Occurrence, str]]:
    """The slots and sites of a derivation, each after those below it."""
    for label, hole in reversed(list(occurrence.tree.holes.items())):
        for index in occurrence.derivation.at(label):
            yield from _holes(occurrence.children[index], (*address, index))
        if hole.kind is not Kind.FOOT:
            yield address, occurrence, label
    for index in occurrence.derivation.at(occurrence.tree.root.label):
        yield from _holes(occurrence.children[index], (*address, index))
