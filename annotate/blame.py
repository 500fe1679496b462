"""Tracing an error in the built-in files back to the added declaration that causes it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from ..runtime import DistructError, Location
from .report import in_order
from .syntax import Syntax


def blame(
    errors: Sequence[DistructError],
    added: Sequence[Syntax],
    errors_with: Callable[[Sequence[Syntax]], Sequence[DistructError]],
    base_files: frozenset[str],
) -> list[DistructError]:
    """`errors`, with each that lies in `base_files` moved to the one of `added` with which it first appears.

    Patterns, word lists and `constrain` let a declaration act on any other, so the cause is found by bisection.
    """

    @cache
    def found(count: int) -> set[tuple[Location | None, str]]:
        return {(error.location, error.code) for error in errors_with(added[:count])}

    def cause(error: DistructError) -> Syntax | None:
        key = (error.location, error.code)
        if not added or not error.location or error.location.file not in base_files or key in found(0):
            return None
        return added[bisect_left(range(1, len(added)), True, key=lambda count: key in found(count))]

    kept: list[DistructError] = []
    moved: dict[Syntax, DistructError] = {}
    for error in errors:
        if (culprit := cause(error)) and error.location:
            where = f"{Path(error.location.file).name}:{error.location.line}"
            message = f"this does not fit the built-in {where}: {error.message}"
            fix = error.fix
            if culprit.kind in ("tree", "derive"):
                fix = "rename the tree, so that the patterns of the built-in grammar do not take it in"
            moved.setdefault(culprit, culprit.error(error.code, message, fix))
        else:
            kept.append(error)
    return in_order([*kept, *moved.values()])
