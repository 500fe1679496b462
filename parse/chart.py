"""A best-first chart parser for tree-adjoining grammar, with features unified as it goes.

An item is a tree recognised from its anchor outwards, up to some step of its traversal. Where a node is finished,
its sort, span and features form a `_Site`, which every tree that has got that far shares. An auxiliary tree takes a
site as its foot, so it may wrap around it, and once finished it carries each host of the site to a wider one.
"""

from __future__ import annotations

import heapq
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from ..grammar.elementary import Anchored, Elementary
from ..grammar.grammar import Grammar
from ..runtime import OutOfTime
from .forest import Edge, Vertex
from .traversal import Move, Step, Traversal

# Other things being equal, a modifier belongs to the nearest phrase that can take it. This is its cost a word.
REACH = 0.05


@dataclass(frozen=True, slots=True)
class Seed:
    """A tree whose first anchor spans these tokens. A tree without anchors has an empty span."""

    anchored: Anchored
    start: int
    end: int
    cost: float


@dataclass(frozen=True, slots=True, eq=False)
class _Run:
    """A traversal with the words of its other anchors."""

    traversal: Traversal
    words: tuple[tuple[str, ...], ...]


@dataclass(slots=True, eq=False)
class _Site:
    start: int
    end: int
    features: int
    hosts: list[_Item] = field(default_factory=list)
    adjuncts: list[_Item] = field(default_factory=list)


class _Item(Vertex):
    """With a `run`, a tree at one of its steps. Without, a phrase, or with a `gap` a finished auxiliary tree."""

    __slots__ = ("end", "environment", "features", "gap", "run", "sort", "start", "step")

    def __init__(self, key: _Key) -> None:
        super().__init__()
        self.run, self.step, self.start, self.end, self.gap, self.environment, self.sort, self.features = key


_Key = tuple[_Run | None, int, int, int, _Site | None, int, str, int]


class Chart:
    def __init__(self, grammar: Grammar, tokens: Sequence[str], traversal: Callable[[Elementary], Traversal]) -> None:
        self._grammar = grammar
        self._tokens = tuple(token.lower() for token in tokens)
        self._traversal = traversal
        self._items: dict[_Key, _Item] = {}
        self._agenda: list[tuple[float, int, _Item | Seed]] = []
        self._order = count()
        self._runs: dict[Hashable, _Run] = {}
        self._sites: dict[Hashable, _Site] = {}
        # Both by move, direction, position and sort: the items that need something, and what they can have.
        self._waiting: dict[Hashable, list[_Item]] = defaultdict(list)
        self._ready: dict[Hashable, list[_Item | _Site]] = defaultdict(list)
        self.sentence = Vertex()

    def fill(self, seeds: Iterable[Seed], *, margin: float, ceiling: float, deadline: float) -> None:
        """Find every derivation within `margin` of the cheapest, if that costs less than `ceiling`."""
        agenda = self._agenda
        agenda.extend((seed.cost, next(self._order), seed) for seed in seeds)
        heapq.heapify(agenda)
        for turn in count():
            if not agenda or agenda[0][0] > (self.sentence.cost + margin if self.sentence.edges else ceiling):
                return
            if not turn & 255 and time.monotonic() > deadline:
                raise OutOfTime
            item = heapq.heappop(agenda)[2]
            if isinstance(item, Seed):
                self._plant(item)
            elif not item.final:
                item.final = True
                self._use(item)

    def _plant(self, seed: Seed) -> None:
        anchored = seed.anchored
        words = tuple(tuple(word.form.lower().split()) for word in anchored.words[1:])
        run = self._run(self._traversal(anchored.tree), words)
        edge = Edge(seed.cost, anchored)
        self._go(run, int(bool(anchored.words)), seed.start, seed.end, None, anchored.environment, edge)
        for step in run.traversal.steps:
            self._plant_parts(step, words, anchored)

    def _plant_parts(self, step: Step, words: tuple[tuple[str, ...], ...], anchored: Anchored) -> None:
        if step.part and (step.part, words) not in self._runs:
            run = self._run(step.part, words)
            for position in range(len(self._tokens) + 1):
                self._go(run, 0, position, position, None, anchored.tree.environment, Edge(0.0, anchored))
            for inner in step.part.steps:
                self._plant_parts(inner, words, anchored)

    def _run(self, traversal: Traversal, words: tuple[tuple[str, ...], ...]) -> _Run:
        key = (traversal, words)
        if key not in self._runs:
            self._runs[key] = _Run(traversal, words)
        return self._runs[key]

    def _add(self, key: _Key, edge: Edge) -> None:
        item = self._items.get(key)
        if item is None:
            item = self._items[key] = _Item(key)
        item.edges.append(edge)
        if edge.cost < item.cost and not item.final:
            item.cost = edge.cost
            heapq.heappush(self._agenda, (edge.cost, next(self._order), item))

    def _go(self, run: _Run, index: int, start: int, end: int, gap: _Site | None, environment: int, edge: Edge) -> None:
        """Read the words from step `index` on, and add the item that needs something else or is finished."""
        steps, tree = run.traversal.steps, run.traversal.tree
        while index < len(steps):
            step = steps[index]
            if step.move is Move.SITE:
                features = tree.graph.read(environment, step.bottom)
                self._add((run, index, start, end, gap, environment, step.base, features), edge)
                return
            if step.move is not Move.WORD:
                self._add((run, index, start, end, gap, environment, "", 0), edge)
                return
            words = tuple(step.label.split()) if step.anchor is None else run.words[step.anchor - 1]
            first = end if step.rightwards else start - len(words)
            if first < 0 or self._tokens[first : first + len(words)] != words:
                return
            start, end = min(start, first), max(end, first + len(words))
            index += 1
        if run.traversal.whole:
            self._add(
                (None, 0, start, end, gap, 0, tree.meaning.sort, tree.graph.read(environment, tree.root_port)), edge
            )
        else:
            self._add((run, index, start, end, gap, environment, "", 0), edge)

    def _use(self, item: _Item) -> None:
        run = item.run
        if run is None and item.gap:
            item.gap.adjuncts.append(item)
            for host in item.gap.hosts:
                self._adjoin(host, item)
        elif run is None:
            self._host(item)
            self._offer(Move.SLOT, item.sort, item)
            grammar = self._grammar
            whole = (item.start, item.end, item.sort) == (0, len(self._tokens), grammar.start_sort)
            if whole and grammar.features.consistent(item.features & grammar.start_features):
                self.sentence.edges.append(Edge(item.cost, item))
                self.sentence.cost = min(self.sentence.cost, item.cost)
        elif item.step == len(run.traversal.steps):
            self._offer(Move.PART, run, item)
        elif (step := run.traversal.steps[item.step]).move is Move.SITE:
            self._host(item)
            if item.sort == step.sort:
                self._take(item, step, item.start, item.end, item.gap, item.features, Edge(item.cost, item))
        else:
            wanted = self._run(step.part, run.words) if step.part else step.sort
            key = (step.move, step.rightwards, item.end if step.rightwards else item.start, wanted)
            self._waiting[key].append(item)
            for found in self._ready.get(key, ()):
                self._combine(item, found)

    def _host(self, item: _Item) -> None:
        key = (item.sort, item.start, item.end, item.features)
        site = self._sites.get(key)
        if site is None:
            site = self._sites[key] = _Site(item.start, item.end, item.features)
            self._offer(Move.FOOT, item.sort, site)
        site.hosts.append(item)
        for adjunct in site.adjuncts:
            self._adjoin(item, adjunct)

    def _offer(self, move: Move, sort: Hashable, found: _Item | _Site) -> None:
        for key in (move, True, found.start, sort), (move, False, found.end, sort):
            self._ready[key].append(found)
            for item in self._waiting.get(key, ()):
                self._combine(item, found)

    def _combine(self, item: _Item, found: _Item | _Site) -> None:
        assert item.run is not None
        step, graph = item.run.traversal.steps[item.step], item.run.traversal.tree.graph
        start, end = (item.start, found.end) if step.rightwards else (found.start, item.end)
        if isinstance(found, _Site):
            reach = 0.0 if step.rightwards else REACH * (found.end - found.start)
            self._take(item, step, start, end, found, found.features, Edge(item.cost + reach, item))
        elif step.move is Move.SLOT:
            edge = Edge(item.cost + found.cost, item, found, step.label)
            self._take(item, step, start, end, item.gap, found.features, edge)
        elif environment := graph.merge(item.environment, found.environment):
            edge = Edge(item.cost + found.cost, item, found, None)
            self._go(item.run, item.step + 1, start, end, item.gap or found.gap, environment | step.done, edge)

    def _take(
        self, item: _Item, step: Step, start: int, end: int, gap: _Site | None, features: int, edge: Edge
    ) -> None:
        assert item.run is not None
        if environment := item.run.traversal.tree.graph.unify(item.environment, step.top, features):
            self._go(item.run, item.step + 1, start, end, gap, environment | step.done, edge)

    def _adjoin(self, host: _Item, adjunct: _Item) -> None:
        label = host.run.traversal.steps[host.step].label if host.run else ""
        key = (
            host.run,
            host.step,
            adjunct.start,
            adjunct.end,
            host.gap,
            host.environment,
            adjunct.sort,
            adjunct.features,
        )
        self._add(key, Edge(host.cost + adjunct.cost, host, adjunct, label))
