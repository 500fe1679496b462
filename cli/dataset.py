"""`distruct dataset`"""

from __future__ import annotations

from typing import TYPE_CHECKING

import typer

from ..runtime import MIN_CONFIDENCE, json_document
from .options import TIMEOUT, Corpora, Force, Grammars, Json, Lines, MinConfidence, Out, PerBucket, Timeout, load_parser
from .terminal import finish, print_table, progress_bars, say

if TYPE_CHECKING:
    from ..corpus import Dataset

app = typer.Typer(no_args_is_help=True, help="Build datasets of sentences and their formulas.")


@app.command()
def build(
    out: Out,
    corpora: Corpora = None,
    per_bucket: PerBucket = None,
    min_confidence: MinConfidence = MIN_CONFIDENCE,
    lines: Lines = False,
    force: Force = False,
    grammars: Grammars = None,
    timeout: Timeout = TIMEOUT,
    as_json: Json = False,
) -> None:
    """Parse a corpus into five buckets, by the operators of each sentence's formula."""
    from ..corpus import BuildOptions, build_dataset

    options = BuildOptions(per_bucket, min_confidence, lines)
    parser = load_parser(grammars, timeout)
    with progress_bars() as progress:
        dataset = build_dataset(corpora or (), out, options, parser=parser, force=force, progress=progress)
    if as_json:
        typer.echo(json_document(dataset.manifest.to_json()), nl=False)
    else:
        print_table(
            ("Bucket", "Records"), [(name, str(size)) for name, size in dataset.manifest.counts.buckets.items()]
        )
    describe(dataset)
    finish(succeeded=bool(dataset.records))


def describe(dataset: Dataset) -> None:
    """Say what became of the corpus."""
    counts = dataset.manifest.counts
    say(f"Kept {len(dataset.records)} of {counts.read} sentences in {dataset.directory}.")
    if counts.rejected:
        reasons = ", ".join(f"{count} {status}" for status, count in counts.rejected.items())
        say(f"Rejected, with reasons in rejected.jsonl: {reasons}.")
    if counts.not_needed:
        say(f"Not needed for a bucket that was still open: {counts.not_needed}.")
    for bucket, lacking in dataset.manifest.shortfalls.items():
        found = counts.buckets[bucket]
        say(f"The corpus ran out with {found} of {found + lacking} {bucket} records.")
