"""The items of a command that takes them as arguments or from a file."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from ..runtime import STDIN, DistructError

T = TypeVar("T")


def gather(
    arguments: list[str] | None, file: str | None, *, convert: Callable[[str], T], read: Callable[[str], Iterable[T]]
) -> list[T]:
    """The arguments, with standard input's items in the place of `-`, and then the file's."""
    items = [item for text in arguments or () for item in (read(text) if text == STDIN else [convert(text)])]
    if file is not None:
        items += read(file)
    if not items:
        fix = "give the items as arguments, in a file with --input, or on standard input with -"
        raise DistructError("the input is empty", code="no-input", fix=fix)
    return items
