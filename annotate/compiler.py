"""From `.tag` files to a grammar."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from ..grammar.grammar import Anaphora, Example, Grammar
from ..grammar.hints import INFLECTIONS, Inflection
from ..logic.types import TRUTH
from ..runtime import DistructError, ErrorList, Location, StrPath, cached, paths
from .blame import blame
from .cycles import check_cycles
from .entries import Entries
from .inference import check_definitions
from .reader import read
from .report import Lacking, Need, Report, each
from .shapes import Trees
from .sources import Source, gather
from .spelling import orthography
from .syntax import Syntax
from .variants import Variants
from .vocabulary import Vocabulary, sort_name, unique

_PACKAGE = Path(__file__).parent.parent
ENGLISH = _PACKAGE / "grammar" / "english" / "english.tag"
NO_GOAL = ("unsupported", "no_parse")


def load_grammar(files: StrPath | Sequence[StrPath] = ()) -> Grammar:
    """The built-in grammar with `files` added to it. Raises `ErrorList` with every error in them."""
    report = Report()
    sources = tuple(gather([ENGLISH, *map(Path, paths(files))], report))
    if report.errors:
        return _compile(sources, report)
    return _load(sources)


def check(files: StrPath | Sequence[StrPath] = ()) -> list[DistructError]:
    """Every error in the built-in grammar with `files` added to it."""
    try:
        load_grammar(files)
    except ErrorList as found:
        return list(found.errors)
    return []


@lru_cache(maxsize=4)
def _load(sources: tuple[Source, ...]) -> Grammar:
    # A compiled grammar holds paths, for messages, and objects that only this version of the code understands.
    code = [path.read_text("utf-8") for folder in ("logic", "grammar", "annotate") for path in _modules(folder)]
    key = _digest([*code, *(f"{source.path}\n{source.text}" for source in sources)])
    return cached("grammar", key, lambda: compile_sources(sources))


def _modules(folder: str) -> list[Path]:
    return sorted(path for path in (_PACKAGE / folder).iterdir() if path.suffix in (".py", ".lark"))


def _digest(texts: Sequence[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def compile_sources(sources: Sequence[Source]) -> Grammar:
    """The grammar of just these sources, whose imports are not followed. Raises `ErrorList` with every error."""
    return _compile(sources, Report())


def _compile(sources: Sequence[Source], report: Report) -> Grammar:
    base_files = frozenset(str(source.path) for source in sources if source.path.parent == ENGLISH.parent)
    declarations = [declaration for source in sources for declaration in read(source, report)]
    base = [declaration for declaration in declarations if declaration.location.file in base_files]
    digest, unread = _digest([source.text for source in sources]), report.copy()

    def errors_with(added: Sequence[Syntax]) -> list[DistructError]:
        _build([*base, *added], digest, trial := unread.copy())
        return trial.errors

    grammar = _build(declarations, digest, report)
    if errors := report.errors:
        added = [declaration for declaration in declarations if declaration.location.file not in base_files]
        raise ErrorList(blame(errors, added, errors_with, base_files))
    return grammar


def _build(declarations: Sequence[Syntax], digest: str, report: Report) -> Grammar:
    """A grammar that is fit for use only if `report` has no errors afterwards."""
    vocabulary = Vocabulary(declarations, report)
    check_definitions(vocabulary, report)
    trees = Trees(declarations, vocabulary, report)
    variants = Variants(declarations, trees, vocabulary, report)
    entries = Entries(trees, variants, vocabulary, report)
    lexicon = entries.lexicon(declarations)

    last = {declaration.kind: declaration for declaration in declarations}
    start, anaphora, inflections, examples = ("", 0), None, {}, []
    with report.attempt():
        start = _start(last.get("start_with"), vocabulary)
    if pronouns := last.get("pronouns"):
        with report.attempt():
            agreeing = each(vocabulary.feature, pronouns.all("NAME"))
            agreement = {vocabulary.features.field(feature.name) for feature in agreeing}
            anaphora = Anaphora(vocabulary.structure(pronouns), sum(agreement))
    for name, declaration in unique(declarations, report, "hint").items():
        with report.attempt():
            inflections[name] = _inflection(declaration, vocabulary)
    holders = (declaration for declaration in declarations if declaration.kind in ("annotate", "example"))
    for example in (part for declaration in holders for part in declaration.walk() if part.kind == "example"):
        with report.attempt():
            examples.append(_example(example))
    grammar = Grammar(
        digest,
        vocabulary.features,
        {name: tree.root for name, tree in trees.by_name.items()},
        lexicon,
        orthography(declarations, vocabulary, report),
        *start,
        inflections,
        anaphora,
        tuple(sorted(examples, key=lambda example: (example.location.file, example.location.line))),
    )
    check_cycles(grammar, entries.places, report)
    return grammar


def _start(stated: Syntax | None, vocabulary: Vocabulary) -> tuple[str, int]:
    if stated is None:
        error = DistructError("the grammar does not say what a sentence is", code="no-start", fix="add `start S`")
        raise Lacking(error, Need.NAME, ["start"])
    sort = sort_name(stated.value("LABEL"), stated.value("state"))
    if (type_ := vocabulary.type_of(sort, stated["LABEL"])) != TRUTH:
        raise stated["LABEL"].error(
            "wrong-type", f"{sort} has type {type_}, but a sentence needs t", "start with another"
        )
    return sort, vocabulary.structure(stated)


def _inflection(declaration: Syntax, vocabulary: Vocabulary) -> Inflection:
    if (name := declaration["NAME"]).text not in INFLECTIONS:
        raise name.unknown("hint", INFLECTIONS)
    values = {}
    for value in declaration.all("hint_value"):
        if value.value("NAME") not in (known := (*INFLECTIONS[name.text], "default")):
            raise value["NAME"].unknown("value", known, f" of {name.text}")
        values[value.value("NAME")] = vocabulary.structure(value)
    default = values.pop("default", vocabulary.features.free)
    return Inflection(declaration.value("LABEL"), values, default, declaration.get("contrasts") is not None)


def _example(syntax: Syntax) -> Example:
    from ..logic.reader import loads

    formula, place = syntax["FORMULA"], syntax["FORMULA"].location
    expected = formula.text[2:].strip()
    if expected not in NO_GOAL:
        try:
            loads(expected)
        except DistructError as error:
            column = place.column + formula.text.index(expected) + (error.location.column - 1 if error.location else 0)
            where = Location(place.file, place.line, max(column, 1), place.text)
            raise DistructError(error.message, code=error.code, location=where, fix=error.fix) from None
    return Example(syntax.value("STRING"), expected, syntax.location)
