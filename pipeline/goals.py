"""A generator's input, from a file or from a dataset."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..corpus import Dataset
from ..generate import Generation, Generator, Goal
from ..grammar import Hints
from ..logic import loads
from ..runtime import DistructError, Location, Progress, StrPath, json_object, read_lines, silent, track


def read_goals(path: StrPath) -> list[Goal | Generation]:
    """One formula a line, or JSON Lines of `goal` with optional `id` and `hints`. Other fields are not read.

    A line that is no goal gives its `invalid` result instead, so that results line up with the input.
    """
    lines = ((place, line) for place, line in read_lines(path) if not line.startswith("#"))
    return [_from_json(line, place) if line.startswith("{") else _placed(Goal(line), place) for place, line in lines]


def dataset_goals(dataset: Dataset) -> list[Goal]:
    """All that a generator may see of a dataset's records."""
    return [Goal(record.goal, record.id, record.hints) for record in dataset.records]


def generate_all(
    generator: Generator, goals: Sequence[Goal | Generation], progress: Progress = silent
) -> Iterator[Generation]:
    """A result for every goal, in order."""
    for goal in track(goals, "Generating", progress):
        yield _attempt(generator, goal) if isinstance(goal, Goal) else goal


def _attempt(generator: Generator, goal: Goal) -> Generation:
    try:
        return generator.generate(goal)
    except Exception as error:  # noqa: BLE001 - a fault on one goal must not cost the batch
        return Generation(goal.id, goal.goal, "unsupported", f"a fault in distruct, please report it: {error!r}")


def _placed(goal: Goal, place: Location) -> Goal | Generation:
    """The generator would find the same error, but not know its file and line."""
    try:
        loads(goal.goal, file=place.file, line=place.line)
    except DistructError as error:
        return Generation.invalid(goal.goal, str(error), goal.id)
    return goal


def _from_json(line: str, place: Location) -> Goal | Generation:
    try:
        data = json_object(line, place)
    except DistructError as error:
        return Generation.invalid(line, f"{place}: {error.message}")
    formula, id_ = data.get("goal"), data.get("id")
    if id_ is not None and type(id_) not in (str, int):
        return Generation.invalid(line, f'{place}: "id" is not a string')
    id_ = None if id_ is None else str(id_)
    if not isinstance(formula, str):
        return Generation.invalid(line, f'{place}: "goal" is missing, or is not a string', id_)
    try:
        return _placed(Goal(formula, id_, Hints.from_json(data.get("hints"))), place)
    except DistructError as error:
        return Generation.invalid(formula, f"{place}: {error.message}", id_)
