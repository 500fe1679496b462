"""The generator's input, and what is done to it before the search."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase

from ..grammar import Grammar, Hints, morphology
from ..grammar.hints import INFLECTIONS
from ..logic import ENTITY, App, Const, Term, Var, conjuncts, dumps, free_variables, rebuild, shorten, subterms
from ..logic.canonical import canonical_renaming
from .target import Claim

_VERB = "VB"
_MARKED = " "


@dataclass(frozen=True, slots=True)
class Goal:
    """All that the generator is told."""

    goal: str
    id: str | None = None
    hints: Hints = field(default_factory=Hints)


@dataclass(frozen=True, slots=True)
class Prepared:
    """A goal in canonical form. The origin of each predicate is the tuple of its atom's inflections."""

    term: Term
    hints: Hints
    describes: Mapping[Var, frozenset[tuple[str, ...]]]
    letters: Mapping[Var, Const]  # what to call each free variable if nothing describes it

    def without_hints(self) -> Prepared:
        def plain(term: Term) -> Term:
            return Const(term.name, term.type, ()) if isinstance(term, Const) else rebuild(term, plain)

        return Prepared(plain(self.term), Hints(names=self.hints.names), {}, self.letters)

    def described_by(self, part: Sequence[Claim]) -> Var | None:
        """The entity that the hints say `part` describes."""
        words = _predicates(*(claim.term for claim in part))
        mentions = frozenset().union(*(claim.mentions for claim in part))
        return next((entity for entity, parts in self.describes.items() if entity in mentions and words in parts), None)


def lemmatise(grammar: Grammar, term: Term) -> Term:
    """`term` with a lemma for each inflected predicate, such as `chased`, whose inflection becomes its origin."""
    if not (isinstance(term, App) and isinstance(head := term.function, Const)):
        return rebuild(term, lambda child: lemmatise(grammar, child))
    arguments = tuple(lemmatise(grammar, argument) for argument in term.arguments)
    known = morphology.tags(head.name)
    relation = len(arguments) > 1 and all(isinstance(a, (Var, Const)) and a.type == ENTITY for a in arguments)
    if head.name not in grammar.lexicon.reserved and (_VERB not in known if relation else not known):
        analyses = [(lemma, tag) for lemma, tag in morphology.analyses(head.name) if not relation or _VERB in tag]
        readings = [
            (lemma, form.features)
            for word_class in grammar.lexicon.classes.values()
            for form in word_class.forms
            for lemma, tag in analyses
            if tag == form.key and not all(use.tree.unsupported for use in grammar.lexicon.licences(word_class, lemma))
        ]
        if readings:
            lemma, features = readings[0]
            shown = [(name, hint.value(features)) for name, hint in grammar.inflections.items()]
            # "Barks" may be a noun or a verb, so its ending shows nothing.
            sure = len({tag[:2] for _, tag in analyses}) == 1
            return App(Const(lemma, head.type, tuple(pair for pair in shown if pair[1] and sure)), arguments)
    return App(head, arguments)


def prepare(grammar: Grammar, term: Term, hints: Hints) -> Prepared:
    marks = {value: name for name, inflection in grammar.inflections.items() for value in inflection.marked}

    # Among hints, a missing one says something too: an atom without a number is likely no noun.
    absent = [(name, "") for name in grammar.inflections] if hints.number or hints.tense or hints.aspect else []

    def mark(term: Term, extra: tuple[tuple[str, str], ...] = ()) -> Term:
        if not (isinstance(term, App) and isinstance(head := term.function, Const)):
            return rebuild(term, mark)
        if head.name in marks and isinstance(term.arguments[0], App) and len(term.arguments) == 1:
            return mark(term.arguments[0], (*extra, (marks[head.name], head.name)))
        own = head.origin if isinstance(head.origin, tuple) else ()
        inflections = tuple(
            sorted(dict([*([] if own or extra else absent), *own, *hints.of_atom(dumps(term)), *extra]).items())
        )
        # Canonical forms drop repeated conjuncts, and two that differ in tense are no repeats.
        name = head.name + _MARKED * bool(extra)
        return App(Const(name, head.type, inflections), tuple(map(mark, term.arguments)))

    def unmark(term: Term) -> Term:
        return (
            Const(term.name.removesuffix(_MARKED), term.type, term.origin)
            if isinstance(term, Const)
            else rebuild(term, unmark)
        )

    form, renamed = canonical_renaming(shorten(mark(term)))
    written = {dumps(part): _predicates(unmark(mark(part))) for part in conjuncts(term)} if hints.describes else {}
    describes = {
        renamed[entity]: frozenset(written[part] for part in hints.describes[entity.name] if part in written)
        for entity in free_variables(term)
        if entity.name in hints.describes
    }
    own = {entity.name for entity in free_variables(term)}
    spare = (letter for letter in reversed(ascii_lowercase) if letter not in own | grammar.lexicon.reserved.keys())
    letters = {
        renamed[entity]: Const(entity.name if _is_letter(grammar, entity.name) else next(spare, entity.name))
        for entity in free_variables(term)
    }
    return Prepared(unmark(form), hints, describes, letters)


def _is_letter(grammar: Grammar, name: str) -> bool:
    return len(name) == 1 and name not in grammar.lexicon.reserved


def _predicates(*terms: Term) -> tuple[str, ...]:
    return tuple(sorted(part.name for term in terms for part in subterms(term) if isinstance(part, Const)))


def agrees(given: Hints, found: Hints) -> bool:
    """Whether a sentence with the hints `found` shows all that `given` asks for. Variables may be named otherwise."""
    return not Counter(_facts(given)) - Counter(_facts(found))


def _facts(hints: Hints) -> Iterator[tuple[str, ...]]:
    for name in INFLECTIONS:
        yield from ((name, atom.partition("(")[0], value) for atom, value in getattr(hints, name).items())
    yield from (("names", constant, text) for constant, text in hints.names.items())
    for parts in hints.describes.values():
        yield "describes", *sorted({name for part in parts for name in re.findall(r"\w+(?=\()", part)})
