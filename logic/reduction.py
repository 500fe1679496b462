"""Capture-free substitution, and reduction by evaluation.

A term is compiled once into Python closures. Running them does the beta reductions, and `reify` reads the result
back as a normal term. Every binder gets a new variable each time it runs, so nothing can be captured.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .terms import (
    And,
    App,
    Binary,
    Binder,
    Const,
    Iota,
    Junction,
    Lam,
    Not,
    Term,
    Var,
    conjoin,
    disjoin,
    free_variables,
    rebuild,
)
from .types import TRUTH, Function, Type, signature

# A term at a basic type, and a Python function of one value at a function type.
Value = Any
# The origin to stamp on new variables, then the value of each variable in scope.
Environment = tuple[Any, ...]
Code = Callable[[Environment], Value]

_serial = itertools.count()


def fresh(type_: Type, origin: object = None) -> Var:
    """A variable that occurs nowhere else."""
    return Var(f"#{next(_serial)}", type_, origin)


def substitute(term: Term, values: Mapping[Any, Term]) -> Term:
    """Replace free variables and constants, all at once, renaming the binders that would capture."""
    incoming = {variable for value in values.values() for variable in free_variables(value)}

    def visit(term: Term, values: Mapping[Any, Term]) -> Term:
        if isinstance(term, (Var, Const)):
            return values.get(term, term)
        if isinstance(term, Binder) and (term.variable in incoming or term.variable in values):
            old = term.variable
            new = fresh(old.type, old.origin) if old in incoming else old
            return type(term)(new, visit(term.body, {**values, old: new}))
        return rebuild(term, lambda child: visit(child, values))

    return visit(term, values)


def type_of(term: Term) -> Type:
    """The type of a well-typed term."""
    if isinstance(term, (Var, Const)):
        return term.type
    if isinstance(term, Lam):
        return Function(term.variable.type, type_of(term.body))
    if isinstance(term, Iota):
        return term.variable.type
    if isinstance(term, App):
        result = type_of(term.function)
        for _ in term.arguments:
            if not isinstance(result, Function):
                raise TypeError(f"too many arguments in {term!r}")
            result = result.result
        return result
    return TRUTH


def curry(arity: int, finish: Callable[[tuple[Value, ...]], Value], given: tuple[Value, ...] = ()) -> Value:
    """The value that collects `arity` arguments and hands them to `finish`."""
    if arity == 0:
        return finish(given)
    return lambda argument: curry(arity - 1, finish, (*given, argument))


def reflect(head: Term, type_: Type) -> Value:
    """The value of a constant or free variable: applying it builds an application."""
    if not isinstance(type_, Function):
        return head
    types = signature(type_)[0]
    return curry(len(types), lambda values: App(head, tuple(map(reify, values, types))))


def reify(value: Value, type_: Type) -> Term:
    """The beta-normal, eta-long term of a value."""
    if not isinstance(type_, Function):
        term: Term = value
        return term
    variable = fresh(type_.argument)
    return Lam(variable, reify(value(reflect(variable, variable.type)), type_.result))


def compile_term(term: Term, scope: Sequence[Term] = ()) -> Code:
    """Code that evaluates `term`, given an origin and a value for each variable or constant in `scope`."""
    if isinstance(term, (Var, Const)):
        if term in scope:
            index = len(scope) - list(reversed(scope)).index(term)
            return lambda env: env[index]
        value = reflect(term, term.type)
        return lambda _env: value
    if isinstance(term, App):
        return _application(compile_term(term.function, scope), [compile_term(a, scope) for a in term.arguments])
    if isinstance(term, Binder):
        return _binder(term, compile_term(term.body, (*scope, term.variable)))
    if isinstance(term, Junction):
        parts = [compile_term(part, scope) for part in term.parts]
        join = conjoin if isinstance(term, And) else disjoin
        return lambda env: join([part(env) for part in parts])
    if isinstance(term, Binary):
        kind, left, right = type(term), compile_term(term.left, scope), compile_term(term.right, scope)
        return lambda env: kind(left(env), right(env))
    if isinstance(term, Not):
        body = compile_term(term.body, scope)
        return lambda env: Not(body(env))
    raise TypeError(f"not a term: {term!r}")


def _application(function: Code, arguments: list[Code]) -> Code:
    def run(env: Environment) -> Value:
        value = function(env)
        for argument in arguments:
            value = value(argument(env))
        return value

    return run


def _binder(term: Binder, body: Code) -> Code:
    if isinstance(term, Lam):
        return lambda env: lambda argument: body((*env, argument))
    kind, type_ = type(term), term.variable.type

    def run(env: Environment) -> Value:
        variable = fresh(type_, env[0])
        return kind(variable, body((*env, variable)))

    return run


def normalise(term: Term) -> Term:
    """The beta-normal, eta-long form of a well-typed term, with new bound variables."""
    return reify(compile_term(term)((None,)), type_of(term))
