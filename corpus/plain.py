"""Sentences from plain text: running text, hard-wrapped or not, and lists of sentences."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sentencex

from .sentences import Sentence, clean

_ENDED = re.compile(r"""[.!?…]["'”’)\]]*$""")
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|Prof)\. ?$")
_BULLET = re.compile(r"(?:[-*•]|\d{1,3}[.)]) ")
_HEADING = re.compile(r"#+ ")
_RULE = re.compile(r"[-=*_~# ]*")
# In a list few lines stop short of a sentence's end; in wrapped text most do.
_OPEN_SHARE = 0.3
_NARROWEST = 40
# A line this much shorter than its paragraph's longest was not broken to fit.
_SHORT_SHARE = 0.6


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    text: str

    @property
    def ended(self) -> bool:
        end = self.text[-20:]
        return bool(_ENDED.search(end)) and not _TITLE.search(end)


def split_lines(text: str, name: str) -> list[Sentence]:
    """Each line of the file called `name` as one sentence."""
    return [Sentence(line.text, f"{name}:{line.number}") for line in _lines(text) if line.text]


def split_text(text: str, name: str) -> list[Sentence]:
    """The sentences of the file called `name`, each with the line on which it starts."""
    found = [piece for block in _blocks(_lines(text)) for run in _runs(block) for piece in _segment(run)]
    body = [piece for piece in found if not _HEADING.match(piece.text)]
    punctuated = 2 * sum(piece.ended for piece in body) >= len(body)
    return [Sentence(piece.text, f"{name}:{piece.number}", _flaw(piece, punctuated=punctuated)) for piece in found]


def _lines(text: str) -> list[_Line]:
    return [_Line(number, clean(line)) for number, line in enumerate(text.split("\n"), 1)]


def _flaw(piece: _Line, *, punctuated: bool) -> str:
    if _HEADING.match(piece.text):
        return "a heading"
    if punctuated and not piece.ended:
        return "a heading or a fragment: it lacks the final punctuation that the file's other sentences have"
    return ""


def _blocks(lines: Sequence[_Line]) -> Iterator[list[_Line]]:
    """What blank lines, rules, marked headings and bullets set apart. Bullets are dropped."""
    block: list[_Line] = []
    in_list = False
    for line in lines:
        blank, heading = _RULE.fullmatch(line.text), _HEADING.match(line.text)
        # Elsewhere a dash or a number may have come to the margin by wrapping.
        may_be_item = in_list or not block or block[-1].ended or block[-1].text.endswith(":")
        bullet = _BULLET.match(line.text) if may_be_item else None
        if blank or heading or bullet:
            if block:
                yield block
            block, in_list = [], bool(bullet)
        if heading and not blank:
            yield [line]
        elif not blank:
            block.append(_Line(line.number, line.text[bullet.end() :]) if bullet else line)
    if block:
        yield block


def _runs(block: Sequence[_Line]) -> Iterator[Sequence[_Line]]:
    """The stretches of a block within which a line end is only a space."""
    if not _is_wrapped(block):
        yield from ([line] for line in block)
        return
    short = _SHORT_SHARE * max(len(line.text) for line in block)
    start = 0
    for index, (line, following) in enumerate(itertools.pairwise(block)):
        opens = index == start or block[index - 1].ended
        had_room = len(line.text) + len(following.text.partition(" ")[0]) < short
        if had_room and following.text[0].isupper() and (line.ended or (opens and line.text[-1].isalnum())):
            yield block[start : index + 1]
            start = index + 1
    yield block[start:]


def _is_wrapped(block: Sequence[_Line]) -> bool:
    open_ends = [(line, following) for line, following in itertools.pairwise(block) if not line.ended]
    if not block[0].text[0].islower() and any(following.text[0].islower() for _, following in open_ends):
        return True
    may_be_full = any(len(line.text) >= _NARROWEST or following.text[0].islower() for line, following in open_ends)
    return may_be_full and any(line.ended for line in block) and len(open_ends) > _OPEN_SHARE * (len(block) - 1)


def _segment(run: Sequence[_Line]) -> Iterator[_Line]:
    if _HEADING.match(run[0].text):
        yield from run
        return
    text = " ".join(line.text for line in run)
    numbers = [line.number for line in run for _ in range(len(line.text) + 1)]
    for start, end in itertools.pairwise([0, *_boundaries(text), len(text)]):
        if sentence := text[start:end].strip():
            yield _Line(numbers[text.index(sentence[0], start)], sentence)


def _boundaries(text: str) -> Iterator[int]:
    """sentencex's, mended: it leaves an unmatched opening quote behind, and cuts after "Ms." and in "Sino-U.S."."""
    for found in sentencex.get_sentence_boundaries("en", text)[:-1]:
        index = found["end_index"] - text.endswith((' "', " '"), 0, found["end_index"])
        before = text[max(0, index - 20) : index]
        if " " in text[index - 1 : index + 1] and not _TITLE.search(before):
            yield index
