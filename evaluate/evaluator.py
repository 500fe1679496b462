"""Scoring generators against a dataset."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..corpus import Dataset
from ..parse import Parser
from ..runtime import EMBEDDING_MODEL, DistructError, Progress, Step, silent, track, version
from .items import Item, judge
from .metrics import EmbeddingSimilarity, Equivalence, Metric, NormalizedReward, Rouge, TimeToBest, TruthTableDistance
from .outputs import Output, align
from .scores import Evaluation, Measurement

_HASH_SHOWN = 12


class Evaluator:
    """Scores any number of systems on one dataset. `embedding_model=None` leaves that metric out."""

    def __init__(
        self, dataset: Dataset, *, parser: Parser | None = None, embedding_model: str | None = EMBEDDING_MODEL
    ) -> None:
        self._records = dataset.records
        self._parser = parser or Parser()
        self._signature = f"distruct:{version()}|dataset:{dataset.hash[:_HASH_SHOWN]}"
        self._caveats: list[str] = []
        if self._parser.grammar.hash != dataset.manifest.grammar_hash:
            self._caveats.append("The dataset was built with another grammar, so a right output may be judged wrong.")
        if (built := sum(dataset.manifest.counts.buckets.values())) != len(dataset.records):
            self._caveats.append(f"The dataset was built with {built} records, and now has {len(dataset.records)}.")
        reading = f"grammar:{self._parser.grammar.hash[:_HASH_SHOWN]}"
        self._metrics: list[Metric] = [
            Equivalence(reading),
            TruthTableDistance(reading),
            NormalizedReward(reading),
            TimeToBest(),
            Rouge(),
        ]
        if embedding_model:
            try:
                self._metrics.append(EmbeddingSimilarity(embedding_model))
            except DistructError as error:
                self._caveats.append(f"No embedding similarity, as {error.message}: {error.fix}.")

    def evaluate(self, outputs: Sequence[Output], *, system: str = "system", progress: Progress = silent) -> Evaluation:
        alignment = align(outputs, self._records)
        items = tuple(
            judge(record, alignment.outputs.get(record.id), self._parser)
            for record in track(self._records, "Judging", progress)
        )
        return Evaluation(system, items, tuple(self._measure(items, progress)), alignment, tuple(self._caveats))

    def _measure(self, items: Sequence[Item], progress: Progress) -> Iterator[Measurement]:
        for number, metric in enumerate(self._metrics):
            rows = []
            for row in metric.measure(items):
                rows.append(row)
                progress(Step("Scoring", number * len(items) + len(rows), len(self._metrics) * len(items)))
            for column, statistic in enumerate(metric.statistics):
                yield Measurement(
                    statistic, f"{self._signature}|{metric.signature}", tuple(row[column] for row in rows)
                )
