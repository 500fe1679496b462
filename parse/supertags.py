"""The trees that the tokens of a sentence can anchor, and what each costs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from ..grammar import Grammar, morphology, usage
from ..grammar.elementary import Anchored, Word
from ..grammar.lexicon import NAME_TAGS, NUMERAL, NUMERAL_TAG, Form, WordClass
from .chart import Seed
from .tagger import tag_costs

# Costs are negative log probabilities. These bound what the tagger's doubts can add, so the grammar has the last word.
KNOWN_LIMIT = 8.0  # for a tag that the dictionary gives the word
NAME_LIMIT = 0.5  # for a name, when a word has a capital inside the sentence or is listed as one
UNKNOWN_OPENER = 2.5  # more, for an unknown word whose capital may only open the sentence
GUESS = 0.5  # added for a word that the dictionary lacks
USUAL_CLASS = 2.5  # what the class of such a word may cost, by its ending, before that is added too
STRETCH = 4.0  # added for a tag that the dictionary does not give a word that it knows
CAPITAL = 1.5  # added for a common word with a capital inside the sentence, and for one as a name at its start
MAX_COMPOUND = 5

_WORD = re.compile(r"[^\W_][\w'.&-]*")

# For each tag of a token, its lemmas with their costs.
_Analyses = Mapping[str, list[tuple[str, float]]]


class Supertagger:
    def __init__(self, grammar: Grammar) -> None:
        self._lexicon = lexicon = grammar.lexicon
        self._capitalised = grammar.orthography.capitalised
        self._trees = lru_cache(maxsize=20_000)(self._anchor)
        self._names = {
            lemma
            for word_class in lexicon.classes.values()
            if any(form.key in NAME_TAGS for form in word_class.forms)
            for lemma in word_class.traits
        }

    def seeds(self, tokens: Sequence[str]) -> list[Seed]:
        """Costs count from each token's cheapest tag, so that covering more of the sentence costs nothing by itself."""
        lower = [token.lower() for token in tokens]
        listed = list(self._listed(lower))
        closed = {index for seed in listed for index in range(seed.start, seed.end)}
        analyses = []
        for index, costs in enumerate(tag_costs(tokens)):
            found = list(self._analyse(tokens[index], costs, initial=index == 0))
            floor = 0.0 if index in closed else min((min(cost, 1.0) for _, _, cost in found), default=0.0)
            by_tag: dict[str, list[tuple[str, float]]] = {}
            for tag, lemma, cost in found:
                by_tag.setdefault(tag, []).append((lemma, cost - floor))
            analyses.append(by_tag)
        seeds = [*listed, *(seed for end in range(len(tokens)) for seed in self._open(tokens, analyses, end))]
        return [seed for seed in seeds if _words_present(seed, lower)]

    def _listed(self, lower: Sequence[str]) -> Iterator[Seed]:
        by_token = self._lexicon.by_token
        for start in range(len(lower) + 1):
            yield from (Seed(anchored, start, start, anchored.cost) for anchored in by_token.get("", ()))
            for anchored in by_token.get(lower[start], ()) if start < len(lower) else ():
                words = anchored.words[0].form.lower().split()
                if lower[start : start + len(words)] == words:
                    yield Seed(anchored, start, start + len(words), anchored.cost)

    def _analyse(self, token: str, costs: Mapping[str, float], *, initial: bool) -> Iterator[tuple[str, str, float]]:
        word = token.lower()
        if NUMERAL.fullmatch(token):
            yield NUMERAL_TAG, word, 0.0
            return
        capital = token != word
        if not _WORD.fullmatch(token) or (
            word in self._lexicon.reserved and (initial or not capital or len(word) == 1)
        ):
            return
        known = morphology.analyses(word)
        if capital:
            sure = (not initial or not known or word in self._names) and word not in self._capitalised
            for tag in NAME_TAGS:
                limit = NAME_LIMIT + (tag != NAME_TAGS[0]) * STRETCH if sure else KNOWN_LIMIT
                if sure and initial and word not in self._names:
                    limit += UNKNOWN_OPENER
                if tag == NAME_TAGS[0] or (tag in costs and _looks_plural(word)):
                    common = not sure and not morphology.is_name(word)
                    yield tag, word, min(costs.get(tag, limit), limit) + CAPITAL * common
        extra = CAPITAL if capital and (not initial or word in self._names) and word not in self._capitalised else 0.0
        for lemma, tag in known:
            yield tag, lemma, min(costs.get(tag, KNOWN_LIMIT), KNOWN_LIMIT) + usage.lemma_cost(word, lemma, tag) + extra
        for tag in morphology.TAGS:
            # The dictionary may lack a class of a word, but it has all the forms of those that it knows.
            unlisted = all(tag[:2] != other[:2] for _, other in known) and (not known or costs.get(tag, STRETCH) < 1)
            if unlisted and word not in self._lexicon.reserved and (guessed := morphology.guess(word, tag)):
                rarity = usage.class_cost(guessed, tag[:2])
                # An inflected form, such as "barking", only looks like another class by its ending.
                attested = rarity <= usage.ATTESTED and all(lemma == word for lemma, _ in known)
                odd = STRETCH * (not attested) if known else GUESS + max(0.0, rarity - USUAL_CLASS)
                cost = min(costs.get(tag, KNOWN_LIMIT), KNOWN_LIMIT) + odd
                yield tag, guessed, cost + extra

    def _open(self, tokens: Sequence[str], analyses: Sequence[_Analyses], last: int) -> Iterator[Seed]:
        """The seeds of the open-class words that end with token `last`."""
        for word_class in self._lexicon.classes.values():
            for form in word_class.forms:
                for head, cost in analyses[last].get(form.key, ()):
                    for start, text, lemma, more in _compounds(word_class, tokens, analyses, last, head, form.key):
                        if start < last and form.key not in NAME_TAGS and tokens[start].lower() in self._names:
                            break  # in "Mary gave John coffee" there is no "John coffee"
                        for anchored in self._trees(word_class, form, text, lemma):
                            yield Seed(anchored, start, last + 1, anchored.cost + cost + more)

    def _anchor(self, word_class: WordClass, form: Form, text: str, lemma: str) -> list[Anchored]:
        word = Word(text, lemma, word_class.features(lemma, form))
        licences = self._lexicon.licences(word_class, lemma)
        return [anchored for licence in licences for anchored in self._lexicon.anchor(licence, word)]


def _compounds(
    word_class: WordClass, tokens: Sequence[str], analyses: Sequence[_Analyses], last: int, lemma: str, tag: str
) -> Iterator[tuple[int, str, str, float]]:
    """The start, text, lemma and extra cost of the head alone, and of each compound that it ends."""
    text, cost = tokens[last] if tag in NAME_TAGS else tokens[last].lower(), 0.0
    for start in range(last, max(-1, last - MAX_COMPOUND), -1):
        yield start, text, lemma, cost
        before = tokens[start - 1] if start else ""
        if before and before.lower() == word_class.article:
            yield start - 1, f"{word_class.article} {text}", lemma, cost + word_class.compound_cost
        options = [(c, tag) for tag in word_class.compound if start for _, c in analyses[start - 1].get(tag, ())]
        if not options:
            return
        more, tag = min(options)
        text = f"{before if tag in NAME_TAGS else before.lower()} {text}"
        lemma, cost = f"{before.lower()}_{lemma}", cost + more + word_class.compound_cost


def _looks_plural(word: str) -> bool:
    return morphology.guess(word, "NNS") not in (None, word)


def _words_present(seed: Seed, lower: Sequence[str]) -> bool:
    """Whether the tree's other words are in the sentence at all."""
    anchored = seed.anchored
    if len(anchored.words) > 1:
        after = lower[seed.end :]
        if not all(token in after for word in anchored.words[1:] for token in word.form.lower().split()):
            return False
    return all(word in lower for word in anchored.tree.fixed_words)
