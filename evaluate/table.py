"""An evaluation as the text that people read, wherever it is shown."""

from __future__ import annotations

from dataclasses import dataclass

from .items import VERDICTS
from .scores import GROUPS, Evaluation, Score

Row = tuple[str, ...]

_PARTIAL = "*"


@dataclass(frozen=True, slots=True)
class ScoreTable:
    """The thesis's Figure 5.4, with a column for each bucket so that it fits a terminal."""

    header: Row
    scores: tuple[Row, ...]
    counts: tuple[Row, ...]
    notes: tuple[str, ...]
    signature: str


def tabulate(evaluation: Evaluation) -> ScoreTable:
    summaries = [evaluation.summary(group) for group in GROUPS]
    overall = summaries[-1]
    statistics = [measurement.statistic for measurement in evaluation.measurements]
    scores = [
        (statistic.label, *(_cell(summary.scores[statistic.name], summary.items) for summary in summaries))
        for statistic in statistics
    ]
    counts = [("Items", *(str(summary.items) for summary in summaries))]
    counts += [
        (f"  {verdict}", *(str(summary.verdicts[verdict]) for summary in summaries))
        for verdict in VERDICTS
        if overall.verdicts[verdict]
    ]
    partial = [
        f"{_PARTIAL} {statistic.label}: over the {count} of {overall.items} items that have it."
        for statistic in statistics
        if 0 < (count := overall.scores[statistic.name].count) < overall.items
    ]
    parts = dict.fromkeys(part for score in overall.scores.values() for part in score.signature.split("|"))
    return ScoreTable(("", *GROUPS), tuple(scores), tuple(counts), (*partial, *evaluation.notes), "|".join(parts))


def _cell(score: Score, items: int) -> str:
    if score.value is None:
        return "-"
    text = f"{score.value:.3f}"
    # 0 and 1 claim that every item is perfect, which rounding must not.
    if text == "0.000" and score.value > 0:
        text = "<.001"
    elif text == "1.000" and score.value < 1:
        text = ">.999"
    return text + (_PARTIAL if score.count < items else "")
