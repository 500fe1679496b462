import json

import pytest
from jsonschema import Draft202012Validator

from distruct.corpus import BuildOptions, build_dataset, load_dataset
from distruct.corpus.world import amalgamate
from distruct.logic import BUCKETS, dumps, equivalent, free_variables, loads
from distruct.runtime import DistructError

ANY_CONFIDENCE = BuildOptions(min_confidence=0)


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def contents(directory):
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


@pytest.fixture
def build(tmp_path, parser):
    def build(sentences, options=ANY_CONFIDENCE, out="out", **keywords):
        (tmp_path / "corpus.txt").write_text("\n".join(sentences))
        return build_dataset([tmp_path / "corpus.txt"], tmp_path / out, options, parser=parser, **keywords)

    return build


def test_each_sentence_is_in_its_bucket_with_its_goal(dataset):
    assert [record.bucket for record in dataset.records] == list(BUCKETS)
    (negative,) = lines(dataset.directory / "negative.jsonl")
    assert equivalent(loads(negative["goal"]), loads("dog(x) & cat(y) & -chase(x,y)"))
    assert negative["source"].endswith("corpus.txt:3")
    assert load_dataset(dataset.directory) == dataset


def test_every_file_fits_the_schema_beside_it(build):
    directory = build(["# Dogs", "The dog barked.", "Dog the the."]).directory
    found = {
        "record": lines(directory / "conjunctive.jsonl"),
        "rejected": lines(directory / "rejected.jsonl"),
        "manifest": [json.loads((directory / "manifest.json").read_text())],
    }
    assert list(map(len, found.values())) == [1, 2, 1]
    for name, documents in found.items():
        schema = json.loads((directory / f"schemas/{name}.schema.json").read_text())
        Draft202012Validator.check_schema(schema)
        assert all(map(Draft202012Validator(schema).is_valid, documents))


def test_no_bad_sentence_ends_the_build(build):
    dataset = build(["# Dogs", "Dog the the.", "Dogs bark" + " and bark" * 200 + ".", "Mary left.", "Mary  left."])
    rejected = lines(dataset.directory / "rejected.jsonl")
    assert [each["status"] for each in rejected] == ["not_a_sentence", "no_parse", "too_long", "duplicate"]
    assert all(each["reason"] for each in rejected)
    assert [record.text for record in dataset.records] == ["Mary left."]


def test_an_uncertain_reading_is_rejected_with_its_goal(build):
    dataset = build(["Mary saw the man in the park with the dog."], BuildOptions(min_confidence=1))
    (rejected,) = lines(dataset.directory / "rejected.jsonl")
    assert (dataset.records, rejected["status"]) == ((), "low_confidence")
    assert "see(" in rejected["goal"]


def test_the_build_stops_when_every_bucket_is_full(build, sentences):
    first, *others = sentences
    manifest = build([first, "Ken left.", *others, "Ken sang."], BuildOptions(1, 0)).manifest
    assert (manifest.counts.read, manifest.counts.not_needed, manifest.shortfalls) == (6, 1, {})


@pytest.mark.parametrize(("per_bucket", "lengths"), [(1, [2]), (2, [2, 23]), (None, [23, 2])])
def test_a_long_sentence_waits_only_when_not_all_are_needed(build, per_bucket, lengths):
    long = " and ".join(f"the {noun} left" for noun in ("dog", "cat", "boy", "girl", "man", "child")) + "."
    records = build([long, "Ken left."], BuildOptions(per_bucket, 0)).records
    assert [len(record.text.split()) for record in records] == lengths


def test_a_bucket_that_falls_short_is_reported(build, sentences):
    assert build([*sentences, "Ken left."], BuildOptions(2, 0)).manifest.shortfalls == dict.fromkeys(BUCKETS[1:], 1)


def test_the_same_input_gives_the_same_bytes(build, sentences):
    assert contents(build(sentences, out="a").directory) == contents(build(sentences, out="b").directory)


def test_a_dataset_is_replaced_only_by_force_and_other_files_stay(build):
    directory = build(["Mary left."]).directory
    (directory / "notes.txt").write_text("mine")
    with pytest.raises(DistructError, match="--force"):
        build(["Ken left."])
    build(["Ken left."], force=True)
    assert [record.text for record in load_dataset(directory).records] == ["Ken left."]
    assert (directory / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["world.fol", "manifest.json"])
def test_force_does_not_replace_what_distruct_did_not_write(build, tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(DistructError, match="did not write it"):
        build(["Mary left."], out=".", force=True)
    assert (tmp_path / name).read_text() == "mine"


def test_an_interrupted_build_leaves_the_old_dataset(build):
    def interrupt(_step):
        raise KeyboardInterrupt

    directory = build(["Mary left."]).directory
    before = contents(directory)
    with pytest.raises(KeyboardInterrupt):
        build(["Ken left."], force=True, progress=interrupt)
    assert contents(directory) == before


@pytest.mark.parametrize("options", [{"per_bucket": 0}, {"min_confidence": 60}, {"min_confidence": float("nan")}])
def test_impossible_options_are_refused(options):
    with pytest.raises(DistructError, match=r"error\[option\]"):
        BuildOptions(**options)


def test_no_two_lines_of_the_world_share_an_entity():
    goals = ["dog(x) & see(he,x)", "dog(x) & -see(he,x) & exists x1.say(he,like(x1,x))"]
    first, second = (loads(dumps(term)) for term in amalgamate(map(loads, goals)))
    assert dumps(first) == "dog(x1000) & see(he_1,x1000)"
    assert [variable.name for variable in free_variables(second)] == ["x1001"]
    assert dumps(second).count("he_2") == 2


def test_a_build_that_keeps_nothing_replaces_nothing(tmp_path, parser):
    (tmp_path / "good.txt").write_text("Mary laughed.\n")
    (tmp_path / "bad.txt").write_text("Did Mary laugh?\n")
    build_dataset(tmp_path / "good.txt", tmp_path / "data", parser=parser)
    with pytest.raises(DistructError, match="stays as it is"):
        build_dataset(tmp_path / "bad.txt", tmp_path / "data", parser=parser, force=True)
    assert [record.text for record in load_dataset(tmp_path / "data").records] == ["Mary laughed."]
