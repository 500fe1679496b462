"""No text makes the compiler crash or hang, nor a grammar that it accepts the parser or the generator."""

import re
from pathlib import Path
from random import Random

import pytest

from distruct import Generator, Parser
from distruct.annotate.compiler import compile_sources
from distruct.annotate.sources import Source
from distruct.runtime import ErrorList

SO = 'word "so" -> betaJoin\nannotate betaJoin when Conj = "so" { S_r = S_2 & %s }\n'


def chain(line, length):
    return "".join(line.format(n=n + 1, m=n) + "\n" for n in range(length))


TOO_MUCH = {
    "negations": (SO % ("-" * 5000 + "S_1"), "too-deep"),
    "brackets": ("tree a " + "(S " * 3000 + "V@" + ")" * 3000, "too-deep"),
    "nodes": (f"tree a (S {' '.join(f'V_{n}@' for n in range(200))})", "too-large"),
    "lambdas": (f"define f = \\{' '.join(f'x{n}' for n in range(3000))}. true", "too-large"),
    "doubled type": ("type A0 = e\n" + chain("type A{n} = A{m} -> A{m}", 60), "too-large"),
    "doubled definition": ("define d0 = true\n" + chain("define d{n} = d{m} & d{m}", 60), "too-large"),
    "doubled inferred type": ("define i = \\x. x\n" + SO % ("i(" + "i, " * 60 + "S_1)"), "too-large"),
    "doubled formula": ("define d = \\p. p & p\n" + SO % ("d(" * 40 + "S_1" + ")" * 40), "too-large"),
    "tower": ("define two = \\f x. f(f(x))\n" + SO % "two(two, two, two, two, \\p. -p, S_1)", "too-large"),
    "doubled trees": (chain("derive *-{n} from *", 11), "too-large"),
    "derivations": ("derive a0 from alphaName\n" + chain("derive a{n} from a{m}", 100), "too-deep"),
    "combinations": ("words w = " + " | ".join(f'"w{n}"' for n in range(50)) + "\nword w+w+w -> a", "too-large"),
}


@pytest.mark.parametrize(("text", "code"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_what_outgrows_a_limit_is_an_error(errors_in, text, code):
    assert errors_in(text)[0].code == code


def test_families_that_share_members_are_expanded_once(extended):
    text = "family F0 = alphaName\n" + chain("family F{n} = F{m}, F{m}", 28) + 'word "cy" -> F28'
    assert "cy" in extended(text).lexicon.listed


def test_a_mutated_grammar_is_refused_with_a_place_or_works(tiny):
    tokens = re.findall(r'"[^"\n]*"|\w+|->|\s+|.', tiny.text)
    solid = [index for index, token in enumerate(tokens) if token.strip()]
    odd = ["", '""', "“", "\t", "\\", "*", ":NA", "true", "Root", "Foot", "é", "\n"]
    statuses = []
    for seed in range(250):
        random, mutated = Random(seed), list(tokens)
        index = random.choice(solid)
        alike = [tokens[i] for i in solid if tokens[i][0].isupper() == tokens[index][0].isupper()]
        mutated[index] = random.choice(random.choice([odd, alike, alike]))
        try:
            grammar = compile_sources([Source(Path("mutant.tag"), "".join(mutated))])
        except ErrorList as found:
            errors = found.errors
        else:
            errors = ()
            statuses.append(Parser(grammar).parse("either ann runs or bob runs").status)
            statuses.append(Generator(grammar, timeout=0.1).generate("run(ann) & run(bob)").status)
        assert all(error.fix and (error.code == "no-start" or error.location.column) for error in errors), seed
    assert {"ok", "no_parse", "exact"} <= set(statuses)
