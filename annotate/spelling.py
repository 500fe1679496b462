"""Compiling `contraction`, `spell`, `capitalise` and `abbreviations` declarations."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..grammar.orthography import Alternation, Orthography
from .report import Report, each
from .syntax import Syntax
from .vocabulary import Vocabulary, spelling


def orthography(declarations: Sequence[Syntax], vocabulary: Vocabulary, report: Report) -> Orthography:
    contractions, joined, alternations = {}, {}, []
    listed: dict[str, set[str]] = {"capitalise": set(), "abbreviations": set()}
    for declaration in declarations:
        with report.attempt():
            if declaration.kind == "contraction":
                short, full = (text.lower() for text in each(spelling, declaration.all("STRING")))
                if short == "-":
                    raise declaration["STRING"].error("empty-word", "an ending cannot be empty", "put it after the -")
                contractions[short] = words = tuple(full.split())
                if declaration.get("written"):
                    joined[words] = short
            elif declaration.kind == "alternation":
                word, variant = (text.lower() for text in each(spelling, declaration.all("STRING")))
                context, unsure = each(_pattern, declaration.all("PATTERN"))
                alternations.append(Alternation(word, variant, -1 if declaration.get("after") else 1, context, unsure))
            elif declaration.kind in listed:
                listed[declaration.kind].update(vocabulary.lemmas(declaration["lemmas"]))
    return Orthography(contractions, joined, tuple(alternations), *map(frozenset, listed.values()))


def _pattern(syntax: Syntax) -> re.Pattern[str]:
    with syntax.bounded():
        try:
            return re.compile(syntax.text[1:-1])
        except (re.error, ValueError) as error:
            raise syntax.error("bad-pattern", f"bad pattern: {error}", "write a regular expression") from None
