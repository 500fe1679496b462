"""The cosine between the sentence embeddings of an output and the reference (Reimers and Gurevych 2019)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from ...runtime import DistructError
from ..items import Item
from .base import Statistic, Values

_CHUNK = 256


class EmbeddingSimilarity:
    """Raises `DistructError` if sentence-transformers or the model, a name or a folder, cannot be had."""

    statistics = (Statistic("embedding_similarity", "Embedding cosine"),)

    def __init__(self, model: str) -> None:
        self._model = _load(model)
        self.signature = f"model:{model}"

    def measure(self, items: Sequence[Item]) -> Iterator[Values]:
        for start in range(0, len(items), _CHUNK):
            chunk = items[start : start + _CHUNK]
            texts = list(dict.fromkeys(text for item in chunk for text in (item.record.text, item.text)))
            # The tokenizer refuses the lone surrogates that JSON can hold.
            encodable = [text.encode(errors="replace").decode() for text in texts]
            encoded = self._model.encode(encodable, normalize_embeddings=True, show_progress_bar=False)
            vectors = dict(zip(texts, encoded, strict=True))
            for item in chunk:
                # Later digits depend on the batch and the processor.
                yield (round(float(vectors[item.record.text] @ vectors[item.text]), 5) if item.text else 0.0,)


@cache
def _load(model: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging
    except ImportError as error:
        fix = "run `pip install '.[neural]'` in distruct's checkout"
        raise DistructError("sentence-transformers is not installed", code="embedding", fix=fix) from error
    logging.disable_progress_bar()
    # The copy on disk comes first, so that nobody waits for a network that is not there.
    for local in (True, False):
        try:
            return SentenceTransformer(model, local_files_only=local)
        except Exception as error:  # noqa: BLE001  the hub, its HTTP client and torch share no base class
            failure = error
    fix = "run once where huggingface.co can be reached, or name the model's folder with --embedding-model"
    raise DistructError(f"the model {model} cannot be loaded", code="embedding", fix=fix) from failure
