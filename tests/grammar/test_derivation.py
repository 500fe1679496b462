from pathlib import Path

import pytest

from distruct.annotate.compiler import compile_sources
from distruct.annotate.sources import Source
from distruct.grammar import Derivation, interpret
from distruct.logic import dumps

TOY = r"""
type S = t  type NP = e  type VP = e -> t
feature num = sg | pl on NP, V, VP
start S
tree alphaName NP@ [num = sg]
tree alphaVerb (S NP! (VP V@)) [NP:num = VP:num]
tree betaBefore (VP_r Ad@ VP*)
tree betaAround (VP_r Ad@ VP* "at all")
forms "run" { "runs" [num = sg] "run" [num = pl] }
word "ann" -> alphaName
word "run" -> alphaVerb
word "often" -> betaBefore
word "never" -> betaAround
annotate alphaName { }
annotate alphaVerb { S = VP(NP) }
annotate betaBefore { VP_r = \x. Ad(VP(x)) }
annotate betaAround { VP_r = -VP }
"""


@pytest.fixture(scope="module")
def toy():
    return compile_sources([Source(Path("toy.tag"), TOY)])


@pytest.fixture(scope="module")
def derive(toy):
    """A verb's tree with trees attached at NP and VP, each named by its word."""
    trees = {anchored.words[0].form: Derivation(anchored) for anchored in toy.lexicon.function_trees}

    def derive(verb, *words):
        derivation = trees[verb]
        for word in words:
            derivation = derivation.attach("NP" if word == "ann" else "VP", trees[word])
        return derivation

    return derive


def test_an_auxiliary_tree_wraps_the_node_at_which_it_adjoins(derive):
    derived = derive("runs", "ann", "never").derived()
    assert str(derived) == "(S (NP ann) (VP (Ad never) (VP (V runs)) at all))"
    assert [(leaf.label, leaf.address) for leaf in derived.leaves()] == [
        ("ann", (0,)),
        ("never", (1,)),
        ("runs", ()),
        ("at", (1,)),
        ("all", (1,)),
    ]


@pytest.mark.parametrize(
    ("adverbs", "text", "goal"),
    [
        (("often", "never"), "ann never often runs at all", "-often(run(ann))"),
        (("never", "often"), "ann often never runs at all", "often(-run(ann))"),
    ],
)
def test_a_later_adjunction_is_outside_an_earlier_one_in_words_and_in_meaning(toy, derive, adverbs, text, goal):
    derivation = derive("runs", "ann", *adverbs)
    assert " ".join(leaf.label for leaf in derivation.derived().leaves()) == text
    assert dumps(interpret(toy, derivation).goal) == goal


def test_features_clash_across_an_adjunction(toy, derive):
    assert interpret(toy, derive("run", "ann", "often")) is None


def test_an_open_slot_has_no_words_and_an_unknown_meaning(toy, derive):
    derivation = derive("runs", "never")
    assert str(derivation.derived()) == "(S (NP) (VP (Ad never) (VP (V runs)) at all))"
    assert dumps(interpret(toy, derivation, partial=True).goal) == "-run(x)"


def test_a_derivation_is_printed_on_one_line_and_as_an_outline(derive):
    derivation = derive("runs", "ann", "often")
    assert str(derivation) == "(alphaVerb[runs] NP:alphaName[ann] VP:betaBefore[often])"
    assert derivation.outline().split("\n") == [
        "alphaVerb[runs]",
        "  at NP substitutes alphaName[ann]",
        "  at VP adjoins betaBefore[often]",
    ]
