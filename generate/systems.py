"""The named systems. Each is a series of phases of the one planner."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random

from ..grammar import Grammar
from .actions import GuidedActions, State
from .goal import Prepared
from .guide import Guide
from .judgement import Judge
from .planner import Planner
from .target import symbols
from .unguided import UnguidedActions

MAX_GUIDED = 150  # rollouts
MAX_UNGUIDED = 300
BREADTH = 25
# The reward cannot tell good English from bad, so the unguided search leaves out what is unusual or poor in style.
COST_LIMIT = 6.0
STYLE_MARGIN = 1.0


@dataclass(frozen=True, slots=True)
class Task:
    grammar: Grammar
    guide: Guide
    goal: Prepared
    judge: Judge
    random: Random
    deadline: float


def guided(task: Task) -> Iterator[State]:
    """Every rollout is exact by derivation, and is judged by how it is read."""
    actions = GuidedActions(task.guide.derivations(task.goal, task.deadline))
    return islice(Planner(actions, task.judge.by_text, task.random).search(), MAX_GUIDED)


def unguided(task: Task) -> Iterator[State]:
    """The search of the thesis, over the pruned grammar."""
    pruner, goal = task.guide.pruner, task.goal
    choices = (choice for group in pruner.prune(goal.term, goal.hints.names).values() for choice in group)
    plain = [
        anchored
        for choice in choices
        for cost, anchored in choice.forms
        if cost <= choice.forms[0][0] + STYLE_MARGIN and choice.cost <= COST_LIMIT
    ]
    nulls = [anchored for anchored in pruner.nulls if anchored.cost + anchored.style <= STYLE_MARGIN]
    actions = UnguidedActions(task.grammar, [*plain, *nulls], Counter(symbols(goal.term)))
    return islice(Planner(actions, task.judge.by_meaning, task.random, BREADTH).search(), MAX_UNGUIDED)


def distruct(task: Task) -> Iterator[State]:
    yield from guided(task)
    if task.judge.best is None:
        yield from unguided(task)


SYSTEMS: Mapping[str, Callable[[Task], Iterator[State]]] = {"distruct": distruct, "unguided": unguided}
