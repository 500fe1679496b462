"""Count how words are used, and write the counts into the package."""

# ruff: noqa: T201

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from distruct.grammar import morphology, usage
from distruct.grammar.morphology import CLASSES

from .corpora import Token, ewt, masc

MASC_WEIGHT = 0.25  # its tags are less reliable, and err towards each word's commonest
RARE_VERB = 5  # verbs seen at most so often stand for the unseen ones
MIN_KIND = 3  # lemmas

# A key, an outcome, and the weight of the observation.
_Observation = tuple[str, str, float]


def classes(treebank: list[list[Token]]) -> Iterator[_Observation]:
    for token in (token for sentence in treebank for token in sentence):
        if token.tag in morphology.TAGS and token.lemma[0].isalpha() and "Typo" not in token.features:
            yield _lemma(token), token.tag[:2], 1.0
    for word, tag in (pair for sentence in masc() for pair in sentence):
        # Only what the dictionary confirms.
        lemmas = [lemma for lemma, other in morphology.analyses(word.lower()) if other == tag]
        if len(lemmas) == 1:
            yield lemmas[0], tag[:2], MASC_WEIGHT


def _lemma(token: Token) -> str:
    """The treebank's lemma, unless the dictionary has another convention for the word."""
    word = token.form.lower()
    readings = morphology.analyses(word)
    others = [lemma for lemma, tag in readings if tag == token.tag]
    return others[0] if others and token.lemma not in others else token.lemma


def kinds(by_lemma: dict[str, list[float]]) -> Iterator[_Observation]:
    for lemma, counts in by_lemma.items():
        for kind in {*usage.kinds(lemma, morphology.tags(lemma)), *usage.kinds(lemma, frozenset())}:
            yield from ((kind, tag, count / sum(counts)) for tag, count in zip(CLASSES, counts, strict=True))


def lemmas(treebank: list[list[Token]]) -> Iterator[str]:
    for token in (token for sentence in treebank for token in sentence):
        word = token.form.lower()
        if sum(tag == token.tag for _, tag in morphology.analyses(word)) > 1:
            yield f"{word} {token.tag} {_lemma(token)}"


def frames(treebank: list[list[Token]]) -> Iterator[_Observation]:
    for sentence in treebank:
        for verb in sentence:
            # A participle before a noun does not show its frame.
            if verb.universal == "VERB" and verb.relation not in ("amod", "case", "compound"):
                yield verb.lemma, _frame(verb, sentence), 1.0


def _frame(verb: Token, sentence: list[Token]) -> str:
    dependents = {label: token for token in sentence for head, label in token.enhanced if head == verb.position}
    objects = ("obj" in dependents) + ("iobj" in dependents) + ("Voice=Pass" in verb.features)
    if "ccomp" in dependents:
        return "clausal"
    if complement := dependents.get("xcomp"):
        if any(token.head == complement.position and token.tag == "TO" for token in sentence):
            return "infinitive"
        if complement.universal != "VERB" and not objects:
            return "adjectival"
        objects = max(objects, 1)
    return ("intransitive", "transitive", "ditransitive")[min(objects, 2)]


def sites(treebank: list[list[Token]]) -> Iterator[_Observation]:
    """Where a preposition comes straight after the noun that is a verb's object."""
    for sentence in treebank:
        for noun, preposition in pairwise(sentence):
            is_object = noun.universal == "NOUN" and noun.relation == "obj" and noun.head < noun.position
            if is_object and preposition.universal == "ADP" and preposition.relation == "case":
                site = {noun.position: "noun", noun.head: "verb"}.get(sentence[preposition.head].head)
                if site:
                    yield from ((key, site, 1.0) for key in (preposition.lemma, ""))


def table(observations: Iterable[_Observation], outcomes: Sequence[str]) -> dict[str, list[float]]:
    counts: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(outcomes))
    for key, outcome, weight in observations:
        counts[key][outcomes.index(outcome)] += weight
    return {key: [round(count, 2) if count % 1 else int(count) for count in row] for key, row in counts.items()}


def main() -> None:
    treebank = ewt("train")
    by_lemma = table(classes(treebank), CLASSES)
    by_verb = table(frames(treebank), usage.FRAMES)
    by_verb[""] = [sum(column) for column in zip(*(r for r in by_verb.values() if sum(r) <= RARE_VERB), strict=True)]
    counts = usage.Counts(
        classes=by_lemma,
        kinds={kind: row for kind, row in table(kinds(by_lemma), CLASSES).items() if sum(row) >= MIN_KIND},
        lemmas=dict(Counter(lemmas(treebank))),
        frames=by_verb,
        sites=table(sites(treebank), usage.SITES),
    )
    usage.MODEL.write_text(json.dumps(counts, sort_keys=True, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"wrote {usage.MODEL}")


if __name__ == "__main__":
    main()
