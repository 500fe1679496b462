"""Realisation: inflecting the trees that carry meaning, and adding the trees that do not."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from operator import attrgetter, or_
from typing import Any, NamedTuple

from ..grammar import Anchored, Derivation, Elementary, Grammar, Kind
from ..grammar.derivation import Attachment
from .choices import effort
from .gaps import Gap, Subgoal, Use
from .narrowing import Facts

UNHINTED = 3.0  # the cost of a noun, verb or clause where the hints suggest none

_COST = attrgetter("cost")


class Option(NamedTuple):
    """A phrase with what adjoins at its root, or at a site just the trees that adjoin."""

    cost: float
    features: int
    outline: int  # equal for options that differ only in inflection
    phrase: Derivation | None
    adjuncts: tuple[Derivation, ...] = ()

    def derivation(self) -> Derivation:
        assert self.phrase is not None
        label = self.phrase.anchored.tree.root.label
        adjoined = (Attachment(label, adjunct) for adjunct in self.adjuncts)
        return Derivation(self.phrase.anchored, (*self.phrase.attachments, *adjoined))


def best(options: Iterable[Option], most: int) -> list[Option]:
    """The `most` cheapest different options for each set of features, cheapest first."""
    outlines: dict[int, list[int]] = defaultdict(list)
    kept = []
    for option in sorted(options, key=_COST):
        seen = outlines[option.features]
        if len(seen) < most and option.outline not in seen:
            seen.append(option.outline)
            kept.append(option)
    return kept


def _outline(anchored: Anchored) -> int:
    return hash((anchored.tree.name, *(word.lemma for word in anchored.words)))


def inflect(grammar: Grammar, anchored: Anchored, hints: Mapping[str, str]) -> int:
    """The environment of a tree whose word shows `hints`, and the defaults for the rest; 0 if it cannot."""
    environment, tree = anchored.environment, anchored.tree
    for name, inflection in grammar.inflections.items() if tree.meaning.uses else ():
        if (port := tree.projections.get(inflection.category)) is not None:
            wanted = inflection.values.get(hints.get(name, ""), inflection.default)
            environment = tree.graph.unify(environment, port, wanted)
        if not environment or (port is None and hints.get(name)):
            return 0
    return environment


def _unhinted(grammar: Grammar, tree: Elementary, environment: int, hints: Mapping[str, str]) -> bool:
    """Whether the tree shows a hint that its atom was given without, or heads a phrase that the atom has none for."""
    hinted = {grammar.inflections[name].category for name, value in hints.items() if value}
    for name, inflection in grammar.inflections.items():
        port = tree.projections.get(inflection.category)
        if port is not None and hints.get(name) == "":
            shown = inflection.value(tree.graph.read(environment, port))
            if shown or inflection.category not in hinted:
                return True
    return False


class Nulls:
    """The trees that add no meaning, such as "do" and "be", and the chains of them that can adjoin anywhere."""

    def __init__(self, grammar: Grammar, trees: Iterable[Anchored]) -> None:
        system = grammar.features
        self._trees: dict[str, list[Anchored]] = defaultdict(list)
        self._changes: dict[str, set[tuple[int, int]]] = defaultdict(set)  # a value's bit, and those it can become
        for anchored in trees:
            sort = anchored.tree.meaning.sort
            self._trees[sort].append(anchored)
            for name, feature in system.features.items():
                for value in feature.values:
                    structure, bits = system.structure({name: [value]}), system.field(name)
                    if others := anchored.adjoined(structure) & ~structure & bits:
                        self._changes[sort].add((structure & bits, others))
        self.chains = lru_cache(maxsize=100_000)(self._chains)
        self.loosened = lru_cache(maxsize=100_000)(self._loosened)

    def _loosened(self, sort: str, need: int) -> int:
        """`need`, and the values that these trees can turn into one that it allows."""
        wider = reduce(or_, (value for value, others in self._changes[sort] if others & need), need)
        return need if wider == need else self._loosened(sort, wider)

    def _chains(self, sort: str, features: int) -> list[Option]:
        options = [Option(0.0, features, 0, None)]
        for anchored in self._trees.get(sort, ()):
            if above := anchored.adjoined(features):
                cost, outline, adjunct = effort(anchored), _outline(anchored), Derivation(anchored)
                options.extend(
                    Option(
                        cost + rest.cost, rest.features, hash((outline, rest.outline)), None, (adjunct, *rest.adjuncts)
                    )
                    for rest in self.chains(sort, above)
                )
        return best(options, 2)


class Realisation:
    """The options for one result of narrowing. `solve` gives those of a subgoal that can have some features."""

    def __init__(
        self,
        grammar: Grammar,
        nulls: Nulls,
        facts: Facts,
        solve: Callable[[Subgoal, int], list[Option]],
        most: int,
        margin: float,
    ) -> None:
        self._grammar = grammar
        self._nulls = nulls
        self._facts = facts
        self._solve = solve
        self._most = most
        self._margin = margin  # how much more than the cheapest form of a choice another may cost
        self._done: dict[tuple[Gap, int], list[Option]] = {}

    def options(self, use: Use, need: int, below: int = 0) -> list[Option]:
        """The options of `use` that agree with `need`. `below` has the features at the site that it adjoins at."""
        hints = dict(self._facts.get(use) or ())
        sort = use.choice.meaning.sort
        wanted = self._nulls.loosened(sort, need)
        options: list[Option] = []
        ceiling = math.inf
        for cost, anchored in use.choice.forms:
            if cost > ceiling:
                break
            environment = inflect(self._grammar, anchored, hints)
            if environment and (environment := anchored.tree.graph.unify(environment, anchored.tree.root_port, wanted)):
                odd = UNHINTED * _unhinted(self._grammar, anchored.tree, environment, hints)
                options.extend(self._build(use, anchored, cost + odd, environment, below))
                ceiling = min(ceiling, cost + self._margin) if options else ceiling
        return self._extend(sort, best(options, self._most), need)

    def _extend(self, sort: str, options: Sequence[Option], need: int) -> list[Option]:
        consistent = self._grammar.features.consistent
        extended = (
            Option(o.cost + c.cost, c.features, hash((o.outline, c.outline)), o.phrase, o.adjuncts + c.adjuncts)
            for o in options
            for c in self._nulls.chains(sort, o.features)
            if consistent(c.features & need)
        )
        return best(extended, self._most)

    def _gap(self, gap: Gap, below: int) -> list[Option]:
        key = (gap, below)
        if gap not in self._facts:  # its meaning was thrown away
            return []
        if key not in self._done:
            filling, need, ignored = self._facts[gap], gap.demand.top, gap.demand.ignored
            if isinstance(filling, Subgoal):
                options = self._solve(filling, need)
            elif filling is None:
                options = self._extend(gap.sort, [Option(0.0, below, 0, None)], need)
            else:
                options = self.options(filling, need, below)
            self._done[key] = best((Option(o.cost, o.features | ignored, *o[2:]) for o in options), self._most)
        return self._done[key]

    def _build(self, use: Use, anchored: Anchored, cost: float, environment: int, below: int) -> list[Option]:
        tree = anchored.tree
        graph = tree.graph
        # Unfinished options: `features` is the environment, and `adjuncts` the option taken at each gap so far.
        drafts: list[Any] = [Option(cost, environment, _outline(anchored), None)]
        places = list(zip(tree.labels, use.gaps, tree.meaning.holes, strict=True))[::-1]  # children before parents
        for label, gap, hole in places:
            top, bottom = tree.ports[label]
            done = graph.mask((top, bottom))
            grown = []
            for draft in drafts:
                under = graph.read(draft.features, bottom) if hole.kind is Kind.INNER else below if gap.base else 0
                for option in self._gap(gap, under):
                    if unified := graph.unify(draft.features, top, option.features):
                        outline = hash((draft.outline, option.outline))
                        taken: Any = (*draft.adjuncts, option)
                        grown.append(Option(draft.cost + option.cost, unified | done, outline, None, taken))
            drafts = best(grown, self._most)
            if not drafts:
                return []

        options = []
        for draft in drafts:
            attachments: list[Attachment] = []
            foot = None
            for (label, _, hole), option in zip(places[::-1], draft.adjuncts[::-1], strict=True):
                if hole.kind is Kind.FOOT:
                    foot = option
                else:
                    parts = option.adjuncts if hole.kind is Kind.INNER else (option.derivation(),)
                    attachments.extend(Attachment(label, part) for part in parts)
            own = Derivation(anchored, tuple(attachments))
            phrase, adjuncts = (foot.phrase, (*foot.adjuncts, own)) if foot else (own, ())
            options.append(
                Option(draft.cost, graph.read(draft.features, tree.root_port), draft.outline, phrase, adjuncts)
            )
        return options
