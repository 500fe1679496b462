"""The files that evaluations are written to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..runtime import StrPath, json_document, json_line, refuse_foreign, write_text
from .report import html_report
from .scores import Evaluation

_SCORES_FORMAT = "distruct-scores"


@dataclass(frozen=True, slots=True)
class Format:
    """A way to write evaluations. `mark` stands near the start of every file in it."""

    dumps: Callable[[Sequence[Evaluation]], str]
    mark: str

    def check(self, path: StrPath) -> None:
        """Raise if `path` holds anything but an earlier file of this format."""
        refuse_foreign([Path(path)], witness=Path(path), mark=self.mark)

    def dump(self, evaluations: Sequence[Evaluation], path: StrPath) -> None:
        self.check(path)
        write_text(path, self.dumps(evaluations))


def _scores(evaluations: Sequence[Evaluation]) -> str:
    systems = [evaluation.to_json() for evaluation in evaluations]
    return json_document({"format": _SCORES_FORMAT, "format_version": 1, "systems": systems})


def _items(evaluations: Sequence[Evaluation]) -> str:
    return "".join(f"{json_line(record)}\n" for evaluation in evaluations for record in evaluation.item_records())


SCORES = Format(_scores, mark=f'"{_SCORES_FORMAT}"')
ITEMS = Format(_items, mark='"jaccard_distance": ')
REPORT = Format(html_report, mark='<meta name="generator" content="distruct">')
