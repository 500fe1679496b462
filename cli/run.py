"""`distruct run`"""

from __future__ import annotations

from ..runtime import EMBEDDING_MODEL, MIN_CONFIDENCE
from .dataset import describe
from .evaluate import show
from .options import (
    SYSTEM,
    TIMEOUT,
    Corpora,
    EmbeddingModel,
    Force,
    Grammars,
    Json,
    Lines,
    MinConfidence,
    NoEmbeddings,
    Out,
    PerBucket,
    Seed,
    System,
    Timeout,
)
from .terminal import finish, progress_bars, say


def run(
    out: Out,
    corpora: Corpora = None,
    per_bucket: PerBucket = None,
    min_confidence: MinConfidence = MIN_CONFIDENCE,
    lines: Lines = False,
    force: Force = False,
    system: System = SYSTEM,
    embedding_model: EmbeddingModel = EMBEDDING_MODEL,
    no_embeddings: NoEmbeddings = False,
    grammars: Grammars = None,
    timeout: Timeout = TIMEOUT,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Build a dataset, generate its sentences, and score them."""
    from .. import pipeline
    from ..annotate import load_grammar
    from ..corpus import BuildOptions

    with progress_bars() as progress:
        result = pipeline.run(
            corpora or (),
            out,
            BuildOptions(per_bucket, min_confidence, lines),
            grammar=load_grammar(grammars or ()),
            system=system,
            timeout=timeout,
            seed=seed,
            embedding_model=None if no_embeddings else embedding_model,
            force=force,
            progress=progress,
        )
    describe(result.dataset)
    show([result.evaluation], as_json=as_json)
    say(f"Every sentence and formula is in {result.report}.")
    finish(succeeded=bool(result.dataset.records))
