"""The language of `.tag` files: read, type-check, compile and diagnose."""

from .compiler import NO_GOAL, check, load_grammar
from .survey import Coverage, coverage, show

__all__ = ["NO_GOAL", "Coverage", "check", "coverage", "load_grammar", "show"]
