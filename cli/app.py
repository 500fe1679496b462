"""The tree of commands, and how the process ends."""

from __future__ import annotations

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from ..runtime import DistructError, version
from . import annotate, dataset, evaluate, generate, parse, run
from .terminal import UNUSABLE, say

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.add_typer(annotate.app, name="annotate")
app.command()(parse.parse)
app.add_typer(dataset.app, name="dataset")
# A goal may begin with "-". This works only while the command has no short option.
app.command(context_settings={"ignore_unknown_options": True})(generate.generate)
app.command()(evaluate.evaluate)
app.command()(run.run)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"distruct {version()}")
        raise typer.Exit


@app.callback()
def _distruct(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Turn English into logic and logic into English, build datasets from that, and score generators on them."""


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="distruct")
    except DistructError as error:
        say(str(error))
        sys.exit(UNUSABLE)
