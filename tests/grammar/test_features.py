"""Unification on bits against unification on sets."""

from itertools import product
from random import Random

import pytest

from distruct.grammar.features import Feature, FeatureGraph, FeatureSystem

VALUES = {"num": ("sg", "pl"), "case": ("nom", "acc", "gen"), "wh": ("+", "-"), "neg": ("+", "-"), "one": ("only",)}
SYSTEM = FeatureSystem(Feature(name, values, frozenset({"X"})) for name, values in VALUES.items())
PORTS = 4


def restriction(random):
    names = random.sample(sorted(VALUES), random.randint(0, 2))
    return {name: random.sample(VALUES[name], random.randint(1, len(VALUES[name]))) for name in names}


def sharing(random):
    """A partition of the places. `wh` and `neg` have the same values, so different ports can share them crosswise."""
    groups = {}
    for port, name in product(range(PORTS), VALUES):
        key = (VALUES[name], random.randrange(3))
        taken = any(other == port for other, _ in groups.get(key, ()))
        groups.setdefault((port, name) if taken else key, []).append((port, name))
    return list(groups.values())


def solved(groups, steps):
    """The values that each place can take in some assignment that meets all the steps; None if there is none."""
    solution = {}
    for group in groups:
        values = tuple(
            value
            for value in VALUES[group[0][1]]
            if all(value in allowed[name] for port, allowed in steps for name in allowed if (port, name) in group)
        )
        if not values:
            return None
        solution.update(dict.fromkeys(group, values))
    return solution


def unified(graph, steps):
    environment = graph.open
    for port, allowed in steps:
        environment = environment and graph.unify(environment, port, SYSTEM.structure(allowed))
    return environment


def decoded(graph, environment):
    places = product(range(PORTS), VALUES)
    return {(p, name): SYSTEM.values(graph.read(environment, p), name) for p, name in places} if environment else None


@pytest.mark.parametrize("seed", range(5))
def test_unifying_and_merging_agree_with_brute_force(seed):
    random, clashes = Random(seed), 0
    for _ in range(300):
        groups = sharing(random)
        graph = FeatureGraph(SYSTEM, PORTS, [group for group in groups if len(group) > 1])
        steps = [(random.randrange(PORTS), restriction(random)) for _ in range(10)]
        expected = solved(groups, steps)
        assert decoded(graph, unified(graph, steps)) == expected
        assert decoded(graph, unified(graph, steps[::-1])) == expected
        assert decoded(graph, graph.merge(unified(graph, steps[:5]), unified(graph, steps[5:]))) == expected
        clashes += expected is None
    assert 30 < clashes < 270


def test_two_features_that_one_port_shares_can_clash():
    graph = FeatureGraph(SYSTEM, 1, [[(0, "wh"), (0, "neg")]])
    assert graph.unify(graph.open, 0, SYSTEM.structure({"wh": ["+"], "neg": ["-"]})) == 0


def test_a_structure_is_consistent_unless_a_feature_has_no_value():
    for num, case in product([[], ["sg"], ["sg", "pl"]], [[], ["gen"], ["nom", "acc", "gen"]]):
        assert SYSTEM.consistent(SYSTEM.structure({"num": num, "case": case})) == bool(num and case)


def test_a_description_names_only_what_is_restricted():
    structure = SYSTEM.structure({"case": ["gen", "nom"], "num": ["sg", "pl"], "wh": ["-"]})
    assert SYSTEM.describe(structure) == "case=nom|gen, wh=-"


def test_a_mask_forgets_just_its_ports():
    graph = FeatureGraph(SYSTEM, 2, [[(0, "num"), (1, "num")]])
    plural = SYSTEM.structure({"num": ["pl"]})
    environment = graph.unify(graph.open, 0, plural) | graph.mask([0])
    assert (graph.read(environment, 0), graph.read(environment, 1)) == (SYSTEM.free, plural)
