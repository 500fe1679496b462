"""The syntax tree of a declaration, and errors that point into it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

from ..runtime import DistructError, Location
from .report import Lacking, Need

_MAX_LISTED = 16


@dataclass(frozen=True, slots=True, eq=False)
class Syntax:
    """A rule of `dsl.lark` with its parts, or a token (kind in upper case) with its text."""

    kind: str
    text: str
    parts: tuple[Syntax, ...]
    location: Location

    def all(self, *kinds: str) -> list[Syntax]:
        return [part for part in self.parts if part.kind in kinds]

    def get(self, kind: str) -> Syntax | None:
        return next(iter(self.all(kind)), None)

    def __getitem__(self, kind: str) -> Syntax:
        return self.all(kind)[0]

    def value(self, kind: str, default: str = "") -> str:
        """The text of the first token of that kind, or of the one token in the first part of that kind."""
        part = self.get(kind)
        return default if part is None else part.parts[0].text if part.parts else part.text

    def walk(self) -> Iterator[Syntax]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def error(self, code: str, message: str, fix: str) -> DistructError:
        return DistructError(message, code=code, location=self.location, fix=fix)

    def unknown(self, what: str, known: Iterable[str], where: str = "", fix: str = "") -> Lacking:
        """The error for a name that is not among `known`, with the nearest one as its fix."""
        names, name = sorted(known), "".join(self.text.split())
        listed = f"use one of {', '.join(names)}" if 0 < len(names) <= _MAX_LISTED else f"declare the {what}"
        advice = f"did you mean {close}?" if (close := nearest(name, names)) else fix or listed
        error = self.error(f"unknown-{what.replace(' ', '-')}", f"unknown {what} {name}{where}", advice)
        # No broken declaration can be to blame for a node that a known tree lacks.
        return Lacking(error, Need.NAME, [] if what in ("node", "anchor", "value") else [name])

    @contextmanager
    def bounded(self) -> Iterator[None]:
        """Blame this term if it outgrows a limit in the block. A short term can have a vast type or normal form."""
        try:
            yield
        except (OverflowError, RecursionError):
            message = "this is too large once its definitions and lambdas are applied"
            raise self.error("too-large", message, "simplify it") from None


def nearest(name: str, known: Iterable[str]) -> str:
    """The one of `known` that `name` is probably a slip for, if any."""
    names = sorted(known)
    close = [other for other in names if other.lower() == name.lower()] or get_close_matches(name[:200], names, 1)
    return close[0] if close else ""
