"""The trees of one derivation with their features resolved, and the meaning that they compose."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ..logic.reduction import Value, curry, fresh
from ..logic.terms import TRUE, conjoin
from ..logic.types import ENTITY, TRUTH, Type, function, signature
from .derivation import Derivation
from .trees import Kind


class Occurrence:
    """One tree of a derivation. Constants and variables in a meaning point to it as their origin."""

    __slots__ = ("children", "derivation", "environment", "position", "tree")

    def __init__(self, derivation: Derivation) -> None:
        self.derivation = derivation
        self.tree = derivation.anchored.tree
        self.environment = derivation.anchored.environment
        self.children = [Occurrence(attachment.derivation) for attachment in derivation.attachments]
        self.position = 0

    def walk(self) -> Iterator[Occurrence]:
        yield self
        for child in self.children:
            yield from child.walk()

    def at(self, label: str) -> list[Occurrence]:
        return [self.children[index] for index in self.derivation.at(label)]

    def read(self, port: int) -> int:
        return self.tree.graph.read(self.environment, port)

    @property
    def features(self) -> int:
        return self.read(self.tree.root_port)

    def outermost(self) -> Occurrence:
        """The tree whose root ends up on top once everything has adjoined at this one's root."""
        above = self.at(self.tree.root.label)
        return above[-1].outermost() if above else self

    def unify(self, port: int, features: int) -> bool:
        self.environment = self.tree.graph.unify(self.environment, port, features)
        return bool(self.environment)

    def surface(self, label: str) -> Port:
        """The port that is on top at a node, after what has substituted or adjoined there."""
        above = self.at(label)
        top = above[-1].outermost() if above else self
        return top, top.tree.root_port if above else self.tree.ports[label][1]

    def adjunctions(self) -> Iterator[Joint]:
        """Each foot in the derivation, with the port below it."""
        below: dict[str, Port] = {}
        for attachment, child in zip(self.derivation.attachments, self.children, strict=True):
            yield from child.adjunctions()
            if child.tree.meaning.foot:
                bottom = self, self.tree.ports[attachment.label][1]
                yield below.get(attachment.label, bottom), (child, child.tree.foot_port)
            below[attachment.label] = child.surface(child.tree.root.label)

    def closure(self, label: str) -> Joint:
        """What must unify once nothing more is attached at a slot or site."""
        return self.surface(label), (self, self.tree.ports[label][0])

    def locate(self) -> None:
        """Give each tree the position of its first word, or of its parent's if it has none."""
        for position, leaf in reversed(list(enumerate(self.derivation.derived().leaves(), 1))):
            occurrence = self
            for index in leaf.address or ():
                occurrence = occurrence.children[index]
                occurrence.position = position
        for occurrence in self.walk():
            for child in occurrence.children:
                child.position = child.position or occurrence.position

    def value(self, foot: Value = None) -> Value:
        """The meaning of this tree with all that is attached to it. What is still missing says nothing."""
        meaning = self.tree.meaning
        fillers = []
        for label, hole in self.tree.holes.items():
            if hole.kind is Kind.FOOT:
                fillers.append(foot)
            elif hole.kind is Kind.SLOT:
                filler, type_ = self.at(label), hole.variable.type
                fillers.append(filler[0].value_as(hole.sort, type_) if filler else _silent(type_))
            else:
                fillers.append(partial(self._site, label))
        value = meaning.evaluate(fillers, self.derivation.anchored.constants, self)
        for child in self.at(self.tree.root.label):
            value = child.value(value)
        return value

    def value_as(self, sort: str, type_: Type) -> Value:
        top = self.outermost().tree.meaning
        return self.value() if top.sort == sort else _coerce(self.value(), top.type, type_)

    def _site(self, label: str, value: Value) -> Value:
        hole = self.tree.holes[label]
        (have, *rest), result = signature(hole.variable.type)
        sort = hole.base
        for child in self.at(label):
            value = child.value(value)
            top = child.outermost().tree.meaning
            sort, have = top.sort, top.type
        return value if sort == hole.sort else _coerce(value, have, function(*rest, result))


Port = tuple[Occurrence, int]
Joint = tuple[Port, Port]


def resolve(derivation: Derivation, start: int | None) -> Occurrence | None:
    """Unify the features of a whole derivation; None if they clash.

    `start` is what the root of a finished sentence must unify with. Without it the derivation counts as partial.
    """
    root = Occurrence(derivation)
    joints = list(root.adjunctions())
    if start is not None:
        joints.extend(occurrence.closure(label) for occurrence in root.walk() for label in occurrence.tree.labels)
        top, port = root.surface(root.tree.root.label)
        if not top.unify(port, start):
            return None
    return root if propagate(joints) else None


def propagate(joints: Sequence[Joint]) -> bool:
    """Unify the two ports of each joint, until nothing changes. False on a clash."""
    changed = True
    while changed:
        changed = False
        for (lower, lower_port), (upper, upper_port) in joints:
            below, above = lower.read(lower_port), upper.read(upper_port)
            if below != above:
                changed = True
                if not (lower.unify(lower_port, above) and upper.unify(upper_port, below)):
                    return False
        joints = joints[::-1]
    return True


def _silent(type_: Type) -> Value:
    """A meaning that adds nothing, but passes on what its scope says."""
    arguments, result = signature(type_)

    def finish(values: tuple[Value, ...]) -> Value:
        if result != TRUTH:
            return fresh(result)
        return conjoin(_saturate(value, argument) for value, argument in zip(values, arguments, strict=True))

    return curry(len(arguments), finish)


def _saturate(value: Value, type_: Type) -> Value:
    """What a meaning says once it is given silent arguments."""
    arguments, result = signature(type_)
    for argument in arguments:
        value = value(_silent(argument))
    return value if result == TRUTH else TRUE


def _coerce(value: Value, have: Type, want: Type) -> Value:
    """Read an unfinished phrase at the type that its place needs, as far as its arguments can be passed on."""
    offered, wanted = signature(have), signature(want)

    def finish(values: tuple[Value, ...]) -> Value:
        given = dict(zip(wanted[0], values, strict=True))
        entity = given.get(ENTITY) or (value if have == ENTITY else fresh(ENTITY))
        said = value
        for argument in offered[0]:
            said = said(entity if argument == ENTITY else _silent(argument))
        scopes = [scope(entity) for type_, scope in given.items() if type_ == function(ENTITY, TRUTH)]
        return conjoin([said if offered[1] == TRUTH else TRUE, *scopes]) if wanted[1] == TRUTH else entity

    return curry(len(wanted[0]), finish)
