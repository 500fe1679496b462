"""A packed forest of derivations, and reading them out cheapest first."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ..grammar.derivation import Derivation
from ..grammar.elementary import Anchored


class Vertex:
    __slots__ = ("cost", "edges", "final")

    def __init__(self) -> None:
        self.cost = math.inf
        self.edges: list[Edge] = []
        self.final = False


class Edge(NamedTuple):
    """One way to make a vertex: `host`, with `guest` attached at `label`.

    An empty label stands for the host's root. With no label, the guest is another part of the same tree.
    """

    cost: float  # with the cheapest host and guest
    host: Vertex | Anchored
    guest: Vertex | None = None
    label: str | None = None


class Found(NamedTuple):
    cost: float
    worst: float  # the cost of its dearest anchored tree
    derivation: Derivation


# Linked lists, which share their tails: the vertices still to be chosen for, and the edges chosen, last first.
_Todo = tuple[Vertex, "_Todo"] | None
_Chosen = tuple[Edge, "_Chosen"] | None


def derivations(root: Vertex, limit: float) -> Iterator[Found]:
    """The derivations of `root` that cost at most `limit`, cheapest first."""
    order = count()
    queue: list[tuple[float, int, _Todo, _Chosen]] = [(root.cost, next(order), (root, None), None)]
    while queue:
        cost, _, todo, chosen = heapq.heappop(queue)
        while todo:
            vertex, rest = todo
            best = min(vertex.edges, key=lambda edge: edge.cost)
            for edge in vertex.edges:
                if edge is not best and (other := cost + edge.cost - best.cost) <= limit:
                    heapq.heappush(queue, (other, next(order), _after(edge, rest), (edge, chosen)))
            todo, chosen = _after(best, rest), (best, chosen)
        yield _build(cost, chosen)


def _after(edge: Edge, todo: _Todo) -> _Todo:
    for tail in edge.guest, edge.host:
        if isinstance(tail, Vertex):
            todo = (tail, todo)
    return todo


def _build(cost: float, chosen: _Chosen) -> Found:
    stack: list[Derivation] = []
    worst = 0.0
    while chosen:
        edge, chosen = chosen
        if isinstance(edge.host, Anchored):
            stack.append(Derivation(edge.host))
            worst = max(worst, edge.cost)
        elif edge.guest:
            host, guest = stack.pop(), stack.pop()
            if edge.label is None:
                stack.append(Derivation(host.anchored, host.attachments + guest.attachments))
            else:
                stack.append(host.attach(edge.label or host.anchored.tree.root.label, guest))
    return Found(cost, worst, stack[0])
