"""The text of a formula as a syntax tree, or an error that points at the mistake."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from importlib import resources

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from ..runtime.errors import DistructError, Location
from .limits import MAX_CHARACTERS
from .spelling import KEYWORDS

Syntax = Tree[Token] | Token

_CLOSERS = {"(": ")", "[": "]"}
_CONNECTIVES = "join formulas with &, |, -> or <->, and put commas between arguments"


@dataclass(frozen=True, slots=True)
class Source:
    """The text of one formula, and the line of the file on which it begins."""

    text: str
    file: str
    line: int

    def error(self, message: str, code: str, fix: str, offset: int = 0, width: int = 1) -> DistructError:
        start = self.text.rfind("\n", 0, offset) + 1
        shown = self.text[start:].partition("\n")[0].rstrip("\r")
        location = Location(self.file, self.line + self.text.count("\n", 0, start), offset - start + 1, shown, width)
        return DistructError(message, code=code, location=location, fix=fix)

    def error_at(self, node: Syntax, message: str, code: str, fix: str) -> DistructError:
        while not isinstance(node, Token):
            node = node.children[0]
        return self.error(message, code, fix, node.start_pos or 0, len(node))

    def too_large(self, excess: str) -> DistructError:
        return self.error(f"the formula has {excess}", "formula-too-large", "split it into several formulas")


@cache
def _parser() -> Lark:
    return Lark(resources.files(__package__).joinpath("formula.lark").read_text(encoding="utf-8"), parser="lalr")


def parse(source: Source) -> Syntax:
    if len(source.text) > MAX_CHARACTERS:
        raise source.too_large(f"more than {MAX_CHARACTERS} characters")
    if not source.text.strip():
        raise source.error("the formula is empty", "formula-syntax", "write one such as dog(x) & bark(x)")
    try:
        return _parser().parse(source.text).children[0]
    except UnexpectedInput as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise _diagnose(source, len(source.text.rstrip()) if at_end else error.pos_in_stream or 0) from None


def _diagnose(source: Source, offset: int) -> DistructError:
    """Explain why reading stopped at `offset`."""
    before, rest = source.text[:offset].rstrip(), source.text[offset:].split()
    unclosed: list[int] = []
    for index, character in enumerate(before):
        if character in _CLOSERS:
            unclosed.append(index)
        elif character in _CLOSERS.values():
            unclosed.pop()
    closer = _CLOSERS[before[unclosed[-1]]] if unclosed else ""
    last_word = "".join(before.replace("(", " ").split()[-1:])
    word = "".join(re.findall(r"^(?:\w+|.)", "".join(rest[:1])))

    def error(message: str, fix: str, at: int = offset) -> DistructError:
        return source.error(message, "formula-syntax", fix, at, max(1, len(word)))

    if word in tuple("∀∃\\") or (last_word in KEYWORDS - {"and", "or", "not", "implies", "iff"}):
        return error("a quantifier or lambda needs a variable and a body", "write it as in: exists x.dog(x)")
    wants_operand = not before or before[-1] in "([,&|^>=-!¬∧∨→↔⊕≠" or last_word in KEYWORDS
    if not rest and unclosed and not wants_operand:
        return error("this bracket is never closed", f"add '{closer}'", unclosed[-1])
    if not rest:
        return error("the formula ends too early", "add the missing part, or remove the last operator")
    if word in _CLOSERS.values() and word != closer:
        return error(f"'{word}' closes nothing", f"write '{closer}'" if closer else "remove it, or add its opener")
    if wants_operand:
        return error(f"expected a formula or an argument, found {word!r}", "add the missing part, or remove this")
    return error(f"unexpected {word!r}", _CONNECTIVES)
