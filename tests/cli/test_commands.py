import io
import json
import signal
import subprocess
import sys
from dataclasses import dataclass

import pytest

from distruct.cli import main
from distruct.logic import equivalent, loads


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def distruct(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def distruct(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as caught:
            main(list(map(str, arguments)))
        return Result(caught.value.code, *capsys.readouterr())

    return distruct


def test_parse_writes_a_line_for_each_item_in_order(distruct):
    result = distruct("parse", "Dog the the.", "-", "Ken left.", "--json", stdin="\ufeffThe dog barked.\r\n\r\n")
    assert result.status == 0
    assert [record["status"] for record in result.records] == ["no_parse", "ok", "ok"]
    assert equivalent(loads(result.records[1]["goal"]), loads("dog(x) & bark(x)"))


def test_parse_shows_readings_and_trees(distruct):
    result = distruct("parse", "Mary saw the man in the park.", "--readings", 2, "--derivation", "--tree")
    assert result.out.count("confidence") == 2
    assert "alphanx0Vnx1" in result.out
    assert "VP" in result.out.split()


def test_text_is_never_markup_and_no_success_is_status_1(distruct):
    result = distruct("parse", "[/bold] :dog: the the")
    assert (result.status, result.out.splitlines()[0]) == (1, "[/bold] :dog: the the")


def test_a_goal_may_begin_with_a_minus(distruct):
    result = distruct("generate", "-happy(ken)", "--seed", 1, "--happy(ken)", "happy(", "--json")
    assert [record["goal"] for record in result.records] == ["-happy(ken)", "--happy(ken)", "happy("]
    assert (result.status, result.records[0]["status"], result.records[2]["status"]) == (0, "exact", "invalid")


def test_a_sentence_stands_alone_only_if_it_is_exact(distruct, tmp_path):
    (tmp_path / "world.fol").write_text("happy(ken)\n-happy(mary)\n")
    exact, false, invalid = distruct(
        "generate", "happy(ken)", "happy(mary)", "p(", "--world", "world.fol"
    ).out.splitlines()
    assert exact == "Ken is happy."
    assert "[not_entailed: " in false
    assert invalid.startswith("[invalid: ")


def test_the_stages_chain_through_files(distruct, corpus_file, tmp_path):
    built = distruct("dataset", "build", corpus_file, "--out", "data", "--per-bucket", 2, "--min-confidence", 0)
    assert built.status == 0
    assert "1 of 2 mixed" in built.err
    outputs = distruct("generate", "--dataset", "data", "--json").out
    options = ["--dataset", "data", "--no-embeddings", "--items", "items.jsonl", "--report", "report.html"]
    scored = distruct("evaluate", "-", *options, "--json", stdin=outputs)
    assert json.loads(scored.out)["systems"][0]["overall"]["scores"]["equivalent"]["value"] == 1
    assert (tmp_path / "items.jsonl").read_text().count('"verdict": "equivalent"') == 5
    assert "The dog barked." in (tmp_path / "report.html").read_text()


def test_run_prints_a_table_that_fits_80_columns(distruct, corpus_file):
    result = distruct("run", corpus_file, "--out", "out", "--no-embeddings", "--min-confidence", 0)
    *table, signature = result.out.splitlines()
    assert result.status == 0
    assert ["Proved", "equivalent", *["1.000"] * 6] in [line.split() for line in table]
    assert max(map(len, table)) <= 80
    assert signature.startswith("distruct:")
    assert "Generating" in result.err


def test_outputs_for_another_dataset_are_status_1(distruct, dataset):
    result = distruct(
        "evaluate", "-", "--dataset", dataset.directory, "--no-embeddings", stdin='{"id": "[b]", "text": ""}'
    )
    assert result.status == 1
    assert "not scored (1): [b]" in result.out


def test_annotate_check_fails_with_the_place(distruct, tmp_path):
    (tmp_path / "bad.tag").write_text("\nannotate {")
    result = distruct("annotate", "check", "bad.tag")
    assert (result.status, distruct("annotate", "check").status) == (1, 0)
    assert result.out.startswith("bad.tag:2")


def test_annotate_describes_the_grammar(distruct):
    counts = json.loads(distruct("annotate", "coverage", "--json").out)
    assert 0 < counts["annotated"] <= counts["trees"]
    assert "NP_1" in distruct("annotate", "show", "alphanx0Vnx1").out
    assert distruct("annotate", "show").out.count("\n\n") >= counts["trees"] - 1


@pytest.mark.parametrize(
    ("goal", "status", "last"), [("leave(ken)", 0, "1 passed, 0 failed"), ("sing(ken)", 1, "0 passed, 1 failed")]
)
def test_annotate_test_runs_the_examples_of_the_named_file(distruct, tmp_path, goal, status, last):
    (tmp_path / "mine.tag").write_text(f'example "Ken left." => {goal}\n')
    result = distruct("annotate", "test", "mine.tag")
    assert (result.status, result.out.splitlines()[-1]) == (status, last)


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("parse", "input is empty"),
        ("parse --input missing.txt", "missing.txt"),
        ("parse Hi --timeout 0", "above 0"),
        ("parse Hi --grammar missing.tag", "missing.tag"),
        ("generate p(a) --jsno", "no option --jsno"),
        ("generate p(a) --system nonesuch", "nonesuch"),
        ("generate p(a) --dataset .", "cannot be combined"),
        ("generate --dataset .", "not a dataset"),
        ("annotate check missing.tag", "missing.tag"),
        ("dataset build binary.txt --out out", "binary.txt:2"),
        ("run binary.txt --out out", "binary.txt:2"),
    ],
)
def test_unusable_input_is_status_2_and_writes_nothing(distruct, tmp_path, command, problem):
    (tmp_path / "binary.txt").write_bytes(b"Ken left.\n\xff")
    result = distruct(*command.split())
    assert (result.status, result.out) == (2, "")
    assert problem in result.err
    assert [path.name for path in tmp_path.iterdir()] == ["binary.txt"]


@pytest.mark.parametrize(
    ("stop", "status"),
    [(lambda process: process.stdout.close(), 1), (lambda process: process.send_signal(signal.SIGINT), 130)],
    ids=["broken pipe", "interrupt"],
)
def test_being_stopped_prints_no_traceback(tmp_path, stop, status):
    (tmp_path / "many.txt").write_text("Ken left.\n" * 100_000)
    command = [sys.executable, "-m", "distruct", "parse", "--input", "many.txt"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell starts background jobs with this signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        process.stdout.readline()
        stop(process)
        assert (process.wait(timeout=30), process.stderr.read()) == (status, b"")
