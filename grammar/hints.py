"""Hints: what a sentence shows beyond its goal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..runtime import DistructError

# The hints that are read off features, and the values that each may have.
INFLECTIONS: Mapping[str, tuple[str, ...]] = {
    "number": ("singular", "plural"),
    "tense": ("present", "past", "future"),
    "aspect": ("simple", "perfect", "progressive", "perfect_progressive"),
}

HINTS_SCHEMA: dict[str, Any] = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        **{
            name: {"type": "object", "additionalProperties": {"enum": list(values)}}
            for name, values in INFLECTIONS.items()
        },
        "names": {"type": "object", "additionalProperties": {"type": "string", "minLength": 1}},
        "describes": {"type": "object", "additionalProperties": {"type": "array", "items": {"type": "string"}}},
    },
}


@dataclass(frozen=True, slots=True)
class Hints:
    """`number`, `tense` and `aspect` go by printed atom, `names` by constant and `describes` by free variable."""

    number: Mapping[str, str] = field(default_factory=dict)
    tense: Mapping[str, str] = field(default_factory=dict)
    aspect: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    describes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def of_atom(self, atom: str) -> tuple[tuple[str, str], ...]:
        """The inflections of one atom, as pairs of hint and value."""
        return tuple((name, getattr(self, name)[atom]) for name in INFLECTIONS if atom in getattr(self, name))

    def to_json(self) -> dict[str, Any]:
        record: dict[str, Any] = {name: dict(sorted(getattr(self, name).items())) for name in (*INFLECTIONS, "names")}
        record["describes"] = {entity: sorted(parts) for entity, parts in sorted(self.describes.items())}
        return {name: value for name, value in record.items() if value}

    @classmethod
    def from_json(cls, record: Any) -> Hints:
        if record is None:
            return cls()
        from jsonschema import Draft202012Validator  # slow to import

        for error in Draft202012Validator(HINTS_SCHEMA).iter_errors(record):
            raise DistructError(f"bad hints at {error.json_path}: {error.message}", code="bad-hints")
        describes = {entity: tuple(parts) for entity, parts in record.get("describes", {}).items()}
        return cls(**{**record, "describes": describes})


@dataclass(frozen=True, slots=True)
class Inflection:
    """How a grammar shows one hint: the features of each value, on the node of `category` above a word."""

    category: str
    values: Mapping[str, int]
    default: int  # what to say where no hint is given
    contrasts: bool  # two claims that differ only in it are different claims

    def value(self, features: int) -> str:
        """The value that `features` settle, if they settle one."""
        return next((name for name, structure in self.values.items() if features & structure == features), "")

    @property
    def marked(self) -> list[str]:
        """The values that go into a formula when they alone keep two claims apart."""
        return [name for name, bits in self.values.items() if self.contrasts and bits & self.default != bits]
