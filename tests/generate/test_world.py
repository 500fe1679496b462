import pytest

from distruct.generate.world import World
from distruct.logic import Const, Solver, Var, dumps, loads
from distruct.runtime import DistructError, ErrorList


def world(*facts):
    return World(map(loads, facts))


def test_load(tmp_path):
    path = tmp_path / "world.fol"
    path.write_bytes("\ufeff# pets\r\n\r\nDog(x) ∧ own(zoë,x)\r\nexists y e.(bark(e,y) & loudly(e))".encode())
    loaded = World.load(path)
    assert len(loaded) == 2
    assert set(loaded.entities) == {Var("x"), Const("zoë")}


def test_every_bad_line_is_reported(tmp_path):
    path = tmp_path / "world.fol"
    path.write_text("dog(x)\ndog(\n\ncat(y) &\n")
    with pytest.raises(ErrorList) as caught:
        World.load(path)
    assert [(error.location.file, error.location.line) for error in caught.value.errors] == [
        (str(path), n) for n in (2, 4)
    ]


def test_an_unreadable_file_is_an_error(tmp_path):
    (tmp_path / "latin.fol").write_bytes(b"caf\xe9(x)")
    for name in ("latin.fol", "missing.fol", ""):
        with pytest.raises(DistructError):
            World.load(tmp_path / name)


@pytest.mark.parametrize(
    ("facts", "goal", "failure"),
    [
        (["dog(x)", "bark(x)"], "dog(x) & bark(x)", None),
        (["dog(x)", "bark(y)"], "dog(x) & bark(x)", "bark(x)"),
        (["dog(x)", "bark(y)"], "dog(x) & -bark(x) & x != y", None),
        (["dog(x)", "bark(x)"], "-bark(x)", "-bark(x)"),
        ([], "-rain", None),
        (["bark(x) | bite(x)"], "bite(x) | bark(x)", None),
        (["bark(x) | bite(x)"], "bark(x)", "bark(x)"),
        (["bark(x) | bite(x)"], "-bark(x)", "-bark(x)"),
        (["bark(x) | bite(x)"], "-bark(y)", None),
        (["bark(x) | bite(x)", "-bite(x)"], "bark(x)", None),
        (["rain -> wet(x)"], "-wet(x)", "-wet(x)"),
        (["rain -> wet(x)"], "-rain", "-rain"),
        (["all x.(poodle(x) -> dog(x))", "all x.(dog(x) -> bark(x))", "poodle(rex)"], "bark(rex)", None),
        (["all x.(dog(x) -> bark(x))"], "-bark(tom)", "-bark(tom)"),
        (["dog(x)", "bark(x)", "cat(y)"], "all z.(dog(z) -> bark(z))", None),
        (["dog(x)", "bark(x)", "dog(y)"], "all z.(dog(z) -> bark(z))", "all z.(dog(z) -> bark(z))"),
        (["exists x.(dog(x) & bark(x))"], "exists y.bark(y)", None),
        (["exists x.(dog(x) & bark(x))"], "-exists y.bark(y)", "-exists y.bark(y)"),
        (["exists x.(dog(x) & bark(x))"], "bark(rex)", "bark(rex)"),
        (["all x.exists y.(tail(y) & have(x,y))"], "-tail(rex)", None),
        (["all x.exists y.(tail(y) & have(x,y))"], "-exists y.tail(y)", "-exists y.tail(y)"),
        (["x = rex", "bark(rex)"], "bark(x) & -bark(y)", None),
        (["x = rex | x = fido", "bark(rex)"], "-bark(x)", "-bark(x)"),
        (["all x.(king(x) -> x = john)", "king(y)", "old(john)"], "-old(y)", "-old(y)"),
        (["exists e.(walk(e,mary) & slowly(e))"], "walk(mary) & -walk(john)", None),
        (["exists e.(walk(e,mary) & slowly(e))"], "-walk(mary)", "-walk(mary)"),
        (["walk(mary)"], "exists e.(walk(e,mary) & slowly(e))", "exists e.(walk(e,mary) & slowly(e))"),
        (["dog(x)"], "-may(bark(x))", "-may(bark(x))"),
        (["may(bark(x))"], "bark(x)", "bark(x)"),
        (["all x.(bird(x) -> can(fly(x)))", "bird(tweety)"], "can(fly(tweety))", None),
    ],
)
def test_entailment(facts, goal, failure):
    assert world(*facts).entails(loads(goal)) == world(*facts).prune(loads(goal)).entails(loads(goal)) == failure


def test_what_z3_leaves_open_is_looked_up(monkeypatch):
    monkeypatch.setattr(Solver, "entails", lambda *_: None)
    farm = world("cat(x)", "pig(y)")
    assert farm.entails(loads("-pig(x) & -exists z.(cat(z) & pig(z)) & cat(y)")) == "cat(y)"


def test_an_unrestricted_quantifier_ranges_over_every_entity_and_more():
    assert world("dog(x)", "cat(y)").entails(loads("-all z.dog(z)")) is None
    for goal in ("-all z.dog(z)", "all z.dog(z)", "all z u.(z = u)", "all z.(z != rex)"):
        assert world("dog(x)").entails(loads(goal)) is not None
    assert world().entails(loads("all z u.(z = u)")) is not None


def test_contradictory_facts_entail_nothing():
    confused = world("bark(x)", "-bark(x) & dog(x)")
    with pytest.raises(DistructError, match="contradict"):
        confused.entails(loads("bark(x) | bite(x)"))
    assert confused.entails(loads("dog(x)")) is None


def test_pruning_keeps_the_closure_and_whatever_the_same_words_fit():
    kept = ["dog(x)", "in(x,y)", "park(y)", "dog(x9)", "park(x8)", "all z.(poodle(z) -> dog(z))", "poodle(x7)"]
    assert world(*kept, "powerhouse(x6,cell)").prune(loads("dog(x)")).facts == tuple(map(loads, kept))


def test_descriptions_are_certain():
    known = world("dog(x) & (old(x) | ill(x)) & -big(x)", "rain -> wet(x)", "exists y.(brown(x) & hat(y) & wear(x,y))")
    assert list(map(dumps, known.descriptions(Var("x")))) == [
        "dog(x)",
        "-big(x)",
        "brown(x)",
        "exists y.(hat(y) & wear(x,y))",
    ]
