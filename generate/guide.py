"""The guide: derivations that mean a goal exactly, cheapest first."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ..grammar import Derivation, Grammar
from ..logic import Iota, Term, Var, substitute
from .choices import Choice, Pruner
from .descriptions import Part, divisions
from .forms import equivalent_forms
from .goal import Prepared
from .narrowing import Setting, Subgoal
from .realisation import Nulls
from .table import Beam, Table
from .target import Block, Targets

# The beams that are tried in turn, each with how many divisions of the goal. Nearly every goal ends in the first.
BEAMS = (
    (Beam(width=1, trees=4, margin=3.5, slack=0.0, matches=12, budget=250, options=2), 2),
    (Beam(width=2, trees=6, margin=6.0, slack=3.0, matches=40, budget=1_000, options=5), 4),
    (Beam(width=2, trees=6, margin=8.0, slack=3.0, matches=40, budget=1_000, options=9, pronouns=True), 3),
    (Beam(width=4, trees=16, margin=16.0, slack=12.0, matches=200, budget=8_000, options=20), 12),
)


class Guide:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.pruner = Pruner(grammar)
        self._nulls = Nulls(grammar, self.pruner.nulls)

    def derivations(self, goal: Prepared, deadline: float) -> Iterator[Derivation]:
        """Raises `OutOfTime` at the deadline. One sentence may come more than once, as the beam widens."""
        for beam, most in BEAMS:
            for form in equivalent_forms(goal.term):
                yield from self._form(goal, form, beam, most, deadline)

    def _form(self, goal: Prepared, form: Term, beam: Beam, most: int, deadline: float) -> Iterator[Derivation]:
        grammar, targets = self._grammar, Targets()
        choices = self.pruner.prune(form, goal.hints.names)
        system = grammar.features
        setting = Setting(
            choices, {}, targets, self._nulls.mutable, system.free, system.guard, beam.width, beam.pronouns, deadline
        )
        whole = targets.of(form)

        def table(setting: Setting) -> Table:
            return Table(grammar, self._nulls, self.pruner.pronouns, setting, beam)

        def describe(entity: Var, part: Part) -> tuple[Var, Block]:
            inside = Var(f"{entity.name}'", entity.type)
            return inside, targets.of(substitute(targets.block(whole.variables, part).term, {entity: inside}))

        def head_cost(entity: Var, part: Part) -> float | None:
            alone = table(replace(setting, descriptions={entity: describe(entity, part)}))
            options = (alone.solve(Subgoal(sort, (), entity), system.free) for sort in _definite_sorts(choices))
            least = min((found[0].cost for found in options if found), default=math.inf)
            return least if least < math.inf else None

        for division in islice(divisions(whole, choices, head_cost, goal.described_by), most):
            descriptions = {entity: describe(entity, part) for entity, part in division.descriptions.items()}
            asserted = targets.block(whole.variables, division.asserted)
            if letters := {entity: name for entity, name in goal.letters.items() if entity not in descriptions}:
                lettered = replace(goal, letters={e: n for e, n in goal.letters.items() if e not in letters})
                yield from self._form(lettered, substitute(form, letters), beam, 1, deadline)
                continue
            subgoal = Subgoal(grammar.start_sort, (), asserted)
            for option in table(replace(setting, descriptions=descriptions)).solve(subgoal, grammar.start_features):
                yield option.derivation()


def _definite_sorts(choices: Mapping[str, list[Choice]]) -> list[str]:
    return [sort for sort, group in choices.items() if any(isinstance(choice.meaning.term, Iota) for choice in group)]
