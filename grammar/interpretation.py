"""From a derivation to its goal, hints and bucket."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from ..logic.buckets import bucket
from ..logic.canonical import canonical, tidy
from ..logic.events import shorten
from ..logic.printer import dumps
from ..logic.reduction import substitute
from ..logic.terms import App, Const, Term, Var, conjoin, conjuncts, free_variables, rebuild, subterms
from ..logic.types import ENTITY, TRUTH, Function
from .anaphora import Unsupported, bind
from .definites import lift
from .derivation import Derivation
from .grammar import Grammar
from .hints import INFLECTIONS, Hints
from .occurrence import Occurrence, resolve


@dataclass(frozen=True)
class Interpretation:
    """What a derivation means. Its goal, hints and bucket are worked out when they are asked for."""

    grammar: Grammar
    root: Occurrence
    descriptions: Mapping[Var, Term]
    claim: Term

    @cached_property
    def _parts(self) -> list[tuple[Var | None, Term]]:
        """The goal's conjuncts, each with the entity that it describes."""
        owners = [*sorted(self.descriptions.items(), key=lambda item: _position(item[0])), (None, self.claim)]
        return [(entity, part) for entity, term in owners for part in conjuncts(shorten(term))]

    @cached_property
    def goal(self) -> Term:
        return tidy(_mark_contrasts(self.grammar, conjoin(part for _, part in self._parts)))

    @cached_property
    def key(self) -> Term:
        """The same for interpretations that differ in nothing but order."""
        return canonical(self.goal)

    @cached_property
    def bucket(self) -> str:
        return bucket(self.goal, conditional=any(occurrence.tree.conditional for occurrence in self.root.walk()))

    @cached_property
    def hints(self) -> Hints:
        inflections: dict[str, dict[str, str]] = {name: {} for name in INFLECTIONS}
        names: dict[str, str] = {}
        for part in subterms(self.goal):
            if isinstance(part, App):
                for name, value in _inflections(self.grammar, part.function):
                    inflections[name][dumps(part)] = value
            elif isinstance(part, Const) and part.name not in self.grammar.lexicon.listed:
                names.update(_written(part))
        plain = conjoin(part for _, part in self._parts)
        renamed = dict(zip(free_variables(plain), free_variables(self.goal), strict=True))
        describes: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for (entity, _), part in zip(self._parts, conjuncts(self.goal), strict=True):
            if entity:
                describes[renamed[entity].name] += (dumps(part),)
        return Hints(**inflections, names=names, describes=dict(describes))


def interpret(grammar: Grammar, derivation: Derivation, *, partial: bool = False) -> Interpretation | None:
    """The meaning of a derivation; None if its features clash. Raises `Unsupported` if it has no right goal."""
    root = resolve(derivation, None if partial else grammar.start_features)
    if root is None:
        return None
    for occurrence in root.walk():
        if reason := occurrence.tree.unsupported:
            words = " ".join(word.form for word in occurrence.derivation.anchored.words)
            raise Unsupported(f'"{words}": {reason}' if words else reason)
    root.locate()
    term = root.value_as(grammar.start_sort, TRUTH)
    if grammar.anaphora:
        term = bind(term, grammar.anaphora, grammar.features)
    letters = {
        p: Var(p.name) for p in subterms(term) if isinstance(p, Const) and p.type == ENTITY and _is_letter(p.name)
    }
    term = substitute(term, letters) if letters else term

    def number(entity: Var) -> Hashable:
        hint, origin = grammar.inflections.get("number"), entity.origin
        return hint and isinstance(origin, Occurrence) and hint.value(origin.features)

    return Interpretation(grammar, root, *lift(term, number))


def _is_letter(name: str) -> bool:
    """A name of one letter is a variable."""
    return len(name) == 1 and name in ascii_lowercase


def _position(term: Const | Var) -> int:
    return term.origin.position if isinstance(term.origin, Occurrence) else 0


def _inflections(grammar: Grammar, word: Term) -> Iterator[tuple[str, str]]:
    """The hints that the features above the word of a constant settle."""
    if isinstance(word, Const) and isinstance(origin := word.origin, Occurrence):
        for name, inflection in grammar.inflections.items():
            port = origin.tree.projections.get(inflection.category)
            if port is not None and (value := inflection.value(origin.read(port))):
                yield name, value


def _written(constant: Const) -> Iterator[tuple[str, str]]:
    """How a name is written, or the parts of another word that have capitals."""
    if isinstance(constant.origin, Occurrence):
        form = constant.origin.derivation.anchored.words[0].form
        pieces = zip(constant.name.split("_"), form.split(), strict=False)
        for lemma, text in [(constant.name, form)] if constant.type == ENTITY else pieces:
            if text != text.lower():
                yield lemma, text


def _mark_contrasts(grammar: Grammar, goal: Term) -> Term:
    """Where only tense or aspect keeps two claims apart, put it in the formula."""
    atoms = [part for part in subterms(goal) if isinstance(part, App)]
    if len({atom.function for atom in atoms}) == len(atoms):
        return goal
    free = free_variables(goal)
    kinds: dict[Term, set[Term]] = defaultdict(set)  # bound variables are alike if the same is said of them
    for atom in atoms:
        if len(atom.arguments) == 1:
            kinds[atom.arguments[0]].add(atom.function)

    def claim(atom: App) -> Hashable:
        bound = [a for a in atom.arguments if isinstance(a, Var) and a not in free]
        return atom.function, *(frozenset(kinds[a]) if a in bound else a for a in atom.arguments)

    seen: dict[Hashable, set[str]] = defaultdict(set)
    for atom in atoms:
        for name, value in _inflections(grammar, atom.function):
            seen[claim(atom), name].add(value)

    def visit(term: Term) -> Term:
        marked = rebuild(term, visit)
        for name, value in _inflections(grammar, term.function) if isinstance(term, App) else ():
            if isinstance(term, App) and value in grammar.inflections[name].marked and len(seen[claim(term), name]) > 1:
                marked = App(Const(value, Function(TRUTH, TRUTH)), (marked,))
        return marked

    return visit(goal)
