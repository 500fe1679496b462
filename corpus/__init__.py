"""Corpus readers, and datasets of sentences and their goals in five buckets."""

from .build import build_dataset
from .dataset import Dataset, check_destination, check_replacement, load_dataset
from .options import BuildOptions
from .records import Counts, Manifest, Record, Rejection
from .schemas import SCHEMAS
from .sentences import Sentence
from .sources import SAMPLE, Corpus, read_corpus

__all__ = [
    "SAMPLE",
    "SCHEMAS",
    "BuildOptions",
    "Corpus",
    "Counts",
    "Dataset",
    "Manifest",
    "Record",
    "Rejection",
    "Sentence",
    "build_dataset",
    "check_destination",
    "check_replacement",
    "load_dataset",
    "read_corpus",
]
