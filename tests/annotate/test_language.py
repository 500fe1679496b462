"""What declarations mean, seen through the sentences that they let the parser read."""

import pytest

from distruct import Parser
from distruct.annotate import coverage, show
from distruct.logic import canonical, loads
from distruct.runtime import DistructError


@pytest.fixture
def reads(extended):
    """Asserts the goal of each sentence; None where it has no parse."""

    def reads(text, goals):
        parser = Parser(extended(text))
        found = {sentence: (goal := parser.parse(sentence).goal) and canonical(goal) for sentence in goals}
        assert found == {sentence: goal and canonical(loads(goal)) for sentence, goal in goals.items()}

    return reads


def test_the_narrowest_condition_wins_in_any_order(reads):
    blocks = [
        "annotate betaJoin { S_r = $Conj(S_1, S_2) }",
        'annotate betaJoin when Conj = "so" | "or" { S_r = S_1 -> S_2 }',
        'annotate betaJoin when Conj = "or" { S_r = S_1 | S_2 }',
    ]
    goals = {
        "ann runs for bob runs": "for(run(ann), run(bob))",
        "ann runs so bob runs": "run(ann) -> run(bob)",
        "ann runs or bob runs": "run(ann) | run(bob)",
    }
    for order in blocks, blocks[::-1]:
        reads("\n".join(['word "for" | "so" | "or" -> betaJoin', *order]), goals)


PAIRS = """
word "if" | "both" + "then" | "and" -> betaPair
annotate betaPair {
  when Conj_1 = "if" { S_r = S_1 -> S_2 }
  when Conj_2 = "and" { S_r = S_1 & S_2 }
  when Conj_1 = "both", Conj_2 = "then" { S_r = -S_1 & S_2 }
  %s
}"""


def test_conditions_on_two_anchors_beat_those_on_one(reads):
    goals = {
        "if ann runs then bob runs": "run(ann) -> run(bob)",
        "both ann runs and bob runs": "run(ann) & run(bob)",
        "if ann runs and bob runs": "run(ann) <-> run(bob)",
    }
    reads(PAIRS % 'when Conj_1 = "if" { when Conj_2 = "and" { S_r = S_1 <-> S_2 } }', goals)


def test_conditions_on_different_anchors_are_ambiguous_where_both_hold(errors_in):
    assert [(error.code, error.location.line) for error in errors_in(PAIRS % "")] == [("ambiguous-variants", 5)]


def test_a_name_beats_a_family_which_beats_a_pattern(reads):
    text = """
    tree betaA1 (S_r "one" S*)  tree betaA2 (S_r "two" S*)  tree betaA3 (S_r "three" S*)
    operator by_name  operator by_family  operator by_pattern
    family Some = betaA1, Second
    family Second = betaA2
    annotate betaA1 { S_r = by_name(S) }
    annotate Some { S_r = by_family(S) }
    annotate betaA* { S_r = by_pattern(S) }"""
    goals = {
        "one ann runs": "by_name(run(ann))",
        "two ann runs": "by_family(run(ann))",
        "three ann runs": "by_pattern(run(ann))",
    }
    reads(text, goals)


def test_a_listed_word_beats_its_class_and_keeps_the_terms_of_other_nodes(reads):
    text = r"""
    class verb { form VBZ [num = sg] }
    word verb: * except "run" -> alphaVerb
    annotate alphaVerb when V = verb { VP = V }
    annotate alphaVerb when V = "rest" { VP = \x. -V(x) }"""
    reads(text, {"ann sings": "sing(ann)", "ann rests": "-rest(ann)", "ann sing": None})


def test_definitions_take_any_type_and_connectives_work_pointwise(reads):
    text = r"""
    define without = \a b. a & -b
    tree betaVP (VP_r VP_1* Conj@ V@)
    word "sans" -> betaJoin
    word "not" + "run" -> betaVP
    annotate betaJoin when Conj = "sans" { S_r = without(S_1, S_2) }
    annotate betaVP { VP_r = without(VP_1, V) }"""
    reads(text, {"ann runs sans bob runs": "run(ann) & -run(bob)", "ann runs not run": "run(ann) & -run(ann)"})


def test_a_derived_tree_inherits_words_equations_and_terms(reads):
    text = """
    derive *-inverted from alphaVerb (S "there" VP NP)
    derive alphaNot* from alphaV*b with (VP "never" V@)
    annotate alphaNoter { VP = -V }"""
    goals = {"there runs ann": "run(ann)", "there run ann": None, "ann never runs": "-run(ann)", "ann runs": "run(ann)"}
    reads(text, goals)


def test_a_rule_skips_the_trees_that_it_excepts_or_that_lack_its_nodes(extended):
    grammar = extended('derive *-late from * except betaPair (S_t S_r "too")')
    assert [name for name in grammar.trees if name.endswith("-late")] == ["betaJoin-late"]


def test_word_overrides_tree_which_overrides_constrain(reads):
    text = """
    tree alphaLoose NP@  tree alphaPlural NP@ [num = pl]
    constrain alphaLoose, alphaPlural [num = sg]
    word "cy" -> alphaLoose
    word "we" -> alphaPlural
    word "you" -> alphaPlural [num = *]
    annotate alphaLoose, alphaPlural { }"""
    good = {f"{name} {verb}": f"run({name})" for name, verb in [("cy", "runs"), ("we", "run"), ("you", "runs")]}
    reads(text, {**good, "you run": "run(you)", "cy run": None, "we runs": None})


def test_features_pass_through_a_foot_unless_an_equation_says_otherwise(reads):
    text = """
    tree betaNever (VP_r "never" VP*)
    tree betaDoes (VP_r "doesnt" VP*) [num = sg, VP:num = pl]
    annotate betaNever, betaDoes { Root = -Foot }"""
    goals = {"ann never runs": "-run(ann)", "ann never run": None, "ann doesnt run": "-run(ann)"}
    reads(text, {**goals, "ann doesnt runs": None})


def test_a_change_of_state_makes_adjunction_obligatory(reads):
    text = """
    type NP[bare] = e -> t
    tree alphaNoun (NP N@) state bare
    tree betaThe (NP_r "the" NP*)
    word "dog" -> alphaNoun
    annotate alphaNoun { }
    annotate betaThe { NP_r = iota x. NP[bare](x) }"""
    reads(text, {"the dog runs": "dog(x) & run(x)", "dog runs": None, "the the dog runs": None})


def test_an_unsupported_variant_gives_its_reason(extended):
    text = 'word "so" -> betaJoin\nannotate betaJoin when Conj = "so" { S_r = S_1 & S_2 unsupported "a cause" }'
    parse = Parser(extended(text)).parse("ann runs so bob runs")
    assert (parse.status, parse.reason) == ("unsupported", '"so": a cause')


def test_examples_are_collected_from_every_level(extended):
    text = 'example "A" => no_parse\nannotate alphaName { when NP = "ann" { example "B" => run(ann) } }'
    examples = [(example.text, example.expected, example.location.line) for example in extended(text).examples]
    assert examples == [("A", "no_parse", 1), ("B", "run(ann)", 2)]


def test_coverage_names_the_trees_without_a_meaning(extended):
    assert coverage(extended("tree alphaIdle NP@")).to_json() == {"trees": 5, "annotated": 4, "missing": ["alphaIdle"]}


def test_show_gives_the_terms_and_features_of_a_words_variant(extended):
    grammar = extended("")
    assert show(grammar, "betaJoin", "and").split("\n")[:2] == ["betaJoin (and)", f"{'S_r':<22}S_r = S_1 & S_2"]
    assert show(grammar, "alphaName").split("\n") == ["alphaName (ann; bob)", "NP@", f"{'':<22}[num=sg]"]
    with pytest.raises(DistructError, match="did you mean betaJoin"):
        show(grammar, "betajoin")
