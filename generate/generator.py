"""Logic to English."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from ..annotate import load_grammar
from ..grammar import Derivation, Grammar, morphology, usage
from ..logic import Term, dumps, loads
from ..parse import Parser
from ..parse.parser import MAX_WORDS
from ..runtime import DistructError
from .choices import uses
from .goal import Goal, lemmatise, prepare
from .guide import Guide
from .judgement import Judge
from .reference import expand
from .reward import Reward
from .systems import SYSTEMS, Task
from .world import World


@dataclass(frozen=True, slots=True)
class Generation:
    """The result for one goal. `meaning` is what the parser reads in `text`, never what the search intended."""

    id: str | None
    goal: str
    status: str
    reason: str | None = None
    text: str | None = None
    expanded_goal: Term | None = None
    meaning: Term | None = None
    reward: float | None = None
    seconds: float = 0.0
    seconds_to_best: float | None = None
    derivation: Derivation | None = None

    @classmethod
    def invalid(cls, goal: str, reason: str, id: str | None = None) -> Generation:  # noqa: A002
        return cls(id, goal, "invalid", reason)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "goal": self.goal,
            "text": self.text,
            "status": self.status,
            "reason": self.reason,
            "expanded_goal": self.expanded_goal and dumps(self.expanded_goal),
            "meaning": self.meaning and dumps(self.meaning),
            "reward": self.reward and round(self.reward, 4),
            "seconds": round(self.seconds, 6),
            "seconds_to_best": self.seconds_to_best and round(self.seconds_to_best, 6),
        }


class Generator:
    """Says goals with `grammar`, by default the built-in one, in at most `timeout` seconds each.

    A goal must follow from `world`, whose facts single out its entities. `background` only counts bindings.
    """

    def __init__(
        self,
        grammar: Grammar | None = None,
        *,
        system: str = "distruct",
        world: World | None = None,
        background: World | None = None,
        timeout: float = 5.0,
        seed: int = 0,
    ) -> None:
        if system not in SYSTEMS:
            raise DistructError(
                f"there is no system {system}", code="unknown-system", fix=f"use {' or '.join(SYSTEMS)}"
            )
        self.grammar = grammar or load_grammar()
        self.system = system
        self.world = world
        self.background = background
        self.timeout = timeout
        self.seed = seed
        self._parser = Parser(self.grammar)
        self._guide = Guide(self.grammar)

    def generate(self, goal: Goal | str) -> Generation:
        goal = Goal(goal) if isinstance(goal, str) else goal
        began = time.monotonic()
        try:
            result = self._generate(goal, loads(goal.goal), began)
        except DistructError as error:
            result = Generation.invalid(goal.goal, str(error), goal.id)
        return replace(result, seconds=time.monotonic() - began)

    def _generate(self, goal: Goal, term: Term, began: float) -> Generation:
        if self.world is not None:
            if failing := self.world.entails(term):
                return Generation(goal.id, goal.goal, "not_entailed", f"the world does not entail {failing}")
            term, _ = expand(term, self.world, is_noun=_is_noun)
        term = lemmatise(self.grammar, term)
        nothing = Generation(goal.id, goal.goal, "unsupported", expanded_goal=term)
        prepared = prepare(self.grammar, term, goal.hints)
        for name, type_ in uses(prepared.term):
            if not self._guide.pruner.can_say(name, type_):
                return replace(nothing, reason=f"the grammar has no word or tree for {name} with type {type_}")

        world = self.background if self.world is None else self.world
        deadline = began + self.timeout
        judge = Judge(self._parser, term, goal.hints, Reward(term, world and world.prune(term)), deadline)
        SYSTEMS[self.system](Task(self.grammar, self._guide, prepared, judge, Random(self.seed), deadline))
        if judge.best is None and time.monotonic() > deadline:
            return replace(nothing, status="timeout", reason=f"no sentence was found in {self.timeout:g} s")
        if (best := judge.best) is None:
            return replace(nothing, reason=f"the grammar gave no sentence for it of at most {MAX_WORDS} words")
        return replace(
            nothing,
            status="inexact" if best.flaw else "exact",
            reason=best.flaw or None,
            text=best.text,
            meaning=best.meaning,
            reward=best.reward,
            seconds_to_best=best.found - began,
            derivation=best.derivation,
        )


def _is_noun(predicate: str) -> bool:
    head = predicate.rpartition("_")[2]
    return min(morphology.CLASSES, key=lambda tag: usage.class_cost(head, tag)) == "NN"
