"""Evaluations as one HTML page that needs no other file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from string import Template

from ..logic import BUCKETS, dumps
from ..runtime import read_text
from .items import Item
from .scores import Evaluation
from .table import Row, tabulate


def html_report(evaluations: Sequence[Evaluation]) -> str:
    page = Template(read_text(Path(__file__).with_name("report.html")))
    return page.substitute(sections="\n".join(line for evaluation in evaluations for line in _section(evaluation)))


def _section(evaluation: Evaluation) -> Iterator[str]:
    table = tabulate(evaluation)
    yield _element("h2", evaluation.system)
    yield f'<table class="scores"><thead>{_rows([table.header], "th")}</thead>'
    yield f"<tbody>{_rows(table.scores, 'td')}</tbody><tbody>{_rows(table.counts, 'td')}</tbody></table>"
    yield from (_element("p", note) for note in table.notes)
    yield f"<p>{_element('code', table.signature)}</p>"
    for bucket in BUCKETS:
        if items := [item for item in evaluation.items if item.record.bucket == bucket]:
            yield _element("h3", bucket)
            yield '<table class="items">' + _rows([("Verdict", "Reference and goal", "Output and meaning")], "th")
            yield from map(_item, sorted(items, key=lambda item: item.verdict == "equivalent"))
            yield "</table>"


def _item(item: Item) -> str:
    cells = (
        (item.verdict, item.record.id),
        (item.record.text, item.record.goal),
        (item.text, item.reason if item.meaning is None else dumps(item.meaning)),
    )
    content = "".join(f"<td>{escape(text)}{_element('code', detail)}</td>" for text, detail in cells)
    return f'<tr class="{escape(item.verdict)}">{content}</tr>'


def _rows(rows: Iterable[Row], tag: str) -> str:
    return "\n".join(f"<tr>{''.join(_element(tag, cell) for cell in row)}</tr>" for row in rows)


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{escape(text)}</{tag}>"
