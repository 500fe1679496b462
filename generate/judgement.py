"""Judging the states of a search, and keeping the best sentence among them."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import dataclass

from ..grammar import Derivation, Hints, Unsupported, interpret, words
from ..grammar.elementary import Meaning
from ..logic import Term, canonical, equivalent, shorten
from ..parse import Parser
from .actions import State
from .goal import agrees
from .reward import Reward

UNFINISHED = 0.5  # the share of its reward that a derivation gets while it is no sentence
_MISREAD = "no sentence was found that is read as the goal"


@dataclass(frozen=True, slots=True)
class Candidate:
    """A sentence, with the meaning that the parser finds in its text alone."""

    text: str
    derivation: Derivation
    meaning: Term
    reward: float
    flaw: str  # why it is not exact
    found: float  # when, by the monotonic clock


class Judge:
    def __init__(self, parser: Parser, goal: Term, hints: Hints, reward: Reward, deadline: float) -> None:
        self._parser = parser
        self._goal = goal
        self._form = canonical(shorten(goal))
        self._hints = hints
        self._reward = reward
        self._deadline = deadline
        self._read: dict[str, float] = {}
        self.best: Candidate | None = None
        self.misread: set[tuple[Meaning, tuple[str, ...]]] = set()  # modifiers whose word a reader did not find

    @property
    def satisfied(self) -> bool:
        return self.best is not None and not self.best.flaw

    @property
    def means_goal(self) -> bool:
        return self.best is not None and self.best.flaw != _MISREAD

    def by_text(self, state: State) -> float:
        """The worth, from 0 to 1, of what a reader would make of a finished state."""
        if state.derivation is None or not state.finished:
            return 0.0
        tokens = [leaf.label for leaf in state.derivation.derived().leaves()]
        text = self._parser.grammar.orthography.sentence(tokens)
        if text not in self._read:
            self._read[text] = self._parse_back(text, state.derivation) / self._reward.best(0)
        return self._read[text]

    def by_meaning(self, state: State) -> float:
        """The worth of what a state, partial or not, is derived to mean. Only a promising sentence is parsed back."""
        meaning = None
        with suppress(Unsupported):
            if state.derivation:
                meaning = interpret(self._parser.grammar, state.derivation, partial=not state.finished)
        if state.derivation is None or meaning is None:
            return 0.0
        length = sum(leaf.label[0].isalnum() for leaf in state.derivation.derived().leaves())
        reward = self._reward(meaning.goal, length)
        if state.finished and (self.best is None or reward > self.best.reward):
            return self.by_text(state)
        return reward / self._reward.best(0) * (1.0 if state.finished else UNFINISHED)

    def _parse_back(self, text: str, derivation: Derivation) -> float:
        reading = self._parser.best(text, self._deadline)
        if reading is None:
            return 0.0
        flaw = ""
        if reading.key != self._form and not equivalent(reading.goal, self._goal):
            flaw = _MISREAD
            read = {name for part in reading.root.derivation.walk() for name in part.anchored.constants}
            for anchored in (part.anchored for part in derivation.walk()):
                if anchored.tree.meaning.foot and not read.issuperset(anchored.constants):
                    self.misread.add((anchored.tree.meaning, anchored.constants))
        elif self._hints != Hints() and not agrees(self._hints, reading.hints):
            flaw = "the sentence means the goal, but does not agree with its hints"
        reward = self._reward(reading.goal, words(text))
        if self.best is None or (not flaw, reward) > (not self.best.flaw, self.best.reward):
            self.best = Candidate(text, derivation, reading.goal, reward, flaw, time.monotonic())
        return reward
