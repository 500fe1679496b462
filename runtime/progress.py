"""How a long job tells its caller where it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Step:
    """`done` of the `total` items of a stage are finished. The total is None where it is not known."""

    stage: str
    done: int
    total: int | None


Progress = Callable[[Step], None]


def silent(_step: Step) -> None:
    """The `Progress` of a caller that does not care."""


def track(items: Sequence[T], stage: str, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        progress(Step(stage, done, len(items)))
        yield item
    progress(Step(stage, len(items), len(items)))
