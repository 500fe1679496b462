"""The errors that distruct reports to its users."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Location:
    """A place in a user's file. Lines and columns count from 1; 0 means unknown."""

    file: str
    line: int = 0
    column: int = 0
    text: str = ""
    width: int = 1

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def excerpt(self) -> str:
        """The line with a caret under the place, cut to a window around it."""
        if not self.text or not self.column:
            return ""
        start = max(0, self.column - 81)
        shown = self.text[start : start + 160].replace("\t", " ")
        indent = self.column - 1 - start
        return f"    {shown}\n    {' ' * indent}{'^' * max(1, min(self.width, len(shown) - indent))}"


class DistructError(Exception):
    """Input that cannot be used. `code` is stable, and `fix` says what would probably help."""

    def __init__(self, message: str, *, code: str, location: Location | None = None, fix: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.location = location
        self.fix = fix

    def __str__(self) -> str:
        place = f"{self.location}: " if self.location else ""
        lines = [
            f"{place}error[{self.code}]: {self.message}",
            self.location.excerpt() if self.location else "",
            f"  fix: {self.fix}" if self.fix else "",
        ]
        return "\n".join(line for line in lines if line)


class ErrorList(DistructError):
    """Several errors found in one pass."""

    def __init__(self, errors: Sequence[DistructError]) -> None:
        first = errors[0]
        super().__init__(first.message, code=first.code, location=first.location, fix=first.fix)
        self.errors = tuple(errors)

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


class OutOfTime(Exception):
    """A search has passed its deadline. Whoever set the deadline catches this."""
