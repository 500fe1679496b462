"""What a generator wrote, and how it lines up with a dataset."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..corpus import Record
from ..runtime import DistructError, Location, StrPath, file_name, json_object, read_lines

_FORM = 'each line is {"id": "…", "text": "…"}, with the id of a record in the dataset'


@dataclass(frozen=True, slots=True)
class Output:
    """A generator's sentence for the record `id`. The time is the only thing taken on the generator's word."""

    id: str
    text: str
    seconds_to_best: float | None = None


@dataclass(frozen=True, slots=True)
class Alignment:
    """The first output for each record that has one, and the ids that did not line up."""

    outputs: Mapping[str, Output]
    missing: tuple[str, ...]
    duplicate: tuple[str, ...]
    unknown: tuple[str, ...]


def load_outputs(path: StrPath) -> tuple[Output, ...]:
    """Read JSON Lines of `id` and `text`, from any generator."""
    outputs = tuple(_output(json_object(line, place), place) for place, line in read_lines(path))
    if not outputs:
        raise DistructError("there are no outputs in it", code="outputs", location=Location(file_name(path)), fix=_FORM)
    return outputs


def align(outputs: Sequence[Output], records: Sequence[Record]) -> Alignment:
    known = {record.id for record in records}
    counts = Counter(output.id for output in outputs)
    return Alignment(
        {output.id: output for output in reversed(outputs) if output.id in known},
        missing=tuple(record.id for record in records if record.id not in counts),
        duplicate=tuple(id_ for id_, count in counts.items() if count > 1 and id_ in known),
        unknown=tuple(id_ for id_ in counts if id_ not in known),
    )


def _output(data: Mapping[str, Any], place: Location) -> Output:
    id_, text, seconds = data.get("id"), data.get("text"), data.get("seconds_to_best")
    if type(id_) not in (str, int):
        problem = '"id" is missing, or is not a string'
    elif "text" not in data or not isinstance(text, str | None):
        problem = '"text" is missing, or is neither a string nor null'
    elif seconds is not None and not (type(seconds) in (int, float) and 0 <= seconds < math.inf):
        problem = '"seconds_to_best" is not a number of seconds'
    else:
        return Output(str(id_).strip(), (text or "").strip(), seconds)
    raise DistructError(problem, code="outputs", location=place, fix=_FORM)
