"""The table of subgoals: the cheapest ways to say each part of one form of a goal."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter

from ..grammar import Grammar
from ..grammar.elementary import Meaning
from ..logic import Var
from ..runtime import OutOfTime
from .choices import Choice
from .gaps import Subgoal, Use
from .narrowing import Facts, Narrowing, Setting
from .realisation import Nulls, Option, Realisation, best
from .target import Block

WORDS_A_SYMBOL = 2.0
LONG_PHRASE = 6  # claims


@dataclass(frozen=True, slots=True)
class Beam:
    """How much of the search a table keeps."""

    width: int  # the matches that are kept for one tree, and the orders of modifiers
    trees: int  # the trees that are kept for one subgoal
    alike: int  # how many of them may differ only in their words
    margin: float  # how much more than the first that works another tree may cost
    slack: float  # how much more than the best phrase so far a match may be expected to cost
    matches: int  # that are tried for one tree
    budget: int  # the holes that may be filled in search of them
    options: int  # that are kept for one set of features
    pronouns: bool = False


class Table:
    def __init__(self, grammar: Grammar, nulls: Nulls, pronouns: list[Choice], setting: Setting, beam: Beam) -> None:
        self._grammar = grammar
        self._nulls = nulls
        self._pronouns = pronouns
        self._setting = setting
        self._beam = beam
        self._options: dict[tuple[Subgoal, int], list[Option]] = {}
        self._matches: dict[tuple[Subgoal, Choice, bool], list[tuple[float, Use, Facts]]] = {}

    def solve(self, subgoal: Subgoal, need: int) -> list[Option]:
        """The cheapest phrases that mean `subgoal` and agree with `need`."""
        key = (subgoal, need)
        if key not in self._options:
            if time.monotonic() > self._setting.deadline:
                raise OutOfTime
            self._options[key] = []  # a subgoal is no help to itself
            self._options[key] = best(self._search(subgoal, need), self._beam.options)
        return self._options[key]

    def _search(self, subgoal: Subgoal, need: int) -> Iterator[Option]:
        beam, setting, target = self._beam, self._setting, subgoal.target
        if isinstance(target, Var) and target not in setting.descriptions:
            yield from self._pronoun(subgoal.sort, need)
            return
        whole = setting.descriptions[target][1] if isinstance(target, Var) else target
        present = whole.symbols if isinstance(whole, Block) else frozenset([whole.name])
        scattered = isinstance(target, Block) and target.scattered
        expected = WORDS_A_SYMBOL * (sum(whole.counts.values()) if isinstance(whole, Block) else 1)
        found: list[Option] = []
        # Each other way to say a long phrase leaves another long rest, and there are 2^k of those.
        long = bool(subgoal.arguments) and isinstance(target, Block) and len(target.claims) > LONG_PHRASE * beam.width
        most = 1 if long else beam.trees
        ceiling = math.inf
        worked: list[Meaning] = []
        for choice in setting.choices.get(subgoal.sort, ()):
            least = min((option.cost for option in found), default=math.inf)
            # A dear tree is still worth a try if the best phrase so far is much longer than its symbols need.
            if len(worked) == most or (choice.cost > ceiling and choice.cost + expected > least):
                break
            loose = scattered and choice.constants and not choice.meaning.foot  # nothing ties the other groups to it
            if loose or worked.count(choice.meaning) == beam.alike or not choice.symbols <= present:
                continue
            fits = setting.admits(subgoal.sort, choice.root, need)
            if fits and (options := self._rooted(subgoal, choice, need, least + beam.slack)):
                worked.append(choice.meaning)
                ceiling = min(ceiling, choice.cost + beam.margin)
                found.extend(options)
        yield from found

    def _pronoun(self, sort: str, need: int) -> Iterator[Option]:
        """The pronouns for a bound variable. What marks them is left open, for the trees that want a bound one."""
        marks = self._grammar.anaphora.marks(self._grammar.features) if self._grammar.anaphora else 0
        for choice in self._pronouns:
            for option in self._realise(Use(choice, ()), {}, need | marks) if choice.meaning.sort == sort else ():
                yield option._replace(features=option.features | marks)

    def _rooted(self, subgoal: Subgoal, choice: Choice, need: int, limit: float) -> list[Option]:
        """The options with `choice` at their root, from the first matches that might cost less than `limit`."""
        beam, key = self._beam, (subgoal, choice, limit < math.inf)
        if key not in self._matches:  # they do not depend on features, and so are found once
            narrowing = Narrowing(self._setting, subgoal, beam.budget, beam.matches, limit - choice.cost)
            found = [
                (_estimate(use, facts), use, facts) for use, facts in islice(narrowing.run(choice), 3 * beam.matches)
            ]
            self._matches[key] = sorted(found, key=itemgetter(0))
        options: list[Option] = []
        worked = 0
        for estimate, use, facts in self._matches[key]:
            if estimate > limit or worked > 2 * beam.width:
                break
            if realised := self._realise(use, facts, need):
                worked += 1
                limit = min(limit, realised[0].cost + beam.slack)
                options.extend(realised)
        return options

    def _realise(self, use: Use, facts: Facts, need: int) -> list[Option]:
        return Realisation(
            self._grammar, self._nulls, facts, self.solve, self._beam.options, self._beam.margin
        ).options(use, need)


def _estimate(root: Use, facts: Facts) -> float:
    """About the least that a match can cost: its trees, and a word for each symbol that is left to a subgoal."""
    total = 0.0
    for filling in (root, *facts.values()):
        if isinstance(filling, Use):
            total += filling.choice.cost + len(filling.choice.symbols)
        elif isinstance(filling, Subgoal) and isinstance(block := filling.target, Block):
            total += sum(block.counts.values()) + WORDS_A_SYMBOL * len(block.mentions.difference(filling.arguments))
        elif isinstance(filling, Subgoal):
            total += 1
    return total
