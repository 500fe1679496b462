"""Trees with gaps: running a tree's term before it is known what fills its holes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..grammar import Kind
from ..logic import (
    Function,
    Term,
    Type,
    compile_term,
    signature,
)
from ..logic.reduction import Value, curry
from .choices import Choice, Demand
from .target import Block, Entity


class Subgoal(NamedTuple):
    """A phrase of `sort` that, given `arguments`, means `target`."""

    sort: str
    arguments: tuple[Entity, ...]
    target: Block | Entity


@dataclass(frozen=True, slots=True, eq=False)
class Gap:
    """A hole of one use of a tree. A site has the `base` sort below it, and the meanings already `outside` it."""

    sort: str
    type: Type
    demand: Demand
    scope: tuple[str, ...]  # the constants that a filler would repeat if it said its scope twice
    base: str = ""
    outside: tuple[object, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Use:
    """One use of a choice."""

    choice: Choice
    gaps: tuple[Gap, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Stuck(Term):
    gap: Gap
    base: Value
    arguments: tuple[Value, ...]


@lru_cache(maxsize=1024)
def shape(type_: Type) -> tuple[int, bool]:
    """How many arguments a type takes, and whether they are all entities or events."""
    arguments = signature(type_)[0]
    return len(arguments), not any(isinstance(argument, Function) for argument in arguments)


def _stuck(gap: Gap, base: Value = None) -> Value:
    return curry(shape(gap.type)[0], lambda arguments: Stuck(gap, base, arguments))


def applied(value: Value, arguments: Sequence[Value]) -> Term:
    for argument in arguments:
        value = value(argument)
    term: Term = value
    return term


def new_use(choice: Choice, site: Gap | None, scope: tuple[str, ...], need: int = -1) -> Use:
    """A new use of `choice`. At a `site`, its foot inherits what it passes on of the site's `need`."""
    scope = choice.constants or scope or tuple(choice.symbols)
    gaps = []
    for hole, demand in zip(choice.meaning.holes, choice.demands, strict=True):
        type_ = hole.variable.type
        if hole.kind is Kind.INNER and isinstance(type_, Function):
            gaps.append(Gap(hole.sort, type_.result, demand, scope, hole.base))
        elif hole.kind is Kind.FOOT and site:
            top = demand.top & (need | ~choice.passed)
            below = Demand(top, site.demand.bottom, demand.ignored)
            gaps.append(Gap(hole.sort, type_, below, site.scope, site.base, (*site.outside, choice.meaning)))
        else:
            gaps.append(Gap(hole.sort, type_, demand, scope))
    return Use(choice, tuple(gaps))


def value_of(use: Use, base: Value) -> Value:
    fillers = [
        (lambda below, gap=gap: _stuck(gap, below))
        if hole.kind is Kind.INNER
        else _stuck(gap, base if gap.base else None)
        for hole, gap in zip(use.choice.meaning.holes, use.gaps, strict=True)
    ]
    return use.choice.meaning.evaluate(fillers, use.choice.constants, use)


def resume(stuck: Stuck, filling: Use | Subgoal | None) -> Term:
    """What a hole means now that it is filled."""
    if filling is None:
        return applied(stuck.base, stuck.arguments)
    if isinstance(filling, Use):
        return applied(value_of(filling, stuck.base), stuck.arguments)
    target = filling.target
    code = compile_term(target.term if isinstance(target, Block) else target, filling.arguments)
    copy: Term = code((None, *stuck.arguments))
    return copy
