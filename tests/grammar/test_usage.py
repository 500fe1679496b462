from math import exp

import pytest

from distruct.grammar.morphology import CLASSES
from distruct.grammar.usage import FRAMES, SITES, attachment_cost, class_cost, frame_cost, lemma_cost


@pytest.mark.parametrize(
    ("cost", "outcomes", "word", "cheapest"),
    [
        (class_cost, CLASSES, "dog", "NN"),
        (class_cost, CLASSES, "white", "JJ"),
        (class_cost, CLASSES, "cry", "VB"),
        (class_cost, CLASSES, "slowly", "RB"),
        (class_cost, CLASSES, "acquiesce", "VB"),
        (class_cost, CLASSES, "blork", "NN"),
        (class_cost, CLASSES, "blorkous", "JJ"),
        (class_cost, CLASSES, "blorkize", "VB"),
        (class_cost, CLASSES, "blorkly", "RB"),
        (frame_cost, FRAMES, "arrive", "intransitive"),
        (frame_cost, FRAMES, "chase", "transitive"),
        (frame_cost, FRAMES, "blork", "transitive"),
        (frame_cost, FRAMES, "give", "ditransitive"),
        (frame_cost, FRAMES, "say", "clausal"),
        (frame_cost, FRAMES, "want", "infinitive"),
        (frame_cost, FRAMES, "become", "adjectival"),
        (attachment_cost, SITES, "of", "noun"),
        (attachment_cost, SITES, "into", "verb"),
        (attachment_cost, SITES, "athwart", "noun"),
    ],
)
def test_costs_are_a_distribution_with_the_usual_outcome_cheapest(cost, outcomes, word, cheapest):
    costs = {outcome: cost(word, outcome) for outcome in outcomes}
    assert min(costs, key=costs.get) == cheapest
    assert sum(exp(-value) for value in costs.values()) == pytest.approx(1)


@pytest.mark.parametrize(("noun", "other", "tag"), [("dog", "bark", "VB"), ("cat", "white", "JJ")])
def test_the_noun_of_two_predicates_is_found(noun, other, tag):
    assert class_cost(noun, "NN") + class_cost(other, tag) < class_cost(other, "NN") + class_cost(noun, tag)


@pytest.mark.parametrize(
    ("word", "tag", "usual", "rare"), [("leaves", "NNS", "leaf", "leave"), ("better", "JJR", "good", "well")]
)
def test_rival_lemmas_share_the_probability(word, tag, usual, rare):
    assert lemma_cost(word, usual, tag) < lemma_cost(word, rare, tag)
    assert exp(-lemma_cost(word, usual, tag)) + exp(-lemma_cost(word, rare, tag)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("word", "lemma", "tag", "cost"),
    [
        ("found", "find", "VBD", 0),
        ("found", "found", "VBD", 10),
        ("found", "found", "VB", 0),
        ("blorks", "blork", "VBZ", 0),
    ],
)
def test_lemma_cost_without_rivals(word, lemma, tag, cost):
    assert lemma_cost(word, lemma, tag) == pytest.approx(cost)
