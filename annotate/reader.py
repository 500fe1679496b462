"""From the text of a `.tag` file to its declarations, going on after syntax errors."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, Any

from ..runtime import DistructError, Location
from .report import Need, Report
from .sources import IMPORT, Source
from .syntax import Syntax

if TYPE_CHECKING:
    from lark import Lark, UnexpectedInput

MAX_DEPTH = 60

_OPENING = re.compile(r'\s*([a-z]+)\s+[A-Za-z"“*\[]')
_NOT_CODE = re.compile(r'"(?:\\.|[^"\\])*"|#.*|=>[^#{}]*|/[^/]+/')
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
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
    "$END": "a new declaration",
}
# What word processors and textbooks put in place of the language's own signs.
_SPELLINGS = {
    **dict.fromkeys("“”„‘’'", 'straight double quotes, "'),
    **dict.fromkeys("¬~–—−", "-"),
    **dict(zip("∧∨→↔⇒∀∃↓◇", ("&", "|", "->", "<->", "=>", "all", "exists", "!", "@"), strict=True)),
}


@dataclass(frozen=True, slots=True)
class _Passage:
    """Some lines of a file, from index `start` up to `end`."""

    file: str
    lines: list[str]
    start: int
    end: int

    @property
    def text(self) -> str:
        return "\n".join(self.lines[self.start : self.end])

    def place(self, line: int, column: int, width: int = 1) -> Location:
        return Location(self.file, line + self.start, column, self.lines[line + self.start - 1], width)


def read(source: Source, report: Report) -> list[Syntax]:
    """The declarations of a file. After a syntax error, reading goes on at the next line that begins one."""
    from lark import UnexpectedInput

    declarations: list[Syntax] = []
    for passage in _passages(source):
        broken = passage
        try:
            declarations.extend(_parse(passage))
        except UnexpectedInput as error:
            token = getattr(error, "token", None)
            line = passage.start + error.line - 1
            begins = not passage.lines[line][: error.column - 1].strip() and (token is None or token.type != "$END")
            if begins:
                # A misspelt keyword must not cost the declaration before it.
                with suppress(UnexpectedInput, DistructError):
                    declarations.extend(_parse(replace(passage, end=line)))
                    broken = replace(passage, start=line)
            report.add(_explain(error, passage, opening=broken is not passage))
            _lose(broken.text, report)
        except DistructError as error:
            report.add(error)
            _lose(broken.text, report)
    for path in (declaration["STRING"] for declaration in declarations if declaration.kind == "import"):
        if not (found := IMPORT.match(path.location.text)) or found.start(1) != path.location.column:
            report.add(path.error("syntax", "this import is not on a line of its own", "give it one"))
    return declarations


@cache
def _parser() -> Lark:
    from lark import Lark  # a cached grammar needs no parser

    return Lark.open("dsl.lark", rel_to=__file__, parser="lalr", propagate_positions=True, maybe_placeholders=False)


@cache
def _keywords() -> frozenset[str]:
    """The words that begin a declaration."""
    parser = _parser()
    start: Any = parser.parse_interactive("")
    accepted = start.accepts() - {"$END"}
    return frozenset(parser.get_terminal(name).pattern.value for name in accepted)


def _passages(source: Source) -> Iterator[_Passage]:
    lines = source.text.split("\n")
    start, in_block = 0, False
    for index, line in enumerate(lines):
        keyword = found[1] if (found := _OPENING.match(line)) else ""
        if keyword in _keywords() and not (keyword == "example" and in_block):
            yield _Passage(str(source.path), lines, start, index)
            start, in_block = index, False
        in_block = in_block or "{" in _NOT_CODE.sub("", line)
    yield _Passage(str(source.path), lines, start, len(lines))


def _parse(passage: _Passage) -> tuple[Syntax, ...]:
    text = passage.text

    def convert(node: Any, depth: int) -> Syntax:
        if isinstance(node, str):
            token: Any = node
            value = re.sub(r"\\(.)", r"\1", token[1:-1]) if token.type == "STRING" else str(token)
            return Syntax(token.type, value, (), passage.place(token.line, token.column, len(token)))
        meta = node.meta
        place = passage.place(meta.line, meta.column, meta.end_pos - meta.start_pos)
        if depth > MAX_DEPTH:
            fix = "name its parts with `define`, or split the tree"
            raise DistructError(f"this is nested more than {MAX_DEPTH} deep", code="too-deep", location=place, fix=fix)
        parts = tuple(convert(part, depth + 1) for part in node.children)
        return Syntax(str(node.data), text[meta.start_pos : meta.end_pos], parts, place)

    return tuple(convert(declaration, 1) for declaration in _parser().parse(text).children)


def _lose(text: str, report: Report) -> None:
    """Guess what a declaration that cannot be read would have declared."""
    found = re.search(r"(\w+)\s*([^{]*)", re.sub(r"#.*", "", text))
    written, rest = found.groups() if found else ("", "")
    keyword = "".join(get_close_matches(written.lower(), _keywords(), 1, 0.7))
    names = re.findall(r"\w[\w*-]*", rest)
    if keyword == "annotate":
        report.lost[Need.ANNOTATION].update(re.findall(r"[\w*-]+", rest.partition(" when ")[0]) or ["*"])
    elif keyword == "word":
        report.lost[Need.WORD].update(lost_words(rest.partition("->")[0]))
    elif keyword == "constrain":
        report.lost[Need.EQUATION].add("*")
    elif keyword == "start":
        report.lost[Need.NAME].add(keyword)
    elif keyword == "import":
        report.lose_all()
    elif keyword:
        name = re.match(r"[\w*-]+(?:\[\w+\])?", rest)
        report.lost[Need.NAME].update([name[0]] if name else names)
    else:
        for need in Need:
            report.lost[need].update(names)


def lost_words(anchors: str) -> list[str]:
    """The lemmas in the text before the arrow of a `word` line: any, unless it only has words in quotes."""
    return ["*"] if re.sub(r'"[^"]*"|[\s|+]', "", anchors) else ["", *re.findall(r'"([^"]*)"', anchors.lower())]


def _explain(error: UnexpectedInput, passage: _Passage, *, opening: bool) -> DistructError:
    def mistake(message: str, place: Location, fix: str) -> DistructError:
        return DistructError(message, code="syntax", location=place, fix=fix)

    token = getattr(error, "token", None)
    names = getattr(error, "accepts", None) or getattr(error, "expected", None) or getattr(error, "allowed", ())
    written = {terminal.name: terminal.pattern.value for terminal in _parser().terminals} | _TERMINALS
    expected = {written.get(name, _TERMINALS["$END"]) for name in names}
    if _keywords() <= expected:
        expected = expected - _keywords() | {_TERMINALS["$END"]}
    advice = f"expected {' or '.join(sorted(expected))}"
    if token is not None and token.type == "$END":
        if unclosed := _unclosed(passage):
            closer = _CLOSERS[unclosed.text[unclosed.column - 1]]
            return mistake("this bracket is never closed", unclosed, f"add {closer}")
        return mistake("this declaration is not finished", passage.place(error.line, error.column, len(token)), advice)

    rest = passage.place(error.line, error.column).text[error.column - 1 :]
    found = "".join(re.findall(r'^(?:"[^"]*"|\w+|<?->|=>|.)', rest))
    close = get_close_matches(found.lower(), [*expected, *(_keywords() if opening else ())], 1, 0.7)
    if found in _SPELLINGS:
        advice = f"write {_SPELLINGS[found]}"
    elif found == '"':
        advice = "close the quotes on this line"
    elif found == "=" and "==" in expected:
        advice = "write == for equality in a term"
    elif close and found.isalpha() and close[0].isalpha() and close[0] != found:
        advice = f"did you mean {close[0]}?"
    shown = found if found.isprintable() else ascii(found)
    return mistake(f"unexpected {shown}", passage.place(error.line, error.column, len(found)), advice)


def _unclosed(passage: _Passage) -> Location | None:
    """The last bracket that is still open at the end of a passage."""
    opened: list[Location] = []
    for number, line in enumerate(passage.text.split("\n"), 1):
        for bracket in re.finditer(r"[][(){}]", _NOT_CODE.sub(lambda found: " " * len(found[0]), line)):
            if bracket[0] in _CLOSERS:
                opened.append(passage.place(number, bracket.end()))
            elif opened:
                opened.pop()
    return opened[-1] if opened else None
