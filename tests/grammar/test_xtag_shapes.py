"""A built-in tree that takes a name from XTAG has the shape of XTAG's tree."""

import re

import pytest

from distruct.grammar import Kind

MARKS = {":substp": "!", ":footp": "*", ":headp": "@"}


def lisp(text):
    stack = [[]]
    for token in re.findall(r'"(?:\\.|[^"\\])*"|[()]|[^\s()"]+', text, re.DOTALL):
        if token == "(":
            stack.append([])
        elif token == ")":
            finished = stack.pop()
            stack[-1].append(finished)
        else:
            stack[-1].append(token.strip('"'))
    return stack[0]


def xtag_shape(node):
    (((category, _, _),), *options), *children = node
    if children:
        return f"({category} {' '.join(map(xtag_shape, children))})"
    flags = {key.lower(): value for key, value in zip(options[::2], options[1::2], strict=True)}
    if mark := "".join(mark for flag, mark in MARKS.items() if flags.get(flag) == "T"):
        return category + mark
    return '""' if category in ("\x06", "PRO") else f'"{category.lower()}"'


def shape(node):
    if node.children:
        return f"({node.category} {' '.join(map(shape, node.children))})"
    return f'"{node.label}"' if node.kind is Kind.WORD else node.category + node.kind.value


@pytest.fixture(scope="module")
def xtag(shared):
    """The shapes under each name. A few names are in several families."""
    paths = sorted((shared / "xtag" / "grammar").glob("*.trees"))
    if not paths:
        pytest.skip(f"no XTAG release in {shared}")
    shapes = {}
    for path in paths:
        forms = lisp(path.read_text("latin-1"))
        for header, tree in zip(forms[::2], forms[1::2], strict=True):
            name = header[0].replace("\x02", "alpha").replace("\x03", "beta")
            shapes.setdefault(name, set()).add(xtag_shape(tree))
    return shapes


def test_the_reader_finds_xtags_trees(xtag):
    assert len(xtag) > 1000
    assert xtag["alphanx1Vbynx0"] == {'(S NP! (VP V@ (PP (P "by") NP!)))'}
    assert xtag["betaNc0nx0V"] == {'(NP NP* (S (NP "") (S (NP "") (VP V@))))'}


def test_a_tree_with_an_xtag_name_has_xtags_shape(grammar, xtag):
    ours = {name: shape(root) for name, root in grammar.trees.items() if name in xtag}
    assert {name: (own, xtag[name]) for name, own in ours.items() if own not in xtag[name]} == {}
    assert len(ours) >= 80
