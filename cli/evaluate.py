"""`distruct evaluate`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..runtime import EMBEDDING_MODEL, file_name
from .options import TIMEOUT, EmbeddingModel, Grammars, Json, NoEmbeddings, Timeout, load_parser
from .terminal import finish, print_table, progress_bars, say

if TYPE_CHECKING:
    from ..evaluate import Evaluation


def evaluate(
    files: Annotated[
        list[str], typer.Argument(metavar="OUTPUTS", help="JSON Lines of id and text, a file for each system, or -.")
    ],
    dataset: Annotated[Path, typer.Option(metavar="DIR", help="The dataset whose goals were given.")],
    items: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each item's scores as JSON Lines.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page of scores and items.")] = None,
    embedding_model: EmbeddingModel = EMBEDDING_MODEL,
    no_embeddings: NoEmbeddings = False,
    grammars: Grammars = None,
    timeout: Timeout = TIMEOUT,
    as_json: Json = False,
) -> None:
    """Score any generator's sentences against a dataset."""
    from ..corpus import load_dataset
    from ..evaluate import ITEMS, REPORT, Evaluator, load_outputs

    wanted = [(format_, path) for format_, path in ((ITEMS, items), (REPORT, report)) if path]
    for format_, path in wanted:
        format_.check(path)
    systems = {file_name(file): load_outputs(file) for file in files}
    model = None if no_embeddings else embedding_model
    evaluator = Evaluator(load_dataset(dataset), parser=load_parser(grammars, timeout), embedding_model=model)
    with progress_bars() as progress:
        evaluations = [evaluator.evaluate(outputs, system=name, progress=progress) for name, outputs in systems.items()]
    for format_, path in wanted:
        format_.dump(evaluations, path)
    show(evaluations, as_json=as_json)
    finish(succeeded=any(evaluation.alignment.outputs for evaluation in evaluations))


def show(evaluations: Sequence[Evaluation], *, as_json: bool) -> None:
    from ..evaluate import SCORES, tabulate

    if as_json:
        typer.echo(SCORES.dumps(evaluations), nl=False)
        for evaluation in evaluations:
            for note in evaluation.notes:
                say(f"{evaluation.system}: {note}")
        return
    for evaluation in evaluations:
        table = tabulate(evaluation)
        typer.echo(f"\n{evaluation.system}")
        print_table(table.header, table.scores, table.counts)
        # With the table, so that a saved copy keeps its caveats.
        typer.echo("\n".join([*table.notes, table.signature]))
