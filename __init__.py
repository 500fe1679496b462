"""distruct: English to logic and logic to English, with one annotated tree-adjoining grammar."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .annotate import load_grammar as load_grammar
    from .generate import Generator as Generator
    from .generate import Goal as Goal
    from .generate import World as World
    from .grammar import Grammar as Grammar
    from .parse import Parser as Parser
    from .runtime import DistructError as DistructError

# Each name is imported on first use, so that a command pays only for the stages that it runs.
_HOMES = {
    "DistructError": "runtime",
    "Generator": "generate",
    "Goal": "generate",
    "Grammar": "grammar",
    "Parser": "parse",
    "World": "generate",
    "load_grammar": "annotate",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
