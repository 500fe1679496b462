import dataclasses

import pytest

from distruct.generate import Generator, Goal, World
from distruct.grammar import Hints
from distruct.logic import equivalent, loads
from distruct.runtime import DistructError


@pytest.mark.parametrize(
    ("goal", "text"),
    [
        ("arrogant(he) -> may(-good(he))", "If he is arrogant, he may not be good."),
        ("dog(x) & cat(y) & -chase(x,y)", "The dog does not chase the cat."),
        ("exists x.(hour(x) & pass(x))", "An hour passes."),
        ("exists x.(unicorn(x) & see(me,x))", "I see a unicorn."),
        ("exists x.(egg(x) & lay(mary,x))", "Mary lays an egg."),
        ("exists x.(water(x) & drink(mary,x))", "Mary drinks water."),
        ("see(she,they)", "She sees them."),
        ("blame(mary,mary)", "Mary blames herself."),
        ("pick_up(mary,me)", "Mary picks me up."),
        ("-can(swim(ken))", "Ken cannot swim."),
        ("dance(john)", "John dances."),
        ("-answer(ken)", "Ken does not answer."),
        ("tomato(x) & -vegetable(x)", "The tomato is not a vegetable."),
        ("all x.(tulip(x) -> flower(x))", "Every tulip is a flower."),
        ("-exists x.(dog(x) & bark(x))", "No dog barks."),
        ("-exists x.(student(x) & dance(x))", "No student dances."),
        ("nurse(john)", "John is a nurse."),
        ("pilot(mary) & donkey(mary)", "Mary is a donkey and a pilot."),
        ("calm(john)", "John is calm."),
        ("people(x) & laugh(x)", "The people laugh."),
        ("all x.(cat(x) -> -bark(x))", "Cats do not bark."),
        ("exists x.(student(x) & -rich(x))", "Some students are not rich."),
        ("exists x.(barn(x) & red(x) & old(x) & big(x) & burn(x))", "A big old red barn burns."),
        ("invite(mary,john) | invite(mary,ken) | invite(mary,bob)", "Mary invites Bob, John or Ken."),
        ("all x.(boy(x) -> exists y.(dog(y) & of(y,x) & love(x,y)))", "Every boy loves his dog."),
        ("exists x.(wug(x) & blork(x,zed))", "A wug blorks Zed."),
        ("dog(x) & cat(y) & chased(x,y)", "The dog chased the cat."),
        ("\u2200x (Dog(x) \u2192 Barks(x))", "Every dog barks."),
        ("chase(x,y)", "X chases Y."),
    ],
)
def test_finished_english(generator, goal, text):
    result = generator.generate(goal)
    assert (result.status, result.text) == ("exact", text)
    assert 0 < result.seconds_to_best <= result.seconds
    assert result.reward > 0


def test_a_noun_with_fourteen_adjectives(generator):
    adjectives = "big old red happy hungry lazy tall angry clever dirty heavy noisy young brave"
    result = generator.generate(" & ".join(f"{word}(x)" for word in ["dog", "bark", *adjectives.split()]))
    assert result.status == "exact"
    assert sorted(result.text.split()[1:-2]) == sorted(adjectives.split())
    assert result.text.endswith(" red dog barks.")


def test_hints_choose_number_tense_names_and_what_is_asserted(generator):
    hints = Hints(
        number={"dog(x)": "plural"},
        tense={"hungry(x)": "past", "chase(x,dimaggio)": "future"},
        names={"dimaggio": "DiMaggio"},
        describes={"x": ("dog(x)", "chase(x,dimaggio)")},
    )
    result = generator.generate(Goal("dog(x) & hungry(x) & chase(x,dimaggio)", "7", hints))
    assert (result.id, result.status, result.text) == ("7", "exact", "The dogs that will chase DiMaggio were hungry.")


@pytest.mark.parametrize(
    "text",
    ["The door closed.", "The shop opened.", "The shop was open.", "Ivan cleans.", "Ivan is clean.", "Ivan is a cook."],
)
def test_hints_keep_a_word_in_its_class(parser, generator, text):
    parse = parser.parse(text)
    assert generator.generate(Goal(str(parse.goal), hints=parse.hints)).text == text


def test_a_hint_cannot_bring_in_other_words(generator):
    result = generator.generate(Goal("laugh(mary)", hints=Hints(names={"mary": "John said that Mary"})))
    assert (result.status, result.text) == ("inexact", "Mary laughs.")


def test_hints_that_cannot_be_met_still_give_the_goal(generator):
    result = generator.generate(Goal("may(laugh(mary))", hints=Hints(tense={"laugh(mary)": "future"})))
    assert (result.status, result.text) == ("inexact", "Mary may laugh.")
    assert "hints" in result.reason


def test_the_input_is_only_a_goal_its_id_and_its_hints():
    assert [field.name for field in dataclasses.fields(Goal)] == ["goal", "id", "hints"]


def test_a_goal_that_cannot_be_said_gets_the_nearest_sentence_and_its_true_meaning(parser, generator):
    goal = "exists e.(sing(e,mary) & (loudly(e) <-> slowly(e)))"
    result = generator.generate(goal)
    assert result.status == "inexact"
    assert "Mary" in result.text
    assert result.meaning == parser.parse(result.text).goal
    assert equivalent(result.meaning, loads(goal)) is False
    assert generator.generate(goal).text == result.text


def test_the_unguided_search_finds_a_short_sentence(grammar):
    result = Generator(grammar, system="unguided", timeout=60).generate("-laugh(mary)")
    assert (result.status, result.text) == ("exact", "Mary does not laugh.")


@pytest.mark.parametrize(
    ("goal", "status", "reason"),
    [("dog(x", "invalid", "never closed"), ("trade(ann,bob,ken,sue,tom)", "unsupported", "trade")],
)
def test_a_bad_goal_has_a_reason_and_no_text(generator, goal, status, reason):
    result = generator.generate(goal)
    assert (result.status, result.text) == (status, None)
    assert reason in result.reason


def test_time_can_run_out(grammar):
    assert Generator(grammar, timeout=-1).generate("laugh(mary)").status == "timeout"


def test_an_unknown_system_is_an_error(grammar):
    with pytest.raises(DistructError, match="no system"):
        Generator(grammar, system="best")


def test_a_world_singles_entities_out_and_limits_what_is_said(grammar):
    facts = ["dog(d1)", "dog(d2)", "brown(d1)", "black(d2)", "cat(c1)", "chase(d1,c1)", "bark(d1) | bark(d2)"]
    generator = Generator(grammar, world=World(map(loads, facts)))
    result = generator.generate("chase(d1,c1)")
    assert (result.status, result.text) == ("exact", "The brown dog chases the cat.")
    assert equivalent(result.expanded_goal, loads("dog(x) & brown(x) & cat(y) & chase(x,y)"))
    assert generator.generate("bark(d1) | bark(d2)").status == "exact"
    assert generator.generate("bark(d1)").status == "not_entailed"
    assert generator.generate("-bark(d1)").status == "not_entailed"
