"""Grammar pruning (Algorithm 3.4): the trees that can help to say a goal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce
from operator import and_, or_

from ..grammar import Anchored, Elementary, Grammar, morphology, usage
from ..grammar.anaphora import SECOND
from ..grammar.elementary import Meaning, Word
from ..grammar.lexicon import NAME_TAGS, NUMERAL, NUMERAL_TAG, Form, Licence, WordClass
from ..logic import ENTITY, EVENT, TRUTH, App, Const, Function, Lam, Term, Type, function, subterms, type_of
from .target import symbols

UNLISTED = 6.0  # the cost of using a word in a class that the dictionary does not give it
NOUN_AS_ADJECTIVE = 3.5  # times how much likelier the word is to be a noun
PUNCTUATION = 0.05  # what a mark costs, where a word costs 1


def effort(anchored: Anchored) -> float:
    """What it costs to say a tree: its words, how unusual it is, and its style."""
    tokens = [*anchored.tree.fixed_words, *(token for word in anchored.words for token in word.form.split())]
    return anchored.cost + anchored.style + sum(1.0 if token[0].isalnum() else PUNCTUATION for token in tokens)


@dataclass(frozen=True, slots=True)
class Demand:
    """The features that any of a choice's trees allows at one hole, and those that none of them looks at."""

    top: int
    bottom: int
    ignored: int


@dataclass(frozen=True, eq=False)
class Choice:
    """The trees that have one meaning with the same constants. They differ in words and features alone."""

    meaning: Meaning
    constants: tuple[str, ...]
    cost: float  # of the cheapest, less a word for each symbol of the goal that it says
    trees: tuple[Elementary, ...]
    spell: Callable[[], Iterable[Anchored]]
    style: float = 0.0  # the part of the cost that orders words with the same tree

    @cached_property
    def forms(self) -> list[tuple[float, Anchored]]:
        return sorted(((effort(anchored), anchored) for anchored in self.spell()), key=lambda form: form[0])

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset([*_symbols(self.meaning), *self.constants])

    @cached_property
    def copies(self) -> bool:
        """Whether it says its scope more than once, as a coordination of noun phrases does."""
        parts = list(subterms(self.meaning.term))
        scopes = [p.variable for p in parts if isinstance(p, Lam) and p.variable.type == function(ENTITY, TRUTH)]
        return any(parts.count(scope) > 1 for scope in scopes)

    @cached_property
    def root(self) -> int:
        """The features that any of the trees allows at its root."""
        return _union(tree.graph.read(tree.environment, tree.root_port) for tree in self.trees)

    @cached_property
    def passed(self) -> int:
        """The features that every one of the trees passes from its foot to its root."""
        return reduce(and_, (tree.graph.joined(tree.foot_port, tree.root_port) for tree in self.trees))

    @cached_property
    def demands(self) -> tuple[Demand, ...]:
        demands = []
        for index in range(len(self.meaning.holes)):
            ports = [(tree, *tree.ports[tree.labels[index]]) for tree in self.trees]
            tops = [tree.graph.read(tree.environment, top) for tree, top, _ in ports]
            bottoms = [tree.graph.read(tree.environment, bottom) for tree, _, bottom in ports]
            ignored = reduce(and_, (tree.ignored(top) for tree, top, _ in ports))
            demands.append(Demand(_union(tops), _union(bottoms), ignored))
        return tuple(demands)


def _union(structures: Iterable[int]) -> int:
    return reduce(or_, structures, 0)


@lru_cache(maxsize=4096)
def _symbols(meaning: Meaning) -> frozenset[str]:
    return frozenset(symbols(meaning.term))


class Pruner:
    """Finds the choices for goals. Trees that add no meaning are no choices: `nulls` has them."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        usable = [anchored for anchored in grammar.lexicon.function_trees if not anchored.tree.unsupported]
        self.nulls = [anchored for anchored in usable if anchored.tree.meaning.identity]
        groups: dict[tuple[Meaning, tuple[str, ...]], list[Anchored]] = defaultdict(list)
        for anchored in usable:
            if not anchored.tree.meaning.identity:
                groups[anchored.tree.meaning, anchored.constants].append(anchored)
        self._listed: dict[str, list[Choice]] = defaultdict(list)
        for (meaning, constants), group in groups.items():
            cost = min(map(effort, group)) - len(_symbols(meaning)) - sum(len(name.split("_")) for name in constants)
            choice = Choice(meaning, constants, cost, tuple(dict.fromkeys(a.tree for a in group)), group.copy)
            self._listed[constants[0] if constants else ""].append(choice)
        anaphora = grammar.anaphora
        self.pronouns = [
            choice
            for choices in self._listed.values()
            for choice in choices
            if anaphora and choice.meaning.type == ENTITY and anaphora.is_pronoun(choice.root)
        ]
        self._literals = {name for tree in grammar.variants for name in tree.meaning.literals}
        self._open = lru_cache(maxsize=4096)(self._open_choices)

    def prune(self, goal: Term, names: Mapping[str, str]) -> dict[str, list[Choice]]:
        """The choices whose constants and operators all occur in `goal`, by sort, cheapest first."""
        present = frozenset(symbols(goal))
        found = list(self._listed[""])
        for name, type_ in dict.fromkeys(uses(goal)):
            found.extend(self.saying(name, type_, names))
        by_sort: dict[str, list[Choice]] = defaultdict(list)
        for choice in sorted(dict.fromkeys(found), key=lambda choice: (choice.cost, choice.constants)):
            if choice.symbols <= present:
                by_sort[choice.meaning.sort].append(choice)
        return by_sort

    def can_say(self, name: str, type_: Type) -> bool:
        """Whether a word, or an annotation, can bring the constant `name`."""
        return name in self._literals or bool(self.saying(name, type_, {}))

    def saying(self, name: str, type_: Type, names: Mapping[str, str]) -> list[Choice]:
        """The choices whose word is the constant `name` at this type."""
        listed = [choice for choice in self._listed.get(name, ()) if _fits(choice.meaning, type_)]
        if not listed and name.endswith(SECOND):
            first = [choice for choice in self.pronouns if choice.constants == (name.removesuffix(SECOND),)]
            listed = [Choice(c.meaning, (name,), c.cost, c.trees, c.spell) for c in first]
        if listed and type_ == ENTITY:
            return listed
        parts = name.split("_")
        if type_ == ENTITY:
            written = names.get(name) or " ".join(part[:1].upper() + part[1:] for part in parts)
        else:
            written = " ".join(names.get(part, part) for part in parts)
        # A hint says how a word is written. It must not be a way to say other words.
        if written.lower().split()[-len(parts) :] != parts or len(written.split()) > len(parts) + 1:
            written = " ".join(parts)
        return [*listed, *self._open(name, type_, written)]

    def _open_choices(self, name: str, type_: Type, written: str) -> list[Choice]:
        lexicon = self._grammar.lexicon
        groups: dict[tuple[Meaning, WordClass], list[tuple[float, Licence, Callable[[], Iterator[Anchored]]]]] = (
            defaultdict(list)
        )
        for word_class in lexicon.classes.values():
            for lemma in filter(None, dict.fromkeys([name, name.rpartition("_")[0]])):
                if (cost := self._class_cost(word_class, lemma)) is None:
                    continue
                for licence in lexicon.licences(word_class, lemma):
                    meaning, lemmas = licence.tree.meaning, (lemma, *licence.others)
                    said = ["_".join(lemmas[index] for index in use.anchors) for use in meaning.uses]
                    if said == [name] and _fits(meaning, type_) and not licence.tree.unsupported:
                        text = written if lemma == name else lemma
                        own = cost + self._nominal(word_class, licence, lemma)
                        spell = partial(self._spell, word_class, licence, lemma, text, own)
                        extra = len(licence.tree.fixed_words) + licence.style + licence.cost_for(lemma)
                        groups[meaning, word_class].append((own + extra, licence, spell))
        return [
            Choice(
                meaning,
                (name,),
                min(cost for cost, _, _ in group),
                tuple(dict.fromkeys(licence.tree for _, licence, _ in group)),
                partial(_chain, [spell for _, _, spell in group]),
                min(licence.style for _, licence, _ in group),
            )
            for (meaning, _), group in groups.items()
        ]

    def _class_cost(self, word_class: WordClass, lemma: str) -> float | None:
        """What it costs to use `lemma` as a word of this class; None if it cannot be one."""
        tag, head = word_class.forms[0].key if word_class.forms else "", lemma.rpartition("_")[2]
        if head != lemma and not word_class.compound:
            return None
        if NUMERAL.fullmatch(lemma) or tag == NUMERAL_TAG:
            return 0.0 if NUMERAL.fullmatch(lemma) and tag == NUMERAL_TAG else None
        if tag in NAME_TAGS:
            return 0.0
        if head in self._grammar.lexicon.reserved or tag not in morphology.CLASSES:
            return None
        known = morphology.tags(head)
        cost = usage.class_cost(head, tag)
        if "-" in head.strip("-") and not known:
            return 0.0 if tag == "JJ" else cost + 1  # most such words are modifiers
        return cost + (UNLISTED if known and tag not in known and cost > usage.ATTESTED else 0.0)

    def _nominal(self, word_class: WordClass, licence: Licence, lemma: str) -> float:
        """The cost of a likely noun as a predicative adjective: "is vegetable" must not win by being shorter."""
        predicative = any(hint.category in licence.tree.projections for hint in self._grammar.inflections.values())
        if not predicative or word_class.forms[0].key != "JJ" or "-" in lemma:
            return 0.0
        return NOUN_AS_ADJECTIVE * max(0.0, usage.class_cost(lemma, "JJ") - usage.class_cost(lemma, "NN"))

    def _spell(self, word_class: WordClass, licence: Licence, lemma: str, text: str, cost: float) -> Iterator[Anchored]:
        for form in word_class.forms:
            word = Word(_inflect(text, form), lemma, word_class.features(lemma, form))
            head, spelled = lemma.rpartition("_")[2], word.form.rpartition(" ")[2]
            tags = [tag for base, tag in morphology.analyses(spelled) if base == head]
            if form.key not in tags and any(other.key in tags for other in word_class.forms):
                continue  # the word lacks this form, as a noun that is always plural does
            yield from self._grammar.lexicon.anchor(licence, word, cost, form.style)


def _inflect(text: str, form: Form) -> str:
    if form.key not in morphology.TAGS:
        return text
    *before, head = text.split() or [""]
    return " ".join([*before, morphology.inflect(head.lower(), form.key)])


def _chain(spellers: Sequence[Callable[[], Iterator[Anchored]]]) -> Iterator[Anchored]:
    return (anchored for spell in spellers for anchored in spell())


def uses(goal: Term) -> Iterator[tuple[str, Type]]:
    """Each constant of a goal, with its type there."""
    heads = set()
    for part in subterms(goal):
        if isinstance(part, App) and isinstance(part.function, Const):
            heads.add(id(part.function))
            yield part.function.name, function(*map(type_of, part.arguments), TRUTH)
        elif isinstance(part, Const) and id(part) not in heads:
            yield part.name, part.type


def _fits(meaning: Meaning, type_: Type) -> bool:
    """Whether the tree uses its word at `type_`, or with the event that the short form of a verb leaves out."""
    return bool(meaning.uses) and meaning.uses[0].variable.type in (type_, Function(EVENT, type_))
