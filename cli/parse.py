"""`distruct parse`"""

from __future__ import annotations

from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from ..runtime import json_line, read_lines, track
from .inputs import gather
from .options import TIMEOUT, Grammars, Json, Timeout, load_parser
from .terminal import finish, progress_bars

if TYPE_CHECKING:
    from ..parse import Parse


def parse(
    texts: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="Sentences, or -.")] = None,
    file: Annotated[str | None, typer.Option("--input", metavar="FILE", help="One sentence a line.")] = None,
    readings: Annotated[int, typer.Option(min=1, metavar="N", help="Show up to N readings, best first.")] = 1,
    derivation: Annotated[bool, typer.Option("--derivation", help="Show the derivation tree.")] = False,
    tree: Annotated[bool, typer.Option("--tree", help="Show the derived tree.")] = False,
    grammars: Grammars = None,
    timeout: Timeout = TIMEOUT,
    as_json: Json = False,
) -> None:
    """Turn sentences into formulas."""
    sentences = gather(texts, file, convert=str, read=lambda path: (line for _, line in read_lines(path)))
    parser = load_parser(grammars, timeout)
    succeeded = False
    with progress_bars(streaming=True) as progress:
        for sentence in track(sentences, "Parsing", progress):
            result = parser.parse(sentence, readings=readings)
            succeeded |= result.status == "ok"
            typer.echo(_as_json(result, tree=tree) if as_json else _as_text(result, derivation=derivation, tree=tree))
    finish(succeeded=succeeded)


def _as_json(result: Parse, *, tree: bool) -> str:
    record = result.to_json()
    if tree:
        record["tree"] = str(result.readings[0].derivation.derived()) if result.readings else None
    return json_line(record)


def _as_text(result: Parse, *, derivation: bool, tree: bool) -> str:
    lines = [] if result.status == "ok" else [f"{result.status}: {result.reason}"]
    for reading in result.readings:
        lines.append(f"{reading.goal}  [{reading.bucket}, confidence {reading.confidence:.2f}]")
        if derivation:
            lines.append(indent(reading.derivation.outline(), "  "))
        if tree:
            lines.append(indent(reading.derivation.derived().outline(), "  "))
    return "\n".join([result.text, *(indent(line, "  ") for line in lines)])
