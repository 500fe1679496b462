"""Options that several commands share."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from ..parse import Parser

TIMEOUT = 5.0
SYSTEM = "distruct"


def _positive(seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise typer.BadParameter("it must be a number of seconds above 0")
    return seconds


Corpora = Annotated[
    list[str] | None,
    typer.Argument(metavar="CORPUS", help="Text files, directories, - or nltk:NAME. Default: the bundled sample."),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The directory to write to.")]
Force = Annotated[bool, typer.Option("--force", help="Replace what distruct wrote there before.")]
PerBucket = Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop when every bucket has N records.")]
MinConfidence = Annotated[float, typer.Option(min=0, max=1, metavar="P", help="Reject less certain readings.")]
Lines = Annotated[bool, typer.Option("--lines", help="Take each line of a file as one sentence.")]
Grammars = Annotated[
    list[Path] | None,
    typer.Option("--grammar", metavar="FILE.tag", help="Add this file to the built-in grammar. Repeatable."),
]
Timeout = Annotated[float, typer.Option(metavar="S", callback=_positive, help="Seconds allowed for each item.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The seed of the generator's search.")]
System = Annotated[str, typer.Option(metavar="NAME", help="The system that generates.")]
EmbeddingModel = Annotated[str, typer.Option(metavar="MODEL", help="A sentence-transformers model's name or folder.")]
NoEmbeddings = Annotated[bool, typer.Option("--no-embeddings", help="Leave out embedding similarity.")]
Json = Annotated[bool, typer.Option("--json", help="Write JSON.")]


def load_parser(grammars: list[Path] | None, timeout: float) -> Parser:
    from ..annotate import load_grammar
    from ..parse import Parser

    return Parser(load_grammar(grammars or ()), timeout=timeout)
