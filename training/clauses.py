"""Short, plain sentences cut from a treebank's clauses.

Web text has few sentences like "Dogs bark.", and few rare verbs in the simple present, which the parser meets often.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from distruct.grammar import morphology

from .corpora import Tagged, Token, tagged

_OPTIONAL = {"acl", "advcl", "advmod", "amod", "appos", "compound", "conj", "nmod", "obl"}
_LEFT_OUT = {"discourse", "list", "parataxis", "punct", "vocative"}
_NOT_AT_THE_TOP = {"cc", "mark"}
_KEEP_OPTIONAL = 0.4
_TO_PRESENT = 0.4
_NAME_FOR_PRONOUN = 0.4
_OTHER_WORD = 0.3
_UNKNOWN_WORD = 0.15
_LONGEST = 14


class Simplifier:
    def __init__(self, treebank: list[list[Token]], random: Random) -> None:
        self._treebank = treebank
        self._random = random
        words = {token.form.lower() for sentence in treebank for token in sentence}
        used = {(token.lemma, token.tag[:2]) for sentence in treebank for token in sentence}
        # The first word of a longer name is often a first name that is also a common word, like "Bob".
        first = {sentence[t.head].form.lower() for sentence in treebank for t in sentence if t.relation == "flat"}
        names = sorted(filter(str.isalpha, first)) + sorted(filter(morphology.is_name, words))
        self._names = [name.capitalize() for name in names]
        self._lemmas: dict[str, list[str]] = defaultdict(list)
        for lemma, word_class in sorted(used):
            if word_class in morphology.tags(lemma):
                self._lemmas[word_class].append(lemma)

    def sentences(self) -> Iterator[Tagged]:
        """One for each finite clause with a subject, different at every call."""
        for sentence in self._treebank:
            children: dict[int, list[Token]] = defaultdict(list)
            for token in sentence:
                children[token.head].append(token)
            for head in sentence:
                if _is_statement(head, children[head.position]):
                    kept = sorted(self._prune(head, children, top=True), key=lambda token: token.position)
                    if len(kept) <= _LONGEST:
                        (first, tag), *rest = tagged([self._vary(token, children[token.position]) for token in kept])
                        yield [(first[0].upper() + first[1:], tag), *rest, (".", ".")]

    def _prune(self, head: Token, children: dict[int, list[Token]], *, top: bool = False) -> Iterator[Token]:
        yield head
        for child in children[head.position]:
            relation = child.relation.partition(":")[0]
            if relation in _LEFT_OUT or (top and relation in _NOT_AT_THE_TOP):
                continue
            if relation not in _OPTIONAL or child.relation == "nmod:poss" or self._chance(_KEEP_OPTIONAL):
                yield from self._prune(child, children)

    def _vary(self, token: Token, children: list[Token]) -> Token:
        """The token, or another that could stand in its place."""
        if token.lemma in ("he", "she", "it") and token.tag == "PRP" and self._chance(_NAME_FOR_PRONOUN):
            return replace(token, form=self._random.choice(self._names), tag="NNP")
        if token.universal not in ("NOUN", "VERB", "ADJ") or token.tag not in morphology.TAGS:
            return token
        if token.tag == "VBD" and "Person=" in token.features and self._chance(_TO_PRESENT):
            tag = "VBZ" if "Number=Sing|Person=3" in token.features else "VBP"
            token = replace(token, form=morphology.inflect(token.lemma, tag), tag=tag)
        # A word with a clause for its complement is of a small class, whose members the tagger should go on expecting.
        if any(child.relation in ("ccomp", "xcomp") for child in children) or not self._chance(_OTHER_WORD):
            return token
        lemma = self._random.choice(self._lemmas[token.tag[:2]])
        # What the dictionary lacks in web text is mostly names without their capital, but not so in edited text.
        if self._chance(_UNKNOWN_WORD):
            lemma = self._random.choice(ascii_lowercase) + lemma
        form = morphology.inflect(lemma, token.tag)
        return token if " " in form else replace(token, form=form)

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability


def _is_statement(head: Token, children: list[Token]) -> bool:
    finite = [token.position for token in (head, *children) if "VerbForm=Fin" in token.features]
    subjects = [token.position for token in children if token.relation.startswith("nsubj")]
    return bool(finite and subjects) and subjects[0] < min(finite) and not head.relation.endswith("relcl")
