"""A `.tag` file teaches both the parser and the generator a connective, with no change to Python."""

import json
import re
import shlex
from pathlib import Path

import pytest

import distruct
from distruct.cli import main
from distruct.logic import equivalent, loads

MANUAL = (Path(__file__).parent.parent / "docs" / "dsl.md").read_text("utf-8")
LEST = re.search(r"```tag\n(.*?)```", MANUAL, re.DOTALL)[1]
WRAPPING = """
operator alike : t -> t -> t
tree betaLikewise (S_r Conj_1@ S_f* Conj_2@ S_2!) [conj = sub, S_f:lead = nil, S_2:lead = nil]
word "just as" + ", so too" -> betaLikewise
annotate betaLikewise { S_r = S_f & S_2 & alike(S_f, S_2) }
"""
CASES = [
    ("lest", "Ken hides lest Mary screams.", "hide(ken) & avert(hide(ken), scream(mary))"),
    ("so too", "Just as Ken sings, so too Mary dances.", "sing(ken) & dance(mary) & alike(sing(ken), dance(mary))"),
]


@pytest.fixture(scope="module")
def tag_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("extension") / "connectives.tag"
    path.write_text(LEST + WRAPPING)
    return path


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as caught:
            main(list(map(str, arguments)))
        return caught.value.code, capsys.readouterr().out

    return run


@pytest.mark.parametrize(("word", "sentence", "goal"), CASES)
def test_the_built_in_grammar_lacks_the_connective(parser, generator, word, sentence, goal):
    parse = parser.parse(sentence)
    assert not (parse.goal and equivalent(parse.goal, loads(goal)))
    result = generator.generate(goal)
    assert result.status != "exact" or word not in result.text.lower()


@pytest.mark.parametrize(("word", "sentence", "goal"), CASES)
def test_parser_and_generator_use_the_new_connective(tag_file, word, sentence, goal):
    grammar = distruct.load_grammar([tag_file])
    parser = distruct.Parser(grammar)
    assert equivalent(parser.parse(sentence).goal, loads(goal))
    result = distruct.Generator(grammar).generate(goal)
    assert result.status == "exact"
    assert word in result.text.lower()
    assert equivalent(parser.parse(result.text).goal, loads(goal))


@pytest.mark.parametrize(("word", "sentence", "goal"), CASES)
def test_the_command_line_takes_the_file(run, tag_file, word, sentence, goal):
    status, out = run("parse", sentence, "--grammar", tag_file, "--json")
    assert status == 0
    assert equivalent(loads(json.loads(out)["goal"]), loads(goal))
    status, out = run("generate", goal, "--grammar", tag_file, "--json")
    assert (status, json.loads(out)["status"]) == (0, "exact")
    assert word in json.loads(out)["text"].lower()


def test_the_manuals_worked_example_runs_as_shown(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lest.tag").write_text(LEST)
    session = re.search(r"```console\n(.*?)```", MANUAL, re.DOTALL)[1].split("$ distruct ")[1:]
    assert len(session) == 4
    for command, _, shown in (step.partition("\n") for step in session):
        status, out = run(*shlex.split(command))
        assert status == 0, command
        assert shown in out


def test_the_manual_lists_every_error_code():
    code = "".join(path.read_text("utf-8") for path in Path(distruct.annotate.__file__).parent.glob("*.py"))
    codes = set(re.findall(r'(?:\.error\(|code=)\s*"([a-z-]+)"', code))
    codes |= {"unknown-" + what.replace(" ", "-") for what in re.findall(r'\.unknown\("([a-z ]+)"', code)}
    assert len(codes) > 25
    assert {name for name in codes if f"`{name}`" not in MANUAL} == set()
