"""Writing files whole or not at all."""

from __future__ import annotations

import json
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from .errors import DistructError, Location
from .reading import StrPath

_MARK_WITHIN = 4096


def json_line(record: Mapping[str, object]) -> str:
    """A record as a line of JSON Lines, without the line end."""
    return json.dumps(record, ensure_ascii=False)


def json_document(value: Mapping[str, object]) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"


def write_bytes(path: StrPath, data: bytes) -> None:
    """Replace the file at `path` in one step."""
    target = Path(path).resolve()
    with _staging(target.parent, path) as stage:
        (stage / target.name).write_bytes(data)
        (stage / target.name).replace(target)


def write_text(path: StrPath, text: str) -> None:
    write_bytes(path, text.encode("utf-8", "backslashreplace"))


def write_lines(path: StrPath, lines: Iterable[str]) -> None:
    write_text(path, "".join(f"{line}\n" for line in lines))


@contextmanager
def atomic_directory(path: StrPath) -> Iterator[Path]:
    """An empty directory to fill, whose files move to `path` only if the block ends well.

    Files that `path` already holds under other names are left alone.
    """
    target = Path(path).resolve()
    with _staging(target if target.exists() else target.parent, path) as stage:
        yield stage
        _move(stage, target)


def refuse_foreign(paths: Iterable[Path], *, witness: Path, mark: str) -> None:
    """Raise if writing `paths` would destroy something that distruct did not write.

    They are distruct's own if the file `witness`, which is written with them, has `mark` near its start.
    """
    for path in paths:
        if path.exists() and not (path.is_file() and (not path.stat().st_size or _has_mark(witness, mark))):
            message = "it exists, and distruct did not write it as this kind of file"
            raise DistructError(message, code="exists", location=Location(str(path)), fix="choose another place")


def refuse_existing(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.exists():
            fix = "choose another place, or replace it with --force"
            raise DistructError("it already exists", code="exists", location=Location(str(path)), fix=fix)


def _has_mark(path: Path, mark: str) -> bool:
    try:
        with path.open("rb") as file:
            return mark.encode() in file.read(_MARK_WITHIN)
    except OSError:
        return False


@contextmanager
def _staging(parent: Path, destination: StrPath) -> Iterator[Path]:
    # Not tempfile's, whose private mode would stay with the directory once it is renamed.
    stage = parent / f".distruct-{secrets.token_hex(6)}.tmp"
    try:
        stage.mkdir(parents=True)
        yield stage
    except OSError as error:
        place = Location(str(destination))
        raise DistructError(f"cannot write it: {error.strerror}", code="unwritable", location=place) from error
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    if source.is_dir() and target.is_dir():
        for child in sorted(source.iterdir()):
            _move(child, target / child.name)
    else:
        source.replace(target)
