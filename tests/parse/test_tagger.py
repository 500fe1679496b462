from math import exp

import pytest

from distruct.grammar import usage
from distruct.parse.tagger import MAX_COST, MODEL, tag_costs


@pytest.mark.parametrize(
    ("sentence", "tags"),
    [
        ("John dances if Mary sings .", "NNP VBZ IN NNP VBZ ."),
        ("Dogs bark .", "NNS VBP ."),
        ("The old man lies .", "DT JJ NN VBZ ."),
        ("Ken swims .", "NNP VBZ ."),
        ("Bob is dead or alive .", "NNP VBZ JJ CC JJ ."),
        ("Water is wet .", "NN VBZ JJ ."),
        ("Priya paints .", "NNP VBZ ."),
        ("Ken 's dog did not chase the cat .", "NNP POS NN VBD RB VB DT NN ."),
        ("The well-known singer was blorked by a fan .", "DT JJ NN VBD VBN IN DT NN ."),
    ],
)
def test_the_cheapest_tags(sentence, tags):
    assert [min(costs, key=costs.get) for costs in tag_costs(sentence.split())] == tags.split()


@pytest.mark.parametrize("tokens", [[], [""], ["猫", "\n", "3.5%"], ["buffalo"] * 300])
def test_any_tokens_get_a_distribution_each(tokens):
    rows = tag_costs(tokens)
    assert [sum(exp(-cost) for cost in row.values()) for row in rows] == pytest.approx([1] * len(tokens), abs=1e-3)
    assert all(0 <= cost < MAX_COST for row in rows for cost in row.values())


def test_an_ambiguous_word_keeps_both_tags():
    costs = tag_costs(["Water", "boils", "."])[1]
    assert max(costs["VBZ"], costs["NNS"]) < 3


def test_the_models_are_small():
    assert MODEL.stat().st_size + usage.MODEL.stat().st_size < 4_000_000
