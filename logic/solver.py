"""First-order entailment by Z3."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .opaque import sort_of
from .terms import (
    FALSE,
    All,
    And,
    App,
    Const,
    Equal,
    Exists,
    Iff,
    Implies,
    Junction,
    Not,
    Or,
    Term,
    Var,
    children,
    conjuncts,
)
from .types import TRUTH, Type

# Z3 counts its own steps against this, so that an answer never depends on the machine or its load.
_RESOURCE_LIMIT = 300_000
_RESOURCES_PER_PREMISE = 500
# Each unknown costs the whole limit, so a search that meets a few of them stops asking.
_MAX_UNKNOWNS = 3
_OPERATORS: dict[type[Term], str] = {
    Not: "not",
    And: "and",
    Or: "or",
    Implies: "=>",
    Iff: "=",
    Exists: "exists",
    All: "forall",
}


class Solver:
    """What follows from some strict first-order premises. Z3 is loaded by the first question that needs it.

    `symmetries` is `FirstOrder.opaque`. Individuals with different numbers in `classes` are distinct.
    """

    def __init__(
        self,
        premises: Sequence[Term],
        symmetries: Mapping[str, Sequence[Sequence[int]]],
        classes: Mapping[Term, int] | None = None,
    ) -> None:
        self._premises = [part for premise in premises for part in conjuncts(premise)]
        self._symmetries = symmetries
        self._classes = classes or {}
        self._answers: dict[Term, bool | None] = dict.fromkeys(self._premises, True)
        self._symbols: dict[object, str] = {TRUTH: "Bool"}
        self._commands: list[str] = []
        self._context: Any = None
        self._unknowns = 0

    def entails(self, formula: Term) -> bool | None:
        """None if Z3 could not tell."""
        if formula not in self._answers:
            self._answers[formula] = self._ask(formula) if self._unknowns < _MAX_UNKNOWNS else None
            self._unknowns += self._answers[formula] is None
        return self._answers[formula]

    def consistent(self) -> bool | None:
        refuted = self.entails(FALSE)
        return None if refuted is None else not refuted

    def _ask(self, formula: Term) -> bool | None:
        import z3

        if self._context is None:
            self._context = z3.Context()  # in a shared one, earlier questions would steer later ones
            self._state_premises()
        negation = self._write(Not(formula))
        limit = _RESOURCE_LIMIT + _RESOURCES_PER_PREMISE * len(self._premises)
        # The limit is for the search alone: Z3 reports an error if it runs out while taking in a formula.
        check = f"(push)(assert {negation})(set-option :rlimit {limit})(check-sat)(set-option :rlimit 0)(pop)"
        script, self._commands = "".join([*self._commands, check]), []
        return {"unsat": True, "sat": False}.get(z3.Z3_eval_smtlib2_string(self._context.ref(), script).strip())

    def _state_premises(self) -> None:
        statements = [self._write(premise) for premise in self._premises]
        for individual, number in self._classes.items():
            sort = self._sort(sort_of(individual))
            statements.append(f"(= ({self._declare(sort, f'({sort}) Int')} {self._term(individual)}) {number})")
        self._commands += [f"(assert {statement})" for statement in statements]

    def _write(self, formula: Term) -> str:
        if isinstance(formula, (Exists, All)):
            variable = f"(({self._term(formula.variable)} {self._sort(formula.variable.type)}))"
            return f"({_OPERATORS[type(formula)]} {variable} {self._write(formula.body)})"
        if isinstance(formula, Equal):
            same_sort = sort_of(formula.left) == sort_of(formula.right)
            return f"(= {self._term(formula.left)} {self._term(formula.right)})" if same_sort else "false"
        if isinstance(formula, Junction) and not formula.parts:
            return "true" if isinstance(formula, And) else "false"
        if type(formula) in _OPERATORS:
            return f"({_OPERATORS[type(formula)]} {' '.join(map(self._write, children(formula)))})"
        return self._apply(formula, TRUTH)

    def _term(self, term: Term) -> str:
        return self._apply(term, sort_of(term))

    def _apply(self, term: Term, result: Type) -> str:
        """One name with other arities or sorts is another symbol."""
        head, arguments = (term.function, term.arguments) if isinstance(term, App) else (term, ())
        assert isinstance(head, (Const, Var))
        sorts = [self._sort(sort_of(argument)) for argument in arguments]
        rank = f"({' '.join(sorts)}) {self._sort(result)}"
        is_new = (head, rank) not in self._symbols
        symbol = self._declare((head, rank), rank)
        for order in self._symmetries.get(head.name, ()) if is_new else ():
            variables = "".join(f"(v{index} {sort})" for index, sort in enumerate(sorts))
            plain, permuted = (" ".join(f"v{index}" for index in indices) for indices in (sorted(order), order))
            self._commands.append(f"(assert (forall ({variables}) (= ({symbol} {plain}) ({symbol} {permuted}))))")
        return f"({symbol} {' '.join(map(self._term, arguments))})" if arguments else symbol

    def _declare(self, key: object, rank: str) -> str:
        if key not in self._symbols:
            self._symbols[key] = f"f{len(self._symbols)}"
            self._commands.append(f"(declare-fun {self._symbols[key]} {rank})")
        return self._symbols[key]

    def _sort(self, type_: Type) -> str:
        if type_ not in self._symbols:
            self._symbols[type_] = f"S{len(self._symbols)}"
            self._commands.append(f"(declare-sort {self._symbols[type_]} 0)")
        return self._symbols[type_]
