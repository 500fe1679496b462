"""What a dataset holds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from ..grammar import Hints
from ..logic import BUCKETS

FORMAT = "distruct-dataset"
FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Record:
    """A sentence and its goal."""

    id: str
    text: str
    goal: str
    bucket: str
    hints: Hints = field(default_factory=Hints)
    source: str | None = None
    confidence: float | None = None
    derivation: str | None = None

    def to_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "source": self.source,
            "text": self.text,
            "status": "ok",
            "reason": None,
            "goal": self.goal,
            "hints": self.hints.to_json(),
            "bucket": self.bucket,
            "confidence": self.confidence,
            "derivation": self.derivation,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Record:
        optional = {name: data.get(name) for name in ("source", "confidence", "derivation")}
        hints = Hints.from_json(data.get("hints") or {})
        return cls(data["id"], data["text"], data["goal"], data["bucket"], hints, **optional)


@dataclass(frozen=True, slots=True)
class Rejection:
    """A sentence that no bucket took. It has a goal only if that was too uncertain."""

    id: str
    source: str
    text: str
    status: str
    reason: str
    goal: str | None = None
    confidence: float | None = None

    def to_json(self) -> dict[str, object]:
        return asdict(self)


@dataclass(frozen=True, slots=True)
class Counts:
    """What became of the sentences `read`: each is in a bucket, rejected under a status, or not needed."""

    read: int
    buckets: Mapping[str, int]
    rejected: Mapping[str, int]
    not_needed: int


@dataclass(frozen=True, slots=True)
class Manifest:
    """How a dataset was built."""

    distruct_version: str
    grammar_hash: str
    corpora: tuple[str, ...]
    options: Mapping[str, Any]
    counts: Counts

    @property
    def shortfalls(self) -> dict[str, int]:
        """How many records each bucket lacks of those asked for."""
        wanted = self.options.get("per_bucket") or 0
        return {name: wanted - self.counts.buckets[name] for name in BUCKETS if self.counts.buckets[name] < wanted}

    def to_json(self) -> dict[str, object]:
        return {"format": FORMAT, "format_version": FORMAT_VERSION, **asdict(self), "shortfalls": self.shortfalls}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Manifest:
        counts = Counts(**data["counts"])
        return cls(data["distruct_version"], data["grammar_hash"], tuple(data["corpora"]), data["options"], counts)
