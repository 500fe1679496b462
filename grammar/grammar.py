"""A compiled grammar."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ..runtime import Location
from .elementary import Elementary
from .features import FeatureSystem
from .hints import Inflection
from .lexicon import Lexicon
from .orthography import Orthography
from .trees import Node


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence and the formula that an annotator expects of it, or the status of a sentence that has none."""

    text: str
    expected: str
    location: Location


@dataclass(frozen=True, slots=True)
class Anaphora:
    """Which phrases are pronouns that a quantifier can bind, and the features in which they must agree with it."""

    pronouns: int
    agreement: int

    def is_pronoun(self, features: int) -> bool:
        return features & self.pronouns == features

    def marks(self, features: FeatureSystem) -> int:
        """The bits of the features that tell a pronoun."""
        return sum(bits for bits in map(features.field, features.features) if bits & ~self.pronouns)


@dataclass(frozen=True, eq=False)
class Grammar:
    """All that the parser and the generator know. `annotate.load_grammar` makes one from `.tag` files."""

    hash: str
    features: FeatureSystem
    trees: Mapping[str, Node]
    lexicon: Lexicon
    orthography: Orthography
    start_sort: str
    start_features: int
    inflections: Mapping[str, Inflection]
    anaphora: Anaphora | None
    examples: tuple[Example, ...]

    @cached_property
    def variants(self) -> tuple[Elementary, ...]:
        """Every annotated variant of a tree that some word, or none, anchors."""
        lexicon = self.lexicon
        licensed = [
            licence.tree for index in (lexicon.open, lexicon.listed) for group in index.values() for licence in group
        ]
        return tuple(dict.fromkeys([*licensed, *(anchored.tree for anchored in lexicon.unanchored)]))
