"""Errors, files and the cache."""

from .errors import DistructError, ErrorList, Location

__all__ = ["DistructError", "ErrorList", "Location"]
