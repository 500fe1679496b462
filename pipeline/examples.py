"""Running the examples of `.tag` files in both directions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..annotate import NO_GOAL
from ..generate import Generator
from ..grammar import Example, Grammar
from ..logic import dumps, equivalent, loads
from ..parse import Parser
from ..runtime import Location, StrPath, paths


@dataclass(frozen=True, slots=True)
class ExampleResult:
    location: Location
    text: str
    problem: str

    @property
    def passed(self) -> bool:
        return not self.problem


def run_examples(grammar: Grammar, files: StrPath | Sequence[StrPath] = ()) -> Iterator[ExampleResult]:
    """Parse each example's sentence and generate from its formula: those in `files`, or all of the grammar's."""
    parser, generator = Parser(grammar), Generator(grammar)
    wanted = {Path(file).resolve() for file in paths(files)}
    for example in grammar.examples:
        if not wanted or Path(example.location.file).resolve() in wanted:
            yield ExampleResult(example.location, example.text, _problem(example, parser, generator))


def _problem(example: Example, parser: Parser, generator: Generator) -> str:
    parse = parser.parse(example.text)
    found = dumps(parse.goal) if parse.goal else f"{parse.status} ({parse.reason})"
    if example.expected in NO_GOAL:
        return "" if parse.status == example.expected else f"parsing gives {found}, not {example.expected}"
    if not (parse.goal and equivalent(parse.goal, loads(example.expected))):
        return f"parsing gives {found}, not {example.expected}"
    result = generator.generate(example.expected)
    if result.status != "exact":
        return f"generating is {result.status}: {result.reason}" + (f" ({result.text})" if result.text else "")
    return ""
