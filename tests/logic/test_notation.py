import csv
import json
import random
import re

import pytest
from nltk.sem import Expression
from nltk.sem import logic as nltk_logic

from distruct.logic import (
    ENTITY,
    EVENT,
    FALSE,
    TRUE,
    TRUTH,
    App,
    Const,
    Equal,
    Exists,
    Lam,
    Var,
    bucket,
    canonical,
    compare,
    conjoin,
    distance,
    dumps,
    free_variables,
    function,
    loads,
    loads_term,
    normalise,
    restore_events,
    shorten,
    subterms,
    tidy,
    type_of,
)
from distruct.runtime import DistructError

# fmt: off
AWKWARD = [
    "exist", "all", "not", "iota", "true", "b52", "i", "e1", "x_", "all_", "u.s.", "1989", "3.5%", "1,000", "at&t",
    "well-known", "o'brien", "café", "cafe\u0301", "market_role", "-5", ".5", "a b", "yahoo!", "{and}", "~", "a·b", "½",
    "λόγος", "not-for-profit", "c++", "10:30", "(", "a=b", "or", "or-else", "東京", "exists x",
]
# fmt: on


def test_the_conventions_print_as_they_are_written(meanings):
    for row in meanings:
        goal = loads(row["goal"])
        assert (dumps(goal), bucket(goal)) == (row["goal"], row["bucket"])


def test_nltk_reads_what_is_printed_and_the_reader_what_nltk_prints(formulas):
    for _ in range(300):
        term = formulas.make(4, opaque=True)
        assert loads(dumps(term)) == term
        theirs = Expression.fromstring(dumps(term))
        assert {variable.name for variable in theirs.free()} == {variable.name for variable in free_variables(term)}
        assert loads(str(theirs)) == term


def test_unbracketed_text_groups_as_in_nltk():
    rng = random.Random(1)
    signs = ["&", "|", "->", "<->", "and", "or", "implies", "iff", "^", "=>", "<=>"]
    operands = ["dog(x)", "-big(y)", "not cat(x)", "!rain", "x = y", "x != mary", "exists z.dog(z)", "all u w.u = w"]
    for _ in range(300):
        text = rng.choice(operands) + "".join(f" {rng.choice(signs)} {rng.choice(operands)}" for _ in range(4))
        assert loads(text) == loads(str(Expression.fromstring(text))), text


@pytest.mark.parametrize("word", AWKWARD)
def test_any_word_is_one_constant_for_nltk_and_comes_back(word):
    name, predicate = Const(word), Const(word, function(ENTITY, TRUTH))
    for term in (App(predicate, (name,)), Equal(name, name), conjoin([Const(word, TRUTH)] * 2)):
        assert loads(dumps(term)) == term
    theirs = Expression.fromstring(dumps(App(predicate, (name,))))
    assert type(theirs.function) is type(theirs.argument) is nltk_logic.ConstantExpression


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("∀x (Dog(x) → ¬Cat(x))", "all x.(dog(x) -> -cat(x))"),
        ("∀x∀y LeftOf ( x , y )", "all x.all y.left_of(x,y)"),
        ("∃ x y (x ≠ y)", "exists x.exists y.-(x = y)"),
        ("∀x, y: Like(x,y)", "all x.all y.like(x,y)"),
        ("∀xDog(x)", "all x.dog(x)"),
        ("∀x x = x", "all x.(x = x)"),
        ("∀person [Mortal(person)]", "all x.mortal(x)"),
        ("forall x.~dog(x).", "all x.-dog(x)"),
        ("rain ⊕ snow", "(rain | snow) & -(rain & snow)"),
        ("OlderThan80(Mary) ∧ Boeing737(MARY)", "older_than_80(mary) & boeing737(mary)"),
        ("Science-fiction(mr.smith, U.S., 3.5%)", "science~fiction(mr·smith,u·s·,3·5%)"),
        ("P & Q & because(P,Q)", "p_ & q_ & because(p_,q_)"),
        ("may(rain & snow)", "may((rain & snow))"),
        ("rain->snow->hail", "(rain -> snow) -> hail"),
        ("rain → snow → hail", "rain -> (snow -> hail)"),
        ("-x = y", "-(x = y)"),
        ("chased(x)(y)", "chased(x,y)"),
        (r"(\P.(P(john) & P(mary)))(\x.walk(x))", "walk(john) & walk(mary)"),
        ("father(x) = y", "father(x) = y"),
        ("∀e (Employee(e) → Likes(e, Mary))", "all x.(employee(x) -> likes(x,mary))"),
        ("exists e.(e = mary)", "exists x.(x = mary)"),
        ("Cube(e) ∧ Larger(a, e)", "cube(e_) & larger(a,e_)"),
        ("∃e (Walk(e, Mary) ∧ Slowly(e))", "exists e.(walk(e,mary) & slowly(e))"),
    ],
)
def test_spellings(text, printed):
    assert dumps(loads(text)) == printed
    assert loads(printed) == loads(text)


def test_types_come_from_use():
    term = loads(r"exists e.(say(e, mary, rain(x)) & most(\y.dog(y), \y.in(e,y)))")
    types = {part.name: str(part.type) for part in subterms(term) if isinstance(part, Const)}
    assert (types["say"], types["most"]) == ("v -> e -> t -> t", "(e -> t) -> (e -> t) -> t")
    assert canonical(normalise(term), fixed=True) == canonical(term, fixed=True)
    assert type_of(loads_term(r"\P.exists e.P(e)")) == function(function(EVENT, TRUTH), TRUTH)


@pytest.mark.parametrize("text", [r"\P.\x.(P(x) & big(x))", "bark(iota x.dog(x))", r"\P.P(iota x.(x = mary))"])
def test_lambda_terms_come_back(text):
    assert dumps(loads_term(text)) == text
    Expression.fromstring(text)


def test_the_printer_renames_what_would_be_misread():
    x, event, slot = Var("x"), Var("x", EVENT), Var("NP_1", function(ENTITY, TRUTH))
    assert dumps(conjoin([App(Const("dog"), (x,)), Exists(x, App(Const("cat"), (x,)))])) == "dog(x) & exists y.cat(y)"
    assert dumps(Exists(event, App(Const("walk"), (event, x, Var("#3"))))) == "exists e.walk(e,x,y)"
    assert dumps(Lam(Var("subject"), App(slot, (Var("subject"),)))) == r"\x.NP_1(x)"
    assert [loads(dumps(term)) for term in (TRUE, FALSE)] == [TRUE, FALSE]


@pytest.mark.parametrize(
    ("text", "code", "column"),
    [
        ("", "syntax", 1),
        ("dog(x", "syntax", 4),
        ("dog(x))", "syntax", 7),
        ("dog(x) cat(x)", "syntax", 8),
        ("dog(x) & ", "syntax", 9),
        ("dog(x,)", "syntax", 7),
        ("dog(x) ; cat(x)", "syntax", 8),
        ("all(x)", "syntax", 1),
        ("∀ (dog(x))", "syntax", 1),
        ("not-guilty(x)", "syntax", 1),
        ("exists x.dog(x) & bark(x)", "scope", 24),
        ("∀x Dog(x) → Bark(x)", "scope", 18),
        ("x & dog(x)", "type", 9),
        ("all x.(dog(x) -> x)", "type", 18),
        ("(rain & snow) = hail", "type", 2),
        (r"\x.dog(x)", "type", 1),
        ("exists P.P(mary)", "type", 1),
        (r"may(\P.P(P))", "type", 8),
        ("rain -> snow → hail", "ambiguous", 14),
    ],
)
def test_errors_point_at_the_mistake(text, code, column):
    with pytest.raises(DistructError) as caught:
        loads(text, file="goals.fol", line=3)
    error = caught.value
    assert (error.code, str(error.location)) == (f"formula-{code}", f"goals.fol:3:{column}")
    assert error.fix
    assert not re.search(r"[A-Z]{4}|__", error.message)


def test_any_text_gives_a_term_or_an_error():
    rng = random.Random(2)
    pieces = [*"((())),,.&|-=\\∀∃⊕[]λ", "->", "x", "y", "e", "P", "dog", "mary", " ", " ", "all ", "iota x.", "\n", "1"]
    for _ in range(4000):
        try:
            term = loads("".join(rng.choices(pieces, k=rng.randint(1, 9))))
        except DistructError:
            continue
        assert loads(dumps(term)) == term


TWICE = r"(\P.\Q.P(P(Q)))"


@pytest.mark.parametrize(
    "text",
    [
        "-" * 20_000 + "rain",
        "may(" * 5000 + "rain" + ")" * 5000,
        " & ".join(["dog(x)"] * 501),
        " -> ".join(["rain"] * 400),
        " ⊕ ".join(["rain"] * 60),
        "dog(" + ",".join("x" * 3000) + ")",
        " & ".join(f"dog(x{number})" for number in range(151)),
        "exists " + " ".join(f"x{number}" for number in range(3000)) + ".rain",
        "x" * 60_000,
        rf"{TWICE * 4}(\R.-R)(rain)",
    ],
    ids=lambda text: text[:12],
)
def test_too_much_is_refused(text):
    with pytest.raises(DistructError) as caught:
        loads(text)
    assert caught.value.code == "formula-too-large"


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"exists x{n}.(big{n}(x{n}) & " for n in range(59)) + "rain" + ")" * 59,
        "".join(f"(p{n}a {'&|'[n % 2]} " for n in range(118)) + "rain" + ")" * 118,
        "may(" * 118 + "rain" + ")" * 118,
        " & ".join(f"p{n}a(x{n % 100})" for n in range(500)),
        " & ".join(f"exists e.(p{n}a(e,x) & slowly(e))" for n in range(149)),
    ],
    ids=lambda text: text[:12],
)
def test_the_largest_formulas_work_throughout(text):
    term = loads(text)
    assert loads(dumps(term)) == term
    assert canonical(tidy(normalise(shorten(restore_events(term)[0])))) == canonical(term)
    other = loads("snow")
    assert compare(term, other) == "different"
    assert distance(term, other).rows > 0


def test_nltk_reads_a_long_conjunction():
    Expression.fromstring(dumps(loads(" & ".join(["dog(x)"] * 500))))


def test_public_formulas(shared):
    with (shared / "data/folio/folio-train.jsonl").open(encoding="utf-8") as lines:
        texts = {text for line in lines for text in json.loads(line)["premises-FOL"]}
    with (shared / "data/lola/formulas.csv").open(encoding="utf-8") as rows:
        texts |= {row["Source language"] for row in csv.DictReader(rows)}
    refused = 0
    for text in texts:
        try:
            term = loads(text)
        except DistructError:
            refused += 1
        else:
            assert loads(dumps(term)) == term
    assert refused <= 28  # unbalanced brackets, missing commas or connectives, and variables outside their scope
