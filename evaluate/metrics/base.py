"""What a metric is."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from ..items import Item

Values = tuple[float | None, ...]


@dataclass(frozen=True, slots=True)
class Statistic:
    """One number that a metric gives each item: its `name` in JSON, and its `label` in tables."""

    name: str
    label: str


class Metric(Protocol):
    @property
    def statistics(self) -> tuple[Statistic, ...]: ...

    @property
    def signature(self) -> str:
        """What the values depend on, besides the release, the dataset and the outputs."""

    def measure(self, items: Sequence[Item]) -> Iterable[Values]:
        """For each item, a value for each statistic.

        A failure of the system gets the worst value. None is only for what cannot be measured.
        """
