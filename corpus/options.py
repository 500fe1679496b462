"""What a user may choose about a dataset."""

from __future__ import annotations

from dataclasses import dataclass

from ..runtime import MIN_CONFIDENCE, DistructError


@dataclass(frozen=True, slots=True)
class BuildOptions:
    """`per_bucket` ends the build once every bucket has that many records. `lines` is that of `read_corpus`."""

    per_bucket: int | None = None
    min_confidence: float = MIN_CONFIDENCE
    lines: bool = False

    def __post_init__(self) -> None:
        if self.per_bucket is not None and self.per_bucket < 1:
            raise DistructError(f"a bucket must take at least 1 record, not {self.per_bucket}", code="option")
        if not 0 <= self.min_confidence <= 1:
            raise DistructError(f"a confidence is from 0 to 1, not {self.min_confidence}", code="option")
