"""Simple types: entities, events, truth values, and functions between them."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Basic:
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Function:
    argument: Type
    result: Type

    def __str__(self) -> str:
        argument = f"({self.argument})" if isinstance(self.argument, Function) else str(self.argument)
        return f"{argument} -> {self.result}"


Type = Basic | Function

ENTITY = Basic("e")
EVENT = Basic("v")
TRUTH = Basic("t")


def function(*types: Type) -> Type:
    """The curried type that takes all but the last of `types` and gives the last."""
    result = types[-1]
    for argument in reversed(types[:-1]):
        result = Function(argument, result)
    return result


def signature(type_: Type) -> tuple[tuple[Type, ...], Basic]:
    """The argument types and the final result of a curried type."""
    arguments = []
    while isinstance(type_, Function):
        arguments.append(type_.argument)
        type_ = type_.result
    return tuple(arguments), type_
