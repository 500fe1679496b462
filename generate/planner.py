"""UCT over partial derivations (Algorithms 3.2 and 3.3)."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random

from .actions import Action, Actions, State

EXPLORATION = 0.5


@dataclass(slots=True)
class _Node:
    state: State
    visits: int = 0
    total: float = 0.0
    children: dict[Action, _Node] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Planner:
    """`reward` gives the worth of a state, from 0 to 1.

    After `breadth` rollouts the planner takes the action that has drawn the most of them, and goes on from there.
    With no `breadth` it always starts from the empty derivation, until no action is offered. Unlike the thesis's, a
    rollout runs to the end of a sentence, so that there is a finished one to give at any time.
    """

    actions: Actions
    reward: Callable[[State], float]
    random: Random
    breadth: int | None = None

    def search(self) -> Iterator[State]:
        """The last state of each rollout. The caller stops when it has enough."""
        root = _Node(State())
        for rollouts in count(1):
            path = self._descend(root)
            if len(path) == 1:
                return
            state = self._rollout(path[-1].state)
            reward = self.reward(state)
            for node in path:
                node.visits += 1
                node.total += reward
            yield state
            if self.breadth and rollouts % self.breadth == 0:
                root = max(root.children.values(), key=lambda child: (child.visits, child.total))

    def _descend(self, node: _Node) -> list[_Node]:
        """Follow the tree policy as far as an action that has not been tried, and take that."""
        path = [node]
        while not node.state.finished and (offered := self.actions.offer(node.state)):
            untried = [action for action in offered if action not in node.children]
            # A node with hundreds of actions would never get to exploit, so it widens only as it is visited.
            if untried and (len(untried) == len(offered) or len(node.children) ** 1.5 <= node.visits):
                action = self.random.choice(untried)
                node.children[action] = _Node(node.state.after(action))
                return [*path, node.children[action]]
            node = _most_promising(node, [node.children[action] for action in offered if action in node.children])
            path.append(node)
        return path

    def _rollout(self, state: State) -> State:
        while not state.finished and (action := self.actions.sample(state, self.random)):
            state = state.after(action)
        return state


def _most_promising(parent: _Node, children: list[_Node]) -> _Node:
    def bound(child: _Node) -> float:
        return child.total / child.visits + EXPLORATION * math.sqrt(math.log(parent.visits) / child.visits)

    return max(children, key=bound)
