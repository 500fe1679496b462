"""lemminflect's dictionary, corrected, in tables that load in a few milliseconds."""

from __future__ import annotations

import gzip
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from ..runtime import DistructError, cached
from . import irregulars, suffixes

NAME = "NNP"

# For each word class of the file, its tag and the tags of the columns that follow.
_COLUMNS = {
    "noun": ("NN", "NNS"),
    "verb": ("VB", "VBD", "VBN", "VBG", "VBZ"),
    "adj": ("JJ", "JJR", "JJS"),
    "adv": ("RB", "RBR", "RBS"),
}

# The forms of one lemma in one word class: for each tag its spellings, the usual one first.
_Paradigm = dict[str, list[str]]


def readings(word: str) -> list[tuple[str, str]]:
    """Each lemma and tag of a lower-case word. One that is known as a name has the tag `NAME`."""
    return _look_up(_tables()[0], word)


def forms(lemma: str) -> dict[str, str]:
    """The usual form of `lemma` under each tag that it has."""
    return {tag: form for form, tag in _look_up(_tables()[1], lemma)}


def _look_up(lines: list[str], key: str) -> list[tuple[str, str]]:
    start = key + "\t"
    index = bisect_left(lines, start)
    if index == len(lines) or not lines[index].startswith(start):
        return []
    fields = lines[index][len(start) :].split()
    return list(zip(fields[::2], fields[1::2], strict=True))


@cache
def _tables() -> tuple[list[str], list[str]]:
    """Sorted lines, by word and by lemma: splitting them is many times faster than unpickling a dict."""
    # Importing lemminflect would take longer than all the rest of a short run.
    package = find_spec("lemminflect")
    if package is None or package.origin is None:
        raise DistructError("lemminflect is not installed", code="missing-dependency", fix="pip install lemminflect")
    source = (Path(package.origin).parent / "resources" / "infl_lu.csv.gz").read_bytes()
    code = b"".join(Path(file).read_bytes() for file in (__file__, irregulars.__file__, suffixes.__file__))
    by_word, by_lemma = cached("dictionary", sha256(source + code).hexdigest(), lambda: _build(source))
    return by_word.split("\n"), by_lemma.split("\n")


def _build(source: bytes) -> tuple[str, str]:
    by_word: dict[str, list[str]] = defaultdict(list)
    by_lemma: dict[str, list[str]] = defaultdict(list)
    rows = [line.split(",") for line in gzip.decompress(source).decode().splitlines()]
    for lemma, paradigm in _paradigms([*_added_rows(), *rows]):
        for tag, spellings in paradigm.items():
            by_lemma[lemma] += [f"{usual} {tag}" for usual in spellings[:1] if tag != NAME]
            for spelling in spellings:
                by_word[spelling].append(f"{lemma} {tag}")
    return _lines(by_word), _lines(by_lemma)


def _added_rows() -> Iterator[list[str]]:
    for word_class, (base, *tags) in _COLUMNS.items():
        for lemma in sorted(irregulars.ADDED.get(base, ())):
            yield [lemma, word_class, *(suffixes.attach(lemma, tag) if base in ("NN", "VB") else "" for tag in tags)]


def _lines(table: dict[str, list[str]]) -> str:
    return "\n".join(sorted(f"{key}\t{' '.join(sorted(set(values)))}" for key, values in table.items()))


def _paradigms(rows: list[list[str]]) -> Iterator[tuple[str, _Paradigm]]:
    adjectives = {row[0] for row in rows if row[1] == "adj"}
    nouns: dict[str, list[str]] = {}
    for written, word_class, *columns in rows:
        lemma = written.lower()
        base, *tags = _COLUMNS[word_class]
        if written != lemma and base != "JJ":
            # Of the words with a capital, only nouns like "American" are common words too.
            if base == "NN" and written in adjectives and written.endswith(("an", "i")):
                nouns.setdefault(lemma, [lemma + "s"])
            elif base == "NN":
                yield lemma, {NAME: [lemma]}
        elif lemma not in irregulars.DROPPED[base]:
            listed = {tag: _spellings(lemma, column) for tag, column in zip(tags, columns, strict=True)}
            if base == "NN":
                nouns[lemma] = listed["NNS"]
            else:
                yield lemma, _corrected(lemma, _verb(lemma, listed) if base == "VB" else {base: [lemma], **listed})
    yield "be", _corrected("be", {"VB": ["be"]} | {tag: [] for tag in ("VBP", *_COLUMNS["verb"][1:])})
    yield from _nouns(nouns)


def _spellings(lemma: str, column: str) -> list[str]:
    """Without variants like "over shot", "over-shot" and "ski'd"."""
    marks = {mark for mark in " -'" if mark not in lemma}
    return [form for form in column.lower().split("/") if form and marks.isdisjoint(form)]


def _corrected(lemma: str, paradigm: _Paradigm) -> _Paradigm:
    return {tag: irregulars.FORMS.get(tag, {}).get(lemma, spellings) for tag, spellings in paradigm.items()}


def _verb(lemma: str, listed: _Paradigm) -> _Paradigm:
    past, participles = listed["VBD"], listed["VBN"]
    # Where a verb has a regular participle and another ("learned", "learnt"), the file has only the other.
    if past and past[0].endswith("ed"):
        participles = past if set(participles) <= set(past) else [*participles, past[0]]
    return {"VB": [lemma], "VBP": [lemma], **listed, "VBN": participles or past}


def _nouns(listed: dict[str, list[str]]) -> Iterator[tuple[str, _Paradigm]]:
    plurals = {lemma: [form for form in forms if form != lemma] for lemma, forms in listed.items()}
    own = irregulars.OWN_LEMMA | irregulars.SAME_IN_PLURAL | irregulars.SINGULAR_IN_S | irregulars.PLURAL_ONLY
    for lemma in sorted(listed.keys() | own):
        others = plurals.get(lemma, [])
        in_s = lemma.endswith("s") and not lemma.endswith(("ss", "us", "is", "ics")) and not others
        if lemma in irregulars.SAME_IN_PLURAL:
            paradigm = {"NN": [lemma], "NNS": [lemma, *others]}
        elif lemma in irregulars.PLURAL_ONLY or (in_s and lemma not in irregulars.SINGULAR_IN_S):
            paradigm = {"NNS": [lemma, *others]}
        else:
            paradigm = {"NN": [lemma], "NNS": others + [lemma] * (lemma in irregulars.ALSO_PLURAL)}
        singulars = [stem for stem in suffixes.detach(lemma, "NNS") if stem in listed] if in_s else []
        if singulars and lemma not in own:
            yield singulars[0], {"NNS": [lemma]} if not plurals[singulars[0]] else {}
        else:
            yield lemma, _corrected(lemma, paradigm)
