import itertools
import random

import pytest
from nltk.sem import Assignment, Expression, Model, Valuation

from distruct.generate.bindings import EmbeddedBindings
from distruct.generate.world import World
from distruct.logic import dumps, free_variables, loads, substitute

NAMES = ["ann", "bob", "cy", "di"]


def engine(*facts):
    return EmbeddedBindings(World(map(loads, facts)))


def atom(rng, arguments):
    name, arity = rng.choice([("dog", 1), ("big", 1), ("chase", 2), ("give", 3)])
    return f"{name}({','.join(rng.choices(arguments, k=arity))})"


def query(rng, depth, scope):
    """Quantifiers are restricted, as a determiner's are, so that individuals without a name cannot matter."""
    kind = rng.choice(["&", "&", "|", "->", "<->", "-", "exists", "all", "=", None]) if depth else None
    if kind in ("exists", "all"):
        new = f"v{depth}"
        return f"{kind} {new}.(dog({new}) {'&' if kind == 'exists' else '->'} {query(rng, depth - 1, [*scope, new])})"
    if kind in ("-", "=", None):
        return f"-{query(rng, depth - 1, scope)}" if kind == "-" else atom(rng, scope) if not kind else "(x = y)"
    return f"({query(rng, depth - 1, scope)} {kind} {query(rng, depth - 1, scope)})"


def test_bindings_agree_with_model_checking_by_nltk():

    rng = random.Random(11)
    for _ in range(15):
        facts = [f"thing({name})" for name in NAMES] + ["dog(ann)", "big(bob)", "chase(ann,cy)", "give(di,di,ann)"]
        facts += [atom(rng, NAMES) for _ in range(20)]
        extensions = {}
        for fact in map(loads, facts):
            extensions.setdefault(fact.function.name, set()).add(tuple(name.name for name in fact.arguments))
        model = Model(set(NAMES), Valuation([*extensions.items(), *zip(NAMES, NAMES, strict=True)]))
        bindings = engine(*facts)
        for _ in range(10):
            formula = loads(query(rng, 3, ["x", "y", "z", "ann"]))
            free = [variable.name for variable in free_variables(formula)]
            theirs = Expression.fromstring(dumps(formula))
            cases = (list(zip(free, names, strict=True)) for names in itertools.product(NAMES, repeat=len(free)))
            expected = {frozenset(case) for case in cases if model.satisfy(theirs, Assignment(model.domain, case))}
            found = [frozenset((v.name, name.name) for v, name in b.items()) for b in bindings.find(formula, 100)]
            assert set(found) == expected, dumps(formula)
            assert bindings.count(formula, 100) == len(found) == len(expected)


def test_every_binding_in_an_uncertain_world_is_entailed():
    rng = random.Random(12)
    for _ in range(25):
        facts = [atom(rng, NAMES[:3]) for _ in range(4)] + [f"{atom(rng, NAMES[:3])} | {atom(rng, NAMES[:3])}"]
        facts += [rng.choice(["all x.(dog(x) -> big(x))", "exists x.chase(ann,x)", "ann = bob", "bob = cy | rain"])]
        world = World(map(loads, facts))
        formula = loads(query(rng, 2, ["x", "y"]))
        for binding in EmbeddedBindings(world).find(formula, 3):
            assert world.entails(substitute(formula, binding)) is None, (facts, dumps(formula), binding)


@pytest.mark.parametrize(
    ("facts", "formula", "count"),
    [
        (["bark(a) | bite(a)"], "bark(x)", 0),
        (["bark(a) | bite(a)"], "-bark(x)", 0),
        (["bark(a) | bite(a)", "bark(b)", "cat(c)"], "bite(x) | bark(x)", 2),
        (["bark(a) | bite(a)", "bark(b)", "cat(c)"], "-bark(x)", 1),
        (["dog(a) & cat(b) & (run(a) | run(b))"], "dog(y) & cat(x) & (run(x) | run(y))", 1),
        (["dog(a) & (bark(a) -> -sleep(a))"], "dog(x) & (sleep(x) -> -bark(x))", 1),
        (["dog(a) & -exists y.(cat(y) & chase(a,y))"], "dog(x) & -exists z.(chase(x,z) & cat(z))", 1),
        (["all x.(poodle(x) -> dog(x))", "all x.(dog(x) -> can(bark(x)))", "poodle(a)", "dog(b)"], "can(bark(x))", 2),
        (["dog(a)"], "-may(bark(x))", 0),
        (["-may(bark(a))"], "-may(bark(x))", 1),
        (["exists x.dog(x)", "dog(a)"], "dog(x)", 1),
        (["exists y.(cat(y) & chase(a,y))"], "exists y.(cat(y) & chase(x,y))", 1),
        (["a = rex", "dog(a)", "bark(rex)"], "dog(x) & bark(x)", 1),
        (["exists e.(walk(e,a) & slowly(e))", "walk(b)"], "walk(x)", 2),
        (["exists e.(walk(e,a) & slowly(e))", "walk(b)"], "exists e.(walk(e,x) & slowly(e))", 1),
        (["walk(a)", "sing(a)"], "exists e.(walk(e,x) & sing(e,x))", 0),
        (["walk(a)"], "exists y.walk(y,x)", 0),
        (["dog(a)"], "exists x.-dog(x)", 0),
        (["rain"], "rain", 1),
        ([], "dog(x)", 0),
        ([], "true", 1),
    ],
)
def test_counts(facts, formula, count):
    assert engine(*facts).count(loads(formula), 50) == count


def test_a_complement_is_counted_without_listing_it_and_a_limit_spoils_no_later_count():
    bindings = engine(*(f"chase(x{n},x{n + 1})" for n in range(299)))
    assert bindings.count(loads("chase(x,y)"), 5) == 5
    assert bindings.count(loads("-chase(x,y) & -chase(z,u)"), 10**12) == (300**2 - 299) ** 2
