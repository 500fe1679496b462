"""Compiling `word`, `class`, `traits` and `forms` declarations into the lexicon."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product

from ..grammar.elementary import Anchored, Elementary, Meaning
from ..grammar.lexicon import TAGS, USAGES, Form, Lexicon, Licence, WordClass
from ..grammar.trees import Kind
from ..logic.terms import All, Iff, Implies, subterms
from ..runtime import DistructError
from .composition import Composition
from .equations import Equation, build_graph, override
from .reader import lost_words
from .report import Lacking, Need, Report, flatten
from .shapes import Tree, Trees, number
from .syntax import Syntax
from .variants import Variant, Variants, winning
from .vocabulary import Vocabulary, spelling, unique

MAX_COMBINATIONS = 1_000


class Entries:
    """Gives each tree its words, and each group of words the variant that it selects."""

    def __init__(self, trees: Trees, variants: Variants, vocabulary: Vocabulary, report: Report) -> None:
        self._trees = trees
        self._variants = variants
        self._vocabulary = vocabulary
        self._report = report
        self._feet = {tree.root.category for tree in trees.by_name.values() if tree.root.find(Kind.FOOT)}
        self._meanings: dict[object, Meaning] = {}
        self._composed: dict[object, tuple[Meaning, tuple[str, ...]]] = {}
        self._built: dict[object, Elementary | None] = {}
        self._selected: set[Syntax] = set()
        self.places: dict[Elementary, Syntax] = {}  # of the trees whose annotations have lost nothing to an error

    def lexicon(self, declarations: Sequence[Syntax]) -> Lexicon:
        vocabulary, report = self._vocabulary, self._report
        classes, paradigms = {}, {}
        reasons: dict[str, dict[str, str]] = {"reserve": {}, "refuse": {}}
        for name, declaration in vocabulary.classes.items():
            with report.attempt():
                traits = [d for d in declarations if d.kind == "traits" and d.value("NAME") == name]
                classes[name] = self._word_class(declaration, traits)
        for declaration in unique(declarations, report, "forms").values():
            with report.attempt():
                paradigms[spelling(declaration["STRING"]).lower()] = tuple(
                    self._form(form, "STRING") for form in declaration.all("form")
                )

        open_: dict[str, list[Licence]] = defaultdict(list)
        listed: dict[str, list[Licence]] = defaultdict(list)
        for declaration in declarations:
            anchors = declaration.text.removeprefix("word").partition("->")[0]
            with report.attempt(Need.WORD, lost_words(anchors) if declaration.kind == "word" else ()):
                word_class = declaration.value("NAME")
                if declaration.kind in ("word", "traits") and word_class and word_class not in vocabulary.classes:
                    raise declaration["NAME"].unknown("word class", vocabulary.classes)
                if declaration.kind in reasons:
                    lemmas = vocabulary.lemmas(declaration["lemmas"])
                    reasons[declaration.kind].update(dict.fromkeys(lemmas, declaration.value("unsupported")))
                if declaration.kind == "word":
                    for licence in self._licences(declaration):
                        for lemma in ["*"] if word_class else sorted(licence.lemmas or ()):
                            (open_[word_class] if word_class else listed[lemma]).append(licence)
        unanchored = tuple(self._unanchored())
        self._check_variants()
        return Lexicon(
            vocabulary.features.free,
            classes,
            {name: tuple(licences) for name, licences in open_.items()},
            {lemma: tuple(licences) for lemma, licences in listed.items()},
            unanchored,
            paradigms,
            reasons["reserve"],
            reasons["refuse"],
        )

    def _form(self, syntax: Syntax, key: str) -> Form:
        vocabulary = self._vocabulary
        return Form(
            spelling(syntax[key]), vocabulary.structure(syntax), vocabulary.stated(syntax), number(syntax, "style")
        )

    def _word_class(self, declaration: Syntax, traits: Sequence[Syntax]) -> WordClass:
        system = self._vocabulary.features
        for tag in (label for part in declaration.all("tag", "compound") for label in part.all("LABEL")):
            if tag.text not in TAGS:
                raise tag.unknown("tag", TAGS)
        table = {"": system.free}
        for trait in sorted(traits, key=lambda trait: trait.get("anything") is None):
            structure, stated = self._vocabulary.structure(trait), self._vocabulary.stated(trait)
            for lemma in self._vocabulary.lemmas(trait["lemmas"]) if trait.get("lemmas") else [""]:
                table[lemma] = (table.get(lemma, table[""]) | stated) & structure
        compound = declaration.get("compound")
        return WordClass(
            declaration.value("NAME"),
            tuple(self._form(tag, "LABEL") for tag in declaration.all("tag")),
            table,
            tuple(label.text for label in compound.all("LABEL")) if compound else (),
            number(compound, "cost") if compound else 0.0,
            declaration.value("article"),
        )

    def _licences(self, entry: Syntax) -> Iterator[Licence]:
        vocabulary, word_class = self._vocabulary, entry.value("NAME")
        anchors = [vocabulary.lemmas(part) for part in entry.all("lemmas")]
        first = None if entry.get("anything") else anchors.pop(0)
        omitted = frozenset(vocabulary.lemmas(entry["omit"]["lemmas"]) if entry.get("omit") else ())
        if first is None and not word_class:
            raise entry["anything"].error("syntax", "* needs a class of words", "write `word noun: *`")
        for option in entry.all("state"):
            raise option.error("misplaced", "a state belongs to a tree", "move it to the `tree` line")
        if entry.value("usage", USAGES[0]) not in USAGES:
            raise entry["usage"]["NAME"].unknown("usage", USAGES)
        combinations = [others for others, _ in zip(product(*anchors), range(MAX_COMBINATIONS + 1), strict=False)]
        if len(combinations) > MAX_COMBINATIONS:
            raise entry.error("too-large", f"more than {MAX_COMBINATIONS:,} combinations of anchors", "split the entry")

        trees = self._trees.with_derived(entry["trees"])
        for tree in trees:
            if (needed := len(tree.root.find(Kind.ANCHOR))) != len(anchors) + 1:
                message = f"{tree.name} has {needed} anchor{'s' * (needed != 1)}, but this gives {len(anchors) + 1}"
                raise entry["trees"].error("wrong-anchors", message, "join the words of several anchors with +")
        clashed = []
        for tree, equations in self._trees.with_equations(entry, trees):
            for others in combinations:
                for variants, lemmas, excluded in self._groups(tree, first, omitted, others, word_class):
                    clashed.append(False)
                    with self._attempt(tree, entry, variants):
                        built = self._elementary(tree, variants, override(tree.equations, equations), entry, lemmas)
                        clashed[-1] = built is None
                        if built:
                            cost, style = tree.cost + number(entry, "cost"), tree.style + number(entry, "style")
                            yield Licence(built, lemmas, excluded, others, cost, style, entry.value("usage"))
        if clashed and all(clashed):
            self._report.add(_clash(entry if entry.get("equations") else trees[0].syntax, trees[0]))

    @contextmanager
    def _attempt(self, tree: Tree, entry: Syntax, variants: Sequence[Variant]) -> Iterator[None]:
        """Report the block's errors. Of a tree that has lost a variant, only the terms themselves can be judged."""
        try:
            yield
        except DistructError as errors:
            wholes = {entry.location, tree.syntax["TREE"].location, *(variant.syntax.location for variant in variants)}
            for error in flatten(errors):
                if self._complete(tree, variants) or not (error.location in wholes or error.code == "unused-term"):
                    self._report.add(error)

    def _complete(self, tree: Tree, variants: Sequence[Variant]) -> bool:
        lost = any(source.name in self._variants.incomplete for source in tree.lineage)
        return not lost and not any(variant.incomplete for variant in variants)

    def _groups(
        self, tree: Tree, first: Sequence[str] | None, omitted: frozenset[str], others: Sequence[str], word_class: str
    ) -> Iterator[tuple[tuple[Variant, ...], frozenset[str] | None, frozenset[str]]]:
        """The lemmas of the first anchor, grouped by the variants that they select."""
        variants = self._variants.of[tree.name]
        special = {lemma for v in variants if 0 in v.conditions for lemma in v.conditions[0].lemmas}
        groups: dict[tuple[Variant, ...], set[str]] = defaultdict(set)
        ordinary = tuple(variant for variant in variants if variant.admits(["", *others], word_class))
        for lemma in sorted(special) if first is None else first:
            if lemma not in omitted:
                own = lemma in special and tuple(v for v in variants if v.admits([lemma, *others], word_class))
                groups[own or ordinary].add(lemma)
        if first is None:
            yield ordinary, None, omitted | special
        for selected, lemmas in groups.items():
            yield selected, frozenset(lemmas), frozenset()

    def _elementary(
        self,
        tree: Tree,
        variants: tuple[Variant, ...],
        equations: tuple[Equation, ...],
        entry: Syntax,
        lemmas: frozenset[str] | None,
    ) -> Elementary | None:
        """The tree under `variants`; None if its features clash."""
        self._selected.update(variant.syntax for variant in variants)
        if not variants:
            word = f' for "{min(lemmas)}"' if lemmas else ""
            fix = f"add `annotate {tree.lineage[-1].name} {{ ... }}`, with a `when`{word or ' if it needs one'}"
            raise entry.error("missing-variant", f"{tree.name} has no annotation{word}", fix)
        reasons = [owner.value("unsupported") for owner in (entry, *(variant.syntax for variant in variants))]
        reason = next(filter(None, reasons), "")
        key = (tree, variants, equations, reason)
        if key not in self._built:
            terms = winning(variants, tree)
            meaning, labels = self._meaning(tree, terms, variants[-1].syntax)
            sites = [label for label, hole in zip(labels, meaning.holes, strict=True) if hole.kind is Kind.INNER]
            ports, graph, environment = build_graph(tree.root, sites, equations, self._vocabulary.features)
            written = {label: " ".join(term.text.split()) for label, term in terms.items()}
            built = Elementary(tree.name, tree.root, meaning, labels, ports, graph, environment, written)
            built = replace(built, conditional=_conditional(meaning), unsupported=reason)
            if self._complete(tree, variants):
                self.places[built] = entry
            self._built[key] = built if environment else None
        result = self._built[key]
        if result and entry.value("NAME") and not reason and not any(0 in use.anchors for use in result.meaning.uses):
            message = f"{tree.name} drops the word of an open class"
            raise entry.error("unused-slot", message, f"use {result.anchors[0].label} in its annotation")
        return result

    def _meaning(self, tree: Tree, terms: dict[str, Syntax], place: Syntax) -> tuple[Meaning, tuple[str, ...]]:
        key = (tree, *terms.values())
        if key not in self._composed:
            meaning, labels = Composition(tree, terms, self._vocabulary, self._feet, place).compose()
            alike = (meaning.sort, meaning.term, meaning.holes, meaning.uses)
            self._composed[key] = self._meanings.setdefault(alike, meaning), labels
        return self._composed[key]

    def _unanchored(self) -> Iterator[Anchored]:
        for tree in self._trees.by_name.values():
            if not tree.root.find(Kind.ANCHOR):
                variants = tuple(self._variants.of[tree.name])
                with self._attempt(tree, tree.syntax, variants):
                    if built := self._elementary(tree, variants, tree.equations, tree.syntax, None):
                        yield Anchored(built, (), built.environment, tree.cost, tree.style)
                    elif not tree.source:
                        self._report.add(_clash(tree.syntax, tree))

    def _check_variants(self) -> None:
        """Type-check the variants that no word selects, and say that none does."""
        for name, variants in self._variants.of.items():
            for variant in variants:
                if variant.syntax in self._selected:
                    continue
                self._selected.add(variant.syntax)
                tree = self._trees.by_name[name]
                general = [other for other in variants if not other.conditions or other is variant]
                with self._attempt(tree, variant.syntax, general):
                    self._meaning(tree, winning(general, tree), variant.syntax)
                self._report.add(_unreachable(variant, tree))


def _unreachable(variant: Variant, tree: Tree) -> Lacking:
    conditions = [variant.conditions.get(index) for index in range(len(tree.root.find(Kind.ANCHOR)))]
    words = " + ".join(f'"{min(c.lemmas) if c and c.lemmas else "..."}"' for c in conditions)
    error = variant.syntax.error(
        "unreachable-variant", "no word selects this variant", f"add `word {words} -> {tree.name}`"
    )
    return Lacking(error, Need.WORD, [lemma for c in conditions if c for lemma in c.lemmas] or [""])


def _clash(owner: Syntax, tree: Tree) -> Lacking:
    message = f"the features of {tree.name} clash, so it can never be used"
    error = (owner.get("equations") or owner).error("feature-clash", message, "loosen the equations")
    return Lacking(error, Need.EQUATION, [tree.name])


def _conditional(meaning: Meaning) -> bool:
    """Whether the term has an arrow that is not the restriction of a quantifier."""
    parts = list(subterms(meaning.term))
    arrows = sum(isinstance(part, (Implies, Iff)) for part in parts)
    return arrows > sum(isinstance(part, All) and isinstance(part.body, Implies) for part in parts)
