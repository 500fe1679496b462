"""The guide: derivations that mean a goal exactly, cheapest first."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ..grammar import Derivation, Grammar
from ..grammar.elementary import Meaning
from ..logic import Iota, Term, Var, substitute
from .choices import Choice, Pruner
from .descriptions import Part, divisions
from .forms import equivalent_forms
from .gaps import Subgoal
from .goal import Prepared
from .narrowing import Setting
from .realisation import Nulls, Option
from .table import Beam, Table
from .target import Block, Targets

Avoided = Collection[tuple[Meaning, tuple[str, ...]]]

# The beams that are tried in turn, each with how many divisions of the goal. Nearly every goal ends in the first.
ROUNDS = (
    (Beam(width=1, trees=4, alike=2, margin=3.5, slack=0.0, matches=12, budget=250, options=2), 1),
    (Beam(width=1, trees=5, alike=2, margin=4.0, slack=1.0, matches=24, budget=600, options=4), 4),
    (Beam(width=2, trees=6, alike=2, margin=8.0, slack=3.0, matches=40, budget=1_000, options=8, pronouns=True), 2),
    (Beam(width=2, trees=8, alike=3, margin=10.0, slack=5.0, matches=60, budget=2_000, options=10), 8),
    (Beam(width=4, trees=16, alike=6, margin=16.0, slack=12.0, matches=200, budget=8_000, options=20), 12),
)


class Guide:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.pruner = Pruner(grammar)
        self._nulls = Nulls(grammar, self.pruner.nulls)

    def derivations(self, goal: Prepared, avoid: Avoided, deadline: float) -> Iterator[Derivation]:
        """Raises `OutOfTime` at the deadline. One sentence may come more than once, as the beam widens.

        The caller may add to `avoid` as it goes. Those choices are left out of all later rounds but the last.
        """
        for beam, most in ROUNDS:
            avoided = () if beam is ROUNDS[-1][0] else avoid
            for form in equivalent_forms(goal.term):
                options = sorted(
                    self._options(goal, form, avoided, beam, most, deadline), key=lambda option: option.cost
                )
                yield from (option.derivation() for option in options[: beam.options + most - 1])

    def _options(
        self, goal: Prepared, form: Term, avoid: Avoided, beam: Beam, most: int, deadline: float
    ) -> Iterator[Option]:
        grammar, targets, system = self._grammar, Targets(), self._grammar.features
        choices = {
            sort: [choice for choice in group if (choice.meaning, choice.constants) not in avoid]
            for sort, group in self.pruner.prune(form, goal.hints.names).items()
        }
        whole = targets.of(form)

        def solve(subgoal: Subgoal, need: int, descriptions: Mapping[Var, Part]) -> list[Option]:
            described = {entity: describe(entity, part) for entity, part in descriptions.items()}
            limits = beam.width, beam.margin, beam.pronouns, deadline
            setting = Setting(choices, described, targets, self._nulls.loosened, system, *limits)
            return Table(grammar, self._nulls, self.pruner.pronouns, setting, beam).solve(subgoal, need)

        def describe(entity: Var, part: Part) -> tuple[Var, Block]:
            inside = Var(f"{entity.name}'", entity.type)
            return inside, targets.of(substitute(targets.block(whole.variables, part).term, {entity: inside}))

        def head_cost(entity: Var, part: Part) -> float | None:
            options = (
                solve(Subgoal(sort, (), entity), system.free, {entity: part}) for sort in _definite_sorts(choices)
            )
            return min((found[0].cost for found in options if found), default=None)

        for division in islice(divisions(whole, choices, head_cost, goal.described_by), most):
            if letters := {
                entity: name for entity, name in goal.letters.items() if entity not in division.descriptions
            }:
                lettered = replace(goal, letters={e: n for e, n in goal.letters.items() if e not in letters})
                options = list(self._options(lettered, substitute(form, letters), avoid, beam, 1, deadline))
            else:
                asserted = Subgoal(grammar.start_sort, (), targets.block(whole.variables, division.asserted))
                options = solve(asserted, grammar.start_features, division.descriptions)
            yield from (option._replace(cost=option.cost + division.cost) for option in options)


def _definite_sorts(choices: Mapping[str, list[Choice]]) -> list[str]:
    return [sort for sort, group in choices.items() if any(isinstance(choice.meaning.term, Iota) for choice in group)]
