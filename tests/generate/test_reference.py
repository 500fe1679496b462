import itertools
import random

import pytest

from distruct.generate.reference import expand
from distruct.generate.world import World
from distruct.logic import conjoin, dumps, loads

TWO_DOGS = ["dog(x)", "dog(y)", "big(x)", "big(y)"]


def added(facts, goal, **options):
    expanded, extra = expand(loads(goal), World(map(loads, facts)), **options)
    assert expanded == conjoin([*extra, loads(goal)])
    return sorted(map(dumps, extra))


@pytest.mark.parametrize(
    ("facts", "goal", "expected"),
    [
        (["dog(x)", "brown(x)", "bark(x)", "cat(y)"], "dog(x) & bark(x)", []),
        (["dog(x)", "brown(x)", "bark(x)", "cat(y)"], "bark(x)", ["dog(x)"]),
        (["dog(x)", "cat(y)", "chase(x,y)"], "chase(x,y)", ["cat(y)", "dog(x)"]),
        ([*TWO_DOGS, "brown(x)", "bark(x)"], "dog(x) & bark(x)", ["brown(x)"]),
        ([*TWO_DOGS, "brown(x)", "old(x)", "bark(x)"], "dog(x) & old(x) & bark(x)", []),
        ([*TWO_DOGS, "brown(x) | black(x)"], "dog(x) & -bark(x)", []),
        ([*TWO_DOGS, "-old(x)", "old(y)"], "dog(x) & -bark(x)", ["-old(x)"]),
        ([*TWO_DOGS, "in(x,z)", "park(z)"], "dog(x) & -bark(x)", ["in(x,z)", "park(z)"]),
        ([*TWO_DOGS, "of(x,ken)", "of(y,ann)"], "dog(x) & -bark(x)", ["of(x,ken)"]),
        ([*TWO_DOGS, "exists z.(hat(z) & wear(x,z))"], "dog(x) & -bark(x)", ["exists y.(hat(y) & wear(x,y))"]),
        (
            [*TWO_DOGS, "in(x,z) & box(z) & red(z)", "in(y,u) & box(u)"],
            "dog(x) & -bark(x)",
            ["box(z)", "in(x,z)", "red(z)"],
        ),
        (["dog(x)", "old(x)", "poodle(y)", "all z.(poodle(z) -> dog(z))"], "dog(x) & -bark(x)", ["old(x)"]),
        (["dog(x)", "old(x)", "rex = x"], "dog(x) & -bark(x)", []),
        (TWO_DOGS, "bark(z) & bark(rex)", []),
    ],
)
def test_expansion(facts, goal, expected):
    assert added(facts, goal) == expected


def test_a_lexicon_and_hints_say_what_describes():
    facts = ["brown(x)", "dog(x)", "bark(x)", "dog(y)", "old(x)"]
    assert added(facts, "brown(x) & bark(x)", is_noun="dog".__eq__) == ["dog(x)"]
    assert added(facts, "dog(x) & bark(x) & old(x)", asserted=[loads("bark(x)"), loads("old(x)")]) == ["brown(x)"]


def test_no_fewer_facts_would_do():
    rng, qualities = random.Random(4), [f"quality{n}" for n in range(7)]
    for _ in range(30):
        others = [set(rng.sample(qualities, rng.randint(3, 6))) for _ in range(7)]
        facts = ["dog(x)", *(f"{quality}(x)" for quality in qualities)]
        facts += [f"{quality}(y{n})" for n, other in enumerate(others) for quality in ["dog", *sorted(other)]]
        chosen = {fact.partition("(")[0] for fact in added(facts, "dog(x) & -bark(x)")}
        assert not any(chosen <= other for other in others)
        fewer = itertools.combinations(qualities, len(chosen) - 1)
        assert all(any(set(subset) <= other for other in others) for subset in fewer)
