"""The names that `.tag` files declare: types, features, constants, definitions and word lists."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..grammar.features import Feature, FeatureSystem
from ..logic.types import ENTITY, EVENT, TRUTH, Function, Type
from .syntax import Report, Syntax

_BASIC = {str(basic): basic for basic in (ENTITY, EVENT, TRUTH)}


def sort_name(category: str, state: str) -> str:
    return f"{category}[{state}]" if state else category


def unique(declarations: Sequence[Syntax], kind: str, report: Report) -> dict[str, Syntax]:
    """The declarations of one kind by the name that each begins with."""
    named: dict[str, Syntax] = {}
    for declaration in declarations:
        if declaration.kind == kind:
            name = declaration.parts[0]
            first = named.setdefault(name.text if name.kind == "STRING" else "".join(name.text.split()), declaration)
            if first is not declaration:
                report.add(name.error("duplicate", f"{name.text} is already declared at {first.location}", "rename it"))
    return named


class Vocabulary:
    def __init__(self, declarations: Sequence[Syntax], report: Report) -> None:
        self.types: dict[str, Type] = {}
        self.constants: dict[str, Type | None] = {}  # None for one that is used at several types
        self.lists: dict[str, tuple[str, ...]] = {}
        self.definitions = {name: d.parts[1] for name, d in unique(declarations, "define", report).items()}
        self.classes = unique(declarations, "class", report)
        self.features = FeatureSystem(
            Feature(
                name,
                tuple(value.text for value in declaration["values"].parts),
                frozenset(label.text for label in declaration.all("LABEL")),
                declaration.get("spreads") is not None,
            )
            for name, declaration in unique(declarations, "feature", report).items()
        )
        for name, declaration in unique(declarations, "type", report).items():
            with report.attempt():
                self.types[name] = self._type(declaration.parts[1])
        for name, declaration in unique(declarations, "constant", report).items():
            self.constants[name] = None
            with report.attempt():
                self.constants[name] = next(map(self._type, declaration.parts[1:]), None)
        for declaration in declarations:
            if declaration.kind == "words":
                with report.attempt():
                    name = declaration.value("NAME")  # declaring a list again adds to it
                    self.lists[name] = (*self.lists.get(name, ()), *self.lemmas(declaration["lemmas"]))

    def _type(self, syntax: Syntax) -> Type:
        if syntax.kind == "arrow":
            return Function(self._type(syntax.parts[0]), self._type(syntax.parts[1]))
        known: Mapping[str, Type] = _BASIC if syntax.kind == "NAME" else self.types
        if (type_ := known.get("".join(syntax.text.split()))) is None:
            raise syntax.unknown("type", known)
        return type_

    def lemmas(self, syntax: Syntax) -> tuple[str, ...]:
        """The words of a `lemmas` rule, with its lists written out."""
        lemmas: list[str] = []
        for part in syntax.parts:
            if part.kind == "NAME" and part.text not in self.lists:
                raise part.unknown("word list", self.lists, fix=f'for the word itself, write "{part.text}"')
            if not part.text.strip():
                raise part.error("empty-word", "a word cannot be empty", 'put "" in the tree\'s shape instead')
            lemmas.extend(self.lists[part.text] if part.kind == "NAME" else [" ".join(part.text.lower().split())])
        return tuple(dict.fromkeys(lemmas))

    def feature(self, name: Syntax) -> Feature:
        if name.text not in self.features.features:
            raise name.unknown("feature", self.features.features)
        return self.features.features[name.text]

    def allowed(self, equation: Syntax) -> tuple[str, ...]:
        """The values that the right side of an equation leaves to its feature."""
        feature, right = self.feature(equation["path"]["NAME"]), equation.parts[1]
        for value in right.all("VALUE"):
            if value.text not in feature.values:
                raise value.unknown("value", feature.values, f" of {feature.name}")
        named = {value.text for value in right.all("VALUE")}
        return tuple(value for value in feature.values if (value in named) == (right.kind == "values"))

    def stated(self, owner: Syntax) -> int:
        """The bits of the features that the equations of `owner` speak of."""
        names = {equation["path"].value("NAME") for group in owner.all("equations") for equation in group.parts}
        return sum(map(self.features.field, names))

    def structure(self, owner: Syntax) -> int:
        """The structure of the equations of `owner`, which speak of one node and so name none."""
        values = {}
        for equation in (equation for group in owner.all("equations") for equation in group.parts):
            if equation.get("path_to") or equation["path"].get("LABEL"):
                raise equation.error("bad-equation", "these features belong to one node", "write feature = value")
            values[equation["path"].value("NAME")] = self.allowed(equation)
        return self.features.structure(values)
