import itertools
import random

import pytest

from distruct.logic import (
    EVENT,
    App,
    Const,
    Exists,
    Var,
    bucket,
    canonical,
    canonical_renaming,
    dumps,
    loads,
    restore_events,
    shorten,
    substitute,
    tidy,
)


def graph(edges):
    return loads(" & ".join(f"(near(x{a}) | near(x{b}))" for a, b in edges))


def test_disguises_have_one_form(formulas):
    for _ in range(500):
        term = formulas.make(4, opaque=True)
        form = canonical(term)
        assert canonical(formulas.disguise(term)) == form == canonical(form) == tidy(form), dumps(term)


def test_the_form_is_true_in_the_same_models(formulas):
    for _ in range(300):
        term = formulas.make(4)
        fixed, (form, renaming) = canonical(term, fixed=True), canonical_renaming(term)
        back = substitute(form, {renaming[old]: old for old in formulas.FREE if old in renaming})
        for model in (formulas.model() for _ in range(4)):
            assert formulas.holds(term, *model) == formulas.holds(fixed, *model) == formulas.holds(back, *model)


def test_graphs_on_five_vertices_have_as_many_forms_as_there_are_graphs():
    pairs = list(itertools.combinations(range(5), 2))
    graphs = [edges for size in range(1, 11) for edges in itertools.combinations(pairs, size)]
    assert len({canonical(graph(edges)) for edges in graphs}) == 34 - 1  # all but the one without edges


def test_regular_graphs_that_refinement_cannot_tell_apart(formulas):
    def rings(*sizes):
        starts = itertools.accumulate(sizes, initial=0)
        return [(s + n, s + (n + 1) % size) for s, size in zip(starts, sizes, strict=False) for n in range(size)]

    rng = random.Random(3)
    shapes = [rings(12), rings(6, 6), rings(3, 4, 5), rings(3, 3, 6), rings(3, 3, 3, 3), rings(*[4] * 5, *[5] * 4)]
    shapes += [[(2 * n, 2 * n + 1) for n in range(40)]]
    for _ in range(5):
        order = rng.sample(range(14), 14)
        shapes.append(rings(14) + list(zip(order[::2], order[1::2], strict=True)))
    assert len({canonical(graph(edges)) for edges in shapes}) == len(shapes)
    for term in map(graph, shapes):
        assert canonical(formulas.disguise(term)) == canonical(formulas.disguise(term))


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("dog(x) & exists y.(cat(y) & chase(x,y))", "exists y.(chase(x,y) & dog(x) & cat(y))", True),
        ("exists x.(dog(x) & exists y.chase(x,y))", "exists y.exists x.(chase(x,y) & dog(x))", True),
        ("(exists x.dog(x)) & exists y.dog(y)", "exists x y.(dog(x) & dog(y))", True),
        ("all x.exists y.chase(x,y)", "exists y.all x.chase(x,y)", False),
        ("-(rain | snow)", "-rain & -snow", False),
        ("rain -> snow", "snow -> rain", False),
        ("chase(x,x)", "chase(x,y)", False),
        ("dog(x)", "exists x.dog(x)", False),
        ("exists e.in(e,x)", "exists y.in(y,x)", False),
    ],
)
def test_what_counts_as_the_same(a, b, same):
    assert (canonical(loads(a)) == canonical(loads(b))) is same


def test_fixed_variables_stay_apart():
    assert dumps(canonical(loads("exists y.chase(y,x)"), fixed=True)) == "exists y.chase(y,x)"
    assert canonical(loads("dog(x)"), fixed=True) != canonical(loads("dog(y)"), fixed=True)


def test_tidy_names_in_order_and_keeps_origins():
    event, dog = Var("#9", EVENT, "verb"), Var("#4", origin="noun")
    term = tidy(Exists(event, App(Const("give", origin="verb"), (event, Var("#7"), dog, Var("#2"), Var("#1")))))
    assert dumps(term) == "exists e.give(e,x,y,z,x1)"
    assert (term.variable.origin, term.body.function.origin, term.body.arguments[2].origin) == ("verb", "verb", "noun")


@pytest.mark.parametrize(
    ("long", "short"),
    [
        ("exists e.walk(e,mary)", "walk(mary)"),
        ("exists e.rain(e)", "rain"),
        ("exists e x.(dog(x) & bark(e,x))", "exists x.(dog(x) & bark(x))"),
        ("exists e.say(e, mary, -exists e1.leave(e1,john))", "say(mary, -leave(john))"),
        ("exists e.(walk(e,mary) & slowly(e))", None),
        ("exists e.-walk(e,mary)", None),
        ("exists e.all x.chase(e,mary,x)", None),
        ("exists e e1.(after(e,e1) & walk(e1,mary))", None),
    ],
)
def test_shorten(long, short):
    assert dumps(shorten(loads(long))) == dumps(loads(short or long))


def test_events_are_restored_wherever_the_predicate_has_one():
    texts = ["walk(john) & in(john,x) & walk(john,x) & sing(john)", "exists e.(walk(e,mary) & in(e,x))"]
    first, second = restore_events(*map(loads, texts))
    assert dumps(first) == "(exists e.walk(e,john)) & in(john,x) & walk(john,x) & sing(john)"
    assert second == loads(texts[1])


def test_a_real_conditional_counts_under_all():
    donkey = loads("all x y.(own(x,y) -> feed(x,y))")
    assert (bucket(donkey), bucket(donkey, conditional=True)) == ("conjunctive", "implicative")
    assert bucket(loads("all x.(dog(x) <-> bark(x))")) == "implicative"
