"""Canonical numbering of the variables of a tree whose children may be unordered.

Colour refinement tells variables apart by where they occur. Ties are broken by individualisation and refinement, as
in nauty, and the symmetries found on the way prune the search.
"""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .terms import Term

Colours = dict[int, int]
Permutation = dict[int, int]

# Past this many refinements, ties are broken without comparing the choices. Two equal trees may then be numbered
# differently, which costs a fast path but is never wrong. Only contrived regular graphs get there.
_MAX_REFINEMENTS = 3000


def _code(text: str) -> int:
    return zlib.crc32(text.encode("utf-8", "surrogatepass"))  # `hash` would change from run to run


class Node:
    """A node of a tree, standing for `term`. A variable is an integer, and no two binders share one."""

    __slots__ = ("binds", "children", "code", "free", "label", "ordered", "shape", "term", "variable")

    def __init__(
        self,
        label: str,
        term: Term,
        children: Sequence[Node] = (),
        *,
        ordered: bool = True,
        binds: Sequence[int] = (),
        variable: int | None = None,
    ) -> None:
        self.label, self.term, self.children = label, term, children
        self.ordered, self.binds, self.variable = ordered, binds, variable
        self.code = _code(label)
        shapes = [child.shape for child in children]
        # The same for trees that differ only in their variables.
        self.shape: int = hash((self.code, len(binds), *(shapes if ordered else sorted(shapes))))
        own = frozenset(() if variable is None else (variable,))
        self.free: frozenset[int] = own.union(*[child.free for child in children]).difference(binds)


@dataclass(frozen=True, slots=True)
class Labelling:
    """`certificate` is the same for two trees just if they differ only in order and in the variables not fixed."""

    certificate: str
    numbers: Mapping[int, int]
    # Each unordered node's children sort by this, which is found under the `id` of the child.
    keys: Mapping[int, str]
    symmetries: Sequence[Permutation]


def label(root: Node, kinds: Sequence[str], fixed: Mapping[int, str]) -> Labelling:
    """Number the variables. `kinds` says which can be alike; those in `fixed` are told apart by the names there."""
    return _Search(root, kinds, fixed).run()


class _Search:
    def __init__(self, root: Node, kinds: Sequence[str], fixed: Mapping[int, str]) -> None:
        self.nodes = [root]  # parents before children
        self.children: list[range] = []
        for node in self.nodes:
            self.children.append(range(len(self.nodes), len(self.nodes) + len(node.children)))
            self.nodes.extend(node.children)
        variables = [*sorted(root.free), *(variable for node in self.nodes for variable in node.binds)]
        self.kinds = {variable: f"{kinds[variable]}{fixed.get(variable, '')}" for variable in variables}
        self.symmetries: list[Permutation] = []
        self.leaves: dict[str, tuple[Labelling, tuple[int, ...]]] = {}
        self.refinements = 0

    def run(self) -> Labelling:
        self.explore(self.refine({variable: _code(kind) for variable, kind in self.kinds.items()}), ())
        return self.leaves[min(self.leaves)][0]

    def refine(self, colours: Colours) -> Colours:
        self.refinements += 1
        count = len(set(colours.values()))
        while count < len(colours):
            colours = self.recolour(colours)
            count, before = len(set(colours.values())), count
            if count <= before:
                break
        return colours

    def recolour(self, colours: Colours) -> Colours:
        """Mix into each variable's colour what stands above and beside each of its occurrences."""
        nodes, children = self.nodes, self.children
        below = [0] * len(nodes)
        for index in reversed(range(len(nodes))):
            node = nodes[index]
            if node.variable is not None:
                below[index] = colours[node.variable]
            else:
                parts = below[children[index].start : children[index].stop]
                binds = sum([colours[variable] for variable in node.binds]) if node.binds else 0
                below[index] = hash((node.code, binds, *(parts if node.ordered else sorted(parts))))
        above = [0] * len(nodes)
        places: dict[int, list[int]] = {variable: [] for variable in colours}
        for index, node in enumerate(nodes):
            here = hash((above[index], below[index]))
            if node.variable is not None:
                places[node.variable].append(here)
            for variable in node.binds:
                places[variable].append(here)
            for position, child in enumerate(children[index]):
                above[child] = here + position if node.ordered else here
        return {variable: hash((colours[variable], *sorted(found))) for variable, found in places.items()}

    def explore(self, colours: Colours, path: tuple[int, ...]) -> int:
        """Search below the variables in `path`. Gives the length of the path from which to go on."""
        tied = [colour for colour, count in Counter(colours.values()).items() if count > 1]
        if not tied:
            return self.record(colours, path)
        target = min(tied)
        tried: dict[int, Colours] = {}
        covered: set[int] = set()
        for variable in [variable for variable, colour in colours.items() if colour == target]:
            if tried and self.refinements > _MAX_REFINEMENTS:
                break
            if variable in covered:
                continue
            refined = self.refine({**colours, variable: hash((target, len(path), 1))})
            if not any(self.find_symmetry(earlier, refined) for earlier in tried.values()):
                tried[variable] = refined
                resume = self.explore(refined, (*path, variable))
                if resume < len(path):
                    return resume
            covered = self.orbit({*covered, variable}, path)
        return len(path)

    def record(self, colours: Colours, path: tuple[int, ...]) -> int:
        leaf = self.write(
            {variable: number for number, variable in enumerate(sorted(colours, key=colours.__getitem__))}
        )
        known, known_path = self.leaves.setdefault(leaf.certificate, (leaf, path))
        if known is leaf:
            return len(path)
        images = {number: variable for variable, number in known.numbers.items()}
        self.symmetries.append({v: images[number] for v, number in leaf.numbers.items() if images[number] != v})
        # The branch that parted from the earlier path is a mirror image of one that has been searched.
        return next(depth for depth, (a, b) in enumerate(zip(path, known_path, strict=False)) if a != b)

    def find_symmetry(self, first: Colours, second: Colours) -> bool:
        """Try the plainest map between two colourings. Where clauses are interchangeable it saves a whole descent."""
        sources = sorted((variable for variable in first if first[variable] != second[variable]), key=first.__getitem__)
        images = sorted(sources, key=second.__getitem__)
        if [first[variable] for variable in sources] != [second[variable] for variable in images]:
            return False
        guess = dict(zip(sources, images, strict=True))
        known, _ = next(iter(self.leaves.values()))
        moved = self.write({variable: known.numbers[guess.get(variable, variable)] for variable in first})
        if moved.certificate != known.certificate:
            return False
        self.symmetries.append(guess)
        return True

    def orbit(self, variables: set[int], path: tuple[int, ...]) -> set[int]:
        """Where the known symmetries that leave `path` in place can take `variables`."""
        moves: dict[int, list[int]] = {}
        for symmetry in self.symmetries:
            if symmetry.keys().isdisjoint(path):
                for source, image in symmetry.items():
                    moves.setdefault(source, []).append(image)
        queue = list(variables)
        for variable in queue:
            for image in moves.get(variable, ()):
                if image not in variables:
                    variables.add(image)
                    queue.append(image)
        return variables

    def write(self, numbers: Mapping[int, int]) -> Labelling:
        keys: dict[int, str] = {}
        for node in reversed(self.nodes):
            if node.variable is not None:
                keys[id(node)] = f"{numbers[node.variable]}:{self.kinds[node.variable]}"
            else:
                parts = [keys[id(child)] for child in node.children]
                binds = sorted([(numbers[variable], self.kinds[variable]) for variable in node.binds]) or ""
                keys[id(node)] = f"{node.label}{binds}({','.join(parts if node.ordered else sorted(parts))})"
        return Labelling(keys[id(self.nodes[0])], numbers, keys, self.symmetries)
