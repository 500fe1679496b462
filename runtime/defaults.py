"""Defaults that the command line shows. They are here so that `--help` need not import a stage."""

EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MIN_CONFIDENCE = 0.6
