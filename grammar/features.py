"""Feature structures as integers.

A structure gives each feature a set of values, one bit a value, so unification is `&`. A spare bit above each
feature shows, after one addition, whether any set has become empty. An *environment* lays the structures of one
tree side by side, one for each *port*: the top or the bottom of a node.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    values: tuple[str, ...]
    categories: frozenset[str]
    spreads: bool = False  # to every child of a node, not only to its head


class FeatureSystem:
    """The bit layout of a grammar's features."""

    def __init__(self, features: Iterable[Feature]) -> None:
        self.features = {feature.name: feature for feature in features}
        self.offsets: dict[str, int] = {}
        self.width = self.free = self.guard = 0
        for feature in self.features.values():
            self.offsets[feature.name] = self.width
            self.free |= self.field(feature.name)
            self.width += len(feature.values) + 1
            self.guard |= 1 << (self.width - 1)

    def field(self, name: str) -> int:
        """The bits of one feature."""
        return ((1 << len(self.features[name].values)) - 1) << self.offsets[name]

    def structure(self, values: Mapping[str, Iterable[str]]) -> int:
        """The structure that allows just `values` for the features named, and anything for the others."""
        structure = self.free
        for name, allowed in values.items():
            structure &= ~self.field(name)
            for value in allowed:
                structure |= 1 << (self.offsets[name] + self.features[name].values.index(value))
        return structure

    def consistent(self, structure: int) -> bool:
        return (structure + self.free) & self.guard == self.guard

    def values(self, structure: int, name: str) -> tuple[str, ...]:
        bits = structure >> self.offsets[name]
        return tuple(value for index, value in enumerate(self.features[name].values) if bits >> index & 1)

    def describe(self, structure: int) -> str:
        """The features that `structure` restricts, as the DSL writes them."""
        restricted = (name for name in self.features if ~structure & self.field(name))
        return ", ".join(f"{name}={'|'.join(self.values(structure, name))}" for name in restricted)


class FeatureGraph:
    """The features that the ports of one tree share. An environment of 0 stands for a clash."""

    def __init__(self, system: FeatureSystem, ports: int, shared: Iterable[Sequence[tuple[int, str]]]) -> None:
        self.system = system
        self.ports = ports
        self.open = self.mask(range(ports))
        # For each port: bits of its structure, and the multiplier that copies them to every place that shares them.
        groups: list[dict[int, int]] = [defaultdict(int) for _ in range(ports)]
        crossed: list[list[tuple[int, int, int]]] = [[] for _ in range(ports)]
        unshared = [system.free] * ports
        for members in shared:
            one_feature = len({name for _, name in members}) == 1
            copier = sum(1 << (port * system.width + system.offsets[name]) for port, name in members)
            for port, name in members:
                unshared[port] &= ~system.field(name)
                if one_feature:
                    groups[port][copier >> system.offsets[name]] |= system.field(name)
                else:
                    crossed[port].append((system.field(name), system.offsets[name], copier))
        self._crossed = any(crossed)
        self.shared = [system.free & ~bits for bits in unshared]  # for each port, the features that others see
        self._links = [
            ((unshared[port], 0, 1 << port * system.width), *((b, 0, c) for c, b in group.items()), *crossed[port])
            for port, group in enumerate(groups)
        ]

    def mask(self, ports: Iterable[int]) -> int:
        """The bits of `ports`. Setting them in an environment forgets what it knew there."""
        return sum(self.system.free << port * self.system.width for port in set(ports))

    def read(self, environment: int, port: int) -> int:
        return environment >> port * self.system.width & self.system.free

    def unify(self, environment: int, port: int, structure: int) -> int:
        system = self.system
        old = environment >> port * system.width & system.free
        new = old & structure
        if new == old:
            return environment
        if (new + system.free) & system.guard != system.guard:
            return 0
        removed = old ^ new
        for bits, shift, copier in self._links[port]:
            if removed & bits:
                environment &= ~(((removed & bits) >> shift) * copier)
        # Two features of one port that are shared with each other can clash without either being empty before.
        return 0 if self._crossed and not system.consistent(self.read(environment, port)) else environment

    def joined(self, first: int, second: int) -> int:
        """The bits of the features that two ports share with each other."""
        place = 1 << second * self.system.width
        return sum(bits for bits, shift, copier in self._links[first] if not shift and copier & place)

    def merge(self, first: int, second: int) -> int:
        """Unify two environments."""
        both = first & second
        return both if all(self.system.consistent(self.read(both, port)) for port in range(self.ports)) else 0
