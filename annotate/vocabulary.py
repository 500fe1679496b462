"""The names that `.tag` files declare: types, features, constants, definitions and word lists."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..grammar.features import Feature, FeatureSystem
from ..logic.types import ENTITY, EVENT, TRUTH, Function, Type
from .report import Need, Report, each
from .syntax import Syntax

MAX_TYPE_LENGTH = 500  # as printed
MAX_VALUES = 1_000  # of all features together

_BASIC = {str(basic): basic for basic in (ENTITY, EVENT, TRUTH)}


def sort_name(category: str, state: str) -> str:
    return f"{category}[{state}]" if state else category


def unique(declarations: Sequence[Syntax], report: Report, *kinds: str) -> dict[str, Syntax]:
    """The declarations of `kinds`, which share their names, by the name that each begins with."""
    named: dict[str, Syntax] = {}
    for declaration in declarations:
        if declaration.kind in kinds:
            name = declaration.parts[0]
            first = named.setdefault(name.text if name.kind == "STRING" else "".join(name.text.split()), declaration)
            if first is not declaration and {first.kind, declaration.kind} != {"words"}:  # a list can be added to
                message = f"{name.text} is already declared at {first.location}"
                report.add(name.error("duplicate", message, "rename it, or remove it"))
    return named


def of_kind(named: dict[str, Syntax], kind: str) -> dict[str, Syntax]:
    return {name: declaration for name, declaration in named.items() if declaration.kind == kind}


def spelling(string: Syntax) -> str:
    if not string.text.strip():
        raise string.error("empty-word", "a word cannot be empty", 'fill it in; only a tree\'s shape can have ""')
    return " ".join(string.text.split())


class Vocabulary:
    def __init__(self, declarations: Sequence[Syntax], report: Report) -> None:
        terms = unique(declarations, report, "define", "constant")
        self.types: dict[str, Type] = {}
        self.constants: dict[str, Type | None] = {}  # None for one that is used at several types
        self.lists: dict[str, tuple[str, ...]] = {}
        self.definitions = {name: declaration.parts[1] for name, declaration in of_kind(terms, "define").items()}
        self.classes = of_kind(unique(declarations, report, "class", "words"), "class")
        self.features = _features(declarations, report)
        for name, declaration in unique(declarations, report, "type").items():
            with report.attempt(Need.NAME, [name]):
                self.types[name] = self._type(declaration.parts[1])
        for name, declaration in of_kind(terms, "constant").items():
            self.constants[name] = None
            with report.attempt():
                self.constants[name] = next(map(self._type, declaration.parts[1:]), None)
        for declaration in declarations:
            if declaration.kind == "words":
                with report.attempt(Need.NAME, [name := declaration.value("NAME")]):
                    self.lists[name] = (*self.lists.get(name, ()), *self.lemmas(declaration["lemmas"]))

    def type_of(self, sort: str, place: Syntax) -> Type:
        if sort not in self.types:
            fix = f"declare it, as in `type {sort} = e -> t`, before any type that uses it"
            raise replace(place, text=sort).unknown("type", self.types, fix=fix)
        return self.types[sort]

    def _type(self, syntax: Syntax) -> Type:
        if syntax.kind == "sort":
            return self.type_of("".join(syntax.text.split()), syntax)
        if syntax.kind == "NAME":
            if syntax.text not in _BASIC:
                raise syntax.unknown("type", _BASIC)
            return _BASIC[syntax.text]
        type_ = Function(*each(self._type, syntax.parts))
        if len(str(type_)) > MAX_TYPE_LENGTH:
            raise syntax.error("too-large", f"this type is more than {MAX_TYPE_LENGTH} characters long", "simplify it")
        return type_

    def lemmas(self, syntax: Syntax) -> tuple[str, ...]:
        """The words of a `lemmas` rule, with its lists written out."""
        return tuple(dict.fromkeys(lemma for lemmas in each(self._lemmas, syntax.parts) for lemma in lemmas))

    def _lemmas(self, part: Syntax) -> tuple[str, ...]:
        if part.kind == "STRING":
            return (spelling(part).lower(),)
        if part.text not in self.lists:
            raise part.unknown("word list", self.lists, fix=f'for the word itself, write "{part.text}"')
        return self.lists[part.text]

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
        allowed = tuple(value for value in feature.values if (value in named) == (right.kind == "values"))
        if not allowed:
            raise right.error("feature-clash", f"this leaves {feature.name} no value", "exclude fewer values")
        return allowed

    def stated(self, owner: Syntax) -> int:
        """The bits of the features that the equations of `owner` speak of."""
        names = {equation["path"].value("NAME") for group in owner.all("equations") for equation in group.parts}
        return sum(map(self.features.field, names))

    def structure(self, owner: Syntax) -> int:
        """The structure of the equations of `owner`, which speak of one node and so name none."""
        equations = (equation for group in owner.all("equations") for equation in group.parts)
        return self.features.structure(dict(each(self._restriction, equations)))

    def _restriction(self, equation: Syntax) -> tuple[str, tuple[str, ...]]:
        if equation.get("path_to") or equation["path"].get("LABEL"):
            raise equation.error("bad-equation", "these features belong to one node", "write feature = value")
        return equation["path"].value("NAME"), self.allowed(equation)


def _features(declarations: Sequence[Syntax], report: Report) -> FeatureSystem:
    features, total = [], 0
    for name, declaration in unique(declarations, report, "feature").items():
        with report.attempt(Need.NAME, [name]):
            values = tuple(dict.fromkeys(value.text for value in declaration["values"].parts))
            if total + len(values) > MAX_VALUES:
                raise declaration.error("too-large", f"more than {MAX_VALUES:,} feature values in all", "use fewer")
            total += len(values)
            categories = frozenset(label.text for label in declaration.all("LABEL"))
            features.append(Feature(name, values, categories, declaration.get("spreads") is not None))
    # With no feature at all, every structure would be 0, which stands for a clash.
    return FeatureSystem(features or [Feature("none", ("none",), frozenset())])
