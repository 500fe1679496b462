"""A cache on disk for what is slow to build. Losing it costs only time."""

from __future__ import annotations

import hashlib
import os
import pickle
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import platformdirs

from .errors import DistructError
from .writing import write_bytes

T = TypeVar("T")

_ENTRIES_KEPT = 8
_DIGEST_SIZE = hashlib.sha256().digest_size


def cache_dir() -> Path:
    """`DISTRUCT_CACHE`, or the user's cache folder. It is made, private to the user, where that can be done."""
    directory = Path(os.environ.get("DISTRUCT_CACHE") or platformdirs.user_cache_path("distruct"))
    with suppress(OSError):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    return directory


def cached(name: str, key: str, build: Callable[[], T]) -> T:
    """What `build` returns, from the cache if it has been built under `name` and `key` before.

    `key` must change with all that the value depends on, the code that builds it included.
    """
    directory = cache_dir()
    # Unpickling runs code, so a directory that others can write is not used at all.
    if not _is_private(directory):
        return build()
    digest = hashlib.sha256(f"{sys.version_info[:2]} {key}".encode()).hexdigest()[:32]
    entry = directory / f"{name}-{digest}.pickle"
    with suppress(Exception):  # a stale pickle can raise anything
        return cast("T", _load(entry))
    value = build()
    with suppress(OSError, DistructError, RecursionError):
        _store(entry, value)
        for old in sorted(directory.glob(f"{name}-{'?' * len(digest)}.pickle"), key=os.path.getmtime)[:-_ENTRIES_KEPT]:
            old.unlink()
    return value


def _load(entry: Path) -> object:
    data = entry.read_bytes()
    checksum, payload = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
    # A flipped bit may still unpickle, into a wrong value.
    if not _is_private(entry) or hashlib.sha256(payload).digest() != checksum:
        raise pickle.UnpicklingError(entry)
    return pickle.loads(payload)


def _store(entry: Path, value: object) -> None:
    payload = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    write_bytes(entry, hashlib.sha256(payload).digest() + payload)
    entry.chmod(0o600)


def _is_private(path: Path) -> bool:
    try:
        status = path.stat()
    except OSError:
        return False
    # Windows has no such modes, and keeps a user's folders private by other means.
    return os.name == "nt" or (status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH))
