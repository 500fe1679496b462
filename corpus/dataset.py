"""A dataset's directory: writing it, and loading it again."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..logic import BUCKETS, dumps, loads
from ..runtime import (
    DistructError,
    Location,
    StrPath,
    json_document,
    json_line,
    json_object,
    read_lines,
    read_text,
    refuse_existing,
    refuse_foreign,
    write_lines,
    write_text,
)
from .records import FORMAT, FORMAT_VERSION, Manifest, Record, Rejection
from .schemas import SCHEMAS
from .world import amalgamate

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

_MANIFEST = "manifest.json"
_WORLD = "world.fol"
_REJECTED = "rejected.jsonl"
_BUCKET_FILES = {bucket: f"{bucket}.jsonl" for bucket in BUCKETS}
_SCHEMA_FILES = {name: f"schemas/{name}.schema.json" for name in SCHEMAS}


@dataclass(frozen=True, slots=True)
class Dataset:
    """The records, bucket after bucket, of the dataset in `directory`."""

    directory: Path
    manifest: Manifest
    records: tuple[Record, ...]

    @property
    def world_file(self) -> Path:
        return self.directory / _WORLD

    @property
    def hash(self) -> str:
        """Changes with anything in the records that a score depends on."""
        content = sorted((record.id, record.text, record.goal, record.bucket) for record in self.records)
        return hashlib.sha256(ascii(content).encode()).hexdigest()


def check_destination(directory: Path, *, force: bool) -> None:
    """Raise unless a dataset may be written to `directory`."""
    names = (_MANIFEST, _WORLD, _REJECTED, *_BUCKET_FILES.values(), *_SCHEMA_FILES.values())
    paths = [directory / name for name in names]
    refuse_foreign(paths, witness=directory / _MANIFEST, mark=f'"{FORMAT}"')
    if not force:
        refuse_existing(paths)


def check_replacement(directory: Path, dataset: Dataset) -> None:
    """Raise if `dataset` is empty and would take the place of one in `directory` that is not."""
    files = (directory / name for name in _BUCKET_FILES.values())
    if not dataset.records and any(file.is_file() and file.stat().st_size for file in files):
        message = "no sentence was kept, so the dataset that is here stays as it is"
        fix = "build into a new folder to read why each was rejected"
        raise DistructError(message, code="nothing-kept", location=Location(str(directory)), fix=fix)


def write_dataset(dataset: Dataset, rejections: Iterable[Rejection]) -> None:
    directory = dataset.directory
    for bucket, file in _BUCKET_FILES.items():
        records = (record for record in dataset.records if record.bucket == bucket)
        write_lines(directory / file, (json_line(record.to_json()) for record in records))
    write_lines(directory / _REJECTED, (json_line(rejection.to_json()) for rejection in rejections))
    write_lines(dataset.world_file, map(dumps, amalgamate(loads(record.goal) for record in dataset.records)))
    for name, file in _SCHEMA_FILES.items():
        write_text(directory / file, json_document(SCHEMAS[name]))
    write_text(directory / _MANIFEST, json_document(dataset.manifest.to_json()))


def load_dataset(directory: StrPath) -> Dataset:
    """Read a dataset and check it against its schemas. Goals stay text, so that a bad one fails only its own item."""
    directory = Path(directory)
    return Dataset(directory, _load_manifest(directory), tuple(_load_records(directory)))


def _load_manifest(directory: Path) -> Manifest:
    path = directory / _MANIFEST
    if not path.is_file():
        inner = next(directory.glob(f"*/{_MANIFEST}"), None)
        fix = f"did you mean {inner.parent}?" if inner else "name the directory that `distruct dataset build` wrote"
        place = Location(str(directory))
        raise DistructError(f"not a dataset: there is no {_MANIFEST} in it", code="dataset", location=place, fix=fix)
    place = Location(str(path))
    data = json_object(read_text(path), place)
    if data.get("format") == FORMAT and (found := data.get("format_version", FORMAT_VERSION)) != FORMAT_VERSION:
        message = f"the dataset has format version {found!r}, and this distruct reads {FORMAT_VERSION}"
        raise DistructError(message, code="dataset", location=place, fix="upgrade distruct, or build the dataset again")
    _validate(data, "manifest", place)
    return Manifest.from_json(data)


def _load_records(directory: Path) -> Iterator[Record]:
    seen: dict[str, Location] = {}
    for bucket, file in _BUCKET_FILES.items():
        for place, line in read_lines(directory / file):
            data = json_object(line, place)
            _validate(data, "record", place)
            try:
                record = Record.from_json(data)
            except DistructError as error:
                raise DistructError(error.message, code=error.code, location=place, fix=error.fix) from error
            if record.bucket != bucket:
                fix = f"move it to {_BUCKET_FILES[record.bucket]}"
                raise DistructError(f"this record's bucket is {record.bucket}", code="dataset", location=place, fix=fix)
            if (first := seen.setdefault(record.id, place)) != place:
                raise DistructError(f"the id {record.id} is also at {first}", code="dataset", location=place)
            yield record


def _validate(data: Mapping[str, Any], schema: str, place: Location) -> None:
    if error := next(_validator(schema).iter_errors(data), None):
        field = ".".join(map(str, error.path))
        message = f"{field}: {error.message}" if field else error.message
        raise DistructError(message, code="dataset", location=place, fix=f"see {_SCHEMA_FILES[schema]}")


@cache
def _validator(schema: str) -> Validator:
    from jsonschema import Draft202012Validator  # slow to import

    return Draft202012Validator(SCHEMAS[schema])
