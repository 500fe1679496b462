"""States and actions: a state is a partial derivation, and an action substitutes or adjoins one tree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from ..grammar import Anchored, Derivation
from ..grammar.derivation import Attachment


@dataclass(frozen=True, slots=True)
class Action:
    """Attach a tree at node `label` of the tree at `address`. The first action has no label, and the last no tree."""

    anchored: Anchored | None
    address: tuple[int, ...] = ()
    label: str = ""


FINISH = Action(None)


@dataclass(frozen=True, slots=True)
class State:
    derivation: Derivation | None = None
    history: tuple[Action, ...] = ()

    @property
    def finished(self) -> bool:
        return self.history[-1:] == (FINISH,)

    def after(self, action: Action) -> State:
        derivation = self.derivation
        if action.anchored:
            new = Derivation(action.anchored)
            derivation = _attach(derivation, action.address, action.label, new) if derivation else new
        return State(derivation, (*self.history, action))


def _attach(host: Derivation, address: tuple[int, ...], label: str, guest: Derivation) -> Derivation:
    if not address:
        return host.attach(label, guest)
    attachments = list(host.attachments)
    old = attachments[address[0]]
    attachments[address[0]] = Attachment(old.label, _attach(old.derivation, address[1:], label, guest))
    return Derivation(host.anchored, tuple(attachments))


class Actions(Protocol):
    """What a system lets the planner do."""

    def offer(self, state: State) -> Sequence[Action]:
        """The actions that are open in `state`, in the order in which to try them."""

    def sample(self, state: State, random: Random) -> Action | None:
        """The action that a rollout takes; None at a dead end."""


class GuidedActions:
    """Offers only the actions that lead to an exact derivation which has not been tried, the cheapest first."""

    def __init__(self, exact: Iterator[Derivation]) -> None:
        self._exact = exact
        self._plan: tuple[Action, ...] = ()

    def offer(self, state: State) -> Sequence[Action]:
        if not state.history:
            derivation = next(self._exact, None)
            self._plan = (*_steps(derivation, (), (), ""), FINISH) if derivation else ()
        return self._plan[len(state.history) :][:1]

    def sample(self, state: State, random: Random) -> Action | None:  # noqa: ARG002
        return next(iter(self.offer(state)), None)


def _steps(derivation: Derivation, host: tuple[int, ...], own: tuple[int, ...], label: str) -> Iterator[Action]:
    yield Action(derivation.anchored, host, label)
    for index, attachment in enumerate(derivation.attachments):
        yield from _steps(attachment.derivation, own, (*own, index), attachment.label)
