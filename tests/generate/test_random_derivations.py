"""Random derivations of the built-in grammar have well-formed meanings, and the generator can say them."""

from collections import Counter
from random import Random

import pytest
from nltk.sem import Expression

from distruct.generate.actions import State
from distruct.generate.choices import Pruner
from distruct.generate.unguided import UnguidedActions
from distruct.grammar import Unsupported, interpret
from distruct.logic import (
    TRUTH,
    Binder,
    Iota,
    Junction,
    Var,
    dumps,
    equivalent,
    free_variables,
    loads,
    rebuild,
    substitute,
    subterms,
    type_of,
)

# Each formula only supplies words, at the types at which they are used.
WORDS = [
    ["laugh(mary)", "arrive(john)", "sleep(ken)", "sneeze(she)", "vanish(me)"],
    ["chase(x,y)", "admire(x,y)", "give(x,y,z)", "pick_up(x,y)", "say(x,p)", "try(x,p)"],
    ["farmer(x)", "teacher(x)", "pilot(x)"],
    ["donkey(x)", "apple(x)", "tax_bill(x)"],
    ["hungry(x)", "tall(x)", "angry(x)"],
    ["slowly(e)", "in(e,x)", "under(x,y)", "may(p)", "because(p,q)"],
]
OPERATORS = ["-p", "p | q", "p -> q", "all x.(p -> q)", "exists x.p", "-exists x.p", "p <-> q", "of(x,y)"]
TREES = 12  # at least


def derive(grammar, pruner, seed):
    """A finished derivation over a few words drawn by `seed`, and its meaning."""
    random = Random(seed)
    while True:
        parts = [*map(random.choice, WORDS), *random.sample(OPERATORS, 2)]
        supply = loads("(" + ") & (".join(part.replace("x.", "w.") for part in parts) + ")")
        choices = [choice for group in pruner.prune(supply, {}).values() for choice in group if choice.cost < 4]
        trees = [anchored for choice in choices for _, anchored in choice.forms]
        budget = Counter({name for choice in choices for name in choice.constants} - {"p", "q"})
        actions = UnguidedActions(grammar, [*trees, *pruner.nulls], budget)
        for _ in range(20):
            state = State()
            while not state.finished and (action := actions.sample(state, random)):
                state = state.after(action)
            try:
                if state.finished and len(state.history) > TREES and (meaning := interpret(grammar, state.derivation)):
                    return state.derivation, meaning
            except Unsupported:
                continue


def disguise(term, random):
    """The same formula with its conjuncts and disjuncts shuffled and its variables renamed."""
    numbers = iter(random.sample(range(100, 200), 100))

    def renamed(variable):
        return Var(f"{variable.name[0]}{next(numbers)}", variable.type)

    def visit(term):
        if isinstance(term, Binder):
            new = renamed(term.variable)
            return type(term)(new, visit(substitute(term.body, {term.variable: new})))
        term = rebuild(term, visit)
        return type(term)(tuple(random.sample(term.parts, len(term.parts)))) if isinstance(term, Junction) else term

    return visit(substitute(term, {variable: renamed(variable) for variable in free_variables(term)}))


@pytest.fixture(scope="module")
def pruner(grammar):
    return Pruner(grammar)


@pytest.mark.parametrize("seed", range(60))
def test_a_random_derivation_is_well_formed_and_can_be_said(grammar, pruner, parser, generator, seed):
    derivation, meaning = derive(grammar, pruner, seed)
    goal = dumps(meaning.goal)

    assert type_of(meaning.goal) == TRUTH
    assert not any(isinstance(part, Iota) for part in subterms(meaning.goal))
    theirs = Expression.fromstring(goal)
    assert {str(variable) for variable in theirs.free()} == set(meaning.hints.describes)
    said = {name for part in derivation.walk() for name in part.anchored.constants} - {"she"}
    assert said <= {str(name) for name in theirs.predicates() | theirs.constants()}

    result = generator.generate(goal)
    assert result.status == "exact", goal
    assert equivalent(parser.parse(result.text).goal, meaning.goal)
    assert generator.generate(dumps(disguise(meaning.goal, Random(seed)))).text == result.text
