"""The command line: a thin front over the Python API. Each command imports its stages only when it runs."""

from .app import main

__all__ = ["main"]
