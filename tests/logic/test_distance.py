import itertools

import pytest

from distruct.logic import App, Distance, Table, distance, equivalent, loads, subterms, tables


def test_counts_agree_with_listing_the_rows(formulas):
    for _ in range(100):
        term = formulas.make(3, formulas.FREE[:1], quantifiers=False)
        atoms = list(dict.fromkeys(part for part in subterms(term) if isinstance(part, App)))
        models = 0
        for row in itertools.product([False, True], repeat=len(atoms)):
            values = {argument: argument for atom in atoms for argument in atom.arguments}
            for name, _ in formulas.PREDICATES:
                values[name] = {a.arguments for a in itertools.compress(atoms, row) if a.function.name == name}
            models += formulas.holds(term, range(0), values)
        assert Table.of(term).models() == models


def test_large_tables_are_counted_exactly():
    pairs = Table.of(loads(" & ".join(f"(p{n}a | q{n}a)" for n in range(40))))
    assert pairs.models() == 3**40
    # Together the clauses form one ring of 80, whose vertex covers number the 80th Lucas number.
    ring = pairs & Table.of(loads(" & ".join(f"(p{n}a | q{(n + 17) % 40}a)" for n in range(40))))
    assert ring.models() == 52361396397820127


def test_a_table_with_no_small_diagram_is_estimated(monkeypatch):
    monkeypatch.setattr(tables, "_MAX_DIAGRAM_NODES", 16)
    table = Table.of(loads(" | ".join(f"(p{n}a & q{n}a & r{n}a)" for n in range(9))))
    assert float(table.share()) == pytest.approx(1 - (7 / 8) ** 9, abs=0.01)


def test_tables_that_differ_in_names_share_a_program():
    assert Table.of(loads("dog(x) -> (big(x) | dog(x))")).program == Table.of(loads("rain -> (snow | rain)")).program


TEN = " & ".join(f"p{n}a(x)" for n in range(10))


@pytest.mark.parametrize(
    ("a", "b", "rows", "jaccard"),
    [
        (TEN, f"-{TEN}", 2 / 1024, 1),
        ("rain", "-rain", 1, 1),
        ("rain & snow", "rain | snow", 1 / 2, 2 / 3),
        ("dog(x) & cat(y) & chase(x,y)", "dog(y) & cat(x) & -chase(y,x)", 1 / 4, 1),
        ("all x.dog(x)", "exists y.dog(y)", 1 / 2, 2 / 3),
        ("all x.exists y.love(x,y)", "exists y.all x.love(x,y)", 1 / 4, 2 / 5),
        ("dog(x) & bark(x)", "exists x.(dog(x) & bark(x))", 1 / 8, 1 / 2),
        ("exists x.(dog(x) | cat(x))", "(exists x.dog(x)) | exists y.cat(y)", 0, 0),
        ("exists e.walk(e,mary)", "walk(mary)", 0, 0),
    ],
)
def test_distances(a, b, rows, jaccard):
    assert distance(loads(a), loads(b)) == distance(loads(b), loads(a)) == Distance(rows, jaccard)


def test_distance_is_zero_just_for_equivalents_however_they_are_written(formulas):
    for _ in range(80):
        a, b = formulas.make(2, opaque=True), formulas.make(2, opaque=True)
        found = distance(a, b)
        assert found == distance(formulas.disguise(b), formulas.disguise(a))
        assert (found.rows == 0) == (found.jaccard == 0) == bool(equivalent(a, b))
        assert 0 <= found.rows <= found.jaccard <= 1
