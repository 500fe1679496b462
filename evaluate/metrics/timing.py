"""The time that a generator says it took to reach its best reward."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..items import Item
from .base import Statistic, Values


class TimeToBest:
    signature = "time:reported"
    statistics = (Statistic("seconds_to_best", "Seconds to best"),)

    def measure(self, items: Sequence[Item]) -> Iterator[Values]:
        return ((item.output.seconds_to_best if item.output else None,) for item in items)
