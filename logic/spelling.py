"""How the name of a constant is written in a formula, so that NLTK reads one constant and the word comes back."""

from __future__ import annotations

import re
import sys
import unicodedata
from functools import lru_cache

KEYWORDS = frozenset({"some", "exist", "exists", "all", "forall", "iota", "not", "and", "or", "implies", "iff"})
TRUTH_VALUES = frozenset({"true", "false"})
# NLTK takes every token of this shape for a variable.
LETTER = re.compile(r"[A-Za-z]\d*")

_PLAIN = re.compile(r"[\w'’%$+/@#*:€£°]")
_STAND_INS = {"-": "~", ".": "·"}
_ESCAPES = {",": "comma", "&": "and", " ": "space"}
_FROM_STAND_INS = str.maketrans({written: character for character, written in _STAND_INS.items()})
_FROM_ESCAPES = {written: character for character, written in _ESCAPES.items()}
_ESCAPE = re.compile(r"\{(" + "|".join(_FROM_ESCAPES) + r"|[0-9a-f]{1,6})\}")


@lru_cache(maxsize=1 << 14)
def spell(name: str) -> str:
    """The written form of a constant: `exist_`, `b52_`, `u·s·`, `well~known`, `at{and}t`."""
    if _is_taken(name):
        return f"{name}_"
    return "".join(_spell_character(character, first=index == 0) for index, character in enumerate(name))


@lru_cache(maxsize=1 << 14)
def unspell(written: str) -> str:
    """The plain lower-case word behind what `spell` or a person wrote: `LeftOf` is `left_of`."""
    word = _split_camel_case(unicodedata.normalize("NFKC", written)).lower()
    if word.endswith("_") and _is_taken(word):
        return word[:-1]
    return _ESCAPE.sub(_unescape, word.translate(_FROM_STAND_INS))


def _is_taken(name: str) -> bool:
    stem = name.rstrip("_")
    return stem in KEYWORDS or stem in TRUTH_VALUES or LETTER.fullmatch(stem) is not None


def _spell_character(character: str, *, first: bool) -> str:
    if not (first and character in "-.λ"):  # these would begin an operator, or no name at all
        if _PLAIN.match(character) and unicodedata.is_normalized("NFKC", character):
            return character
        if character in _STAND_INS:
            return _STAND_INS[character]
    return "{" + _ESCAPES.get(character, f"{ord(character):x}") + "}"


def _unescape(match: re.Match[str]) -> str:
    if match[1] in _FROM_ESCAPES:
        return _FROM_ESCAPES[match[1]]
    code = int(match[1], 16)
    return chr(code) if code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF else match[0]


def _split_camel_case(word: str) -> str:
    def starts_word(before: str, character: str, after: str) -> bool:
        follows_acronym = (before.isupper() or before.isdigit()) and after.islower()
        return character.isupper() and (before.islower() or follows_acronym)

    triples = zip(f" {word}", word, f"{word[1:]} ", strict=False)
    split = "".join(f"_{triple[1]}" if starts_word(*triple) else triple[1] for triple in triples)
    # `Boeing737` must stay the same name as `boeing737`; only a phrase such as `OlderThan80` parts from its number.
    return split if split == word else re.sub(r"(?<=[a-z])(?=\d)", "_", split)
