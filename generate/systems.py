"""The named systems. Each is a series of phases of the one planner."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from ..grammar import Grammar, Hints
from ..runtime import OutOfTime
from .actions import GuidedActions
from .goal import Prepared
from .guide import Guide
from .judgement import Judge
from .planner import Planner
from .realisation import inflect
from .target import symbols
from .unguided import UnguidedActions

GUIDED_SHARE = 0.8  # of the time, so that some is left to find the nearest sentence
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

    def hurried(self, share: float) -> Task:
        """The same task with a share of the time that is left."""
        now = time.monotonic()
        return replace(self, deadline=now + share * (self.deadline - now))


def _run(task: Task, planner: Planner, rollouts: int, *, until_exact: bool) -> None:
    with suppress(OutOfTime):
        for _ in islice(planner.search(), rollouts):
            if (until_exact and task.judge.satisfied) or time.monotonic() > task.deadline:
                return


def guided(task: Task) -> None:
    """Every rollout is exact by derivation and they come cheapest first, so the first that parses back is best."""
    actions = GuidedActions(task.guide.derivations(task.goal, task.judge.misread, task.deadline))
    _run(task, Planner(actions, task.judge.by_text, task.random), MAX_GUIDED, until_exact=True)


def unguided(task: Task) -> None:
    """The search of the thesis, over the pruned grammar."""
    pruner, goal = task.guide.pruner, task.goal
    choices = (choice for group in pruner.prune(goal.term, goal.hints.names).values() for choice in group)
    plain = [
        replace(anchored, environment=environment)
        for choice in choices
        for cost, anchored in choice.forms
        if cost <= choice.forms[0][0] + STYLE_MARGIN and choice.cost <= COST_LIMIT
        if (environment := inflect(task.grammar, anchored, {}))
    ]
    nulls = [anchored for anchored in pruner.nulls if anchored.cost + anchored.style <= STYLE_MARGIN]
    actions = UnguidedActions(task.grammar, [*plain, *nulls], Counter(symbols(goal.term)))
    _run(task, Planner(actions, task.judge.by_meaning, task.random, BREADTH), MAX_UNGUIDED, until_exact=False)


def distruct(task: Task) -> None:
    """With the guide; failing that, with it and without the hints; failing that, without it."""
    guided(task.hurried(GUIDED_SHARE))
    if not task.judge.means_goal and task.goal.hints != Hints():
        guided(replace(task, goal=task.goal.without_hints()).hurried(GUIDED_SHARE))
    if task.judge.best is None:
        unguided(task)


SYSTEMS: Mapping[str, Callable[[Task], None]] = {"distruct": distruct, "unguided": unguided}
