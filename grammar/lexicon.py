"""Which words anchor which trees."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from . import morphology, usage
from .elementary import Anchored, Elementary, Word, anchor

SHORTEST_STEM = 3  # before an ending that gives a word traits
NAME_TAGS = ("NNP", "NNPS")
NUMERAL_TAG = "CD"
NUMERAL = re.compile(r"\d+([.,]\d+)*")
TAGS = (*morphology.TAGS, *NAME_TAGS, NUMERAL_TAG)
USAGES = (*usage.SITES, *usage.FRAMES)


@dataclass(frozen=True, slots=True)
class Form:
    """One form of a word: a spelling for a listed word, a Penn Treebank tag for an open class."""

    key: str
    features: int
    stated: int = 0  # the bits of the features that it speaks of, where it overrules the traits of a lemma
    style: float = 0.0


@dataclass(frozen=True, slots=True, eq=False)
class WordClass:
    """An open class of words. `traits` has the features of particular lemmas,
    under "-ness" and the like those of the others with that ending, and under "" those of the rest.
    """

    name: str
    forms: tuple[Form, ...]
    traits: Mapping[str, int]
    compound: tuple[str, ...] = ()  # the tags of the words that may come before the head in one lemma
    compound_cost: float = 0.0
    article: str = ""  # a word that may be written before a lemma and is no part of it

    def features(self, lemma: str, form: Form) -> int:
        parts = re.split("[_-]", lemma)
        head = parts[0] if form.key in NAME_TAGS else parts[-1]
        endings = ("-" + lemma[start:] for start in range(SHORTEST_STEM, len(lemma)))
        known = next((key for key in (lemma, head, *endings) if key in self.traits), "")
        return form.features & (self.traits[known] | form.stated)


@dataclass(frozen=True, slots=True)
class Licence:
    """Leave for some lemmas to anchor one tree."""

    tree: Elementary
    lemmas: frozenset[str] | None  # at the first anchor; None for all of a class but `excluded`
    excluded: frozenset[str] = frozenset()
    others: tuple[str, ...] = ()  # the lemmas at the other anchors
    cost: float = 0.0
    style: float = 0.0
    usage: str = ""  # the frame or attachment whose corpus frequency adds to the cost

    def admits(self, lemma: str) -> bool:
        return lemma not in self.excluded if self.lemmas is None else lemma in self.lemmas

    def cost_for(self, lemma: str) -> float:
        unusual = usage.attachment_cost if self.usage in usage.SITES else usage.frame_cost
        return self.cost + (unusual(lemma, self.usage) if self.usage else 0.0)


@dataclass(frozen=True)
class Lexicon:
    free: int  # the feature structure that says nothing
    classes: Mapping[str, WordClass]
    open: Mapping[str, tuple[Licence, ...]]  # by class
    listed: Mapping[str, tuple[Licence, ...]]  # by the lemma at the first anchor
    unanchored: tuple[Anchored, ...]
    paradigms: Mapping[str, tuple[Form, ...]]
    reserved: Mapping[str, str]  # words that are in no open class, and what to say if one stops a parse
    refused: Mapping[str, str]  # phrases that leave a sentence without a goal, and why

    def forms(self, lemma: str) -> tuple[Form, ...]:
        return self.paradigms.get(lemma) or (Form(lemma, self.free),)

    def anchor(self, licence: Licence, first: Word, cost: float = 0.0, style: float = 0.0) -> Iterator[Anchored]:
        """The tree of `licence` with `first` at its first anchor, and each choice of forms at the others."""
        cost += licence.cost_for(first.lemma)
        choices = [[Word(form.key, lemma, form.features) for form in self.forms(lemma)] for lemma in licence.others]
        for others in product(*choices):
            if anchored := anchor(licence.tree, (first, *others), cost, style + licence.style):
                yield anchored

    def licences(self, word_class: WordClass, lemma: str) -> list[Licence]:
        """The licences of a word of an open class. A compound has those of its last part."""
        head = lemma.rpartition("_")[2] if word_class.compound else lemma
        return [licence for licence in self.open.get(word_class.name, ()) if licence.admits(head)]

    @cached_property
    def function_trees(self) -> tuple[Anchored, ...]:
        """Every tree whose words are all listed in the grammar, in each of their forms."""
        listed = (
            anchored
            for lemma, licences in self.listed.items()
            for form in self.forms(lemma)
            for licence in licences
            for anchored in self.anchor(licence, Word(form.key, lemma, form.features), style=form.style)
        )
        return (*self.unanchored, *listed)

    @cached_property
    def by_token(self) -> Mapping[str, list[Anchored]]:
        """The function trees by the first token of their first anchor; under "", those with no anchor."""
        index = defaultdict(list)
        for anchored in self.function_trees:
            index[anchored.words[0].form.lower().split()[0] if anchored.words else ""].append(anchored)
        return dict(index)
