"""The order in which the parser recognises a tree: from its anchor outwards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..grammar.elementary import Elementary
from ..grammar.trees import Kind, Node


class Move(Enum):
    WORD = auto()  # read a fixed word or an anchor
    SLOT = auto()  # substitute a phrase
    FOOT = auto()  # take the phrase that this tree adjoins at
    PART = auto()  # take a subtree with adjunction sites of its own, which is recognised apart
    SITE = auto()  # let trees adjoin at the node just finished


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    label: str
    rightwards: bool = True
    sort: str = ""  # what a slot, foot or site needs
    base: str = ""  # what a site has before anything adjoins
    top: int = 0
    bottom: int = 0
    anchor: int | None = None  # which anchor a word is; None for a fixed word, whose text is `label`
    part: Traversal | None = None
    done: int = 0  # the bits of the environment that no later step looks at


@dataclass(frozen=True, slots=True, eq=False)
class Traversal:
    tree: Elementary
    steps: tuple[Step, ...]
    whole: bool  # of the tree, not of a part


def traversal(tree: Elementary) -> Traversal:
    steps = list(_outwards(tree, tree.root))
    for index, step in enumerate(steps):
        later = {tree.root_port, *(port for rest in steps[index + 1 :] for port in _ports(rest))}
        steps[index] = replace(step, done=tree.graph.mask(set(range(tree.graph.ports)) - later))
    return Traversal(tree, tuple(steps), whole=True)


def _ports(step: Step) -> Iterator[int]:
    if step.part:
        yield from (port for inner in step.part.steps for port in _ports(inner))
    elif step.move is not Move.WORD:
        yield from (step.top, step.bottom)


def _is_site(tree: Elementary, node: Node) -> bool:
    return node.kind is not Kind.WORD and node.label in tree.holes and tree.holes[node.label].kind is Kind.INNER


def _outwards(tree: Elementary, node: Node) -> Iterator[Step]:
    if not node.children:
        yield _leaf(tree, node, rightwards=True)
    else:
        anchored = [child for child in node.children if child.find(Kind.ANCHOR)]
        worded = [child for child in node.children if any(word.label for word in child.find(Kind.WORD))]
        head = next(index for index, child in enumerate(node.children) if child is (*anchored, *worded, child)[0])
        yield from _outwards(tree, node.children[head])
        sides = [(True, node.children[head + 1 :]), (False, node.children[:head][::-1])]
        # The foot goes last, since there is a copy of the rest for each phrase that it could be.
        for rightwards, siblings in sorted(sides, key=lambda side: any(s.find(Kind.FOOT) for s in side[1])):
            for sibling in siblings:
                yield from _across(tree, sibling, rightwards=rightwards)
    if _is_site(tree, node):
        hole = tree.holes[node.label]
        yield Step(Move.SITE, node.label, True, hole.sort, hole.base, *tree.ports[node.label])


def _across(tree: Elementary, node: Node, *, rightwards: bool) -> Iterator[Step]:
    if _is_site(tree, node):
        yield Step(Move.PART, node.label, rightwards, part=Traversal(tree, tuple(_outwards(tree, node)), whole=False))
    elif not node.children:
        yield _leaf(tree, node, rightwards=rightwards)
    for child in () if _is_site(tree, node) else node.children[:: 1 if rightwards else -1]:
        yield from _across(tree, child, rightwards=rightwards)


def _leaf(tree: Elementary, node: Node, *, rightwards: bool) -> Step:
    if node.kind in (Kind.WORD, Kind.ANCHOR):
        anchor = tree.anchors.index(node) if node.kind is Kind.ANCHOR else None
        return Step(Move.WORD, node.label, rightwards, anchor=anchor)
    move = Move.SLOT if node.kind is Kind.SLOT else Move.FOOT
    return Step(move, node.label, rightwards, tree.holes[node.label].sort, "", *tree.ports[node.label])
