"""Which variable of one formula stands for which of another: the pairings under which they share most atoms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from .terms import App, Const, Equal, Term, Var, children

Pairing = Mapping[Var, Var]

# Finding the best pairing is NP-hard. The search tries the likeliest first, and past this keeps the best so far.
_MAX_STEPS = 2000


@dataclass(frozen=True, slots=True)
class Column:
    """A first-order atom as its variables, and a label for all the rest."""

    label: str
    variables: tuple[Var, ...]
    symmetric: bool = False

    @staticmethod
    def of(atom: Term) -> Column:
        variables: list[Var] = []

        def write(term: Term) -> str:
            if isinstance(term, Var):
                variables.append(term)
                return f"<{term.type}>"
            if isinstance(term, Const):
                return repr(term.name)
            parts = children(term) if isinstance(term, App) else sorted(children(term), key=_equality_order)
            return f"{type(term).__name__}({','.join(map(write, parts))})"

        label = write(atom)
        symmetric = isinstance(atom, Equal) and isinstance(atom.left, Var) and isinstance(atom.right, Var)
        return Column(label, tuple(variables), symmetric)

    def renamed(self, pairing: Pairing) -> Column:
        variables = [pairing.get(variable, variable) for variable in self.variables]
        if self.symmetric:
            variables.sort(key=_equality_order)
        return Column(self.label, tuple(variables), self.symmetric)


def _equality_order(side: Term) -> tuple[str, str]:
    return type(side).__name__, side.name if isinstance(side, (Var, Const)) else ""


def best_pairings(
    sources: Iterable[Column],
    targets: Iterable[Column],
    *,
    most: int,
    allowed: Callable[[Var, Var], bool] = lambda _source, _target: True,
) -> list[Pairing]:
    """Up to `most` of the one-to-one maps that turn most of `sources` into `targets`, by branch and bound."""
    by_label: dict[str, list[tuple[Var, ...]]] = {}
    for target in dict.fromkeys(targets):
        by_label.setdefault(target.label, []).append(target.variables)
        if target.symmetric:
            by_label[target.label].append(target.variables[::-1])
    columns = [column for column in dict.fromkeys(sources) if column.variables and column.label in by_label]
    places: dict[Var, list[tuple[int, int]]] = {}
    for index, column in enumerate(columns):
        for position, variable in enumerate(column.variables):
            places.setdefault(variable, []).append((index, position))
    order = sorted(places, key=lambda variable: -len(places[variable]))

    best, found = -1, list[Pairing]()
    # A state: how many columns can still match, the next variable, the pairs so far, and each column's matches.
    stack = [(len(columns), 0, dict[Var, Var](), [by_label[column.label] for column in columns])]
    steps = 0
    while stack and (steps < _MAX_STEPS or not found):
        bound, depth, pairing, matches = stack.pop()
        if bound < best or (bound == best and len(found) == most):
            continue
        if depth == len(order):
            best, found = bound, [*found, pairing] if bound == best else [pairing]
            continue
        variable, taken = order[depth], set(pairing.values())
        votes = Counter(match[position] for index, position in places[variable] for match in matches[index])
        branches = []
        for image in [*(image for image in votes if image not in taken and allowed(variable, image)), None]:
            steps += 1
            narrowed = list(matches)
            for index, position in places[variable]:
                narrowed[index] = [match for match in narrowed[index] if match[position] == image]
            extended = pairing if image is None else {**pairing, variable: image}
            branches.append((sum(map(bool, narrowed)), depth + 1, extended, narrowed))
        stack += sorted(branches, key=lambda branch: -branch[0])[::-1]  # of equals, the first is tried first
    return found
