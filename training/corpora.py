"""The two corpora that the models are trained on."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DATA = Path(os.environ.get("DISTRUCT_DATA", Path(__file__).resolve().parents[2] / "shared")) / "data"

# The parser's tokeniser spells these out.
_SPELLED_OUT = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "ca": "can", "wo": "will"}
_MASC_TAGS = {"(": "-LRB-", ")": "-RRB-", "...": ",", "-": ":", '"': "''", "'": "''", "#": "NN"}
# Spam, tweets and e-mail headers are where MASC's automatic tags are least reliable.
_NOISY_GENRES = {"spam", "twitter", "email"}

Tagged = list[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Token:
    """A word of a dependency tree. Positions count from 0, and the root's head is -1."""

    position: int
    form: str
    lemma: str
    universal: str
    tag: str
    features: str
    head: int
    relation: str
    enhanced: tuple[tuple[int, str], ...]  # heads and relations, shared and relativised arguments included
    space_after: bool


def ewt(split: str) -> list[list[Token]]:
    text = (DATA / "ud-ewt" / f"en_ewt-ud-{split}.conllu").read_text(encoding="utf-8")
    blocks = ([line.split("\t") for line in block.split("\n")] for block in text.strip().split("\n\n"))
    return [[_token(fields) for fields in block if fields[0].isdigit()] for block in blocks]


def _token(fields: list[str]) -> Token:
    number, form, lemma, universal, tag, features, head, relation, enhanced, other = fields
    edges = (edge.partition(":") for edge in enhanced.split("|"))
    return Token(
        int(number) - 1,
        _SPELLED_OUT.get(form, form),
        lemma.lower(),
        universal,
        tag,
        features,
        int(head) - 1,
        relation,
        tuple((int(source) - 1, label) for source, _, label in edges if source.isdigit()),
        "SpaceAfter=No" not in other,
    )


def tagged(tokens: list[Token]) -> Tagged:
    """Words and tags, with hyphenated words in one piece, as the parser gets them."""
    groups: list[list[Token]] = []
    for token in tokens:
        if groups and not groups[-1][-1].space_after and "HYPH" in (token.tag, groups[-1][-1].tag):
            groups[-1].append(token)
        else:
            groups.append([token])
    return [("".join(token.form for token in group), _tag_of(group)) for group in groups]


def _tag_of(group: list[Token]) -> str:
    inside = {token.position for token in group}
    head = next(token for token in reversed(group) if token.head not in inside)
    modifies = len(group) > 1 and head.relation in ("amod", "compound") and head.universal != "PROPN"
    return "JJ" if modifies else head.tag


def masc() -> Iterator[Tagged]:
    folder = DATA / "nltk_data" / "corpora" / "masc_tagged"
    genres = dict(line.rsplit(" ", 1) for line in (folder / "categories.txt").read_text(encoding="utf-8").splitlines())
    for name, genre in sorted(genres.items()):
        if genre not in _NOISY_GENRES and (folder / name).exists():
            for line in (folder / name).read_text(encoding="utf-8", errors="replace").splitlines():
                pairs = [item.rpartition("_") for item in line.split()]
                if pairs and all(word for word, _, _ in pairs):
                    yield [(_SPELLED_OUT.get(word, word), _MASC_TAGS.get(tag, tag)) for word, _, tag in pairs]
