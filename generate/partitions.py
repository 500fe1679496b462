"""The ways to deal the parts of a conjunction or disjunction among phrases."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from .target import Claim

MAX_SUBSETS = 4  # beyond this many parts, a block or disjunction is only cut in its own order


def subsets(parts: list[list[Claim]]) -> list[Sequence[list[Claim]]]:
    """The subsets of `parts`, those first that keep together what has words in common."""
    if len(parts) > MAX_SUBSETS:
        cuts = (len(parts) - 1, 1, len(parts) // 2, 0, len(parts))
        return [*(parts[:cut] for cut in cuts), parts[1:], parts[-1:]]
    words = [frozenset().union(*(c.mentions | {c.head} - {None} for c in part)) for part in parts]

    def severed(chosen: tuple[int, ...]) -> int:
        return sum(len(words[a] & words[b]) for a in chosen for b in range(len(parts)) if b not in chosen)

    subsets = [chosen for size in range(len(parts), -1, -1) for chosen in combinations(range(len(parts)), size)]
    return [[parts[index] for index in chosen] for chosen in sorted(subsets, key=severed)]


def groupings(operands: Sequence[Any], count: int) -> Iterator[list[Sequence[Any]]]:
    """The ways to deal `operands` into `count` groups, none empty."""
    size = len(operands)
    if count <= 1:
        yield from [[operands] * count] if bool(count) == bool(size) else []
        return
    in_order = [tuple(range(cut)) for cut in dict.fromkeys((size - count + 1, 1)) if size >= count]
    small = size <= MAX_SUBSETS
    others = [chosen for n in range(1, size - count + 2) for chosen in combinations(range(size), n)] if small else []
    for chosen in dict.fromkeys([*in_order, *others]):
        left = [operand for index, operand in enumerate(operands) if index not in chosen]
        for groups in groupings(left, count - 1):
            yield [[operands[index] for index in chosen], *groups]
