import pytest

from distruct.logic import dumps, equivalent, loads
from distruct.parse import Parser


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("The wug blorked a dax.", "wug(x) & exists y.(dax(y) & blork(x,y))"),
        ("Zoltan isn\u2019t\u00a0 happy", "-happy(zoltan)"),
        ("A European banker wept.", "exists x.(european(x) & banker(x) & weep(x))"),
        ("Mary gave John coffee.", "exists x.(coffee(x) & give(mary,x,john))"),
        ("Mary has no food or water.", "-exists x.((food(x) | water(x)) & have(mary,x))"),
        ("Neither bears nor wolves fly.", "-((exists x.(bear(x) & fly(x))) | exists y.(wolf(y) & fly(y)))"),
        ("Mary sent the key to Ken or to Bob.", "key(x) & (send(mary,x,ken) | send(mary,x,bob))"),
        ("The dog chased the dogs.", "dog(x) & dog(y) & chase(x,y)"),
        ("Every farmer who owns a donkey beats it.", "all x y.((farmer(x) & donkey(y) & own(x,y)) -> beat(x,y))"),
        ("A dog barked and it left.", "(exists x.(dog(x) & bark(x))) & leave(it)"),
        ("He told a man that he left.", "exists x.(man(x) & tell(he, leave(he), x))"),
        ("Mary can never win.", "-can(win(mary))"),
        ("If dogs bark, Mary leaves.", "(exists x.(dog(x) & bark(x))) -> leave(mary)"),
        ("If whales are mammals, Mary wins.", "(all x.(whale(x) -> mammal(x))) -> win(mary)"),
        ("Dr. Smith met J. Brown.", "meet(dr·_smith,j·_brown)"),
        ("Dogs must have barked.", "exists x.(dog(x) & must(bark(x)))"),
        ("Dogs must bark.", "all x.(dog(x) -> must(bark(x)))"),
        ("X chases Y.", "chase(x,y)"),
    ],
)
def test_goals(parser, text, goal):
    parse = parser.parse(text)
    assert equivalent(parse.goal, loads(goal)), dumps(parse.goal)


@pytest.mark.parametrize(
    "text",
    [
        "The dogs barks.",
        "The dog have left.",
        "Me saw he.",
        "Mary saw a apple.",
        "Mary saw an dog.",
        "Mary does not sings.",
        "Mary did not sang.",
        "Mary sings not.",
        "Mary laugh.",
        "These dog barks.",
        "Mary arrived John.",
        "The dog chased cat.",
        "Mary blamed myself.",
        "Mary has leaving.",
        "dog the chased",
        "I saw the dog. The cat left.",
        "The parcel was stolen and sold by Lena.",
        "",
    ],
)
def test_what_is_not_english_has_no_goal(parser, text):
    parse = parser.parse(text)
    assert (parse.goal, parse.readings) == (None, ())
    assert parse.status in {"no_parse", "unsupported"}
    assert parse.reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Did Mary leave?", "question"),
        ("Do not open the door.", "command"),
        ("If Mary had sung, John would have left.", "counterfactual"),
        ("Mary stayed a week or so.", "no disjunction"),
        ("Mary wondered if John left.", "embedded question"),
        ("Mary and John are friends.", "group"),
        ("The house is between the church and the school.", "pair"),
        ("Every dog barks if it is hungry.", "outside the scope"),
        ("Only Mary left.", "only"),
    ],
)
def test_what_has_no_right_goal_is_unsupported(parser, text, reason):
    parse = parser.parse(text)
    assert parse.status == "unsupported"
    assert reason in parse.reason


def test_readings_are_ranked_and_share_the_confidence(parser):
    first, second, *rest = parser.parse("Mary saw the man in the park.", readings=5).readings
    assert {dumps(first.goal), dumps(second.goal)} == {
        "man(x) & park(y) & exists e.(see(e,mary,x) & in(e,y))",
        "man(x) & in(x,y) & park(y) & see(mary,x)",
    }
    assert 0.9 > first.confidence > second.confidence > 0.1
    assert sum(reading.confidence for reading in (first, second, *rest)) < 1.01


def test_a_sentence_that_may_be_generic_is_not_confident(parser):
    assert parser.parse("A whale is a mammal.").confidence < 0.6
    assert parser.parse("A whale was hungry.").confidence > 0.9


def test_a_class_that_only_the_corpus_gives_a_word_costs_no_confidence(parser):
    assert parser.parse("The other dog barked.").confidence > 0.9


def test_hints(parser):
    assert parser.parse("The Fed's old chairmen had been resigning.").hints.to_json() == {
        "number": {"chairman(x)": "plural"},
        "tense": {"resign(x)": "past"},
        "aspect": {"resign(x)": "perfect_progressive"},
        "names": {"fed": "the Fed"},
        "describes": {"x": ["chairman(x)", "of(x,fed)", "old(x)"]},
    }


def test_the_derivation_and_the_derived_tree(parser):
    derivation = parser.parse("Mary did not sing.").derivation
    assert str(derivation.derived()) == ("(S (S (NP (N Mary)) (VP (V did) (VP (Ad not) (VP (V sing))))) (Punct .))")
    assert derivation.outline().splitlines()[0] == "alphanx0V[sing]"
    assert "at VP adjoins betaNEGvx[not]" in derivation.outline()


def test_limits(grammar, parser):
    assert parser.parse("Mary sang and " * 30 + "left.").status == "too_long"
    assert parser.parse("," * 500).status == "too_long"
    assert Parser(grammar, timeout=-1).parse("Mary sang.").status == "timeout"


@pytest.mark.parametrize(
    ("text", "buckets"),
    [
        ("Mary sang, danced and left.", {"conjunctive"}),
        ("Mary didn't sing.", {"conjunctive", "negative"}),
        ("Mary sang or danced.", {"conjunctive", "disjunctive"}),
        ("Mary sings unless John does.", {"conjunctive", "mixed"}),
        ("If Mary sings, nobody leaves.", {"conjunctive", "negative", "implicative", "mixed"}),
    ],
)
def test_the_words_of_a_sentence_rule_buckets_out(parser, text, buckets):
    every = ("conjunctive", "disjunctive", "negative", "implicative", "mixed")
    assert {bucket for bucket in every if parser.may_fill(text, [bucket])} == buckets
