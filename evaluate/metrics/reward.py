"""The reward of an output, as a share of the reward of the reference sentence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...generate import Reward
from ...parse import words
from ..items import Item
from .base import Statistic, Values


@dataclass(frozen=True, slots=True)
class NormalizedReward:
    signature: str
    statistics = (Statistic("normalized_reward", "Normalized reward"),)

    def measure(self, items: Sequence[Item]) -> Iterator[Values]:
        return ((_normalized(item),) for item in items)


def _normalized(item: Item) -> float | None:
    if item.goal is None:
        return None
    if item.meaning is None:
        return 0.0
    reward = Reward(item.goal)
    return reward(item.meaning, words(item.text)) / reward.best(words(item.record.text))
