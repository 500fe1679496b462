"""The share of outputs that are proved to mean their goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..items import Item
from .base import Statistic, Values


@dataclass(frozen=True, slots=True)
class Equivalence:
    signature: str
    statistics = (Statistic("equivalent", "Proved equivalent"),)

    def measure(self, items: Sequence[Item]) -> Iterator[Values]:
        return ((None if item.goal is None else float(item.verdict == "equivalent"),) for item in items)
