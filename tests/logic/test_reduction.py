import itertools
import random

from nltk.sem import Expression

from distruct.logic import (
    ENTITY,
    TRUTH,
    App,
    Const,
    Exists,
    Function,
    Implies,
    Lam,
    Not,
    Var,
    canonical,
    dumps,
    function,
    loads,
    loads_term,
    normalise,
    substitute,
    type_of,
)

PROPERTY = function(ENTITY, TRUTH)


def typed_term(rng, type_, scope, depth, serial):
    def make(wanted, inner=scope):
        return typed_term(rng, wanted, inner, depth - 1, serial)

    if isinstance(type_, Function):
        variable = Var(f"#{next(serial)}", type_.argument)
        return Lam(variable, make(type_.result, (*scope, variable)))
    if type_ == ENTITY:
        return rng.choice([variable for variable in scope if variable.type == ENTITY])
    heads = [variable for variable in scope if isinstance(variable.type, Function)]
    kind = rng.choice([App, App, Exists, Not, Implies, Var, Var]) if depth > 0 else None
    if kind is App:
        argument = rng.choice([ENTITY, PROPERTY, function(PROPERTY, TRUTH)])
        return App(make(Function(argument, TRUTH)), (make(argument),))
    if kind is Var and heads:
        head = rng.choice(heads)
        return App(head, (make(head.type.argument),))
    if kind is Exists:
        variable = Var(f"#{next(serial)}")
        return Exists(variable, make(TRUTH, (*scope, variable)))
    if kind in (Not, Implies):
        return Not(make(TRUTH)) if kind is Not else Implies(make(TRUTH), make(TRUTH))
    return App(Const("chase", function(ENTITY, ENTITY, TRUTH)), (make(ENTITY), make(ENTITY)))


def test_normal_forms_agree_with_nltk_and_with_stepwise_reduction():
    rng, serial = random.Random(5), itertools.count()
    for _ in range(200):
        term = typed_term(rng, TRUTH, (Var("x"), Var("y")), 5, serial)
        assert type_of(term) == TRUTH
        normal = normalise(term)
        assert Expression.fromstring(dumps(normal)) == Expression.fromstring(dumps(term)).simplify()
        assert canonical(normal, fixed=True) == canonical(loads(dumps(term)), fixed=True)


def test_substitution_captures_nothing():
    x, y = Var("x"), Var("y")
    assert dumps(substitute(loads("exists y.chase(x,y)"), {x: y})) == "exists x.chase(y,x)"
    assert substitute(loads("chase(x,y)"), {x: y, y: x}) == loads("chase(y,x)")
    assert substitute(loads("exists x.dog(x)"), {x: y}) == loads("exists x.dog(x)")


def test_normal_forms_are_eta_long():
    assert canonical(normalise(Const("dog", PROPERTY))) == loads_term(r"\x.dog(x)")
