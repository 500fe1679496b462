"""Elementary trees, features, the lexicon, derivations and their meaning."""

from .anaphora import Unsupported
from .derivation import Derivation, Phrase
from .elementary import Anchored, Elementary
from .grammar import Example, Grammar
from .hints import HINTS_SCHEMA, Hints
from .interpretation import Interpretation, interpret
from .orthography import words
from .trees import Kind, Node

__all__ = [
    "HINTS_SCHEMA",
    "Anchored",
    "Derivation",
    "Elementary",
    "Example",
    "Grammar",
    "Hints",
    "Interpretation",
    "Kind",
    "Node",
    "Phrase",
    "Unsupported",
    "interpret",
    "words",
]
