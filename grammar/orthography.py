"""Between written text and tokens. The English of it, such as contractions and a/an, comes from the grammar."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

_PLAIN = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2010": "-", "\u2011": "-"})
# A full stop inside the text may belong to its word.
_TOKEN = re.compile(r"(?:\w\.){2,}|\w+(?:(?:[-'&./]|(?<=\d)[,:](?=\d))\w+)*%?(?:\.(?=.*\w))?|--+|\S")
_CLOSING = re.compile(r"[,;:.!?)]|'.*")


@dataclass(frozen=True, slots=True)
class Alternation:
    """`word` is written `variant` beside a word that matches `context`. Either is read beside one like `unsure`."""

    word: str
    variant: str
    side: int  # 1 for the word after it, -1 for the word before
    context: re.Pattern[str]
    unsure: re.Pattern[str]

    def places(self, tokens: Sequence[str]) -> Iterator[tuple[int, str, str]]:
        """Each position of the word, the form that belongs there, and the neighbour that decides it."""
        for index, token in enumerate(tokens):
            if token.lower() in (self.word, self.variant) and 0 <= index + self.side < len(tokens):
                neighbour = tokens[index + self.side]
                yield index, self.variant if self.context.search(neighbour) else self.word, neighbour


@dataclass(frozen=True)
class Orthography:
    contractions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # one that starts with - is an ending
    joined: Mapping[tuple[str, ...], str] = field(default_factory=dict)  # the contractions that are also written
    alternations: tuple[Alternation, ...] = ()
    capitalised: frozenset[str] = frozenset()
    abbreviations: frozenset[str] = frozenset()

    @cached_property
    def _endings(self) -> list[tuple[str, tuple[str, ...]]]:
        return [(text[1:], words) for text, words in self.contractions.items() if text.startswith("-")]

    def tokens(self, text: str) -> list[str]:
        """Split `text` into words and punctuation, with contractions spelled out."""
        text = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
        tokens = [
            part for token in _TOKEN.findall(" ".join(text.translate(_PLAIN).split())) for part in self._split(token)
        ]
        for rule in self.alternations:
            for index, expected, neighbour in rule.places(tokens):
                # A form that is wrong here becomes the variant, which no tree has.
                right = tokens[index].lower() == expected or rule.unsure.search(neighbour)
                tokens[index] = _like(tokens[index], rule.word if right else rule.variant)
        return tokens

    def _split(self, token: str) -> tuple[str, ...]:
        if len(token) > len("A.") and token.find(".") == len(token) - 1 and token.lower() not in self.abbreviations:
            return (*self._split(token[:-1]), ".")
        if words := self.contractions.get(token.lower()):
            return (_like(token, words[0]), *words[1:])
        for ending, words in self._endings:
            if token.lower().endswith(ending) and len(token) > len(ending):
                return (token[: -len(ending)], *words)
        return (token,)

    def sentence(self, tokens: Sequence[str]) -> str:
        """Write `tokens` as a sentence."""
        words: list[str] = []
        for token in tokens:
            if words and (joined := self.joined.get((words[-1], token))):
                words[-1] = joined
            else:
                words.append(token[:1].upper() + token[1:] if token in self.capitalised else token)
        for rule in self.alternations:
            for index, expected, _ in rule.places(words):
                words[index] = _like(words[index], expected)
        text = "".join(word if _CLOSING.fullmatch(word) else " " + word for word in words).strip()
        return text[:1].upper() + text[1:].replace("..", ".")


def _like(model: str, word: str) -> str:
    return word.capitalize() if model[0].isupper() else word


def words(text: str) -> int:
    """The length of a sentence, as the reward and the limits count it."""
    return len(text.split())
