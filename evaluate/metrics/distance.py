"""How far an output's truth table is from its goal's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...logic import distance
from ..items import Item
from .base import Statistic, Values


@dataclass(frozen=True, slots=True)
class TruthTableDistance:
    signature: str
    statistics = (Statistic("row_distance", "Distance: rows"), Statistic("jaccard_distance", "Distance: Jaccard"))

    def measure(self, items: Sequence[Item]) -> Iterator[Values]:
        return map(_distances, items)


def _distances(item: Item) -> Values:
    if item.goal is None:
        return None, None
    if item.meaning is None:
        return 1.0, 1.0
    found = distance(item.meaning, item.goal)
    return found.rows, found.jaccard
