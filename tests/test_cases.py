"""The meaning conventions and the grammar's own examples, in both directions."""

import csv
from pathlib import Path

import pytest

from distruct.generate import Goal
from distruct.logic import dumps, equivalent, loads
from distruct.pipeline import run_examples


def rows(name):
    with (Path(__file__).parent / "cases" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


CASES = [pytest.param(row, id=row["text"]) for name in ("meanings.tsv", "combinations.tsv") for row in rows(name)]


@pytest.mark.parametrize("case", CASES)
def test_the_sentence_parses_to_its_goal_and_bucket(parser, case):
    parse = parser.parse(case["text"])
    assert parse.status == "ok", parse.reason
    assert equivalent(parse.goal, loads(case["goal"])), dumps(parse.goal)
    assert parse.bucket == case["bucket"]


@pytest.mark.parametrize("case", CASES)
def test_the_goal_gives_a_sentence_that_parses_back(parser, generator, case):
    result = generator.generate(case["goal"])
    assert result.status == "exact", result.reason
    assert equivalent(parser.parse(result.text).goal, loads(case["goal"])), result.text


@pytest.mark.parametrize("case", CASES[::3])
def test_the_hints_of_a_sentence_can_be_met(parser, generator, case):
    parse = parser.parse(case["text"])
    result = generator.generate(Goal(dumps(parse.goal), hints=parse.hints))
    assert result.status == "exact", result.reason
    again = parser.parse(result.text).hints
    assert set(again.tense.values()) >= set(parse.hints.tense.values())
    assert again.names == parse.hints.names


def test_the_examples_of_the_built_in_grammar_pass(grammar):
    results = list(run_examples(grammar))
    assert len(results) > 100
    assert [(result.text, result.problem) for result in results if not result.passed] == []
