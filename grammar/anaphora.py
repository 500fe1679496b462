"""Binding pronouns to the quantifiers before them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ..logic.terms import (
    All,
    And,
    App,
    Binder,
    Const,
    Exists,
    Iff,
    Implies,
    Iota,
    Lam,
    Term,
    Var,
    free_variables,
    rebuild,
    subterms,
)
from ..logic.types import ENTITY, EVENT
from .features import FeatureSystem
from .grammar import Anaphora
from .occurrence import Occurrence

SECOND = "_2"  # ends the constant of a pronoun that must differ from another like it


class Unsupported(Exception):
    """A derivation has no right goal. The argument says why."""


def bind(term: Term, anaphora: Anaphora, features: FeatureSystem) -> Term:
    """`term` with a variable for each pronoun that a quantifier binds. An indefinite in an if-clause becomes `all`."""
    binding = _Binding(term, anaphora, features)
    return binding.visit(term, (), ()) if any(map(binding.is_pronoun, binding.mentions)) else term


class _Binding:
    def __init__(self, term: Term, anaphora: Anaphora, features: FeatureSystem) -> None:
        self._anaphora = anaphora
        self._features = features
        self.mentions: list[Const | Var] = []  # the names, pronouns and definites
        self._participants: dict[Term, list[Term]] = defaultdict(list)
        self._bound: set[object] = set()
        for part in subterms(term):
            if isinstance(part, Iota):
                self.mentions.append(part.variable)
            elif isinstance(part, Const) and part.type == ENTITY:
                self.mentions.append(part)
            elif isinstance(part, App) and isinstance(event := part.arguments[0], Var) and event.type == EVENT:
                self._participants[event].extend(part.arguments)

    def is_pronoun(self, term: Term) -> bool:
        if not (isinstance(term, Const) and isinstance(term.origin, Occurrence)):
            return False
        return self._anaphora.is_pronoun(term.origin.features)

    def _precedes(self, antecedent: Const | Var, pronoun: Const) -> bool:
        """Whether `antecedent` is a phrase of the pronoun's kind that comes before it and agrees with it."""
        first, second = antecedent.origin, pronoun.origin
        if not (isinstance(first, Occurrence) and isinstance(second, Occurrence)):
            return False
        shared = (first.features & second.features | ~self._anaphora.agreement) & self._features.free
        alike = first.tree.root.category == second.tree.root.category
        return alike and first.position < second.position and self._features.consistent(shared)

    def visit(self, term: Term, scope: tuple[tuple[Var, bool], ...], near: tuple[Var, ...]) -> Term:
        """`scope` has the variables that can bind here, each with whether it must; `near`, some that cannot reach."""
        if isinstance(term, (All, Exists)):
            inner = (*scope, (term.variable, isinstance(term, All))) if term.variable.type == ENTITY else scope
            return type(term)(term.variable, self.visit(term.body, inner, near))
        if isinstance(term, (Implies, Iff)):
            near = (*near, *(part.variable for part in subterms(term) if isinstance(part, (All, Exists))))
        if isinstance(term, Implies):
            indefinites = [variable for variable in _indefinites(term.left) if variable.type == ENTITY]
            left = self.visit(term.left, scope, near)
            right = self.visit(term.right, (*scope, *((variable, True) for variable in indefinites)), near)
            raised = [variable for variable in indefinites if variable in free_variables(right)]
            result: Term = Implies(_release(left, raised), right)
            for variable in reversed(raised):
                result = All(variable, result)
            return result
        if isinstance(term, App) and isinstance(term.function, Const):
            return self._atom(term, term.function, scope, near)
        if isinstance(term, Const) and self.is_pronoun(term):
            return self._resolve(term, [], scope, near)
        return rebuild(term, lambda child: self.visit(child, scope, near))

    def _atom(self, atom: App, head: Const, scope: tuple[tuple[Var, bool], ...], near: tuple[Var, ...]) -> Term:
        # A pronoun cannot stand for another argument of its own verb: that takes a reflexive.
        others = [*atom.arguments, *self._participants.get(atom.arguments[0], ())]
        arguments: list[Term] = []
        for argument in atom.arguments:
            if isinstance(argument, Const) and self.is_pronoun(argument):
                arguments.append(self._resolve(argument, [*others, *arguments], scope, near))
            elif isinstance(argument, Lam):  # an opaque quantifier
                variable = Var(argument.variable.name, argument.variable.type, head.origin)
                arguments.append(Lam(variable, self.visit(argument.body, (*scope, (variable, True)), near)))
            else:
                arguments.append(self.visit(argument, scope, near))
        return App(head, tuple(arguments))

    def _resolve(
        self, pronoun: Const, others: list[Term], scope: tuple[tuple[Var, bool], ...], near: tuple[Var, ...]
    ) -> Term:
        rivals = [m for m in self.mentions if self._precedes(m, pronoun) and m.origin not in self._bound]
        binders = [v for v, must in scope if (must or not rivals) and v not in others and self._precedes(v, pronoun)]
        if len(binders) > 1:
            raise Unsupported(f'more than one quantifier could bind "{pronoun.name}"')
        if binders:
            self._bound.add(pronoun.origin)
            return binders[0]
        if not rivals and any(v not in others and self._precedes(v, pronoun) for v in near):
            raise Unsupported(f'"{pronoun.name}" lies outside the scope of the quantifier that it refers to')
        if any(rival == pronoun and any(rival is other for other in others) for rival in rivals):
            return Const(pronoun.name + SECOND, pronoun.type, pronoun.origin)
        return pronoun


def _indefinites(term: Term) -> Iterator[Var]:
    if isinstance(term, Exists):
        yield term.variable
        yield from _indefinites(term.body)
    elif isinstance(term, And):
        for part in term.parts:
            yield from _indefinites(part)


def _release(term: Term, variables: list[Var]) -> Term:
    """`term` without the binders of `variables`."""
    if isinstance(term, Binder) and term.variable in variables:
        return _release(term.body, variables)
    return rebuild(term, lambda child: _release(child, variables))
