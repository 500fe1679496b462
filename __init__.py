"""distruct: English to logic and logic to English, with one annotated tree-adjoining grammar."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .annotate import load_grammar
    from .corpus import BuildOptions, build_dataset, load_dataset
    from .evaluate import Evaluator, Output, load_outputs
    from .generate import Generator, Goal, World
    from .grammar import Grammar
    from .parse import Parser
    from .pipeline import run
    from .runtime import DistructError

__all__ = [
    "BuildOptions",
    "DistructError",
    "Evaluator",
    "Generator",
    "Goal",
    "Grammar",
    "Output",
    "Parser",
    "World",
    "build_dataset",
    "load_dataset",
    "load_grammar",
    "load_outputs",
    "run",
]

_STAGES = ("runtime", "grammar", "annotate", "parse", "corpus", "generate", "evaluate", "pipeline")


def __getattr__(name: str) -> object:
    """Import the stages only as far as the one that has `name`, so that a program pays only for what it uses."""
    if name in __all__:
        for stage in _STAGES:
            module = import_module(f".{stage}", __name__)
            if name in module.__all__:
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
