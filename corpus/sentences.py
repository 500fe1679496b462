"""What every corpus reader yields."""

from __future__ import annotations

import hashlib
import unicodedata
from dataclasses import dataclass

_INVISIBLE = str.maketrans("", "", "\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\N{WORD JOINER}\N{ZERO WIDTH NO-BREAK SPACE}")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


@dataclass(frozen=True, slots=True)
class Sentence:
    """A stretch of a corpus. `flaw` says why it is not a sentence after all, if the reader can tell."""

    text: str
    source: str
    flaw: str = ""

    @property
    def id(self) -> str:
        """The same for the same words, in any corpus and under any grammar."""
        return "s" + hashlib.sha256(self.text.translate(_STRAIGHT).encode(errors="replace")).hexdigest()[:12]


def clean(text: str) -> str:
    """`text` without the differences that a reader cannot see."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())
