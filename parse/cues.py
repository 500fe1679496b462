"""Telling from its words alone which buckets a sentence cannot be in."""

from __future__ import annotations

from collections.abc import Iterable

from ..grammar.grammar import Grammar
from ..logic import BUCKETS, bucket

_NONE, _SEVERAL = BUCKETS[0], BUCKETS[-1]


class Cues:
    """The words of each tree that brings an operator. A goal has an operator only if its sentence has such words."""

    def __init__(self, grammar: Grammar) -> None:
        self._orthography = grammar.orthography
        lexicon = grammar.lexicon
        needs = [(a.tree, [word.form for word in a.words]) for a in lexicon.function_trees]
        # An open-class word has many forms, so only the fixed words of its tree are sure to be there.
        needs += [(licence.tree, []) for group in lexicon.open.values() for licence in group]
        kinds = {tree: bucket(tree.meaning.term, conditional=tree.conditional) for tree in grammar.variants}
        cues = {
            (frozenset(" ".join([*forms, *tree.fixed_words]).lower().split()), kinds[tree])
            for tree, forms in needs
            if kinds[tree] != _NONE and not tree.unsupported
        }
        # Punctuation alone, as in "A, B or C", only repeats the operator of a word.
        self._cues = {(words, kind) for words, kind in cues if not words or any(map(str.isalnum, words))}

    def may_fill(self, text: str, buckets: Iterable[str]) -> bool:
        wanted = set(buckets)
        if _NONE in wanted:
            return True
        tokens = {token.lower() for token in self._orthography.tokens(text)}
        kinds = {kind for words, kind in self._cues if words <= tokens}
        return not wanted.isdisjoint(kinds) or (_SEVERAL in wanted and len(kinds) > 1)
