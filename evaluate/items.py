"""An output beside its record, with the meaning that its text has."""

from __future__ import annotations

from dataclasses import dataclass

from ..corpus import Record
from ..logic import Term, compare, loads
from ..parse import Parser
from ..runtime import DistructError
from .outputs import Output

VERDICTS = ("equivalent", "stronger", "weaker", "contradictory", "different", "unknown", "unparsed", "invalid_goal")


@dataclass(frozen=True, slots=True)
class Item:
    """`goal` is None where the record's formula cannot be read, and `meaning` where the output cannot."""

    record: Record
    output: Output | None
    goal: Term | None
    meaning: Term | None
    verdict: str
    reason: str = ""

    @property
    def text(self) -> str:
        return self.output.text if self.output else ""


def judge(record: Record, output: Output | None, parser: Parser) -> Item:
    """Parse the output's text, which is all that the parser sees, and compare its best reading with the goal."""
    try:
        goal = loads(record.goal)
    except DistructError as error:
        return Item(record, output, None, None, "invalid_goal", error.message)
    if output is None or not output.text:
        return Item(record, output, goal, None, "unparsed", "the output is empty" if output else "there is no output")
    parse = parser.parse(output.text)
    if parse.status != "ok" or parse.goal is None:
        return Item(record, output, goal, None, "unparsed", f"{parse.status}: {parse.reason}")
    return Item(record, output, goal, parse.goal, str(compare(parse.goal, goal)))
