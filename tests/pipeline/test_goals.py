from distruct import Goal
from distruct.pipeline import dataset_goals, generate_all, read_goals


def test_every_line_gets_a_result_in_order(tmp_path, generator):
    lines = [
        "laugh(mary)",
        "laugh(",
        '{"goal": "laugh(mary)", "id": 3}',
        '{"goal": "laugh(mary)',
        '{"id": "e"}',
        '{"goal": "laugh(mary)", "id": "f", "hints": {"order": "vso"}}',
        '{"goal": "laugh(mary)", "id": []}',
        "# a comment",
    ]
    (tmp_path / "goals").write_text("\n".join(lines))
    results = list(generate_all(generator, read_goals(tmp_path / "goals")))
    assert [result.id for result in results] == [None, None, "3", None, "e", "f", None]
    assert [result.status for result in results] == ["exact", "invalid", "exact", *["invalid"] * 4]
    assert "goals:2" in results[1].reason
    assert "goals:5" in results[4].reason


def test_a_bucket_file_gives_the_same_goals_as_its_dataset(dataset):
    assert read_goals(dataset.directory / "conjunctive.jsonl") == dataset_goals(dataset)[:1]


def test_a_fault_on_one_goal_does_not_end_the_batch(generator, monkeypatch):
    def generate(_goal):
        raise RecursionError

    monkeypatch.setattr(generator, "generate", generate)
    results = list(generate_all(generator, [Goal("p(a)", "1"), Goal("p(b)", "2")]))
    assert [(result.id, result.status) for result in results] == [("1", "unsupported"), ("2", "unsupported")]
    assert "RecursionError" in results[0].reason
