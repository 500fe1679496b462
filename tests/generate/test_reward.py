import itertools

import pytest

from distruct.generate.reward import Reward, Weights, syntactic_penalty
from distruct.generate.world import World
from distruct.logic import equivalent, loads

GOAL = loads("dog(x) & cat(y) & (chase(x,y) -> tired(x))")
WIDE = " | ".join(f"p{n}a(x)" for n in range(20))
MEANINGS = [
    "true",
    "dog(x)",
    "dog(x) & bark(x)",
    "dog(x) & -bark(x)",
    "dog(x) & bark(x) & cat(y)",
    "dog(x) & dog(y) & bark(x)",
    "exists x.(dog(x) & bark(x))",
    "all x.(dog(x) -> bark(x))",
    "all x.exists y.chase(x,y)",
    "exists y.all x.chase(x,y)",
    "dog(x) & cat(y) & chase(x,y)",
    "dog(x) & cat(y) & chase(y,x)",
    "dog(x) & may(bark(x))",
    "dog(x) & exists e.(bark(e,x) & loudly(e))",
    f"{WIDE} | (rain & snow)",
    f"{WIDE} | rain | snow",
]


@pytest.mark.parametrize("world", [None, World(map(loads, ["dog(a) & dog(b) & dog(c) & bark(a)", "chase(a,d)"]))])
def test_the_goal_in_a_hundred_words_beats_anything_else_in_one(world):
    for goal in map(loads, MEANINGS):
        reward = Reward(goal, world)
        assert reward(goal, 100) == reward.best(100)
        for meaning in map(loads, MEANINGS):
            assert meaning == goal or 0 < reward(meaning, 1) < reward.best(100), (str(goal), str(meaning))


def test_each_step_towards_the_goal_is_rewarded():
    steps = ["true", "dog(z)", "dog(z) & cat(x)", "dog(z) & cat(x) & chase(z,x)", "dog(z) & cat(x) & -chase(z,x)"]
    rewards = [Reward(GOAL)(loads(step), 2 * words) for words, step in enumerate(steps)] + [Reward(GOAL).best(10)]
    assert all(before < after for before, after in itertools.pairwise(rewards))


def test_an_equivalent_form_loses_only_for_its_operators():
    other = loads("dog(y) & cat(x) & (-chase(y,x) | tired(y))")
    assert equivalent(other, GOAL)
    assert syntactic_penalty(other, GOAL) == 3
    assert Reward(GOAL)(other, 10) == pytest.approx(Reward(GOAL).best(10) - 3 * Weights().C6)
    assert syntactic_penalty(loads("rain <-> snow"), loads("rain & snow")) == 1


def test_ambiguity_divides_and_no_binding_is_worst():
    world = World(loads(f"dog(x{n})") for n in range(5))
    world = World([*world.facts, loads("bark(x0)")])
    goal = loads("dog(x) & bark(x)")
    alone, situated = Reward(goal), Reward(goal, world, Weights(k=20))
    assert situated(loads("dog(x)"), 2) == alone(loads("dog(x)"), 2) / 4
    assert situated(loads("dog(x) & cat(x)"), 2) == alone(loads("dog(x) & cat(x)"), 2) / 20


def test_longer_is_worse_and_still_positive():
    reward = Reward(GOAL)
    assert reward.best(5) > reward.best(6) > reward.best(10_000) > reward.best(10_001) > 0
