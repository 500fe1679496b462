"""The ways to bind a formula's free variables to a world's entities so that the world makes it true (thesis 4.2)."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Protocol, cast

from ..logic import (
    ENTITY,
    EVENT,
    All,
    And,
    App,
    Binder,
    Const,
    Equal,
    Exists,
    Iff,
    Implies,
    Junction,
    Not,
    Term,
    Type,
    Var,
    children,
    conjuncts,
    disjoin,
    disjuncts,
    free_variables,
    fresh,
    is_atom,
    is_event,
    is_opaque,
    occurrences,
    push_negation,
    rename,
    shorten,
    sort_of,
    substitute,
    subterms,
    template,
)
from .closure import Slot, identities, pattern
from .relations import Relation, Selection, complement, join, project, row, union
from .statements import EQUALS, predicates

if TYPE_CHECKING:
    from .world import World  # which asks this engine what Z3 does not prove

Binding = Mapping[Var, Term]
Row = tuple[Term | Slot, ...]
# A condition, the atom that follows from it, and the variables that the two share.
Rule = tuple[Term, Term, list[Var]]

_MAX_CACHED = 20_000
_MAX_ARGUMENT_ORDERS = 120


class Bindings(Protocol):
    """An engine that binds variables in one world. From `p | q` neither `p` nor `q` binds, but `p | q` does."""

    def count(self, formula: Term, limit: int) -> int:
        """How many bindings the formula has, or `limit` if that is fewer."""

    def find(self, formula: Term, limit: int) -> list[Binding]:
        """Up to `limit` of the bindings, the same ones on every run."""


@dataclass(frozen=True, slots=True)
class _Literal:
    """A formula as a row of one table. The first argument is its event, so long and short forms share the table."""

    table: tuple[str, int]
    arguments: Row
    symmetries: tuple[tuple[int, ...], ...] = ()

    @staticmethod
    def of(formula: Term) -> _Literal:
        event: Term | Slot = Slot.ANONYMOUS
        if isinstance(formula, App) and is_event(formula.arguments[0]):
            event, rest = formula.arguments[0], formula.arguments[1:]
            formula = App(formula.function, rest) if rest else formula.function
        head, arguments = (formula.function, formula.arguments) if isinstance(formula, App) else (formula, ())
        if isinstance(head, Const) and all(isinstance(argument, (Var, Const)) for argument in arguments):
            return _Literal((head.name, len(arguments)), (event, *arguments))
        found = template(formula)
        symmetries = tuple((0, *(place + 1 for place in order)) for order in found.symmetries)
        return _Literal((found.name, len(found.arguments)), (event, *found.arguments), symmetries)

    def orders(self, arguments: Row) -> list[Row]:
        """The orders of a row's arguments that say the same."""
        found = [arguments]
        for known in found:
            for order in self.symmetries:
                if len(found) == _MAX_ARGUMENT_ORDERS:
                    return found
                if (moved := tuple(known[place] for place in order)) not in found:
                    found.append(moved)
        return found


class EmbeddedBindings:
    """Algorithm 4.5: bindings are built bottom-up from those of the atoms, and cached for every subformula.

    It departs from the thesis in that conjuncts are joined on their shared variables, no set is ever truncated, and
    a complement is never listed. `-p` binds where `closure` assumes `p` false. Any compound formula also binds where
    the world states it as a whole, and rules are applied forwards.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._loaded: set[str] = set()
        self._stated: dict[tuple[str, int], dict[Row, None]] = {}
        self._mentioned: dict[tuple[str, int], dict[Row, None]] = {}
        # The predicates of the compound statements: a formula with any others need not be looked up as a whole.
        self._compounds: set[frozenset[str]] = set()
        self._cache: dict[tuple[Term, bool], Relation] = {}
        equations = [statement.formula for statement in world.statements(EQUALS)]
        self._maybe_same = identities(equations)
        self._same = identities([formula for formula in equations if isinstance(formula, Equal)]) or {}

    def count(self, formula: Term, limit: int) -> int:
        self._load(formula)
        return min(limit, self._select(formula, self._entities)[1].count())

    def find(self, formula: Term, limit: int) -> list[Binding]:
        self._load(formula)
        return list(islice(self._list(formula, self._entities), limit))

    def holds(self, formula: Term) -> bool:
        """Whether the formula binds with each free variable standing for the world's entity of that name."""
        self._load(formula)
        return self._select(formula, {}, ())[1].count() > 0

    @cached_property
    def _individuals(self) -> dict[Type, dict[Hashable, None]]:
        """What a quantifier ranges over. There may always be individuals that the world does not name."""
        domains: dict[Type, dict[Hashable, None]] = {sort: {Slot.ANONYMOUS: None} for sort in (ENTITY, EVENT)}
        for individual in self._world.individuals:
            domains.setdefault(sort_of(individual), {})[self._value(individual)] = None
        return domains

    @cached_property
    def _entities(self) -> dict[Type, dict[Hashable, None]]:
        """What a free variable ranges over."""
        events = filter(is_event, self._world.individuals)
        return {ENTITY: dict.fromkeys(map(self._value, self._world.entities)), EVENT: dict.fromkeys(events)}

    def _value(self, individual: Term | Slot) -> Term | Slot:
        return individual if isinstance(individual, Slot) else self._same.get(individual, individual)

    def _load(self, formula: Term) -> None:
        """Index the statements that bear on a formula, the first time that one of their predicates is asked for."""
        if len(self._cache) > _MAX_CACHED:
            self._cache.clear()
        names = [name for name in self._world.related(predicates(formula) - self._loaded) if name not in self._loaded]
        self._loaded.update(names)
        statements = dict.fromkeys(statement for name in names for statement in self._world.statements(name))
        rules: list[Rule] = []
        for statement in statements:
            self._state(statement.formula)
            if not is_atom(statement.formula):
                self._compounds.add(statement.predicates)
            if not statement.is_literal:
                self._mention(statement.formula)
                rules += _rules(statement.formula)
        while sum(self._apply(*rule) for rule in rules):
            self._cache.clear()

    def _state(self, formula: Term) -> bool:
        literal = _Literal.of(formula)
        rows = self._stated.setdefault(literal.table, {})
        before = len(rows)
        rows.update(dict.fromkeys(literal.orders(tuple(map(self._value, literal.arguments)))))
        return len(rows) > before

    def _mention(self, formula: Term) -> None:
        for occurrence in occurrences(formula):
            literal = _Literal.of(occurrence.atom)
            slots = [slot if isinstance(slot, Slot) else pattern(occurrence, [slot])[0] for slot in literal.arguments]
            self._mentioned.setdefault(literal.table, {})[tuple(map(self._value, slots))] = None

    def _apply(self, condition: Term, conclusion: Term, variables: Sequence[Var]) -> int:
        """State the conclusion wherever the condition binds, and say how many facts that added."""
        bindings = list(self._list(condition, self._individuals, variables))
        named = (binding for binding in bindings if Slot.ANONYMOUS not in cast(Iterable[object], binding.values()))
        return sum(self._state(substitute(conclusion, binding)) for binding in named)

    def _list(
        self, formula: Term, domains: Mapping[Type, Mapping[Hashable, None]], variables: Sequence[Var] | None = None
    ) -> Iterator[Binding]:
        order, selection = self._select(formula, domains, variables)
        return (dict(zip(order, cast(tuple[Term, ...], values), strict=True)) for values in selection)

    def _select(
        self, formula: Term, domains: Mapping[Type, Mapping[Hashable, None]], variables: Sequence[Var] | None = None
    ) -> tuple[list[Var], Selection]:
        """The bindings of `variables`, or of all free ones. Any other free variable is the world's of that name."""
        wanted = free_variables(formula) if variables is None else variables
        names = {variable: fresh(variable.type).name for variable in wanted}
        apart = rename(shorten(formula), lambda v: names.get(v, v.name), lambda v: fresh(v.type).name)
        levels = _levels(apart, names.values())
        query = rename(apart, lambda v: str(levels.get(v.name, v.name)), lambda v: str(levels[v.name]))
        order = sorted(wanted, key=lambda variable: levels[names[variable]])
        ranges = {levels[names[variable]]: domains.get(variable.type, {}) for variable in order}
        return order, Selection(self._certain(query, True), ranges)

    def _certain(self, formula: Term, truth: bool) -> Relation:
        """The bindings under which a formula certainly has this truth value. Its variables are named by level."""
        if isinstance(formula, Not):
            return self._certain(formula.body, not truth)
        if (formula, truth) not in self._cache:
            cases = [self._compose(formula, truth)]
            if (truth and is_atom(formula)) or predicates(formula) in self._compounds:
                literal = _Literal.of(formula if truth else Not(formula))
                cases.append(self._match(literal, self._stated.get(literal.table, ()), vague=False))
            self._cache[formula, truth] = union(cases)
        return self._cache[formula, truth]

    def _compose(self, formula: Term, truth: bool) -> Relation:
        if isinstance(formula, Junction):
            combine = join if isinstance(formula, And) == truth else union
            return combine([self._certain(part, truth) for part in formula.parts])
        if isinstance(formula, Implies):
            combine = union if truth else join
            return combine([self._certain(formula.left, not truth), self._certain(formula.right, truth)])
        if isinstance(formula, Iff):
            left, right = ([self._certain(side, value) for value in (False, True)] for side in children(formula))
            return union(join([left[value], right[value == truth]]) for value in (False, True))
        if isinstance(formula, (Exists, All)):
            body, level = self._certain(formula.body, truth), int(formula.variable.name)
            size = len(self._individuals.get(formula.variable.type, ()))
            if isinstance(formula, Exists) == truth:
                # An individual without a name must be allowed for, but cannot be counted on.
                return project(join([body, complement(row({level: Slot.ANONYMOUS}))]), level, size)
            return complement(project(complement(body), level, size))
        if is_opaque(formula):
            return False
        if isinstance(formula, Equal):
            return self._equal(formula, truth)
        if truth or self._maybe_same is None:
            return False
        literal = _Literal.of(formula)
        rows = [*self._stated.get(literal.table, ()), *self._mentioned.get(literal.table, ())]
        return complement(self._match(literal, rows, vague=True))

    def _equal(self, formula: Equal, truth: bool) -> Relation:
        if not all(isinstance(side, (Var, Const)) for side in children(formula)):
            return False
        literal = _Literal((EQUALS, 2), (Slot.ANONYMOUS, formula.left, formula.right))
        values = cast(Iterable[Term], self._individuals.get(sort_of(formula.left), ()))
        names = [side for side in children(formula) if _level(side) is None]
        same = [(Slot.ANONYMOUS, value, value) for value in map(self._value, names or values)]
        if truth:  # two individuals without a name need not be one
            return self._match(literal, [pair for pair in same if pair[1] is not Slot.ANONYMOUS], vague=False)
        return self._maybe_same is not None and complement(self._match(literal, same, vague=True))

    def _match(self, literal: _Literal, rows: Iterable[Row], *, vague: bool) -> Relation:
        """The bindings that make a literal one of the rows, or with `vague` those that might."""
        # A short form asks about no event.
        places = [place for place, argument in enumerate(literal.arguments) if not isinstance(argument, Slot)]
        arguments = cast(Sequence[Term], literal.arguments)
        asked = [(place, _level(arguments[place]), self._value(arguments[place])) for place in places]
        found = []
        for values in rows:
            cases: list[Relation] = []
            for place, level, name in asked:
                aliases = self._aliases(values[place]) if vague else [values[place]]
                if values[place] is Slot.ANY or (place == 0 and values[0] is Slot.ANONYMOUS):
                    cases.append(vague)  # the event of a short form may be any, but is not known to be this one
                elif level is None:
                    cases.append(name in aliases)
                else:
                    domain = self._individuals.get(sort_of(arguments[place]), {})
                    # A name that the world lacks may be that of an individual which it does not name.
                    known = (
                        alias if alias in domain else Slot.ANONYMOUS for alias in aliases if vague or alias in domain
                    )
                    cases.append(union(row({level: alias}) for alias in known))
            found.append(join(cases))
        return union(found)

    def _aliases(self, value: Term | Slot) -> list[Term | Slot]:
        """The individuals that some uncertain equation may make the same as this one."""
        groups = self._maybe_same or {}
        if isinstance(value, Slot) or value not in groups:
            return [value]
        return [self._value(member) for member, leader in groups.items() if leader == groups[value]]


def _level(term: Term) -> int | None:
    return int(term.name) if isinstance(term, Var) and term.name.isdigit() else None


def _levels(formula: Term, free: Iterable[str]) -> dict[str, int]:
    """Number the variables so that each follows one with which it shares an atom: the trees then stay narrow."""
    bound = (part.variable.name for part in subterms(formula) if isinstance(part, Binder))
    neighbours: dict[str, dict[str, None]] = {name: {} for name in (*free, *bound)}
    for occurrence in occurrences(formula):
        names = [variable.name for variable in free_variables(occurrence.atom) if variable.name in neighbours]
        for name in names:
            neighbours[name].update(dict.fromkeys(names))
    levels: dict[str, int] = {}
    pending = sorted(neighbours, key=lambda name: -len(neighbours[name]))[::-1]
    while pending:
        if (name := pending.pop()) not in levels:
            levels[name] = len(levels)
            pending += reversed(neighbours[name])
    return levels


def _rules(statement: Term) -> Iterator[Rule]:
    """The rules in a statement whose conditions have no negation."""
    quantified = []
    while isinstance(statement, All):
        quantified.append(statement.variable)
        statement = statement.body
    cases = disjuncts(statement)
    for index, case in enumerate(cases):
        conclusions = [part for part in conjuncts(shorten(case)) if is_atom(part)]
        if not conclusions:
            continue
        condition = push_negation(Not(disjoin([*cases[:index], *cases[index + 1 :]])))
        if any(isinstance(part, (Not, All, Iff)) for part in subterms(condition)):
            continue
        for conclusion in conclusions:
            variables = [variable for variable in free_variables(conclusion) if variable in quantified]
            closed = condition
            for variable in (variable for variable in quantified if variable not in variables):
                closed = Exists(variable, closed)
            # Two variables that the condition leaves open would list every pair of individuals.
            if len(set(variables) - set(free_variables(condition))) < 2:
                yield closed, conclusion, variables
