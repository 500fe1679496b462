"""Strict first-order forms: an atom with an opaque operator becomes a predicate named by its canonical form."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from .canonical import canonical, canonical_symmetries
from .events import is_event, restore_events, shorten
from .naming import is_individual
from .polarity import is_atom, push_negation
from .printer import dumps
from .reduction import fresh
from .terms import App, Binder, Const, Equal, Iota, Term, Var, children, rebuild, subterms
from .types import ENTITY, EVENT, TRUTH, Type, function, signature


@dataclass(frozen=True, slots=True)
class Template:
    """A term with a gap for each occurrence of a name or free variable, and what stood in the gaps.

    With names in the gaps, `all x.can(fly(x))` entails `can(fly(tweety))`.
    """

    name: str
    arguments: tuple[Term, ...]
    # Generators of the orders of `arguments` that mean the same.
    symmetries: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class FirstOrder:
    """Formulas over one first-order vocabulary, and the symmetries of each predicate that stands for a template."""

    formulas: tuple[Term, ...]
    opaque: dict[str, tuple[tuple[int, ...], ...]]


def sort_of(term: Term) -> Type:
    """The sort of an argument. A constant that is no event is an entity, for its name alone identifies it."""
    return term.type if isinstance(term, Var) else EVENT if is_event(term) else ENTITY


@lru_cache(maxsize=1 << 12)
def template(term: Term, kept: frozenset[Term] = frozenset()) -> Template:
    """The template of a term, whatever its order of parts or De Morgan form. Names in `kept` leave no gap."""
    gaps: dict[Var, Term] = {}

    def visit(term: Term, bound: frozenset[Var], is_argument: bool) -> Term:
        if (isinstance(term, Var) and term not in bound) or (
            isinstance(term, Const) and is_argument and term not in kept
        ):
            gap = fresh(sort_of(term))
            gaps[gap] = term
            return gap
        if isinstance(term, App):
            return App(visit(term.function, bound, False), tuple([visit(a, bound, True) for a in term.arguments]))
        inner = bound | {term.variable} if isinstance(term, Binder) else bound
        return rebuild(term, lambda child: visit(child, inner, isinstance(term, Equal)))

    normal = canonical(push_negation(canonical(shorten(term), fixed=True)), fixed=True)
    form, order, symmetries = canonical_symmetries(visit(normal, frozenset(), False))
    return Template(f"[{dumps(form)}]", tuple(gaps[gap] for gap in order), tuple(symmetries))


def is_opaque(atom: Term) -> bool:
    """Whether an atom holds a formula or a lambda, or is anything else that first-order logic cannot look into."""
    if isinstance(atom, App):
        return not (isinstance(atom.function, Const) and all(map(_names_individual, atom.arguments)))
    return not (isinstance(atom, Const) or (isinstance(atom, Equal) and all(map(_names_individual, children(atom)))))


def _names_individual(term: Term) -> bool:
    if isinstance(term, App) and isinstance(term.function, Const):
        arguments, result = signature(term.function.type)
        return len(arguments) == len(term.arguments) and is_individual(result)
    return isinstance(term, (Const, Iota)) or (isinstance(term, Var) and is_individual(term.type))


def first_order(*terms: Term) -> FirstOrder:
    """The formulas with their events restored, and a fresh predicate for each opaque atom."""
    # Believing something of Hesperus is not believing it of Phosphorus: names that may be equal stay in the template.
    sides = (side for term in terms for part in subterms(term) if isinstance(part, Equal) for side in children(part))
    kept = frozenset[Term](side for side in sides if isinstance(side, Const))
    opaque = {}

    def replace(term: Term, result: Type) -> Term:
        if isinstance(term, (Var, Const)) and result != TRUTH:
            return term
        if not is_opaque(term):
            if isinstance(term, App):
                return App(term.function, tuple([replace(argument, ENTITY) for argument in term.arguments]))
            return rebuild(term, lambda side: replace(side, ENTITY))
        found = template(term, kept)
        opaque[found.name] = found.symmetries
        head = Const(found.name, function(*map(sort_of, found.arguments), result))
        return App(head, found.arguments) if found.arguments else head

    def visit(term: Term) -> Term:
        # Shortened, so that `may(exists e.rain(e))` and `may(rain)` are alike plain.
        return replace(shorten(term), TRUTH) if is_atom(term) else rebuild(term, visit)

    return FirstOrder(tuple(map(visit, restore_events(*terms))), opaque)
