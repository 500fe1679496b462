"""Errors, files, progress and the cache."""

from .cache import cache_dir, cached
from .defaults import EMBEDDING_MODEL, MIN_CONFIDENCE
from .errors import DistructError, ErrorList, Location, OutOfTime
from .progress import Progress, Step, silent, track
from .reading import STDIN, StrPath, file_name, json_object, paths, read_lines, read_text
from .release import version
from .writing import (
    atomic_directory,
    json_document,
    json_line,
    refuse_existing,
    refuse_foreign,
    write_bytes,
    write_lines,
    write_text,
)

__all__ = [
    "EMBEDDING_MODEL",
    "MIN_CONFIDENCE",
    "STDIN",
    "DistructError",
    "ErrorList",
    "Location",
    "OutOfTime",
    "Progress",
    "Step",
    "StrPath",
    "atomic_directory",
    "cache_dir",
    "cached",
    "file_name",
    "json_document",
    "json_line",
    "json_object",
    "paths",
    "read_lines",
    "read_text",
    "refuse_existing",
    "refuse_foreign",
    "silent",
    "track",
    "version",
    "write_bytes",
    "write_lines",
    "write_text",
]
