"""From `.tag` files to a grammar."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from ..grammar.elementary import Anchored
from ..grammar.grammar import Anaphora, Example, Grammar
from ..grammar.hints import INFLECTIONS, Inflection
from ..grammar.orthography import Alternation, Orthography
from ..grammar.trees import Kind
from ..runtime import DistructError, ErrorList, Location, cached
from .entries import Entries
from .inference import Inference, Partial, Pending, Scope, Unknown
from .shapes import Trees
from .syntax import Report, Source, Syntax, gather, read
from .variants import Variants
from .vocabulary import Vocabulary, sort_name, unique

_PACKAGE = Path(__file__).parent.parent
ENGLISH = _PACKAGE / "grammar" / "english" / "english.tag"
NO_GOAL = ("unsupported", "no_parse")


def load_grammar(files: Sequence[Path | str] = ()) -> Grammar:
    """The built-in grammar with `files` added to it. Raises `ErrorList` with every error in them."""
    report = Report()
    sources = tuple(gather([ENGLISH, *map(Path, files)], report))
    if report.errors:
        raise ErrorList(report.errors)
    return _load(sources)


def check(files: Sequence[Path | str] = ()) -> list[DistructError]:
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
    report = Report()
    declarations = [declaration for source in sources for declaration in read(source, report)]
    vocabulary = Vocabulary(declarations, report)
    _check_definitions(vocabulary, report)
    trees = Trees(declarations, vocabulary, report)
    variants = Variants(declarations, trees, vocabulary, report)
    entries = Entries(trees, variants, vocabulary, report)
    lexicon = entries.lexicon(declarations)

    last = {declaration.kind: declaration for declaration in declarations}
    start, anaphora, inflections, examples = ("", 0), None, {}, []
    with report.attempt():
        if "start_with" not in last:
            raise DistructError("the grammar does not say what a sentence is", code="no-start", fix="add `start S`")
        stated = last["start_with"]
        start = sort_name(stated.value("LABEL"), stated.value("state")), vocabulary.structure(stated)
    if pronouns := last.get("pronouns"):
        with report.attempt():
            agreement = {vocabulary.features.field(vocabulary.feature(name).name) for name in pronouns.all("NAME")}
            anaphora = Anaphora(vocabulary.structure(pronouns), sum(agreement))
    for name, declaration in unique(declarations, "hint", report).items():
        with report.attempt():
            inflections[name] = _inflection(declaration, vocabulary)
    for example in variants.examples:
        with report.attempt():
            examples.append(_example(example))
    grammar = Grammar(
        _digest([source.text for source in sources]),
        vocabulary.features,
        {name: tree.root for name, tree in trees.by_name.items()},
        lexicon,
        _orthography(declarations, vocabulary, report),
        *start,
        inflections,
        anaphora,
        tuple(sorted(examples, key=lambda example: (example.location.file, example.location.line))),
    )
    with report.attempt():
        _check_cycles(grammar, entries)
    if report.errors:
        raise ErrorList(report.errors)
    return grammar


def _check_definitions(vocabulary: Vocabulary, report: Report) -> None:
    def no_node(syntax: Syntax, _scope: Scope, _type: Partial) -> Pending:
        raise syntax.error("unknown-node", "a definition cannot name a node", "take the node as an argument")

    for definition in vocabulary.definitions.values():
        with report.attempt():
            Inference(vocabulary, no_node).check(definition, {}, Unknown())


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


def _orthography(declarations: Sequence[Syntax], vocabulary: Vocabulary, report: Report) -> Orthography:
    contractions, joined, alternations, capitalised = {}, {}, [], set()
    for declaration in declarations:
        strings = [string.text for string in declaration.all("STRING")]
        with report.attempt():
            if declaration.kind == "contraction":
                if not all(string.strip("- ") for string in strings):
                    raise declaration.error("empty-word", "a contraction cannot be empty", "fill in both sides")
                contractions[strings[0]] = words = tuple(strings[1].split())
                if declaration.get("written"):
                    joined[words] = strings[0]
            elif declaration.kind == "alternation":
                context, unsure = map(_pattern, declaration.all("PATTERN"))
                side = -1 if declaration.get("after") else 1
                alternations.append(Alternation(strings[0], strings[1], side, context, unsure))
            elif declaration.kind == "capitalise":
                capitalised.update(vocabulary.lemmas(declaration["lemmas"]))
    return Orthography(contractions, joined, tuple(alternations), frozenset(capitalised))


def _pattern(syntax: Syntax) -> re.Pattern[str]:
    try:
        return re.compile(syntax.text[1:-1])
    except re.error as error:
        raise syntax.error("bad-pattern", f"bad pattern: {error.msg}", "write a regular expression") from None


def _check_cycles(grammar: Grammar, entries: Entries) -> None:
    """Trees that add no meaning, or no word, must not be able to adjoin on each other without end."""
    idle: dict[str, list[Anchored]] = {}
    for anchored in grammar.lexicon.function_trees:
        tree, foot = anchored.tree, anchored.tree.meaning.foot
        wordless = not (anchored.words or tree.fixed_words or tree.root.find(Kind.SLOT))
        if foot and not tree.unsupported and (tree.meaning.identity or wordless):
            idle.setdefault(foot.sort, []).append(anchored)
    finished: set[tuple[str, int]] = set()

    def visit(state: tuple[str, int], path: tuple[tuple[str, int], ...]) -> None:
        for anchored in idle.get(state[0], ()):
            if not (features := anchored.adjoined(state[1])):
                continue
            if (after := (anchored.tree.meaning.sort, features)) in path:
                message = f"{anchored} adds nothing, and can adjoin again and again"
                fix = "give its root a feature value that its foot does not take"
                raise entries.places[anchored.tree].error("cycle", message, fix)
            if after not in finished:
                visit(after, (*path, after))
        finished.add(state)

    for sort in idle:
        visit((sort, grammar.features.free), ())
