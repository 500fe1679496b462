"""Text to ranked derivations and goals."""

from ..grammar import words
from .parser import Parse, Parser, Reading

__all__ = ["Parse", "Parser", "Reading", "words"]
