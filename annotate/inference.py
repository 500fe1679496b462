"""Type inference for the terms of annotations."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce

from ..logic.reduction import fresh
from ..logic.terms import (
    FALSE,
    TRUE,
    All,
    And,
    App,
    Const,
    Equal,
    Exists,
    Iff,
    Implies,
    Iota,
    Lam,
    Not,
    Or,
    Term,
    Var,
)
from ..logic.types import ENTITY, EVENT, TRUTH, Basic, Function, Type, signature
from ..runtime import DistructError, ErrorList
from .report import Lacking, Need, Report, flatten
from .syntax import Syntax
from .vocabulary import Vocabulary

MAX_STEPS = 20_000
MAX_TYPE_SIZE = 1_000

_CONNECTIVES: Mapping[str, Callable[..., Term]] = {
    "not": Not,
    "and": lambda *parts: And(parts),
    "or": lambda *parts: Or(parts),
    "implies": Implies,
    "iff": Iff,
}
_BINDERS = {"lambda": Lam, "exists": Exists, "all": All, "iota": Iota}
_BASIC_NAMES = {ENTITY: "an entity", EVENT: "an event", TRUTH: "a formula"}
_TRUTH_VALUES = {"true": TRUE, "false": FALSE}


class Unknown:
    """A type that is still to be found."""

    found: Partial | None = None


@dataclass(frozen=True, slots=True)
class Arrow:
    argument: Partial
    result: Partial


Partial = Type | Unknown | Arrow
# Terms carry their types, so each is built only after all types are known.
Pending = Callable[[], Term]
Scope = Mapping[str, tuple[Partial, Pending]]


def _follow(type_: Partial) -> Partial:
    while isinstance(type_, Unknown) and type_.found:
        type_ = type_.found
    return type_


def _result(type_: Partial) -> Partial:
    while isinstance(type_ := _follow(type_), (Arrow, Function)):
        type_ = type_.result
    return type_


def _unknowns(type_: Partial) -> list[Unknown]:
    """The unknowns in a type. Types share their parts, so this is also where one that is too large is stopped."""
    found: list[Unknown] = []
    todo = [type_]
    for _ in range(MAX_TYPE_SIZE):
        if not todo:
            return found
        if isinstance(part := _follow(todo.pop()), Arrow):
            todo += [part.argument, part.result]
        elif isinstance(part, Unknown):
            found.append(part)
    raise OverflowError


def _unify(first: Partial, second: Partial) -> bool:
    first, second = _follow(first), _follow(second)
    if first == second:
        return True
    for one, other in (first, second), (second, first):
        if isinstance(one, Unknown):
            one.found = None if one in _unknowns(other) else other
            return one.found is not None
    if isinstance(first, (Arrow, Function)) and isinstance(second, (Arrow, Function)):
        return _unify(first.argument, second.argument) and _unify(first.result, second.result)
    return False


def settle(type_: Partial, default: Basic = ENTITY) -> Type:
    """The type as far as it is known, with `default` for the rest."""
    _unknowns(type_)

    def visit(part: Partial) -> Type:
        if isinstance(part := _follow(part), Arrow):
            return Function(visit(part.argument), visit(part.result))
        return default if isinstance(part, Unknown) else part

    return visit(type_)


def require(syntax: Syntax, actual: Partial, expected: Partial, name: str = "") -> None:
    has, needs = settle(actual, Basic("?")), settle(expected, Basic("?"))
    if not _unify(actual, expected):
        missing = len(signature(has)[0]) - len(signature(needs)[0])
        fix = "check the order and the types of the arguments"
        if isinstance(has, Basic) and isinstance(needs, Basic):
            fix += f": {_BASIC_NAMES.get(has, has)} cannot stand for {_BASIC_NAMES.get(needs, needs)}"
        elif missing:
            fix = f"give it {abs(missing)} argument{'s' * (abs(missing) > 1)} {'more' if missing > 0 else 'fewer'}"
        raise syntax.error("wrong-type", f"{name or syntax.text} has type {has}, but {needs} is needed here", fix)


class Inference:
    """Checks terms against types. `node` does so for a reference to a node or to its word."""

    def __init__(self, vocabulary: Vocabulary, node: Callable[[Syntax, Scope, Partial], Pending]) -> None:
        self._vocabulary = vocabulary
        self._node = node
        self._expanding: list[str] = []
        self._truth_valued: list[tuple[Syntax, Partial]] = []
        self._steps = 0
        self._unknown: list[DistructError] = []
        self.names: dict[Var, Syntax] = {}  # where each bound variable is written

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Raise every unknown name that the block meets, and its first other error: later ones may follow from it."""
        try:
            yield
            for syntax, type_ in self._truth_valued:  # the operands of a connective give a truth value in the end
                require(syntax, TRUTH, _result(type_))
        except DistructError as error:
            raise ErrorList([*self._unknown, *flatten(error)]) from None
        if self._unknown:
            raise ErrorList(self._unknown)

    def check(self, syntax: Syntax, scope: Scope, expected: Partial) -> Pending:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise OverflowError
        try:
            return self._check(syntax, scope, expected)
        except Lacking as error:
            self._unknown.append(error)
            return lambda: TRUE

    def _check(self, syntax: Syntax, scope: Scope, expected: Partial) -> Pending:
        if syntax.kind == "NAME":
            return self._name(syntax, scope, expected)
        if syntax.kind in _BINDERS:
            return self._binder(syntax, syntax.parts[:-1], scope, expected)
        if syntax.kind in _CONNECTIVES:
            return self._connective(syntax, scope, expected)
        if syntax.kind == "apply":
            types = [Unknown() for _ in syntax.parts[1:]]
            whole = reduce(lambda result, argument: Arrow(argument, result), reversed(types), expected)
            head = self.check(syntax.parts[0], scope, whole)
            arguments = [self.check(part, scope, type_) for part, type_ in zip(syntax.parts[1:], types, strict=True)]
            return lambda: App(head(), tuple(argument() for argument in arguments))
        if syntax.kind == "equal":
            require(syntax, TRUTH, expected)
            left, right = (self.check(part, scope, ENTITY) for part in syntax.parts)
            return lambda: Equal(left(), right())
        return self._node(syntax, scope, expected)

    def _name(self, syntax: Syntax, scope: Scope, expected: Partial) -> Pending:
        name, vocabulary = syntax.text, self._vocabulary
        if name in scope:
            require(syntax, scope[name][0], expected)
            return scope[name][1]
        if name in _TRUTH_VALUES:
            require(syntax, TRUTH, expected)
            return lambda: _TRUTH_VALUES[name]
        if name in vocabulary.constants:
            require(syntax, vocabulary.constants[name] or expected, expected)
            return lambda: Const(name, settle(expected))
        if name not in vocabulary.definitions:
            fix = f"bind it with \\{name}. or declare it, as in `operator {name} : t -> t`"
            raise syntax.unknown("name", [*scope, *vocabulary.constants, *vocabulary.definitions], fix=fix)
        if name in self._expanding:
            raise syntax.error("cycle", f"{name} is defined in terms of itself", "definitions cannot be recursive")
        self._expanding.append(name)
        type_ = Unknown()
        body = self.check(vocabulary.definitions[name], {}, type_)
        self._expanding.pop()
        require(syntax, type_, expected)
        return body

    def _binder(self, syntax: Syntax, names: tuple[Syntax, ...], scope: Scope, expected: Partial) -> Pending:
        if not names:
            return self.check(syntax.parts[-1], scope, expected)
        kind, name = _BINDERS[syntax.kind], names[0]
        type_: Partial = EVENT if re.fullmatch(r"e\d*", name.text) else Unknown() if kind is Lam else ENTITY
        result: Partial = Unknown() if kind is Lam else TRUTH
        whole = Arrow(type_, result) if kind is Lam else type_ if kind is Iota else TRUTH
        if kind is Lam and isinstance(_follow(expected), Basic):
            message = f"there is no argument for {name.text}: {settle(expected)} is needed here"
            raise name.error("wrong-type", message, f"remove {name.text} from the lambda")
        require(syntax, whole, expected)
        unique = fresh(ENTITY).name

        def variable() -> Var:
            self.names[made := Var(unique, settle(type_))] = name
            return made

        body = self._binder(syntax, names[1:], {**scope, name.text: (type_, variable)}, result)
        return lambda: kind(variable(), body())

    def _connective(self, syntax: Syntax, scope: Scope, expected: Partial) -> Pending:
        """Connectives work point by point on functions: `P & Q` is `\\x. P(x) & Q(x)`."""
        operands = [self.check(part, scope, expected) for part in syntax.parts]
        self._truth_valued.append((syntax, expected))

        def build() -> Term:
            variables = tuple(map(fresh, signature(settle(expected))[0]))
            body = _CONNECTIVES[syntax.kind](*(App(o(), variables) if variables else o() for o in operands))
            return reduce(lambda term, variable: Lam(variable, term), reversed(variables), body)

        return build


def check_definitions(vocabulary: Vocabulary, report: Report) -> None:
    """Check each definition by itself, and drop it if it is wrong, so that its uses are not blamed."""

    def no_node(syntax: Syntax, _scope: Scope, _type: Partial) -> Pending:
        raise syntax.error("unknown-node", "a definition cannot name a node", "take the node as an argument")

    for name, definition in list(vocabulary.definitions.items()):
        with report.attempt(Need.NAME, [name]), definition.bounded():
            try:
                with (inference := Inference(vocabulary, no_node)).checking():
                    inference.check(definition, {}, Unknown())
            except (DistructError, OverflowError, RecursionError):
                del vocabulary.definitions[name]
                raise
