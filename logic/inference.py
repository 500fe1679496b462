"""Type inference by unification, for text that declares no types."""

from __future__ import annotations

from .types import ENTITY, Basic, Function, Type

# Nested lambdas can double a type's size at each step.
_LARGEST_TYPE = 200


class TypeMismatch(Exception):
    """Two types cannot be made the same, or the result would be infinite or absurdly large."""


class Inference:
    """Unknown types, and what has been learnt about them."""

    def __init__(self) -> None:
        self._solutions: dict[Type, Type | None] = {}

    def unknown(self) -> Type:
        type_ = Basic(f"?{len(self._solutions)}")
        self._solutions[type_] = None
        return type_

    def is_open(self, type_: Type) -> bool:
        return self._follow(type_) in self._solutions

    def default(self, type_: Type, value: Type) -> None:
        """Settle `type_` as `value` if nothing is known about it."""
        if self.is_open(type_):
            self.unify(type_, value)

    def unify(self, first: Type, second: Type) -> None:
        first, second = self._follow(first), self._follow(second)
        if first == second:
            return
        if second in self._solutions:
            first, second = second, first
        if first in self._solutions:
            self._solutions[first] = second
            self.resolve(first)  # fails on a type that contains itself
        elif isinstance(first, Function) and isinstance(second, Function):
            self.unify(first.argument, second.argument)
            self.unify(first.result, second.result)
        else:
            raise TypeMismatch

    def resolve(self, type_: Type) -> Type:
        """The type as far as it is known, and an entity wherever it is not."""
        size = 0

        def visit(type_: Type) -> Type:
            nonlocal size
            size += 1
            if size > _LARGEST_TYPE:
                raise TypeMismatch
            type_ = self._follow(type_)
            if isinstance(type_, Function):
                return Function(visit(type_.argument), visit(type_.result))
            return ENTITY if type_ in self._solutions else type_

        return visit(type_)

    def _follow(self, type_: Type) -> Type:
        while isinstance(type_, Basic) and (solution := self._solutions.get(type_)) is not None:
            type_ = solution
        return type_
