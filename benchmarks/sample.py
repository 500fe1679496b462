"""Time parsing and generation on the bundled sample, and the command line from a cold process.

Prints Markdown. docs/performance.md explains the method.
"""

from __future__ import annotations

import argparse
import math
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import distruct
from distruct.corpus import SAMPLE
from distruct.grammar import Hints
from distruct.logic import BUCKETS, dumps

REPEATS = 5
# Neither is in the sample.
SENTENCE = "The walrus did not juggle a turnip."
GOAL = "walrus(x) & -exists y.(turnip(y) & juggle(x,y))"


@dataclass(frozen=True, slots=True)
class Timing:
    """One call, whether or not it succeeded."""

    bucket: str
    succeeded: bool
    seconds: float


def read_sample(limit: int | None) -> list[tuple[str, str]]:
    """Each sentence with the bucket of its file. The buckets take turns, so that they share the cost of warming up."""
    files = [(SAMPLE / f"{bucket}.txt").read_text(encoding="utf-8").splitlines()[:limit] for bucket in BUCKETS]
    return [pair for row in zip(*files, strict=True) for pair in zip(BUCKETS, row, strict=True)]


def time_parsing(sentences: Iterable[tuple[str, str]]) -> tuple[list[Timing], list[tuple[str, str, Hints]]]:
    """The timings, and the bucket, goal and hints of each sentence that parsed."""
    parser = distruct.Parser(distruct.load_grammar())
    parser.parse(SENTENCE)
    timings, goals = [], []
    for bucket, text in sentences:
        began = time.perf_counter()
        parse = parser.parse(text)
        timings.append(Timing(bucket, parse.status == "ok", time.perf_counter() - began))
        if parse.goal is not None:
            goals.append((bucket, dumps(parse.goal), parse.hints))
    return timings, goals


def time_generation(goals: Iterable[tuple[str, str, Hints]], *, hinted: bool) -> list[Timing]:
    generator = distruct.Generator(distruct.load_grammar())
    generator.generate(GOAL)
    timings = []
    for bucket, formula, hints in goals:
        goal = distruct.Goal(formula, hints=hints if hinted else Hints())
        began = time.perf_counter()
        generation = generator.generate(goal)
        timings.append(Timing(bucket, generation.status == "exact", time.perf_counter() - began))
    return timings


def time_command(*arguments: str, cache: str) -> float:
    """The wall time of a new process."""
    environment = {**os.environ, "DISTRUCT_CACHE": cache}
    began = time.perf_counter()
    subprocess.run([sys.executable, "-Pm", "distruct", *arguments], env=environment, stdout=subprocess.PIPE, check=True)
    return time.perf_counter() - began


def command_rows() -> list[list[str]]:
    """The first run fills a private cache, which the others use."""
    with tempfile.TemporaryDirectory() as cache:
        first = time_command("parse", SENTENCE, cache=cache)
        time_command("generate", GOAL, cache=cache)
        rows = []
        for arguments in ["--help"], ["parse", SENTENCE], ["generate", GOAL]:
            median = statistics.median(time_command(*arguments, cache=cache) for _ in range(REPEATS))
            rows.append([f"`distruct {arguments[0]}`", f"median of {REPEATS}", f"{median:.2f}"])
    return [*rows, ["`distruct parse` with an empty cache, which compiles the grammar", "1", f"{first:.2f}"]]


def summarise(timings: Sequence[Timing]) -> list[str]:
    """The number of items, the share that succeeded, and the median, 95th percentile and mean in milliseconds."""
    if not timings:
        return ["0", "-", "-", "-", "-"]
    times = sorted(1000 * timing.seconds for timing in timings)
    share = sum(timing.succeeded for timing in timings) / len(timings)
    figures = statistics.median(times), times[math.ceil(0.95 * len(times)) - 1], statistics.fmean(times)
    return [str(len(times)), f"{share:.1%}", *(f"{figure:.1f}" for figure in figures)]


def task_rows(tasks: Mapping[str, Sequence[Timing]]) -> list[list[str]]:
    rows = []
    for task, timings in tasks.items():
        rows.append([f"**{task}**", "all", *summarise(timings)])
        rows.extend(["", bucket, *summarise([t for t in timings if t.bucket == bucket])] for bucket in BUCKETS)
    return rows


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Two columns of labels, then figures."""
    rule = ["---", "---", *["---:"] * (len(header) - 2)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def machine() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines()
        processor = next(line for line in lines if line.startswith("model name")).partition(":")[2].strip()
    python = f"{platform.python_implementation()} {platform.python_version()}"
    return f"{processor}, {os.cpu_count()} logical CPUs, {platform.system()}, {python}"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--limit", type=int, metavar="N", help="take only the first N sentences of each bucket")
    limit = options.parse_args().limit
    if limit is not None and limit < 1:
        options.error("--limit must be at least 1")

    distruct.load_grammar()  # fills the cache, so that every pass loads the same way
    parsing, goals = time_parsing(read_sample(limit))
    tasks = {
        "Parse": parsing,
        "Generate with hints": time_generation(goals, hinted=True),
        "Generate without hints": time_generation(goals, hinted=False),
    }
    command = "python benchmarks/sample.py" + (f" --limit {limit}" if limit else "")
    print(f"`{command}` on {machine()}:\n")
    print(table(["Task", "Bucket", "Items", "Parsed or `exact`", "Median ms", "95th ms", "Mean ms"], task_rows(tasks)))
    print(f"\n{table(['New process', 'Runs', 'Seconds'], command_rows())}")


if __name__ == "__main__":
    main()
