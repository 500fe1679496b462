"""Finding and reading `.tag` files and their imports."""

from __future__ import annotations

import os.path
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from ..runtime import DistructError, Location, read_text
from .report import Report

MAX_CHARACTERS = 2_000_000
MAX_IMPORT_DEPTH = 50

# Found without the parser, so that a cached grammar needs none.
IMPORT = re.compile(r'[ \t]*import[ \t]*"([^"]*)"')


@dataclass(frozen=True, slots=True)
class Source:
    path: Path
    text: str


def gather(paths: Sequence[Path], report: Report) -> list[Source]:
    """Read `paths` and all that they import, each file once and after its imports."""
    sources: dict[str, Source] = {}

    def visit(path: Path, importers: tuple[str, ...]) -> None:
        if (real := os.path.realpath(path)) in sources:
            return
        text = read_text(path)
        if len(text) > MAX_CHARACTERS:
            message = f"the file has more than {MAX_CHARACTERS:,} characters"
            raise DistructError(message, code="too-large", location=Location(str(path)), fix="split it and import")
        for number, line in enumerate(text.split("\n"), 1):
            if found := IMPORT.match(line):
                place = Location(str(path), number, found.start(1), line, len(found[1]) + 2)
                follow(path.parent / found[1], place, (*importers, real))
        sources[real] = Source(path, text)

    def follow(path: Path, place: Location, importers: tuple[str, ...]) -> None:
        if os.path.realpath(path) in importers:
            fix = "remove this import: files that are loaded together see each other's declarations"
            report.add(DistructError(f"{path.name} imports itself through this", code="cycle", location=place, fix=fix))
            return
        try:
            _check_import(path, place, len(importers))
            visit(path, importers)
        except DistructError as error:
            unread(error)

    def unread(error: DistructError) -> None:
        report.add(error)
        report.lose_all()

    for path in paths:
        try:
            visit(path, ())
        except DistructError as error:
            unread(error)
    return list(sources.values())


def _check_import(path: Path, place: Location, depth: int) -> None:
    if depth > MAX_IMPORT_DEPTH:
        message = f"imports are nested more than {MAX_IMPORT_DEPTH} deep"
        raise DistructError(message, code="too-deep", location=place, fix="import the files from one file")
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        close = get_close_matches(path.name, [other.name for other in Path(place.file).parent.glob("*.tag")], 1, 0.8)
        fix = f"did you mean {close[0]}?" if close else "give the path from this file's folder"
        raise DistructError(f"cannot find {path}", code="unknown-file", location=place, fix=fix)
