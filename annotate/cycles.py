"""Trees that add no meaning, or no word, must not be able to stack up without end."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping

from ..grammar.elementary import Anchored, Elementary
from ..grammar.grammar import Grammar
from ..grammar.trees import Kind
from ..runtime import DistructError
from .report import Lacking, Need, Report
from .syntax import Syntax

_State = tuple[str, int]  # a sort and its features


def check_cycles(grammar: Grammar, places: Mapping[Elementary, Syntax], report: Report) -> None:
    """Report each cycle among the trees in `places`, at the declaration given there."""
    idle: dict[str, list[tuple[Anchored, int]]] = defaultdict(list)  # by the sort that each takes in, with its port
    for anchored in grammar.lexicon.function_trees:
        tree = anchored.tree
        inputs = [(label, hole) for label, hole in tree.holes.items() if hole.kind is not Kind.INNER]
        wordless = not (anchored.words or tree.fixed_words)
        if len(inputs) == 1 and tree in places and not tree.unsupported and (tree.meaning.identity or wordless):
            label, hole = inputs[0]
            idle[hole.sort].append((anchored, tree.ports[label][0]))

    def moves(state: _State) -> Iterator[tuple[Anchored, _State]]:
        for anchored, port in idle.get(state[0], ()):
            tree = anchored.tree
            if features := tree.graph.read(tree.graph.unify(anchored.environment, port, state[1]), tree.root_port):
                yield anchored, (tree.meaning.sort, features)

    seen: set[_State] = set()
    blamed: set[Syntax] = set()
    for start in [(sort, grammar.features.free) for sort in idle]:
        # For each state on the way from the start: the tree that led there, and the moves still to try.
        path: dict[_State, tuple[Anchored | None, Iterator[tuple[Anchored, _State]]]] = {start: (None, moves(start))}
        while path:
            if (move := next(path[next(reversed(path))][1], None)) is None:
                path.popitem()
                continue
            anchored, after = move
            if after in path:
                loop = [anchored, *(step for step, _ in list(path.values())[list(path).index(after) + 1 :] if step)]
                if blamed.isdisjoint(declared := [places[step.tree] for step in loop]):
                    blamed.update(declared)
                    report.add(Lacking(_error(anchored, declared[0]), Need.EQUATION, (step.tree.name for step in loop)))
            elif after not in seen:
                seen.add(after)
                path[after] = anchored, moves(after)


def _error(anchored: Anchored, place: Syntax) -> DistructError:
    foot = anchored.tree.meaning.foot
    lack = "meaning" if anchored.tree.meaning.identity else "word"
    message = f"{anchored} adds no {lack}, and can {'adjoin' if foot else 'substitute'} again and again"
    fix = f"give its root a feature value that its {'foot' if foot else 'slot'} does not take"
    return place.error("cycle", message, fix)
