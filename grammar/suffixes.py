"""Regular inflection: the spelling rules that add an ending, and their inverse."""

from __future__ import annotations

import re

ENDINGS = {
    "NNS": "s",
    "VBZ": "s",
    "VBD": "ed",
    "VBN": "ed",
    "VBG": "ing",
    "JJR": "er",
    "RBR": "er",
    "JJS": "est",
    "RBS": "est",
}

# Doubling depends on stress, which spelling shows only in one syllable and, nearly always, before b, g and z.
_DOUBLES = re.compile(r"^(?:[^aeiouy]|qu|^y)*[aeiou][bdfgklmnprstvz]$|[^aeiou][aeiou][bgz]$")
_CONSONANT_Y = re.compile(r"(?:[^aeiou]|qu)y$")
# The stems that have more often lost an e than not.
_SILENT_E = re.compile(
    r"(?:[cuv]|[^s]s|[^zt]z|[^gn]g|(?:ch|r)ang|[eu]ng|[bcdfgkptyz]l|[^aeiou][aiou][bdfkm]|[^aeiou][aiu]r|(?:[^aeo]a|[^aeo]u)t"
    r"|[^aeiou](?:in|[iu]l|ap|yp|ot)|[^aeiouy]r|^(?:[^aeiouy]|qu)*[aeiouy][^aeiouwxy])$"
)
_DOUBLED = re.compile(r"[^aeiou][aeiou]([bdgkmnprtv])\1$|[aeiouy].*[^aeiou]ell$")


def attach(lemma: str, tag: str) -> str:
    """The form that `lemma` has under `tag` if it is regular."""
    ending = ENDINGS[tag]
    if ending == "s":
        if tag == "NNS" and lemma.endswith("sis"):
            return lemma[:-2] + "es"
        if tag == "NNS" and lemma.endswith("man"):
            return lemma[:-2] + "en"
        if _CONSONANT_Y.search(lemma):
            return lemma[:-1] + "ies"
        return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if _DOUBLES.search(lemma):
        return lemma + lemma[-1] + ending
    if ending != "ing":
        return (lemma[:-1] + "i" if _CONSONANT_Y.search(lemma) else lemma.removesuffix("e")) + ending
    if lemma.endswith("ie"):
        return lemma[:-2] + "ying"
    return (lemma if lemma.endswith(("ee", "oe", "ye")) else lemma.removesuffix("e")) + ending


def detach(word: str, tag: str) -> list[str]:
    """The lemmas of which `word` can be the regular form under `tag`, the likeliest first."""
    ending = ENDINGS[tag]
    if tag == "NNS" and word.endswith("men"):
        return [word[:-2] + "an"]
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return []
    if ending == "s":
        shorter = [stem[:-2] + "y", stem[:-1]] if stem.endswith(("ie", "sse", "xe", "zze", "che", "she")) else []
        lemmas = [*shorter, stem, stem[:-1], stem[:-1] + "is"]
    else:
        plain = [stem + "e", stem] if _SILENT_E.search(stem) else [stem, stem + "e"]
        lemmas = [stem[:-1] + "y"] * stem.endswith("i") + plain + [stem[:-1] + "ie", stem[:-1]]
    regular = [lemma for lemma in dict.fromkeys(lemmas) if attach(lemma, tag) == word]
    # A doubled consonant shows the stress that `attach` could not see.
    return [stem[:-1], *regular] if ending != "s" and _DOUBLED.search(stem) else regular
