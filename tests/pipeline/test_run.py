import json

import pytest

from distruct import BuildOptions, DistructError, load_dataset, run


@pytest.fixture
def start(corpus_file, grammar, tmp_path):
    def start(corpus=corpus_file, **keywords):
        options = BuildOptions(min_confidence=0)
        return run([corpus], tmp_path / "out", options, grammar=grammar, embedding_model=None, **keywords)

    return start


def test_a_run_writes_every_stage_and_reports_progress(start, tmp_path):
    last = {}
    result = start(progress=lambda step: last.update({step.stage: (step.done, step.total)}))
    out = tmp_path / "out"
    assert {path.name for path in out.iterdir()} == {"dataset", "outputs.jsonl", "scores.json", "report.html"}
    assert load_dataset(out / "dataset") == result.dataset
    (system,) = json.loads((out / "scores.json").read_text())["systems"]
    assert system["overall"]["verdicts"]["equivalent"] == 5
    assert list(last) == ["Reading", "Generating", "Judging", "Scoring"]
    assert all(done == total for done, total in last.values())


def test_a_second_run_needs_force_and_leaves_no_old_score(start, tmp_path):
    start()
    with pytest.raises(DistructError, match="--force"):
        start()
    (tmp_path / "bad.txt").write_text("Dog the the.")
    before = (tmp_path / "out/scores.json").read_text()
    with pytest.raises(DistructError, match="no sentence was kept"):
        start(tmp_path / "bad.txt", force=True)
    assert (tmp_path / "out/scores.json").read_text() == before
    (tmp_path / "one.txt").write_text("Ken sneezed.")
    assert len(start(tmp_path / "one.txt", force=True).dataset.records) == 1
    (system,) = json.loads((tmp_path / "out/scores.json").read_text())["systems"]
    assert system["overall"]["items"] == 1


@pytest.mark.parametrize("name", ["outputs.jsonl", "scores.json", "report.html"])
def test_force_keeps_a_file_that_distruct_did_not_write(start, tmp_path, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("mine")
    with pytest.raises(DistructError, match="did not write it"):
        start(force=True)
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["mine"]


def test_a_run_that_stops_late_leaves_nothing(start, tmp_path):
    def interrupt(step):
        if step.stage == "Scoring":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        start(progress=interrupt)
    assert list(tmp_path.iterdir()) == []


def test_an_unknown_system_is_refused_before_any_work(start):
    steps = []
    with pytest.raises(DistructError, match="nonesuch"):
        start(system="nonesuch", progress=steps.append)
    assert steps == []
