"""Sentences from the corpora that NLTK reads."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..runtime import DistructError, Location
from .detokenise import detokenise
from .plain import split_text
from .sentences import Sentence, clean

PREFIX = "nltk:"

_TRACE = "-NONE-"
_HEADLINE = re.compile(r"-HLN?\b")
# Brown's stand-ins for a formula and for a symbol.
_PLACEHOLDER = re.compile(r"Af|.*\*\*.*")


def read_nltk(name: str) -> Iterator[Sentence]:
    """The sentences of `nltk.corpus.<name>`, a file at a time. A missing corpus is an error at once."""
    import nltk.corpus  # slow to import

    place = Location(PREFIX + name)
    reader = getattr(nltk.corpus, name, None)
    with _reading(name):
        if not isinstance(reader, (nltk.corpus.LazyCorpusLoader, nltk.corpus.CorpusReader)):
            raise DistructError("NLTK has no such corpus", code="corpus", location=place, fix="try nltk:brown")
        files = reader.fileids()
        if not hasattr(reader, "sents"):
            raise DistructError("this corpus is not made of sentences", code="corpus", location=place)
    return _sentences(reader, name, files)


def _sentences(reader: Any, name: str, files: Sequence[str]) -> Iterator[Sentence]:
    from nltk.corpus import BracketParseCorpusReader, PlaintextCorpusReader

    for file in files:
        source = f"{PREFIX}{name}/{file}"
        with _reading(name):
            if isinstance(reader, PlaintextCorpusReader):
                # Its own splitter needs a download, and its tokens cannot be joined again.
                sentences = split_text(reader.raw(file), source)
            else:
                if isinstance(reader, BracketParseCorpusReader):
                    found = [(tree.pos(), tree.label()) for tree in reader.parsed_sents(file)]
                elif hasattr(reader, "tagged_sents"):
                    found = [(tagged, "") for tagged in reader.tagged_sents(file)]
                else:
                    found = [([(word, "") for word in words], "") for words in reader.sents(file)]
                sentences = [_sentence(*each, f"{source}#{number}") for number, each in enumerate(found, 1)]
        yield from _rejoin(sentence for sentence in sentences if sentence.text)


def _sentence(tagged: Sequence[tuple[str, str | None]], label: str, source: str) -> Sentence:
    tokens = [word for word, tag in tagged if tag != _TRACE]
    flaw = ""
    if _HEADLINE.search(" ".join([label, *(tag or "" for _, tag in tagged)])):
        flaw = "a headline"
    elif any(map(_PLACEHOLDER.fullmatch, tokens)):
        flaw = "the corpus has a placeholder in it for a formula or a symbol"
    return Sentence(clean(detokenise(tokens)), source, flaw)


def _rejoin(parts: Iterable[Sentence]) -> list[Sentence]:
    """Brown ends a sentence at every semicolon, and a part alone may say what the whole does not."""
    whole: list[Sentence] = []
    for part in parts:
        if whole and whole[-1].text.endswith(";"):
            whole[-1] = Sentence(f"{whole[-1].text} {part.text}", whole[-1].source, whole[-1].flaw or part.flaw)
        else:
            whole.append(part)
    return whole


@contextmanager
def _reading(name: str) -> Iterator[None]:
    place = Location(PREFIX + name)
    try:
        yield
    except LookupError as error:
        fix = f"run `python -m nltk.downloader {name}`, or point NLTK_DATA at the folder that holds corpora/{name}"
        raise DistructError("this corpus is not installed", code="corpus", location=place, fix=fix) from error
    except (OSError, ValueError, TypeError) as error:
        raise DistructError(f"NLTK cannot read it: {error}", code="corpus", location=place) from error
