"""A goal as the guide matches it: each `&`/`exists` block a set of claims."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..logic import (
    ENTITY,
    TRUTH,
    And,
    App,
    Binder,
    Const,
    Exists,
    Iota,
    Lam,
    Or,
    Term,
    Var,
    children,
    conjoin,
    subterms,
    type_of,
)

Entity = Var | Const

_EXISTS = "<Exists>"


def symbols(term: Term) -> Iterator[str]:
    """The constants and operators in `term`. A tree can help to say a goal only if the goal has all of the tree's."""
    for part in subterms(term):
        if isinstance(part, Const):
            yield part.name
        elif isinstance(part, Exists):
            yield from [_EXISTS] * (part.variable.type == ENTITY)  # an event may be left out
        elif isinstance(part, Or):
            yield from ["<Or>"] * (len(part.parts) - 1)
        elif not isinstance(part, (Var, App, And, Lam, Iota)):
            yield f"<{type(part).__name__}>"


@dataclass(frozen=True, eq=False)
class Claim:
    """An atom, or a formula under an operator other than `&` and `exists`."""

    term: Term
    head: Const | None  # of an atom
    variable: Var | None  # of a binder
    operands: tuple[Block | Claim | Entity, ...]  # a lambda among an atom's arguments is a claim too
    symbols: frozenset[str]
    mentions: frozenset[Entity]  # the constants for entities, and the variables that it does not bind


def symbols_in(claims: Iterable[Claim], variables: Iterable[Var]) -> frozenset[str]:
    own = [_EXISTS] if any(variable.type == ENTITY for variable in variables) else []
    return frozenset(own).union(*(claim.symbols for claim in claims))


@dataclass(frozen=True, eq=False)
class Block:
    """Claims that all hold, for some values of `variables`."""

    variables: tuple[Var, ...]
    claims: tuple[Claim, ...]

    @cached_property
    def symbols(self) -> frozenset[str]:
        return symbols_in(self.claims, self.variables)

    @cached_property
    def mentions(self) -> frozenset[Entity]:
        return frozenset().union(*(claim.mentions for claim in self.claims)).difference(self.variables)

    @cached_property
    def scattered(self) -> bool:
        """Whether its conjuncts, or disjuncts, fall into groups that have no word and no entity in common."""
        only = self.claims[0] if len(self.claims) == 1 else None
        parts = only.operands if only and isinstance(only.term, Or) else self.claims
        groups: list[set[object]] = []
        for links in ({*part.mentions, *part.symbols} for part in parts if not isinstance(part, Term)):
            groups = [links.union(*(g for g in groups if g & links)), *(g for g in groups if not g & links)]
        return len(groups) > 1

    @cached_property
    def counts(self) -> Mapping[str, int]:
        return Counter(symbols(self.term))

    @cached_property
    def term(self) -> Term:
        term = conjoin(claim.term for claim in self.claims)
        for variable in reversed(self.variables):
            term = Exists(variable, term)
        return term


class Targets:
    """Makes blocks, and the same object for the same claims. Every binder must have a variable of its own."""

    def __init__(self) -> None:
        self._blocks: dict[tuple[object, ...], Block] = {}

    def of(self, term: Term) -> Block:
        variables: list[Var] = []
        claims: list[Claim] = []
        stack = [term]
        while stack:
            part = stack.pop()
            if isinstance(part, Exists):
                variables.append(part.variable)
            if isinstance(part, (And, Exists)):
                stack.extend(reversed(children(part)))
            else:
                claims.append(self._claim(part))
        return self.block(variables, claims)

    def block(self, variables: Iterable[Var], claims: Sequence[Claim]) -> Block:
        """The block of `claims`, over those of `variables` that they mention."""
        used = tuple(variable for variable in variables if any(variable in claim.mentions for claim in claims))
        key = (*claims, *(variable.name for variable in used))
        return self._blocks.get(key) or self._blocks.setdefault(key, Block(used, tuple(claims)))

    def regrouped(self, claim: Claim, operands: Sequence[Block]) -> Block:
        """Some of the operands of a disjunction, as a block."""
        if len(operands) == 1:
            return operands[0]
        key = (claim, "of", *operands)
        if key not in self._blocks:
            term = type(claim.term)(tuple(operand.term for operand in operands))  # type: ignore[call-arg]
            self._blocks[key] = Block((), (_claim(term, None, None, operands),))
        return self._blocks[key]

    def _claim(self, term: Term) -> Claim:
        head = term.function if isinstance(term, App) else term
        parts = term.arguments if isinstance(term, App) else children(term)
        variable = term.variable if isinstance(term, Binder) else None
        return _claim(term, head if isinstance(head, Const) else None, variable, [self._operand(p) for p in parts])

    def _operand(self, term: Term) -> Block | Claim | Entity:
        if isinstance(term, (Var, Const)) and term.type != TRUTH:
            return term
        return self.of(term) if type_of(term) == TRUTH else self._claim(term)


def _claim(term: Term, head: Const | None, variable: Var | None, operands: Sequence[Block | Claim | Entity]) -> Claim:
    mentions = frozenset().union(*([part] if isinstance(part, Term) else part.mentions for part in operands))
    return Claim(term, head, variable, tuple(operands), frozenset(symbols(term)), mentions - {variable})


def components(claims: Sequence[Claim], variables: Iterable[Var]) -> list[list[Claim]]:
    """The groups of claims that `variables` hold together, in the order of their first claims."""
    group = {claim: index for index, claim in enumerate(claims)}
    for variable in variables:
        linked = {group[claim] for claim in claims if variable in claim.mentions}
        group = {claim: min(linked) if index in linked else index for claim, index in group.items()}
    groups = defaultdict(list)
    for claim, index in group.items():
        groups[index].append(claim)
    return list(groups.values())
