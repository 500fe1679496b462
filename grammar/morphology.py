"""From open-class words to lemmas and back, under Penn Treebank tags. Words and lemmas are in lower case."""

from __future__ import annotations

from functools import lru_cache

from . import dictionary, suffixes

CLASSES = ("NN", "VB", "JJ", "RB")
TAGS = ("NN", "NNS", "VB", "VBP", "VBZ", "VBD", "VBN", "VBG", "JJ", "JJR", "JJS", "RB", "RBR", "RBS")

_DEGREE_WORDS = {"JJR": "more ", "RBR": "more ", "JJS": "most ", "RBS": "most "}
_VERB_PREFIXES = ("counter", "under", "over", "out", "mis", "pre", "re", "un", "co")
_SHORTEST_PREFIXED = 3
_REMEMBERED = 50_000


@lru_cache(maxsize=_REMEMBERED)
def analyses(word: str) -> tuple[tuple[str, str], ...]:
    """Every lemma and tag that the dictionary has for `word`. A noun with no singular ("people") is only NNS."""
    return tuple(reading for reading in dictionary.readings(word) if reading[1] != dictionary.NAME)


def is_name(word: str) -> bool:
    """Whether the dictionary has `word`, with a capital, as a proper noun."""
    return (word, dictionary.NAME) in dictionary.readings(word)


@lru_cache(maxsize=_REMEMBERED)
def tags(lemma: str) -> frozenset[str]:
    """Which of `CLASSES` the dictionary knows `lemma` as."""
    return frozenset(tag[:2] for tag in dictionary.forms(lemma))


@lru_cache(maxsize=_REMEMBERED)
def inflect(lemma: str, tag: str) -> str:
    """The usual form of any lemma. A comparative or superlative may be two words."""
    if form := dictionary.forms(lemma).get(tag):
        return form
    if tag not in suffixes.ENDINGS:
        return lemma
    if tag in _DEGREE_WORDS:
        return _DEGREE_WORDS[tag] + lemma
    start, last = _parts(lemma, tag, "VB")
    return start + inflect(last, tag) if start else suffixes.attach(lemma, tag)


@lru_cache(maxsize=_REMEMBERED)
def guess(word: str, tag: str) -> str | None:
    """The likeliest lemma of any word under `tag`; None if its form cannot have that tag."""
    if known := [lemma for lemma, other in analyses(word) if other == tag]:
        return min(known, key=lambda lemma: inflect(lemma, tag) != word)
    if tag not in suffixes.ENDINGS:
        return word
    if tag in _DEGREE_WORDS and word.startswith(_DEGREE_WORDS[tag]):
        return word.removeprefix(_DEGREE_WORDS[tag])
    start, last = _parts(word, tag, tag)
    if start:
        lemma = guess(last, tag)
        return lemma and start + lemma
    lemmas = suffixes.detach(word, tag)
    # "goed" and "childs" are mistakes, not forms of new words.
    if any(tag in dictionary.forms(lemma) for lemma in lemmas):
        return None
    return min(lemmas, key=lambda lemma: (tag[:2] not in tags(lemma), not tags(lemma)), default=None)


def _parts(word: str, tag: str, verb_form: str) -> tuple[str, str]:
    """What stays as it is and what inflects: the part after a hyphen, or a known `verb_form` after a prefix."""
    start, hyphen, last = word.rpartition("-")
    if hyphen and last:
        return start + hyphen, last
    for prefix in _VERB_PREFIXES if tag.startswith("VB") else ():
        last = word.removeprefix(prefix)
        lemmas = [lemma for lemma, other in analyses(last) if other == verb_form]
        if last != word and any(len(lemma) >= _SHORTEST_PREFIXED for lemma in lemmas):
            return prefix, last
    return "", word
