"""Metrics, scores by bucket, and reports."""

from .evaluator import Evaluator
from .files import ITEMS, REPORT, SCORES, Format
from .items import VERDICTS, Item
from .outputs import Output, load_outputs
from .scores import OVERALL, Evaluation, Score, Summary
from .table import ScoreTable, tabulate

__all__ = [
    "ITEMS",
    "OVERALL",
    "REPORT",
    "SCORES",
    "VERDICTS",
    "Evaluation",
    "Evaluator",
    "Format",
    "Item",
    "Output",
    "Score",
    "ScoreTable",
    "Summary",
    "load_outputs",
    "tabulate",
]
