"""Collecting errors, and leaving out those that only follow from others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from fnmatch import fnmatchcase
from typing import TypeVar

from ..runtime import DistructError, ErrorList, Location

A = TypeVar("A")
B = TypeVar("B")


class Need(Enum):
    """What one declaration gives to others."""

    NAME = auto()
    WORD = auto()  # by its lemma
    ANNOTATION = auto()  # by the tree, family or pattern that it names
    EQUATION = auto()  # by its tree


class Lacking(DistructError):
    """An error that something is not there, which is no news if the declaration of it is broken."""

    def __init__(self, error: DistructError, need: Need, names: Iterable[str] = ("",)) -> None:
        super().__init__(error.message, code=error.code, location=error.location, fix=error.fix)
        self.need = need
        self.names = tuple(names)


class Report:
    """The errors found so far, one for each place and kind."""

    def __init__(self) -> None:
        self._errors: dict[tuple[Location | None, str], DistructError] = {}
        self.lost: dict[Need, set[str]] = defaultdict(set)  # what broken declarations would give, as patterns

    def copy(self) -> Report:
        other = Report()
        other._errors.update(self._errors)
        other.lost.update({need: set(names) for need, names in self.lost.items()})
        return other

    def add(self, error: DistructError) -> None:
        for one in flatten(error):
            self._errors.setdefault((one.location, one.code), one)

    def lose_all(self) -> None:
        """A file that cannot be read might have declared anything."""
        for need in Need:
            self.lost[need].add("*")

    def is_lost(self, need: Need, name: str) -> bool:
        return any(name == lost or fnmatchcase(name, lost) or fnmatchcase(lost, name) for lost in self.lost[need])

    @contextmanager
    def attempt(self, need: Need = Need.NAME, names: Iterable[str] = ()) -> Iterator[None]:
        """Record an error in the block and go on after it. `names` are what the block would have given."""
        try:
            yield
        except DistructError as error:
            self.add(error)
            self.lost[need].update(names)

    @property
    def errors(self) -> list[DistructError]:
        return in_order(
            error
            for error in self._errors.values()
            if not (isinstance(error, Lacking) and any(self.is_lost(error.need, name) for name in error.names))
        )


def in_order(errors: Iterable[DistructError]) -> list[DistructError]:
    def place(error: DistructError) -> tuple[str, int, int]:
        where = error.location or Location("")
        return where.file, where.line, where.column

    return sorted(errors, key=place)


def flatten(error: DistructError) -> tuple[DistructError, ...]:
    return error.errors if isinstance(error, ErrorList) else (error,)


def each(function: Callable[[A], B], items: Iterable[A]) -> list[B]:
    """`function` of every item. Raises the errors of all of them, not only of the first."""
    results, errors = [], list[DistructError]()
    for item in items:
        try:
            results.append(function(item))
        except DistructError as error:
            errors.extend(flatten(error))
    if errors:
        raise ErrorList(errors)
    return results
