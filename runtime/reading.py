"""Reading users' files."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from .errors import DistructError, Location

StrPath = str | PathLike[str]
STDIN = "-"


def paths(given: StrPath | Sequence[StrPath]) -> tuple[StrPath, ...]:
    """One path or several. A string is a sequence too, and must not be taken letter by letter."""
    return tuple(given) if isinstance(given, Sequence) and not isinstance(given, str) else (given,)


def file_name(path: StrPath) -> str:
    """What messages call `path`."""
    return "<stdin>" if str(path) == STDIN else str(path)


def read_text(path: StrPath) -> str:
    """The text of a UTF-8 file, with `\\n` ending its lines. `-` is standard input."""
    name = file_name(path)
    fix = "save the file as UTF-8 text"
    try:
        data = sys.stdin.buffer.read() if str(path) == STDIN else Path(path).read_bytes()
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except OSError as error:
        raise DistructError(f"cannot read it: {error.strerror}", code="unreadable", location=Location(name)) from error
    except UnicodeDecodeError as error:
        place = Location(name, error.object.count(b"\n", 0, error.start) + 1)
        message = f"not UTF-8 text (byte 0x{error.object[error.start]:02x})"
        raise DistructError(message, code="encoding", location=place, fix=fix) from error
    if "\0" in text:
        place = Location(name, text.count("\n", 0, text.index("\0")) + 1)
        raise DistructError("not a text file (it has a NUL byte)", code="encoding", location=place, fix=fix)
    return text


def read_lines(path: StrPath) -> Iterator[tuple[Location, str]]:
    """The lines that are not blank, stripped, each with its place. The file is read before this returns."""
    name = file_name(path)
    # Not splitlines(), which also breaks at characters that a JSON string may hold.
    lines = enumerate(read_text(path).split("\n"), 1)
    return ((Location(name, number), line.strip()) for number, line in lines if line.strip())


def json_object(text: str, place: Location) -> dict[str, Any]:
    """The JSON object in `text`, which begins at `place`."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        line = text.split("\n")[error.lineno - 1]
        place = Location(place.file, max(place.line, 1) + error.lineno - 1, error.colno, line)
        raise DistructError(f"not JSON: {error.msg}", code="json", location=place) from error
    except (RecursionError, ValueError) as error:
        raise DistructError("JSON that is too large or deep to read", code="json", location=place) from error
    if not isinstance(value, dict):
        raise DistructError("not a JSON object", code="json", location=place, fix='write {"field": value, …}')
    return value
