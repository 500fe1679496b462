import shutil

import pytest

from distruct.corpus import load_dataset
from distruct.runtime import DistructError


@pytest.fixture
def copy(dataset, tmp_path):
    return shutil.copytree(dataset.directory, tmp_path / "copy")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('{"id": "a", "text": "Ken', "not JSON"),
        ('{"id": "a", "text": "Ken left.", "bucket": "mixed"}', "'goal' is a required property"),
        ('{"id": 1, "text": "Ken left.", "goal": "leave(ken)", "bucket": "mixed"}', "id: 1 is not of type"),
        ('{"id": "a", "text": "Ken left.", "goal": "leave(ken)", "bucket": "negative"}', "bucket is negative"),
        ('{"id": "a", "text": "Ken left.", "goal": "leave(ken)", "bucket": "mixed", "hints": {"order": 1}}', "hints"),
        ('{"id": "FIRST", "text": "Ken left.", "goal": "leave(ken)", "bucket": "mixed"}', "also at .*conjunctive"),
    ],
)
def test_a_bad_record_is_an_error_with_its_line(copy, dataset, line, problem):
    with (copy / "mixed.jsonl").open("a") as file:
        file.write(line.replace("FIRST", dataset.records[0].id))
    with pytest.raises(DistructError, match=f"mixed.jsonl:2.*{problem}"):
        load_dataset(copy)


def test_a_record_written_by_hand_needs_four_fields(copy, dataset):
    (copy / "conjunctive.jsonl").write_text(
        '{"id": "a", "text": "Ken left.", "goal": "leave(ken)", "bucket": "conjunctive"}'
    )
    edited = load_dataset(copy)
    assert edited.records[0].goal == "leave(ken)"
    assert edited.hash != dataset.hash


def test_a_missing_bucket_is_an_error(copy):
    (copy / "negative.jsonl").unlink()
    with pytest.raises(DistructError, match=r"negative\.jsonl"):
        load_dataset(copy)


def test_a_later_format_is_an_error(copy):
    (copy / "manifest.json").write_text('{"format": "distruct-dataset", "format_version": 99}')
    with pytest.raises(DistructError, match="format version 99"):
        load_dataset(copy)


def test_the_directory_above_a_dataset_points_to_it(copy):
    with pytest.raises(DistructError, match=r"did you mean .*copy"):
        load_dataset(copy.parent)
