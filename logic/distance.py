"""How far apart two formulas are in their truth tables (thesis Algorithm 4.2, with normalisation and quantifiers)."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

from .canonical import canonical
from .events import shorten
from .naming import Names, rename
from .opaque import first_order
from .pairing import best_pairings
from .printer import dumps
from .proof import equivalent
from .tables import Table
from .terms import Term

_MAX_TIES = 24


@dataclass(frozen=True, slots=True, order=True)
class Distance:
    """The rows on which two tables differ: as a share of all rows, and of those on which either is true."""

    rows: float
    jaccard: float


ZERO = Distance(0.0, 0.0)


def distance(a: Term, b: Term) -> Distance:
    """Zero just if the two are proved equivalent.

    Variables are paired so that the tables share as many columns as they can, and then differ in as few rows.
    """
    if equivalent(a, b):
        return ZERO
    # In a fixed order, so that a search that is cut short still gives the same answer both ways round.
    formulas = comparable(*sorted((canonical(shorten(term)) for term in (a, b)), key=dumps))
    first, second = map(Table.of, formulas)
    pairings = best_pairings(first.columns, second.columns, most=_MAX_TIES)
    return min(table_distance(first.renamed(pairing), second, at_least_one_row=True) for pairing in pairings)


def comparable(*terms: Term) -> list[Term]:
    """The terms as strict first-order formulas in which no two quantifiers or entities share a variable."""
    names = Names()
    return [rename(f, lambda v: names(v.type), lambda v: names(v.type)) for f in first_order(*terms).formulas]


def table_distance(first: Table, second: Table, *, at_least_one_row: bool = False) -> Distance:
    """A table cannot show all that quantifiers say: `at_least_one_row` is for formulas not known to be equivalent."""
    both = first & second
    either = first.share() + second.share() - both.share()
    differing = max(either - both.share(), Fraction(at_least_one_row, 1 << len(both.columns)))
    if not differing:
        return ZERO
    return Distance(_positive(differing), _positive(differing / max(either, differing)))


def _positive(share: Fraction) -> float:
    return min(1.0, max(float(share), math.ulp(0.0)))
