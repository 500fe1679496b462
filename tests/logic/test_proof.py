import itertools
import os
import subprocess
import sys

import pytest

from distruct.logic import (
    Not,
    Verdict,
    compare,
    conjoin,
    consistent,
    entails,
    equivalent,
    loads,
    push_negation,
    substitute,
)

ENDLESS = "(all x.exists y.less(x,y)) & (all x.-less(x,x)) & all x y z.((less(x,y) & less(y,z)) -> less(x,z))"


@pytest.mark.parametrize(
    ("output", "goal", "verdict"),
    [
        ("dog(x) & cat(y) & (chase(x,y) -> tired(x))", "dog(y) & cat(x) & (tired(y) | -chase(y,x))", "equivalent"),
        ("dog(x) & cat(y) & chase(x,y)", "dog(x) & cat(y) & chase(y,x)", "different"),
        ("dog(x) & bark(x)", "exists x.(dog(x) & bark(x))", "stronger"),
        ("dog(x) & bark(x)", "dog(x) & dog(y) & bark(x) & bark(y)", "weaker"),
        ("dog(x) & bark(x)", "dog(y) & -bark(y)", "contradictory"),
        ("dog(x) & happy(x) & -sad(x)", "dog(x) & sad(x) & -happy(x)", "contradictory"),
        ("dog(x) & -exists y.(cat(y) & chase(x,y))", "dog(x) & cat(y) & chase(x,y)", "contradictory"),
        ("dog(x) & bark(x)", "cat(x) & -bark(x)", "different"),
        ("dog(x) & big(x) & bark(x)", "cat(x) & big(x) & -bark(x)", "different"),
        ("rain & -rain", "snow", "contradictory"),
        ("all x.exists y.love(x,y)", "exists y.all x.love(x,y)", "weaker"),
        ("-exists x.(dog(x) & bark(x))", "all x.(dog(x) -> -bark(x))", "equivalent"),
        ("bark(rex)", "-bark(fido)", "different"),
        ("rex = fido", "bark(rex) & -bark(fido)", "contradictory"),
        ("rain", "rex != fido", "different"),
        ("exists e.(walk(e,mary) & slowly(e))", "walk(mary)", "stronger"),
        ("exists e.walk(e,mary)", "exists x.walk(x,mary)", "different"),
        ("may(exists e.walk(e,mary)) & --rain", "rain & may(walk(mary))", "equivalent"),
        ("exists e.(say(e, mary, leave(john)) & loudly(e))", "say(mary, leave(john))", "stronger"),
        ("may(-good(ken))", "-may(good(ken))", "different"),
        ("may(good(ken))", "good(ken)", "different"),
        ("may(-(rich(ken) | old(ken)))", "may(-old(ken) & -rich(ken))", "equivalent"),
        ("dog(x) & cat(y) & may(-(run(x) & run(y)))", "dog(y) & cat(x) & may(-run(x) | -run(y))", "equivalent"),
        ("dog(x) & cat(y) & may(chase(x,y))", "dog(x) & cat(y) & may(chase(y,x))", "different"),
        (r"most(\x.dog(x), \x.bark(x))", r"most(\x.bark(x), \x.dog(x))", "different"),
        ("all x.can(fly(x))", "can(fly(tweety))", "stronger"),
        ("clark = kent & think(lois, fly(clark))", "clark = kent & think(lois, fly(kent))", "different"),
        ("father(ann) = bob & old(father(ann))", "old(bob)", "stronger"),
        (ENDLESS, "rain", "unknown"),
    ],
)
def test_verdicts(output, goal, verdict):
    converse = {"stronger": "weaker", "weaker": "stronger"}.get(verdict, verdict)
    assert compare(loads(output), loads(goal)) is Verdict(verdict)
    assert compare(loads(goal), loads(output)) is Verdict(converse)


def test_names_can_be_taken_as_they_are():
    a, b = loads("dog(x)"), loads("dog(y)")
    assert (entails(a, b), entails(a, b, pair=False), equivalent(a, b, pair=False)) == (True, False, False)


def test_consistency():
    assert [consistent(loads(text)) for text in ("rain", "rain & -rain", ENDLESS)] == [True, False, None]


def test_no_small_model_refutes_a_proof(formulas):
    proved = 0
    for _ in range(120):
        a, b = conjoin([formulas.make(2), formulas.make(2)]), formulas.make(2)
        if entails(a, b, pair=False):
            proved += 1
            models = (formulas.model() for _ in range(60))
            assert not any(formulas.holds(a, *model) and not formulas.holds(b, *model) for model in models)
    assert proved > 10


def test_the_search_for_a_pairing_agrees_with_trying_every_one(formulas):
    for _ in range(40):
        a, b = conjoin([formulas.make(1, quantifiers=False) for _ in range(4)]), formulas.make(1, quantifiers=False)
        pairings = (dict(zip(formulas.FREE, order, strict=True)) for order in itertools.permutations(formulas.FREE))
        assert entails(a, b) == any(entails(a, substitute(b, pairing), pair=False) for pairing in pairings)


def test_a_disguised_normal_form_is_equivalent(formulas):
    for _ in range(60):
        term = formulas.make(3, opaque=True)
        assert equivalent(term, formulas.disguise(Not(push_negation(Not(term))))), str(term)


def test_many_alike_entities_do_not_exhaust_the_search():
    dogs = [f"dog(x{number})" for number in range(20)]
    assert compare(loads(" & ".join(dogs)), loads(" & ".join(dogs[1:]))) is Verdict.STRONGER


def test_the_fast_path_loads_no_solver_and_no_form_depends_on_the_hash_seed():
    script = """
import sys
from distruct.logic import *
term = loads("dog(x) & dog(y) & cat(z) & (chase(x,z) | chase(y,z)) & all u w.(near(u,w) -> exists v.near(v,x))")
assert equivalent(term, canonical(term)) and not {"z3", "oxidd", "nltk"} & set(sys.modules)
print(canonical(term))
"""
    runs = [{**os.environ, "PYTHONHASHSEED": seed} for seed in "12"]
    assert len({subprocess.check_output([sys.executable, "-c", script], env=env) for env in runs}) == 1
