import doctest
import json
import re
from pathlib import Path

import pytest

from distruct.logic import canonical, loads

ROOT = Path(__file__).parent.parent
MEANINGS = (ROOT / "docs/meanings.md").read_text(encoding="utf-8")


def rows_with(column):
    """The rows of the tables in docs/meanings.md that have `column`, each by its table's headings."""
    rows = []
    for table in re.findall(r"(?:^\|.*\n)+", MEANINGS, re.MULTILINE):
        header, _, *body = map(cells, table.splitlines())
        if column in header:
            rows.extend(dict(zip(header, row, strict=True)) for row in body)
    assert rows, f"no table has the column {column}"
    return [pytest.param(row, id=row["Sentence"]) for row in rows]


def cells(line):
    return [cell.strip().strip("`").replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, verbose=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("row", rows_with("Goal"))
def test_a_sentence_has_the_goal_shown(row, parser):
    parse = parser.parse(row["Sentence"])
    assert parse.status == "ok", parse.reason
    assert canonical(loads(str(parse.goal))) == canonical(loads(row["Goal"])), str(parse.goal)
    assert parse.bucket == row.get("Bucket", parse.bucket)


@pytest.mark.parametrize("row", rows_with("Why it is unsupported"))
def test_a_sentence_is_unsupported_as_shown(row, parser):
    assert parser.parse(row["Sentence"]).status == "unsupported"


def test_a_sentence_has_the_hints_shown(parser):
    example = re.search(r'"([^"]+)" has the goal `([^`]+)` and these hints:\s+```json([^`]+)```', MEANINGS)
    sentence, goal, hints = example.groups()
    record = parser.parse(" ".join(sentence.split())).to_json()
    assert (record["goal"], record["hints"]) == (goal, json.loads(hints))
