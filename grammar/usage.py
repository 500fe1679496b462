"""How words are commonly used, as costs: negative natural logarithms of smoothed probabilities."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import exp, log
from pathlib import Path
from typing import TypedDict, cast

from . import morphology
from .morphology import CLASSES

FRAMES = ("intransitive", "transitive", "ditransitive", "clausal", "infinitive", "adjectival")
SITES = ("noun", "verb")
ATTESTED = 1.0  # a class that costs a lemma no more than this is one of its classes, whatever the dictionary says
MODEL = Path(__file__).parent / "model" / "usage.json"

# Each is the number of observations that a prior is worth.
_LEMMA_PRIOR = 2.0
_KIND_PRIOR = 3.0
_ANY_CLASS = 0.01  # keeps a chain of back-offs from ruling a class out
_LONGEST_SUFFIX = 4
_UNLISTED_LEMMA = 10.0  # the cost of a lemma that the dictionary does not give for a word that it knows
_REMEMBERED = 50_000


class Counts(TypedDict):
    """The trained model. In `frames` and `sites`, the key "" has the counts that give the prior."""

    classes: dict[str, list[float]]  # by lemma, in the order of CLASSES
    kinds: dict[str, list[float]]  # the same, by the keys of `kinds`, each lemma counting once
    lemmas: dict[str, float]  # by "word tag lemma", where word and tag leave a choice
    frames: dict[str, list[float]]  # by verb, in the order of FRAMES
    sites: dict[str, list[float]]  # by preposition, in the order of SITES


@lru_cache(maxsize=_REMEMBERED)
def class_cost(lemma: str, tag: str) -> float:
    """-log P(word class | lemma), for a `tag` of `CLASSES`, counting all inflected forms."""
    shares = _uniform(CLASSES)
    for kind in kinds(lemma, morphology.tags(lemma)):
        shares = _smooth(_counts()["kinds"].get(kind), shares, _KIND_PRIOR)
    shares = _smooth(shares, _uniform(CLASSES), _ANY_CLASS)
    return -log(_smooth(_counts()["classes"].get(lemma), shares, _LEMMA_PRIOR)[CLASSES.index(tag)])


def kinds(lemma: str, classes: frozenset[str]) -> Iterator[str]:
    """What a lemma backs off to: the lemmas with just these `classes` (all, for none), with ever longer suffixes."""
    listed = "+".join(sorted(classes))
    return (f"{listed} {lemma[len(lemma) - size :]}" for size in range(min(_LONGEST_SUFFIX + 1, len(lemma))))


@lru_cache(maxsize=_REMEMBERED)
def lemma_cost(word: str, lemma: str, tag: str) -> float:
    """-log P(lemma | word, tag), among the dictionary's lemmas. It is 0 where the dictionary has none."""
    rivals = [rival for rival, other in morphology.analyses(word) if other == tag]
    if lemma not in rivals:
        return _UNLISTED_LEMMA if rivals else 0.0
    counts = _counts()
    index = CLASSES.index(tag[:2])
    frequencies = [counts["classes"][rival][index] if rival in counts["classes"] else 0.0 for rival in rivals]
    # A lemma that is mostly of another class is seldom inflected in this one: "leaves" is the plural of "leaf".
    weights = [count * exp(-class_cost(rival, tag[:2])) for count, rival in zip(frequencies, rivals, strict=True)]
    prior = _smooth(weights, _uniform(rivals), _LEMMA_PRIOR)
    seen = [counts["lemmas"].get(f"{word} {tag} {rival}", 0.0) for rival in rivals]
    return log(1 / _smooth(seen, prior, _LEMMA_PRIOR)[rivals.index(lemma)])


@lru_cache(maxsize=_REMEMBERED)
def frame_cost(lemma: str, frame: str) -> float:
    """-log P(frame | verb), for one of `FRAMES`. A passive counts as the frame of its active."""
    return _cost(_counts()["frames"], lemma, FRAMES, frame)


def attachment_cost(preposition: str, site: str) -> float:
    """-log P(site | preposition), for one of `SITES`, where the preposition follows a verb and its object."""
    return _cost(_counts()["sites"], preposition, SITES, site)


def _cost(table: Mapping[str, list[float]], word: str, outcomes: Sequence[str], outcome: str) -> float:
    prior = _smooth(table[""], _uniform(outcomes), _KIND_PRIOR)
    return -log(_smooth(table.get(word), prior, _KIND_PRIOR)[outcomes.index(outcome)])


def _uniform(outcomes: Sequence[str]) -> list[float]:
    return [1 / len(outcomes)] * len(outcomes)


def _smooth(counts: Sequence[float] | None, prior: list[float], weight: float) -> list[float]:
    """The mean of the posterior under a Dirichlet prior."""
    if counts is None:
        return prior
    total = sum(counts) + weight
    return [(count + weight * share) / total for count, share in zip(counts, prior, strict=True)]


@cache
def _counts() -> Counts:
    return cast("Counts", json.loads(MODEL.read_bytes()))
