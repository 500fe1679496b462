"""From the values of single items to scores by bucket."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean

from ..logic import BUCKETS, dumps
from .items import VERDICTS, Item
from .metrics import Statistic
from .outputs import Alignment

OVERALL = "overall"
GROUPS = (*BUCKETS, OVERALL)

_IDS_NAMED = 5


@dataclass(frozen=True, slots=True)
class Score:
    """The mean of a statistic over the `count` items that have it, with what is needed to get it again."""

    value: float | None
    count: int
    signature: str


@dataclass(frozen=True, slots=True)
class Measurement:
    """A statistic's value for every item."""

    statistic: Statistic
    signature: str
    values: tuple[float | None, ...]

    def score(self, indices: Sequence[int]) -> Score:
        values = [value for index in indices if (value := self.values[index]) is not None]
        return Score(fmean(values) if values else None, len(values), self.signature)


@dataclass(frozen=True, slots=True)
class Summary:
    """The scores and verdicts of one bucket, or of all."""

    items: int
    scores: Mapping[str, Score]
    verdicts: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Evaluation:
    """One system on one dataset: an item for every record, whatever the system wrote."""

    system: str
    items: tuple[Item, ...]
    measurements: tuple[Measurement, ...]
    alignment: Alignment
    caveats: tuple[str, ...] = ()

    def summary(self, group: str = OVERALL) -> Summary:
        """`group` is a bucket, or `OVERALL`."""
        indices = [index for index, item in enumerate(self.items) if group in (item.record.bucket, OVERALL)]
        scores = {measurement.statistic.name: measurement.score(indices) for measurement in self.measurements}
        verdicts = Counter(self.items[index].verdict for index in indices)
        return Summary(len(indices), scores, {verdict: verdicts[verdict] for verdict in VERDICTS})

    @property
    def notes(self) -> tuple[str, ...]:
        """What a reader of the scores must know, a line each."""
        named = (
            f"{what} ({len(ids)}): {', '.join(ids[:_IDS_NAMED])}{', …' if len(ids) > _IDS_NAMED else ''}"
            for what, ids in self._irregular().values()
            if ids
        )
        return (*named, *self.caveats)

    def to_json(self) -> dict[str, object]:
        return {
            "system": self.system,
            OVERALL: asdict(self.summary()),
            "buckets": {bucket: asdict(self.summary(bucket)) for bucket in BUCKETS},
            "ids": {name: list(ids) for name, (_, ids) in self._irregular().items()},
            "notes": list(self.notes),
        }

    def item_records(self) -> Iterator[dict[str, object]]:
        for index, item in enumerate(self.items):
            yield {
                "id": item.record.id,
                "verdict": item.verdict,
                "reason": item.reason or None,
                "system": self.system,
                "bucket": item.record.bucket,
                **{measurement.statistic.name: measurement.values[index] for measurement in self.measurements},
                "reference": item.record.text,
                "goal": item.record.goal,
                "text": item.output and item.text,
                "meaning": item.meaning and dumps(item.meaning),
            }

    def _irregular(self) -> dict[str, tuple[str, Sequence[str]]]:
        empty = [item.record.id for item in self.items if item.output and not item.text]
        invalid = [item.record.id for item in self.items if item.goal is None]
        return {
            "missing": ("Missing outputs, scored as failures", self.alignment.missing),
            "empty": ("Empty outputs, scored as failures", empty),
            "duplicate": ("Duplicate ids, of which the first output is scored", self.alignment.duplicate),
            "unknown": ("Unknown ids, which the dataset lacks, not scored", self.alignment.unknown),
            "invalid_goal": ("Unreadable goals, left out of the scores for meaning", invalid),
        }
