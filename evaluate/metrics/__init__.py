"""The metrics, one a file."""

from .base import Metric, Statistic
from .distance import TruthTableDistance
from .embedding import EmbeddingSimilarity
from .equivalence import Equivalence
from .reward import NormalizedReward
from .rouge import Rouge
from .timing import TimeToBest

__all__ = [
    "EmbeddingSimilarity",
    "Equivalence",
    "Metric",
    "NormalizedReward",
    "Rouge",
    "Statistic",
    "TimeToBest",
    "TruthTableDistance",
]
