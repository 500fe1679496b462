"""Truth tables, cached up to renaming of their columns (thesis 4.5)."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from .pairing import Column, Pairing
from .polarity import is_atom
from .terms import All, And, Exists, Iff, Implies, Not, Or, Term, children


class Gate(IntEnum):
    """The steps of a postfix program. They are negative because a column's step is its number."""

    TRUE = -1
    NOT = -2
    AND = -3
    OR = -4
    IFF = -5


Program = tuple[int, ...]

# A table of 2^16 rows is one Python integer of 8 kB. Larger ones are binary decision diagrams.
_MOST_COLUMNS_IN_AN_INTEGER = 16
_MAX_DIAGRAM_NODES = 1 << 20
_SAMPLED_ROWS = 1 << 16
_LARGEST_CLUSTER = 6


@dataclass(frozen=True, slots=True)
class Table:
    """A truth function of some columns."""

    columns: tuple[Column, ...]
    program: Program

    @staticmethod
    def of(formula: Term) -> Table:
        """The table of a strict first-order formula in which each quantifier has a variable of its own.

        Each quantified variable gets a column W, "there is such an individual": `exists x.P` is tabled as `W & P`,
        and `all x.P` as `W -> P`. So `all` and `exists` stay duals, and differ, as do their two orders of scope.
        """
        steps: list[Column | Gate] = []

        def visit(term: Term) -> None:
            if is_atom(term):
                steps.append(Column.of(term))
            elif isinstance(term, (Exists, All)):
                steps.append(Column(f"some {term.variable.type}", (term.variable,)))
                steps.extend([Gate.NOT] if isinstance(term, All) else [])
                visit(term.body)
                steps.append(Gate.OR if isinstance(term, All) else Gate.AND)
            elif not children(term):
                steps.extend([Gate.TRUE] if isinstance(term, And) else [Gate.TRUE, Gate.NOT])
            else:
                first, *others = children(term)
                visit(first)
                steps.extend([Gate.NOT] if isinstance(term, (Not, Implies)) else [])
                for other in others:
                    visit(other)
                    steps.append(_GATES[type(term)])

        visit(formula)
        return _assemble(steps)

    def renamed(self, pairing: Pairing) -> Table:
        """The same table, of other variables. The pairing must not make two columns one."""
        return Table(tuple(column.renamed(pairing) for column in self.columns), self.program)

    def __and__(self, other: Table) -> Table:
        steps = [step if step < 0 else table.columns[step] for table in (self, other) for step in table.program]
        return _assemble([*steps, Gate.AND])

    def models(self) -> int:
        """How many of the 2^n rows are true."""
        return _count(self.program, len(self.columns))

    def share(self) -> Fraction:
        """The share of the rows that are true, which further columns do not change."""
        return Fraction(self.models(), 1 << len(self.columns))


_GATES: dict[type[Term], Gate] = {And: Gate.AND, Or: Gate.OR, Implies: Gate.OR, Iff: Gate.IFF}


def _assemble(steps: Sequence[Column | int]) -> Table:
    """Number the columns as they first occur, so that tables that differ only in names have one program."""
    numbers: dict[Column, int] = {}
    program = tuple(step if isinstance(step, int) else numbers.setdefault(step, len(numbers)) for step in steps)
    return Table(tuple(numbers), program)


@lru_cache(maxsize=1 << 14)
def _count(program: Program, width: int) -> int:
    if width <= _MOST_COLUMNS_IN_AN_INTEGER:
        return int(_run(program, _bit_columns(width), (1 << (1 << width)) - 1).bit_count())
    from oxidd.bdd import BDDManager
    from oxidd.util import DDMemoryError

    manager = BDDManager(_MAX_DIAGRAM_NODES, 1 << 16, 1)
    manager.add_vars(width)
    try:
        columns = {column: manager.var(level) for level, column in enumerate(_diagram_order(program, width))}
        return int(_run(program, columns, manager.true()).sat_count(width))
    except DDMemoryError:
        # Counting is #P-hard, and a tangle of clauses has no small diagram. An estimate serves a score well enough.
        rows = random.Random(0)
        sample = {column: rows.getrandbits(_SAMPLED_ROWS) for column in range(width)}
        return (int(_run(program, sample, (1 << _SAMPLED_ROWS) - 1).bit_count()) << width) // _SAMPLED_ROWS


def _run(program: Program, columns: Mapping[int, Any], true: Any) -> Any:
    """Evaluate over anything with `&`, `|` and `^`: integers as rows of bits, or decision diagrams."""
    stack = []
    for step in program:
        if step >= 0 or step == Gate.TRUE:
            stack.append(columns[step] if step >= 0 else true)
        elif step == Gate.NOT:
            stack[-1] = stack[-1] ^ true
        else:
            right, left = stack.pop(), stack.pop()
            stack.append(left & right if step == Gate.AND else left | right if step == Gate.OR else left ^ right ^ true)
    return stack[0]


@cache
def _bit_columns(width: int) -> dict[int, int]:
    everything = (1 << (1 << width)) - 1
    return {column: everything // ((1 << (1 << column)) + 1) for column in range(width)}


def _diagram_order(program: Program, width: int) -> list[int]:
    """The columns, with those of one small subformula near each other, which keeps the diagram narrow."""
    neighbours: list[set[int]] = [set() for _ in range(width)]
    stack: list[set[int]] = []
    for step in program:
        if step >= 0 or step == Gate.TRUE:
            stack.append({step} if step >= 0 else set())
        elif step != Gate.NOT:
            stack.append(cluster := stack.pop() | stack.pop())
            for column in cluster if len(cluster) <= _LARGEST_CLUSTER else ():
                neighbours[column] |= cluster
    order: dict[int, None] = {}
    pending = list(reversed(range(width)))
    while pending:
        if (column := pending.pop()) not in order:
            order[column] = None
            pending += sorted(neighbours[column], reverse=True)
    return list(order)
