"""Results go to standard output; messages and progress go to standard error."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from ..runtime import Progress, Step, silent

FAILED = 1
UNUSABLE = 2


def say(message: str) -> None:
    typer.echo(message, err=True)


def finish(*, succeeded: bool) -> None:
    raise typer.Exit(0 if succeeded else FAILED)


def print_table(header: Sequence[str], *sections: Sequence[Sequence[str]]) -> None:
    """Labels on the left and figures on the right. No cell is ever cut or wrapped, whatever the terminal's width."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.HORIZONTALS, show_edge=False, padding=0)
    for index, title in enumerate(header):
        table.add_column(title, justify="right" if index else "left", min_width=7)
    for section in sections:
        for row in section:
            table.add_row(*row)
        table.add_section()
    Console(width=1000, markup=False, emoji=False, highlight=False).print(table)


@contextmanager
def progress_bars(*, streaming: bool = False) -> Iterator[Progress]:
    """A bar for each stage. A `streaming` command prints as it goes, and has one only while that is redirected."""
    if streaming and (sys.stdout.isatty() or not sys.stderr.isatty()):
        yield silent
        return
    from rich import progress as rich
    from rich.console import Console

    columns = ("{task.description}", rich.BarColumn(30), rich.MofNCompleteColumn(), rich.TimeElapsedColumn())
    bars = rich.Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    tasks: dict[str, rich.TaskID] = {}

    def advance(step: Step) -> None:
        if step.stage not in tasks:
            bars.start()
            tasks[step.stage] = bars.add_task(step.stage, total=step.total)
        bars.update(tasks[step.stage], completed=step.done, total=step.total)

    try:
        yield advance
    finally:
        if tasks:
            bars.stop()
