"""Parsing a corpus into the five buckets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from ..logic import BUCKETS, dumps, loads
from ..parse import Parser, words
from ..runtime import DistructError, Progress, Step, StrPath, atomic_directory, silent, version
from .dataset import Dataset, check_destination, check_replacement, write_dataset
from .options import BuildOptions
from .records import Counts, Manifest, Record, Rejection
from .sentences import Sentence
from .sources import Corpus, read_corpus

_SHORT = 20  # words


def build_dataset(
    corpora: StrPath | Sequence[StrPath],
    out: StrPath,
    options: BuildOptions | None = None,
    *,
    parser: Parser | None = None,
    force: bool = False,
    progress: Progress = silent,
) -> Dataset:
    """Write the dataset of `corpora`, as `read_corpus` names them, to `out`: all of it, or nothing.

    `force` replaces a dataset that is already there.
    """
    out, options = Path(out), options or BuildOptions()
    check_destination(out, force=force)
    corpus = read_corpus(corpora, lines=options.lines)
    with atomic_directory(out) as stage:
        parser = parser or Parser()
        sorter = _Sorter(parser, options)
        sorter.fill(corpus, progress)
        manifest = Manifest(version(), parser.grammar.hash, corpus.names, asdict(options), sorter.counts())
        dataset = Dataset(stage, manifest, tuple(record for bucket in BUCKETS for record in sorter.buckets[bucket]))
        check_replacement(out, dataset)
        write_dataset(dataset, sorter.rejections)
    return replace(dataset, directory=out)


class _Sorter:
    """The buckets while they fill."""

    def __init__(self, parser: Parser, options: BuildOptions) -> None:
        self.buckets: dict[str, list[Record]] = {bucket: [] for bucket in BUCKETS}
        self.rejections: list[Rejection] = []
        self._parser = parser
        self._options = options
        self._open = frozenset(BUCKETS)
        self._sources: dict[str, str] = {}
        self._read = 0

    def fill(self, corpus: Corpus, progress: Progress) -> None:
        for done, sentence in enumerate(self._in_order(corpus), 1):
            if len(self._open) == len(BUCKETS) or self._parser.may_fill(sentence.text, self._open):
                self._place(self._examine(sentence))
            progress(Step("Reading", done, corpus.size))
            if self._options.per_bucket:
                progress(Step("Filling buckets", self._kept(), self._options.per_bucket * len(BUCKETS)))
            if not self._open:
                break
        progress(Step("Reading", self._read, self._read))

    def counts(self) -> Counts:
        rejected = Counter(rejection.status for rejection in self.rejections)
        sizes = {bucket: len(records) for bucket, records in self.buckets.items()}
        return Counts(self._read, sizes, dict(rejected.most_common()), self._read - self._kept() - rejected.total())

    def _in_order(self, corpus: Corpus) -> Iterator[Sentence]:
        """When only some sentences are needed, long ones wait: they take most of the time and seldom give a record."""
        waiting = []
        for sentence in corpus.sentences:
            self._read += 1
            if self._options.per_bucket and words(sentence.text) > _SHORT:
                waiting.append(sentence)
            else:
                yield sentence
        yield from waiting

    def _kept(self) -> int:
        return sum(map(len, self.buckets.values()))

    def _place(self, outcome: Record | Rejection) -> None:
        if isinstance(outcome, Rejection):
            self.rejections.append(outcome)
        elif outcome.bucket in self._open:
            self.buckets[outcome.bucket].append(outcome)
            if len(self.buckets[outcome.bucket]) == self._options.per_bucket:
                self._open -= {outcome.bucket}

    def _examine(self, sentence: Sentence) -> Record | Rejection:
        reject = partial(Rejection, sentence.id, sentence.source, sentence.text)
        if sentence.flaw:
            return reject("not_a_sentence", sentence.flaw)
        if sentence.id in self._sources:
            return reject("duplicate", f"the same as {self._sources[sentence.id]}")
        self._sources[sentence.id] = sentence.source
        parse = self._parser.parse(sentence.text)
        if parse.status != "ok":
            return reject(parse.status, parse.reason or "")
        best = parse.readings[0]
        goal, confidence = dumps(best.goal), round(best.confidence, 4)
        if confidence < self._options.min_confidence:
            reason = f"its best reading has confidence {confidence}, below {self._options.min_confidence}"
            return reject("low_confidence", reason, goal, confidence)
        try:
            loads(goal)
        except DistructError as error:
            return reject("unsupported", f"its goal cannot be read back: {error.message}")
        derivation = str(best.derivation)
        return Record(
            sentence.id, sentence.text, goal, best.bucket, best.hints, sentence.source, confidence, derivation
        )
