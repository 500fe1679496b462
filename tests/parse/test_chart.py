"""The chart against brute-force enumeration, and both against what is known of each language."""

import math
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from distruct.annotate.compiler import compile_sources
from distruct.annotate.sources import Source
from distruct.grammar import Derivation, Kind
from distruct.grammar.occurrence import resolve
from distruct.parse.chart import Chart, Seed
from distruct.parse.forest import derivations
from distruct.parse.traversal import traversal
from distruct.runtime import OutOfTime

# The feature keeps a tree from adjoining at another's root, so each must adjoin on the spine.
SPINE = """
type S = t
feature root = + | - on S
start S
tree alphaEmpty (S "") [root = -]
annotate alphaEmpty { S = true }
constrain beta* [root = +, S_1.b:root = -, S_f:root = -]
annotate beta* { S_r = A & S_1 }
"""
COUNTING = SPINE + 'tree betaCount (S_r A@ (S_1 "b" S_f* "c") "d")\nword "a" -> betaCount'
COPY = SPINE + 'tree betaCopy (S_r A@ (S_1 S_f* B@))\nword "a" + "a" -> betaCopy\nword "b" + "b" -> betaCopy'
CATALAN = """
type S = t
start S
tree alphaX S@
tree %s
word "x" -> alphaX
word "o" -> join
annotate alphaX { }
annotate join { S_r = S_1 & S_2 }
"""
# NP is a site off the anchor's path, and "of" changes the number that reaches the verb.
AGREEMENT = """
type S = t  type NP = t  type N = t  type VP = t
feature num = sg | pl on N, NP, V, VP
start S
tree alphaN N@
tree alphaS (S (NP N!) (VP V@)) [NP:num = VP:num]
tree betaOf (NP_r Q@ NP*) [num = sg, NP:num = pl] cost 1
tree betaAnd (NP_r NP* C@ (NP_2 N!)) [num = pl] cost 0.25
forms "dog" { "dog" [num = sg] "dogs" [num = pl] }
forms "run" { "runs" [num = sg] "run" [num = pl] }
word "dog" -> alphaN
word "run" -> alphaS
word "one" -> betaOf
word "and" -> betaAnd
annotate alphaN { }
annotate alphaS { S = NP & VP }
annotate betaOf { NP_r = Q & NP }
annotate betaAnd { NP_r = NP & NP_2 }
"""


@cache
def compiled(text):
    return compile_sources([Source(Path("toy.tag"), text)])


def shape(derivation):
    """The same for derivations that differ only in the order in which different nodes were filled."""
    attachments = sorted(derivation.attachments, key=lambda attachment: attachment.label)
    return str(derivation.anchored), tuple((a.label, shape(a.derivation)) for a in attachments)


def enumerated(grammar, most):
    """The derivations of each sentence of at most `most` words, found from the top down."""

    def trees(sort, words, *, auxiliary):
        for anchored in grammar.lexicon.function_trees:
            tree = anchored.tree
            left = words - len(anchored.words) - len(tree.fixed_words)
            if left >= 0 and tree.meaning.sort == sort and bool(tree.meaning.foot) == auxiliary:
                holes = [(label, hole.kind, hole.sort) for label, hole in tree.holes.items() if hole.kind != Kind.FOOT]
                root = [] if auxiliary else [(tree.root.label, Kind.INNER, sort)]
                yield from fill(Derivation(anchored), holes + root, left)

    def fill(derivation, holes, words):
        if not holes:
            yield derivation, words
            return
        (label, kind, sort), *rest = holes
        if kind is Kind.INNER:
            yield from fill(derivation, rest, words)
        for child, left in trees(sort, words, auxiliary=kind is Kind.INNER):
            yield from fill(derivation.attach(label, child), holes if kind is Kind.INNER else rest, left)

    language = {}
    for derivation, _ in trees(grammar.start_sort, most, auxiliary=False):
        if resolve(derivation, grammar.start_features):
            sentence = tuple(leaf.label for leaf in derivation.derived().leaves())
            language.setdefault(sentence, []).append(shape(derivation))
    return language


def parsed(grammar, tokens, *, margin=math.inf, deadline=math.inf):
    seeds = [
        Seed(anchored, start, start + bool(anchored.words), anchored.cost)
        for anchored in grammar.lexicon.function_trees
        for start in range(len(tokens) + 1)
        if not anchored.words or tokens[start : start + 1] == (anchored.words[0].form,)
    ]
    chart = Chart(grammar, tokens, cache(traversal))
    chart.fill(seeds, margin=margin, ceiling=math.inf, deadline=deadline)
    found = derivations(chart.sentence, chart.sentence.cost + margin) if chart.sentence.edges else []
    return [(cost, derivation) for cost, _, derivation in found]


def agreed_language(text, longest, tried):
    """The count of derivations of each sentence, once the chart has found just those, and none for others."""
    grammar = compiled(text)
    language = enumerated(grammar, longest)
    words = sorted({word for sentence in language for word in sentence})
    short = {tokens for length in range(tried + 1) for tokens in product(words, repeat=length)}
    swapped = {(*s[:i], s[i + 1], s[i], *s[i + 2 :]) for s in language for i in range(len(s) - 1)}
    for tokens in sorted({*language, *short, *swapped}):
        found = [shape(derivation) for _, derivation in parsed(grammar, tokens)]
        assert sorted(found) == sorted(language.get(tokens, [])), tokens
    return {" ".join(sentence): len(shapes) for sentence, shapes in language.items()}


def test_four_counts_agree():
    expected = {" ".join("a" * n + "b" * n + "c" * n + "d" * n): 1 for n in range(5)}
    assert agreed_language(COUNTING, 16, 4) == expected


def test_the_copy_language():
    expected = {" ".join(half * 2): 1 for n in range(5) for half in product("ab", repeat=n)}
    assert agreed_language(COPY, 8, 7) == expected


@pytest.mark.parametrize("join", ["S_1! O@ S_2!", "S_1* O@ S_2!", "S_1! O@ S_2*"])
def test_bracketings_are_counted_by_the_catalan_numbers(join):
    expected = {" o ".join("x" * (n + 1)): math.comb(2 * n, n) // (n + 1) for n in range(7)}
    assert agreed_language(CATALAN % f"join (S_r {join})", 13, 6) == expected


def test_agreement_through_a_site_off_the_anchors_path():
    language = agreed_language(AGREEMENT, 7, 3)
    good = ["dog runs", "dogs run", "one dogs runs", "dog and dog run", "one dog and dog runs", "one dogs and dog run"]
    bad = ["dog run", "dogs runs", "one dog runs", "one dogs run", "dog and dog runs", "one one dogs runs"]
    assert [language.get(sentence, 0) for sentence in good + bad] == [1] * 6 + [0] * 6


def test_derivations_come_cheapest_first_and_within_the_margin():
    grammar = compiled(CATALAN % "join (S_r S_1* O@ S_2!) cost 1")
    tokens = tuple("xoxoxoxox")
    costs = [cost for cost, _ in parsed(grammar, tokens)]
    assert costs == pytest.approx(sorted(costs))
    near = [cost for cost, _ in parsed(grammar, tokens, margin=0.15)]
    assert near == pytest.approx([cost for cost in costs if cost <= costs[0] + 0.15])
    assert 1 < len(near) < len(costs) == 14


def test_a_deadline_that_has_passed_stops_the_search():
    with pytest.raises(OutOfTime):
        parsed(compiled(COUNTING), tuple("abcd"), deadline=0)
