"""Measure the packaged tagger on the development set of UD English EWT."""

# ruff: noqa: T201

from __future__ import annotations

from collections import defaultdict
from math import exp
from statistics import fmean, median
from time import perf_counter

from distruct.parse.tagger import MAX_COST, tag_costs

from .corpora import ewt, tagged

BINS = 10
BEAMS = (2.0, 4.0, 8.0)
TIMED_LENGTH = 10


def calibration_error(guesses: list[tuple[float, bool]]) -> float:
    """The mean gap between confidence and accuracy, over bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    for confidence, right in guesses:
        gaps[min(int(confidence * BINS), BINS - 1)] += confidence - right
    return sum(map(abs, gaps.values())) / len(guesses)


def main() -> None:
    start = perf_counter()
    tag_costs(["load"])
    print(f"loading: {(perf_counter() - start) * 1000:.0f} ms")
    guesses, losses, seconds = [], [], []
    for sentence in map(tagged, ewt("dev")):
        start = perf_counter()
        rows = tag_costs([word for word, _ in sentence])
        if len(sentence) == TIMED_LENGTH:
            seconds.append(perf_counter() - start)
        for (_, tag), costs in zip(sentence, rows, strict=True):
            best = min(costs, key=costs.__getitem__)
            guesses.append((exp(-costs[best]), best == tag))
            losses.append(costs.get(tag, MAX_COST))
    print(f"tokens: {len(guesses)}")
    print(f"accuracy: {fmean(right for _, right in guesses):.2%}")
    print(f"mean cost of the right tag: {fmean(losses):.3f}")
    print(f"expected calibration error: {calibration_error(guesses):.2%}")
    for beam in BEAMS:
        print(f"right tag costs under {beam:.0f}: {fmean(loss < beam for loss in losses):.2%}")
    print(f"median for {TIMED_LENGTH} tokens: {median(seconds) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
