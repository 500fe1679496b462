"""The planner on a problem that brute force can solve, and the equivalent forms of a goal against a prover."""

from itertools import islice
from random import Random

import pytest

from distruct.generate.actions import FINISH, Action
from distruct.generate.forms import equivalent_forms
from distruct.generate.planner import Planner
from distruct.logic import equivalent, loads

LENGTH = 8
DIGITS = [Action(None, (), str(digit)) for digit in range(6)]


class Digits:
    def offer(self, state):
        return DIGITS if len(state.history) < LENGTH else [FINISH]

    def sample(self, state, random):
        return random.choice(self.offer(state))


@pytest.mark.parametrize("seed", range(5))
def test_uct_finds_one_sequence_among_a_million(seed):
    random = Random(seed)
    secret = random.choices(DIGITS, k=LENGTH)

    def reward(state):
        return sum(a == b for a, b in zip(state.history, secret, strict=False)) / LENGTH

    states = list(islice(Planner(Digits(), reward, random, breadth=150).search(), 2000))
    assert all(state.finished for state in states)
    assert max(map(reward, states)) == 1


def formula(random, variables, depth):
    if not depth:
        return f"{random.choice('pqr')}({','.join(random.choices(['ann', *variables], k=2))})"
    kind = random.choice(["all", "all", "exists", "-", "&", "|", "->", "->"])
    if kind in {"all", "exists"}:
        variable = f"x{random.randrange(10**6)}"
        return f"({kind} {variable}.({formula(random, [*variables, variable], depth - 1)}))"
    parts = [formula(random, variables, depth - 1) for _ in range(2)]
    return f"-({parts[0]})" if kind == "-" else f"({parts[0]} {kind} {parts[1]})"


def test_every_form_of_a_goal_is_equivalent_to_it():
    random = Random(0)
    rewritten = 0
    for _ in range(120):
        goal = loads(formula(random, [], 4))
        first, *others = equivalent_forms(goal)
        assert first == goal
        assert all(equivalent(form, goal) for form in others), goal
        rewritten += bool(others)
    assert rewritten > 30
