"""Jobs that span stages."""

from .examples import ExampleResult, run_examples
from .goals import dataset_goals, generate_all, read_goals
from .run import Run, run

__all__ = ["ExampleResult", "Run", "dataset_goals", "generate_all", "read_goals", "run", "run_examples"]
