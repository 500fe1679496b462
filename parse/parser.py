"""Text to ranked readings."""

from __future__ import annotations

import math
import time
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice, pairwise
from typing import Any

from ..annotate import load_grammar
from ..grammar import Derivation, Grammar, Hints, Interpretation, Unsupported, interpret, words
from ..logic import Term, dumps
from ..runtime import OutOfTime
from .chart import Chart, Seed
from .cues import Cues
from .forest import Found, derivations
from .supertags import Supertagger
from .traversal import traversal

MAX_WORDS = 60
MAX_TOKENS = 100
MAX_CHARACTERS = 2_000
MAX_DERIVATIONS = 60  # that are interpreted for each reading asked for
_STOPS = (".", "!", "?")

# All in costs, which are negative log probabilities.
MARGIN = 3.0  # rivals this close to the best reading take from its confidence
WIDE_MARGIN = 8.0  # when more than one reading is asked for
PLAUSIBLE = 4.0  # with `PLAUSIBLE_PER_TOKEN`: the cost at which even a reading without rivals is only half sure
PLAUSIBLE_PER_TOKEN = 0.5
PLAUSIBLE_WORD = 5.5  # the same, for the cost of any one word in its tree
FAR_FETCHED = 3.0  # a best reading that costs this much more still is no reading


@dataclass(frozen=True, slots=True)
class Reading:
    """One meaning of a sentence, with its cheapest derivation."""

    goal: Term
    hints: Hints
    bucket: str
    confidence: float
    derivation: Derivation

    def to_json(self) -> dict[str, Any]:
        return {
            "goal": dumps(self.goal),
            "hints": self.hints.to_json(),
            "bucket": self.bucket,
            "confidence": self.confidence,
            "derivation": str(self.derivation),
        }


@dataclass(frozen=True, slots=True)
class Parse:
    """The result for one sentence. Its goal and the rest are those of its best reading."""

    text: str
    status: str
    reason: str | None
    readings: tuple[Reading, ...]
    seconds: float
    asked: int = 1

    @property
    def goal(self) -> Term | None:
        return self.readings[0].goal if self.readings else None

    @property
    def hints(self) -> Hints:
        return self.readings[0].hints if self.readings else Hints()

    @property
    def bucket(self) -> str | None:
        return self.readings[0].bucket if self.readings else None

    @property
    def confidence(self) -> float | None:
        return self.readings[0].confidence if self.readings else None

    @property
    def derivation(self) -> Derivation | None:
        return self.readings[0].derivation if self.readings else None

    def to_json(self) -> dict[str, Any]:
        nothing: dict[str, Any] = {"goal": None, "hints": {}, "bucket": None, "confidence": None, "derivation": None}
        best = self.readings[0].to_json() if self.readings else nothing
        record = {"text": self.text, "status": self.status, "reason": self.reason, **best}
        others = {"readings": [reading.to_json() for reading in self.readings]} if self.asked > 1 else {}
        return {**record, "seconds": round(self.seconds, 6), **others}


def _plausible(tokens: Sequence[str]) -> float:
    return PLAUSIBLE + PLAUSIBLE_PER_TOKEN * len(tokens)


class _NoGoal(Exception):
    def __init__(self, status: str, reason: str) -> None:
        self.status, self.reason = status, reason


class Parser:
    """Parses with `grammar`, by default the built-in one, for at most `timeout` seconds a sentence."""

    def __init__(self, grammar: Grammar | None = None, *, timeout: float = 5.0) -> None:
        self.grammar = grammar or load_grammar()
        self.timeout = timeout
        self._supertagger = Supertagger(self.grammar)
        self._traversal = cache(traversal)
        self._supertagger.seeds(["x"])  # loads the models, which a sentence's time leaves out

    def parse(self, text: str, *, readings: int = 1) -> Parse:
        """The best `readings` distinct meanings of a sentence, or the reason why it has none."""
        began = time.monotonic()
        try:
            found = self._readings(text, readings, began + self.timeout)
        except _NoGoal as outcome:
            return Parse(text, outcome.status, outcome.reason, (), time.monotonic() - began, readings)
        except OutOfTime:
            return Parse(text, "timeout", f"not finished in {self.timeout:g} s", (), time.monotonic() - began, readings)
        return Parse(text, "ok", None, found, time.monotonic() - began, readings)

    def best(self, text: str, deadline: float) -> Interpretation | None:
        """The meaning of the reading that `parse` would put first, found without weighing its rivals."""
        try:
            best = self._rank(self._tokens(text), 0.0, 1, deadline)[0][1]
        except _NoGoal:
            return None
        return best if isinstance(best, Interpretation) else None

    def may_fill(self, text: str, buckets: Iterable[str]) -> bool:
        """A quick test that is false only if no reading of `text` is in any of `buckets`."""
        return self._cues.may_fill(text, buckets)

    @cached_property
    def _cues(self) -> Cues:
        return Cues(self.grammar)

    def _tokens(self, text: str) -> list[str]:
        if len(text) > MAX_CHARACTERS or words(text) > MAX_WORDS:
            raise _NoGoal("too_long", f"more than {MAX_WORDS} words or {MAX_CHARACTERS:,} characters")
        tokens = self.grammar.orthography.tokens(text)
        if len(tokens) > MAX_TOKENS:
            raise _NoGoal("too_long", f"more than {MAX_TOKENS} words and punctuation marks")
        if not tokens:
            raise _NoGoal("no_parse", "the text is empty")
        if any(token in _STOPS and after[0].isalnum() for token, after in pairwise(tokens)):
            raise _NoGoal("no_parse", "the text has more than one sentence")
        spaced = f" {' '.join(tokens).lower()} "
        for phrase, reason in self.grammar.lexicon.refused.items():
            if f" {phrase} " in spaced:
                raise _NoGoal("unsupported", f'"{phrase}": {reason}')
        return tokens

    def _readings(self, text: str, wanted: int, deadline: float) -> tuple[Reading, ...]:
        tokens = self._tokens(text)
        ranked = self._rank(tokens, MARGIN if wanted == 1 else WIDE_MARGIN, MAX_DERIVATIONS * wanted, deadline)
        (least, worst, _), best = ranked[0]
        if isinstance(best, str):
            raise _NoGoal("unsupported", best)
        # A reading that the grammar lacks is a rival too, and wins when the best that it has is strained.
        missing = math.exp(least - _plausible(tokens)) + math.exp(worst - PLAUSIBLE_WORD)
        total = missing + sum(math.exp(least - found.cost) for found, _ in ranked if found.cost <= least + MARGIN)
        meanings = [(found.cost, meaning) for found, meaning in ranked if isinstance(meaning, Interpretation)]
        return tuple(
            Reading(m.goal, m.hints, m.bucket, round(math.exp(least - cost) / total, 4), m.root.derivation)
            for cost, m in meanings[:wanted]
        )

    def _rank(
        self, tokens: Sequence[str], margin: float, most: int, deadline: float
    ) -> list[tuple[Found, Interpretation | str]]:
        """The distinct meanings with their costs, cheapest first. A reason stands for a meaning that is unsupported."""
        seeds = self._supertagger.seeds(tokens)
        chart = Chart(self.grammar, tokens, self._traversal)
        ceiling = _plausible(tokens) + FAR_FETCHED
        if not (unknown := self._uncovered(tokens, seeds)):
            chart.fill(seeds, margin=margin, ceiling=ceiling, deadline=deadline)
        ranked: dict[Hashable, tuple[Found, Interpretation | str]] = {}
        if chart.sentence.cost <= ceiling:
            for found in islice(derivations(chart.sentence, chart.sentence.cost + margin), most):
                try:
                    if meaning := interpret(self.grammar, found.derivation):
                        ranked.setdefault(meaning.key if margin else None, (found, meaning))
                except Unsupported as reason:
                    ranked.setdefault(str(reason), (found, str(reason)))
        if ranked:
            return list(ranked.values())
        for token in tokens:
            if excuse := self.grammar.lexicon.reserved.get(token.lower()):
                raise _NoGoal("unsupported", f'"{token.lower()}": {excuse}')
        raise _NoGoal("no_parse", f"no tree takes {unknown!r} here" if unknown else "no derivation spans the sentence")

    @staticmethod
    def _uncovered(tokens: Sequence[str], seeds: Sequence[Seed]) -> str:
        """A token that no tree could take."""
        covered = {index for seed in seeds for index in range(seed.start, seed.end)}
        others = {
            token.lower()
            for anchored in {seed.anchored for seed in seeds}
            for text in (*anchored.tree.fixed_words, *(word.form for word in anchored.words[1:]))
            for token in text.split()
        }
        return next((t for index, t in enumerate(tokens) if index not in covered and t.lower() not in others), "")
