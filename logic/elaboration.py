"""From a syntax tree to a typed term: scopes, the kind of each name, and types from use."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import reduce

from lark import Token, Tree

from .inference import Inference, TypeMismatch
from .limits import MAX_ARGUMENTS, MAX_ATOMS, MAX_DEPTH, excess
from .naming import is_individual
from .spelling import KEYWORDS, LETTER, unspell
from .syntax import Source, Syntax
from .terms import (
    FALSE,
    TRUE,
    All,
    App,
    Binder,
    Const,
    Equal,
    Exists,
    Iff,
    Implies,
    Iota,
    Lam,
    Not,
    Term,
    Var,
    conjoin,
    disjoin,
    rebuild,
    subterms,
)
from .types import ENTITY, EVENT, TRUTH, Function, Type, function

Scope = Mapping[str, Var]
Typed = tuple[Term, Type]

_BINDERS: dict[str, type[Binder]] = {
    **dict.fromkeys(("exists", "exist", "some", "∃"), Exists),
    **dict.fromkeys(("all", "forall", "∀"), All),
    **dict.fromkeys(("\\", "λ"), Lam),
    "iota": Iota,
}
_TRUTH_VALUES = {"true": TRUE, "⊤": TRUE, "false": FALSE, "⊥": FALSE}
_NLTK_ARROWS = ("->", "=>", "implies")


def elaborate(node: Syntax, source: Source) -> Term:
    try:
        return _Elaboration(source).run(node)
    except TypeMismatch:
        raise source.too_large("a type too large to work with") from None


class _Elaboration:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.types = Inference()
        self.free: dict[str, tuple[Var | Const, Token]] = {}
        self.bound: set[str] = set()
        self.results: dict[tuple[str, int], Type] = {}
        self.individuals: list[tuple[Type, Syntax]] = []
        self.capitalised = False

    def run(self, node: Syntax) -> Term:
        term, type_ = self.visit(node, {}, 0)
        self.types.default(type_, TRUTH)
        for name, (_, token) in self.free.items():
            if name in self.bound:
                message = f"'{name}' is used outside the scope of its quantifier or lambda"
                fix = f"bracket the whole scope, as in: exists {name}.(… & …); or give this one another name"
                raise self.source.error_at(token, message, "formula-scope", fix)
        if too_much := excess(term):
            raise self.source.too_large(too_much)
        self.settle_types(term)
        return self.resolve(term, frozenset())

    def visit(self, node: Syntax, scope: Scope, depth: int) -> Typed:
        if depth > MAX_DEPTH:
            raise self.source.too_large(f"more than {MAX_DEPTH} levels of nesting")
        if isinstance(node, Token):
            return self.name(node, scope)
        if node.data == "application":
            return self.application(node, scope, depth + 1)
        if node.data == "binding":
            return self.binding(node, scope, depth + 1)
        if node.data == "equality":
            return self.equality(node, scope, depth + 1), TRUTH
        parts = []
        for operand in _operands(node):
            part, type_ = self.visit(operand, scope, depth + 1)
            self.expect(operand, type_, TRUTH, "this is not a formula", "apply a predicate to it, as in: dog(x)")
            parts.append(part)
        return self.connective(node, parts), TRUTH

    def connective(self, node: Tree[Token], parts: list[Term]) -> Term:
        if len(parts) > MAX_ATOMS:
            raise self.source.too_large(f"more than {MAX_ATOMS} atoms")
        if node.data == "implication":
            return self.implication(node, parts)
        build: dict[str, Callable[[], Term]] = {
            "negation": lambda: Not(parts[0]),
            "conjunction": lambda: conjoin(parts),
            "disjunction": lambda: disjoin(parts),
            "exclusion": lambda: reduce(lambda p, q: conjoin([disjoin([p, q]), Not(conjoin([p, q]))]), parts),
            "formula": lambda: reduce(Iff, parts),
        }
        return build[node.data]()

    def implication(self, node: Tree[Token], parts: list[Term]) -> Term:
        """Each arrow groups as it does where it comes from: `->` to the left as in NLTK, `→` to the right."""
        arrows = node.children[1::2]
        if all(arrow in _NLTK_ARROWS for arrow in arrows):
            return reduce(Implies, parts)
        if any(arrow in _NLTK_ARROWS for arrow in arrows):
            message = "'->' groups to the left and '→' to the right, so a chain of both is ambiguous"
            raise self.source.error_at(arrows[1], message, "formula-ambiguous", "add brackets")
        return reduce(lambda right, left: Implies(left, right), reversed(parts))

    def name(self, token: Token, scope: Scope) -> Typed:
        written = self.word(token)
        if written in scope:
            return scope[written], scope[written].type
        if written.lower() in _TRUTH_VALUES:
            return _TRUTH_VALUES[written.lower()], TRUTH
        if written not in self.free:
            same = (known for known, _ in self.free.values() if known == Const(unspell(written)))
            if LETTER.fullmatch(written) and written.islower():
                self.free[written] = Var(written, self.types.unknown()), token
            else:
                self.free[written] = next(same, None) or Const(unspell(written), self.types.unknown()), token
        term = self.free[written][0]
        return term, term.type

    def word(self, token: Token) -> str:
        if token in KEYWORDS or token.startswith("not-"):
            message = f"'{token}' begins with a word of the notation, and cannot be a name here"
            fix = f"if it is a name, write {token + '_' if token in KEYWORDS else token.replace('-', '~')}"
            raise self.source.error_at(token, message, "formula-syntax", fix)
        return unicodedata.normalize("NFKC", str(token))

    def application(self, node: Tree[Token], scope: Scope, depth: int) -> Typed:
        head, *written = node.children
        while not isinstance(head, Token) and head.data == "application":
            head, *written = *head.children, *written
        if len(written) > MAX_ARGUMENTS:
            raise self.source.too_large(f"more than {MAX_ARGUMENTS} arguments to one predicate")
        arguments, types = zip(*[self.argument(argument, scope, depth) for argument in written], strict=True)
        if isinstance(head, Token) and self.word(head) not in scope:
            self.capitalised |= head[0].isupper()
            name = unspell(str(head))
            result = self.results.setdefault((name, len(arguments)), self.types.unknown())
            return App(Const(name, function(*types, result)), arguments), result
        applied, type_ = self.visit(head, scope, depth)
        result = self.results[f"#{len(self.results)}", 0] = self.types.unknown()
        fix = "put a predicate before the bracket, or a connective between the two parts"
        self.expect(head, type_, function(*types, result), "this cannot take these arguments", fix)
        return App(applied, arguments), result

    def argument(self, node: Syntax, scope: Scope, depth: int) -> Typed:
        term, type_ = self.visit(node, scope, depth)
        # `p & may(p)` is about a proposition, but `x & dog(x)` is a slip.
        if isinstance(term, Var) and LETTER.fullmatch(term.name) and term.name[0] in "xyz":
            self.individuals.append((type_, node))
        return term, type_

    def equality(self, node: Tree[Token], scope: Scope, depth: int) -> Term:
        first, sign, second = node.children
        (left, left_type), (right, right_type) = self.visit(first, scope, depth), self.visit(second, scope, depth)
        self.expect(sign, left_type, right_type, "'=' needs an individual on each side", "between formulas write <->")
        self.individuals.append((left_type, first))
        return Equal(left, right) if sign in ("=", "==") else Not(Equal(left, right))

    def binding(self, node: Tree[Token], scope: Scope, depth: int) -> Typed:
        token, inner = node.children
        opener, *names = re.findall(r"^[∀∃λ\\]|\w+", unicodedata.normalize("NFKC", str(token)))
        if not names or names[0][0].isdigit():
            raise self.source.error_at(token, "this binds no variable", "formula-syntax", "write: exists x.dog(x)")
        if len(names) > MAX_DEPTH:
            raise self.source.too_large(f"more than {MAX_DEPTH} levels of nesting")
        variables = [Var(name, self.bound_type(name, token)) for name in names]
        self.bound.update(names)
        body, type_ = self.visit(inner, {**scope, **{variable.name: variable for variable in variables}}, depth)
        kind = _BINDERS[opener]
        for variable in reversed(variables):
            if kind is not Lam:
                self.expect(inner, type_, TRUTH, "a quantifier needs a formula", "write it as in: exists x.dog(x)")
            body = kind(variable, body)
            type_ = Function(variable.type, type_) if kind is Lam else variable.type if kind is Iota else TRUTH
        return body, type_

    def bound_type(self, name: str, token: Syntax) -> Type:
        if not (LETTER.fullmatch(name) and name.islower()):
            return self.types.unknown()
        if name[0] != "e":
            return ENTITY
        self.individuals.append((type_ := self.types.unknown(), token))
        return type_

    def expect(self, node: Syntax, found: Type, wanted: Type, message: str, fix: str) -> None:
        try:
            self.types.unify(found, wanted)
        except TypeMismatch:
            raise self.source.error_at(node, message, "formula-type", fix) from None

    def settle_types(self, term: Term) -> None:
        """Decide what use has left open: `e` is an event, `=` is between entities, and a predicate gives a formula."""
        parts = list(subterms(term))
        for part in parts:
            if isinstance(part, Equal) and Const in (type(part.left), type(part.right)):
                self.types.default(next(s.type for s in (part.left, part.right) if isinstance(s, Const)), ENTITY)
        binders = {part.variable: part for part in parts if isinstance(part, Binder)}
        variables = dict.fromkeys([*binders, *(part for part in parts if isinstance(part, Var))])
        for variable in sorted(variables, key=lambda variable: variable.name[0] == "e"):
            if LETTER.fullmatch(variable.name) and variable.name.islower():
                is_event = variable.name[0] == "e" and not self.is_pasted_entity(variable, binders.get(variable), term)
                self.types.default(variable.type, EVENT if is_event else ENTITY)
        for type_, node in self.individuals:
            self.types.default(type_, ENTITY)
            if not is_individual(self.types.resolve(type_)):
                message = "this is used both as an individual and as a formula or predicate"
                raise self.source.error_at(node, message, "formula-type", "use two names; between formulas write <->")
        for type_ in self.results.values():
            self.types.default(type_, TRUTH)

    def is_pasted_entity(self, variable: Var, binder: Binder | None, term: Term) -> bool:
        """Whether a variable spelled like an event plainly is none. An event comes first in a verb with a subject."""
        restricted = binder.body.left if isinstance(binder, All) and isinstance(binder.body, Implies) else None
        uses = [part for part in subterms(restricted or term) if isinstance(part, App) and variable in part.arguments]
        leads = [atom for atom in uses if atom.arguments[0] == variable]
        has_verb = any(len(atom.arguments) > 1 for atom in leads)
        if self.capitalised:
            return not (isinstance(binder, Exists) and has_verb)
        named = [atom for atom in uses if isinstance(atom.function, Const)]
        return bool(named) and not (has_verb if restricted else leads)

    def resolve(self, term: Term, scope: frozenset[Var]) -> Term:
        if isinstance(term, Const):
            return Const(term.name, self.types.resolve(term.type))
        if isinstance(term, Var):
            type_ = self.types.resolve(term.type)
            # A free letter that is a proposition, or an `e` that is no event, could not be written as a variable.
            is_variable = term in scope or type_ == (EVENT if term.name[0] == "e" else ENTITY)
            return Var(term.name, type_) if is_variable else Const(term.name, type_)
        if isinstance(term, Binder):
            variable = Var(term.variable.name, self.types.resolve(term.variable.type))
            return type(term)(variable, self.resolve(term.body, scope | {term.variable}))
        return rebuild(term, lambda child: self.resolve(child, scope))


def _operands(node: Tree[Token]) -> Iterator[Syntax]:
    """The formulas that a connective joins. `a & (b & c)` is one level, however long it goes on."""
    stack = list(reversed(node.children))
    while stack:
        child = stack.pop()
        if isinstance(child, Tree) and child.data == node.data and node.data in ("conjunction", "disjunction"):
            stack.extend(reversed(child.children))
        elif isinstance(child, Tree) or child.type == "NAME":
            yield child
