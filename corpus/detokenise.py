"""Natural text from the tokens of an annotated corpus."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator

_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "(", "-RCB-": ")", "-LSB-": "[", "-RSB-": "]"}
_QUOTES = {"``": '"', "''": '"', "`": "'"}
_OPENING = re.compile(r"``?|[(\[{“‘#£€]|[A-Z]{0,2}\$")
_CLOSING = re.compile(r"''?|[,.;:!?%)\]}”’]+|n['’]t|['’](?:s|m|d|ll|re|ve)", re.IGNORECASE)
_DOUBLED = frozenset(";?!:")


def detokenise(tokens: Iterable[str]) -> str:
    """Join Penn Treebank or Brown tokens as they were written.

    NLTK's detokeniser leaves bracket codes, single quotes, Brown's doubled marks and "U.S. ." as they are.
    """
    pieces: list[str] = []
    attach = True
    for token in _restore(tokens):
        if not (attach or _CLOSING.fullmatch(token)):
            pieces.append(" ")
        pieces.append(_QUOTES.get(token, token))
        attach = bool(_OPENING.fullmatch(token))
    return "".join(pieces)


def _restore(tokens: Iterable[str]) -> Iterator[str]:
    quotes = itertools.cycle(("``", "''"))
    previous = ""
    for token in tokens:
        # Brown writes ; ? and ! twice at a sentence's end, and both corpora add a stop to an abbreviation's own.
        repeated = (token == previous and token in _DOUBLED) or (token == "." and previous.endswith("."))
        if not repeated:
            yield next(quotes) if token == '"' else _ESCAPES.get(token, token.replace("\\/", "/").replace("\\*", "*"))
        previous = token
