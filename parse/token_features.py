"""What the tagger sees of a token, the same in training and in use."""

from __future__ import annotations

import re

from ..grammar import morphology

_RUNS = re.compile(r"(.)\1+")
_DIGITS = re.compile(r"\d")
_LONGEST_SUFFIX = 3


def token_features(token: str, *, initial: bool) -> list[str]:
    """The first is the word itself, which training often hides so that the others learn to stand in for it."""
    word = _DIGITS.sub("0", token.lower())
    shape = _RUNS.sub(r"\1", "".join(map(_shape, token)))[:5] + "^" * initial
    last = word.rpartition("-")[2]
    listed = sorted({tag for _, tag in morphology.analyses(word) or morphology.analyses(last)})
    return [
        f"word {word}",
        f"shape {shape}",
        f"name {shape[:2]} {morphology.is_name(word):d}{bool(listed):d}{initial:d}",
        f"class {' '.join(listed)}",
        *(f"can {tag}" for tag in listed),
        *(f"suffix {word[-size:]}" for size in range(1, min(_LONGEST_SUFFIX + 1, len(word)))),
    ]


def _shape(character: str) -> str:
    return "X" if character.isupper() else "x" if character.isalpha() else "0" if character.isdigit() else character
