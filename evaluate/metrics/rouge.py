"""ROUGE (Lin 2004): the words that an output shares with the reference sentence."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

from ..items import Item
from .base import Statistic, Values

_KINDS = ("1", "2", "L")


class Rouge:
    signature = "tokenizer:unicode|case:lower|stem:no"
    statistics = tuple(
        Statistic(f"rouge{kind}_{part.lower()}", f"ROUGE-{kind} {part}") for kind in _KINDS for part in ("F", "recall")
    )

    def measure(self, items: Sequence[Item]) -> Iterator[Values]:
        from rouge_score.rouge_scorer import RougeScorer  # slow to import

        names = [f"rouge{kind}" for kind in _KINDS]
        scorer = RougeScorer(names, tokenizer=_Tokenizer())
        for item in items:
            scores = scorer.score(target=item.record.text, prediction=item.text)
            yield tuple(float(value) for name in names for value in (scores[name].fmeasure, scores[name].recall))


class _Tokenizer:
    """The same as rouge-score's on ASCII, but it keeps the other letters."""

    def tokenize(self, text: str) -> list[str]:
        return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text.lower()))
