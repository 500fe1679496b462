"""The whole pipeline: from a corpus to a dataset, sentences and scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..corpus import BuildOptions, Dataset, build_dataset, check_destination, check_replacement
from ..evaluate import REPORT, SCORES, Evaluation, Evaluator, Output
from ..generate import Generator, World
from ..grammar import Grammar
from ..parse import Parser
from ..runtime import (
    EMBEDDING_MODEL,
    Progress,
    StrPath,
    atomic_directory,
    json_line,
    refuse_existing,
    refuse_foreign,
    silent,
    write_lines,
)
from .goals import dataset_goals, generate_all

_DATASET, _OUTPUTS, _SCORES, _REPORT = "dataset", "outputs.jsonl", "scores.json", "report.html"


@dataclass(frozen=True, slots=True)
class Run:
    """What `run` made."""

    dataset: Dataset
    evaluation: Evaluation
    report: Path


def run(
    corpora: StrPath | Sequence[StrPath],
    out: StrPath,
    options: BuildOptions | None = None,
    *,
    grammar: Grammar | None = None,
    system: str = "distruct",
    timeout: float = 5.0,
    seed: int = 0,
    embedding_model: str | None = EMBEDDING_MODEL,
    force: bool = False,
    progress: Progress = silent,
) -> Run:
    """Write dataset/, outputs.jsonl, scores.json and report.html to `out`: all of them, or none.

    No `corpora` means the bundled sample. `force` replaces an earlier run's files.
    """
    out = Path(out)
    _check(out, force=force)
    parser = Parser(grammar, timeout=timeout)
    make_generator = partial(Generator, parser.grammar, system=system, timeout=timeout, seed=seed)
    make_generator()  # refuses bad options before the long build
    with atomic_directory(out) as stage:
        dataset = build_dataset(corpora, stage / _DATASET, options, parser=parser, progress=progress)
        check_replacement(out / _DATASET, dataset)
        generator = make_generator(background=World.load(dataset.world_file))
        generations = list(generate_all(generator, dataset_goals(dataset), progress))
        write_lines(stage / _OUTPUTS, (json_line(generation.to_json()) for generation in generations))
        outputs = [Output(str(each.id), each.text or "", each.seconds_to_best) for each in generations]
        evaluator = Evaluator(dataset, parser=parser, embedding_model=embedding_model)
        evaluation = evaluator.evaluate(outputs, system=system, progress=progress)
        SCORES.dump([evaluation], stage / _SCORES)
        REPORT.dump([evaluation], stage / _REPORT)
    return Run(replace(dataset, directory=out / _DATASET), evaluation, out / _REPORT)


def _check(out: Path, *, force: bool) -> None:
    refuse_foreign([out / _OUTPUTS], witness=out / _OUTPUTS, mark='"expanded_goal": ')
    SCORES.check(out / _SCORES)
    REPORT.check(out / _REPORT)
    check_destination(out / _DATASET, force=force)
    if not force:
        refuse_existing(out / name for name in (_OUTPUTS, _SCORES, _REPORT))
