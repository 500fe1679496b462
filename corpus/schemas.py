"""The JSON Schemas of a dataset's files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..grammar import HINTS_SCHEMA
from ..logic import BUCKETS
from .records import FORMAT, FORMAT_VERSION

Schema = Mapping[str, Any]

_TEXT = {"type": "string", "pattern": r"\S"}
_OPTIONAL_TEXT = {"type": ["string", "null"]}
_CONFIDENCE = {"type": ["number", "null"], "minimum": 0, "maximum": 1}
_COUNT = {"type": "integer", "minimum": 0}
_COUNTS = {"type": "object", "additionalProperties": _COUNT}


def _object(properties: Mapping[str, Schema], required: Sequence[str] | None = None) -> Schema:
    return {"type": "object", "properties": dict(properties), "required": list(required or properties)}


def _document(title: str, schema: Schema) -> Schema:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **schema}


_RECORD = _object(
    {
        "id": _TEXT,
        "source": _OPTIONAL_TEXT,
        "text": _TEXT,
        "status": {"const": "ok"},
        "reason": _OPTIONAL_TEXT,
        "goal": _TEXT,
        "hints": {key: value for key, value in HINTS_SCHEMA.items() if key != "$schema"},
        "bucket": {"enum": list(BUCKETS)},
        "confidence": _CONFIDENCE,
        "derivation": _OPTIONAL_TEXT,
    },
    required=("id", "text", "goal", "bucket"),
)

_REJECTED = _object(
    {
        "id": _TEXT,
        "source": _TEXT,
        "text": _TEXT,
        "status": {
            "enum": ["not_a_sentence", "duplicate", "no_parse", "unsupported", "too_long", "timeout", "low_confidence"]
        },
        "reason": {"type": "string"},
        "goal": _OPTIONAL_TEXT,
        "confidence": _CONFIDENCE,
    }
)

_MANIFEST = _object(
    {
        "format": {"const": FORMAT},
        "format_version": {"const": FORMAT_VERSION},
        "distruct_version": _TEXT,
        "grammar_hash": _TEXT,
        "corpora": {"type": "array", "items": {"type": "string"}},
        "options": _object({"per_bucket": {"type": ["integer", "null"]}, "min_confidence": _CONFIDENCE}),
        "counts": {
            **_object(
                {
                    "read": _COUNT,
                    "buckets": _object(dict.fromkeys(BUCKETS, _COUNT)),
                    "rejected": _COUNTS,
                    "not_needed": _COUNT,
                }
            ),
            "additionalProperties": False,
        },
        "shortfalls": _COUNTS,
    }
)

SCHEMAS: Mapping[str, Schema] = {
    "record": _document("A line of a bucket's file", _RECORD),
    "rejected": _document("A line of rejected.jsonl", _REJECTED),
    "manifest": _document("manifest.json", _MANIFEST),
}
