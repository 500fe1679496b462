"""Reading `.tag` files into syntax trees."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..runtime import DistructError, Location, read_text

if TYPE_CHECKING:
    from lark import Lark, UnexpectedInput

MAX_CHARACTERS = 2_000_000
MAX_DEPTH = 60

_IMPORT = re.compile(r'^[ \t]*import[ \t]+"([^"\n]+)"', re.MULTILINE)
_TERMINALS = {
    "NAME": "a lower-case name",
    "LABEL": "a node or category such as NP_0",
    "TREE": "a tree's name",
    "VALUE": "a feature value",
    "SIDE": ".t or .b",
    "MARK": "one of ! * @",
    "NUMBER": "a number",
    "SIGNED": "a number",
    "STRING": 'a word in "quotes"',
    "PATTERN": "a /pattern/",
    "FORMULA": "=> and a formula",
    "$END": "the end of the file",
}


@dataclass(frozen=True, slots=True)
class Source:
    path: Path
    text: str


@dataclass(frozen=True, slots=True, eq=False)
class Syntax:
    """A rule of `dsl.lark` with its parts, or a token (kind in upper case) with its text."""

    kind: str
    text: str
    parts: tuple[Syntax, ...]
    location: Location

    def all(self, *kinds: str) -> list[Syntax]:
        return [part for part in self.parts if part.kind in kinds]

    def get(self, kind: str) -> Syntax | None:
        return next(iter(self.all(kind)), None)

    def __getitem__(self, kind: str) -> Syntax:
        return self.all(kind)[0]

    def value(self, kind: str, default: str = "") -> str:
        """The text of the first token of that kind, or of the one token in the first part of that kind."""
        part = self.get(kind)
        return default if part is None else part.parts[0].text if part.parts else part.text

    def error(self, code: str, message: str, fix: str = "") -> DistructError:
        return DistructError(message, code=code, location=self.location, fix=fix)

    def unknown(self, what: str, known: Iterable[str], where: str = "", fix: str = "") -> DistructError:
        """The error for a name that is not among `known`, with the nearest one as its fix."""
        names = sorted(known)
        close = [name for name in names if name.lower() == self.text.lower()] or get_close_matches(self.text, names)
        listed = f"use one of {', '.join(names)}" if 0 < len(names) <= 16 else f"declare the {what}"
        advice = f"did you mean {close[0]}?" if close else fix or listed
        return self.error(f"unknown-{what.replace(' ', '-')}", f"unknown {what} {self.text}{where}", advice)


class Report:
    """The errors found so far, one for each place and kind."""

    def __init__(self) -> None:
        self._errors: dict[tuple[Location | None, str], DistructError] = {}

    def add(self, error: DistructError) -> None:
        self._errors.setdefault((error.location, error.code), error)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Record an error in the block and go on after it."""
        try:
            yield
        except DistructError as error:
            self.add(error)

    @property
    def errors(self) -> list[DistructError]:
        def place(error: DistructError) -> tuple[str, int, int]:
            where = error.location or Location("")
            return where.file, where.line, where.column

        return sorted(self._errors.values(), key=place)


def gather(paths: Sequence[Path], report: Report) -> list[Source]:
    """Read `paths` and all that they import, each file once and after its imports."""
    seen: set[Path] = set()
    sources: list[Source] = []

    def visit(path: Path) -> None:
        if path.resolve() in seen:
            return
        seen.add(path.resolve())
        text = read_text(path)
        if len(text) > MAX_CHARACTERS:
            message = f"the file has more than {MAX_CHARACTERS:,} characters"
            raise DistructError(message, code="too-large", location=Location(str(path)), fix="split it and import")
        for found in _IMPORT.finditer(text):
            with report.attempt():
                if not (path.parent / found[1]).is_file():
                    line = text.count("\n", 0, found.start()) + 1
                    place = Location(str(path), line, found[0].index('"') + 1, found[0], len(found[1]) + 2)
                    fix = "give the path from this file's folder"
                    raise DistructError(f"cannot find {found[1]}", code="unknown-file", location=place, fix=fix)
                visit(path.parent / found[1])
        sources.append(Source(path, text))

    for path in paths:
        with report.attempt():
            visit(path)
    return sources


@cache
def _parser() -> Lark:
    from lark import Lark  # a cached grammar needs no parser

    return Lark.open("dsl.lark", rel_to=__file__, parser="lalr", propagate_positions=True, maybe_placeholders=False)


def read(source: Source, report: Report) -> list[Syntax]:
    """The declarations of a file. After a syntax error, reading goes on at the next unindented declaration."""
    from lark import UnexpectedInput

    lines = source.text.split("\n")
    starts = [0, *(index for index, line in enumerate(lines) if index and line[:1].islower()), len(lines)]
    declarations: list[Syntax] = []
    for start, end in _declarations(lines, starts):
        text = "\n".join(lines[start:end])
        with report.attempt():
            try:
                tree = _parser().parse(text)
            except UnexpectedInput as error:
                raise _explain(error, source, lines, start) from None
            declarations.extend(_convert(tree, _Text(str(source.path), text, lines, start), 0).parts)
    return declarations


def _declarations(lines: list[str], starts: list[int]) -> Iterator[tuple[int, int]]:
    """The line ranges that begin with a keyword that can only begin a declaration."""
    keywords = _openers()
    cuts = [i for i in starts if i in (0, len(lines)) or re.split(r"\W", lines[i])[0] in keywords]
    return zip(cuts, cuts[1:], strict=False)


@cache
def _openers() -> frozenset[str]:
    parser = _parser()
    accepted = parser.parse_interactive("").accepts() - {"$END"}
    return frozenset(parser.get_terminal(name).pattern.value for name in accepted) - {"example"}


@dataclass(frozen=True, slots=True)
class _Text:
    file: str
    text: str
    lines: list[str]
    offset: int

    def place(self, line: int, column: int, width: int) -> Location:
        return Location(self.file, line + self.offset, column, self.lines[line + self.offset - 1], width)


def _convert(node: Any, text: _Text, depth: int) -> Syntax:
    if isinstance(node, str):
        token: Any = node
        value = re.sub(r"\\(.)", r"\1", token[1:-1]) if token.type == "STRING" else str(token)
        return Syntax(token.type, value, (), text.place(token.line, token.column, len(token)))
    meta = node.meta
    written = "" if meta.empty else text.text[meta.start_pos : meta.end_pos]
    place = text.place(1, 1, 1) if meta.empty else text.place(meta.line, meta.column, len(written))
    if depth > MAX_DEPTH:
        fix = "name its parts with `define`"
        raise DistructError(f"this is nested more than {MAX_DEPTH} deep", code="too-deep", location=place, fix=fix)
    return Syntax(str(node.data), written, tuple(_convert(part, text, depth + 1) for part in node.children), place)


def _explain(error: UnexpectedInput, source: Source, lines: list[str], offset: int) -> DistructError:
    token = getattr(error, "token", None)
    line = max(error.line, 1) + offset
    at_end = token is not None and token.type == "$END"
    found = str(token) if token is not None else lines[line - 1][error.column - 1]
    names = getattr(error, "accepts", None) or getattr(error, "expected", None) or getattr(error, "allowed", ())
    expected = {_TERMINALS.get(name) or _parser().get_terminal(name).pattern.value for name in names}
    if _openers() <= expected:
        expected = expected - _openers() - {_TERMINALS["$END"]} | {"a new declaration"}
    close = get_close_matches(found.lower(), [*expected, *_openers()], cutoff=0.7) if len(found) > 2 else []
    fix = f"did you mean {close[0]}?" if close and not at_end else f"expected {' or '.join(sorted(expected))}"
    message = "this declaration is not finished" if at_end else f"unexpected {found}"
    place = Location(str(source.path), line, max(error.column, 1), lines[line - 1], len(found))
    return DistructError(message, code="syntax", location=place, fix=fix)
