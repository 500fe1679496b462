"""From the names that users give to the sentences behind them."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..runtime import STDIN, DistructError, Location, StrPath, file_name, paths, read_text
from .nltk_corpora import PREFIX, read_nltk
from .plain import split_lines, split_text
from .sentences import Sentence

SAMPLE = Path(__file__).parent / "sample"

_Split = Callable[[str, str], list[Sentence]]

_TEXT_SUFFIXES = (".txt", ".text", ".md")
# Read as plain text, their markup would end up in the goals.
_STRUCTURED_SUFFIXES = (".conllu", ".csv", ".htm", ".html", ".json", ".jsonl", ".mrg", ".rtf", ".tsv", ".xml")


@dataclass(frozen=True, slots=True)
class Corpus:
    """Sentences to be read once. `size` is how many there are, where that is known without reading them all."""

    names: tuple[str, ...]
    sentences: Iterator[Sentence]
    size: int | None


def read_corpus(corpora: StrPath | Sequence[StrPath] = (), *, lines: bool = False) -> Corpus:
    """Open files, directories, `-` and `nltk:NAME`; the bundled sample if there are none.

    `lines` takes each line of a file as one sentence; otherwise paragraphs, headings and sentences are found.
    Whatever is missing or is not text is an error now, before any time is spent on parsing.
    """
    names = tuple(map(str, paths(corpora)))
    split = split_lines if lines else split_text
    parts = [_read(name, split) for name in names] or [_read_directory(SAMPLE, Path(SAMPLE.name), split_lines)]
    sizes = [len(part) for part in parts if isinstance(part, list)]
    return Corpus(names, itertools.chain(*parts), sum(sizes) if len(sizes) == len(parts) else None)


def _read(name: str, split: _Split) -> list[Sentence] | Iterator[Sentence]:
    if name.startswith(PREFIX):
        return read_nltk(name.removeprefix(PREFIX))
    path, place = Path(name), Location(file_name(name))
    if name != STDIN and path.is_dir():
        sentences = _read_directory(path, path, split)
    elif path.suffix.lower() in _STRUCTURED_SUFFIXES:
        message = f"a corpus is plain text, and this is a {path.suffix} file"
        raise DistructError(message, code="corpus", location=place, fix="save its sentences in a .txt file")
    else:
        sentences = split(read_text(name), place.file)
    if not sentences:
        fix = f"a directory's {', '.join(_TEXT_SUFFIXES)} files are read" if path.is_dir() else ""
        raise DistructError("there is no text in it", code="corpus", location=place, fix=fix)
    return sentences


def _read_directory(directory: Path, shown_as: Path, split: _Split) -> list[Sentence]:
    files = sorted(
        path.relative_to(directory)
        for path in directory.rglob("*")
        if path.suffix.lower() in _TEXT_SUFFIXES and path.stem.upper() != "README" and path.is_file()
    )
    return [
        sentence
        for file in files
        if not any(part.startswith(".") for part in file.parts)
        for sentence in split(read_text(directory / file), (shown_as / file).as_posix())
    ]
