import json
import sys
from dataclasses import replace

import pytest

from distruct.evaluate import ITEMS, REPORT, SCORES, Evaluator, Output, tabulate
from distruct.evaluate.metrics import EmbeddingSimilarity
from distruct.runtime import EMBEDDING_MODEL, DistructError

WORST = {"equivalent": 0, "row_distance": 1, "jaccard_distance": 1, "normalized_reward": 0}


@pytest.fixture(scope="module")
def evaluator(dataset, parser):
    return Evaluator(dataset, parser=parser, embedding_model=None)


@pytest.fixture(scope="module")
def references(dataset):
    return [Output(record.id, record.text) for record in dataset.records]


def values(summary, names):
    return {name: summary.scores[name].value for name in names}


def test_the_references_score_perfectly(evaluator, references):
    evaluation = evaluator.evaluate(references)
    scores = {name: score.value for name, score in evaluation.summary().scores.items()}
    assert scores == dict.fromkeys(scores, 1) | {"row_distance": 0, "jaccard_distance": 0, "seconds_to_best": None}
    assert evaluation.notes == ()


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("The cat was not chased by the dog.", "equivalent"),
        ("The brown dog did not chase the cat.", "stronger"),
        ("The dog did not chase the cat or Mary left.", "weaker"),
        ("The dog chased the cat.", "contradictory"),
        ("The cat did not chase the dog.", "different"),
        ("Dog the not cat the.", "unparsed"),
    ],
)
def test_the_verdict_comes_from_the_text(evaluator, dataset, text, verdict):
    summary = evaluator.evaluate([Output(dataset.records[2].id, text)]).summary("negative")
    assert summary.verdicts[verdict] == 1
    assert (summary.scores["equivalent"].value == 1) == (verdict == "equivalent")
    assert (summary.scores["jaccard_distance"].value == 0) == (verdict == "equivalent")


def test_a_lost_negation_has_these_scores(evaluator, dataset):
    summary = evaluator.evaluate([Output(dataset.records[2].id, "The dog chased the cat.")]).summary("negative")
    expected = {
        "row_distance": 2 / 8,
        "jaccard_distance": 1,
        "rouge1_recall": 4 / 7,
        "rouge1_f": 8 / 12,
        "rouge2_recall": 2 / 6,
        "rouge2_f": 4 / 10,
        "rougeL_f": 8 / 12,
    }
    assert values(summary, expected) == pytest.approx(expected)
    assert summary.scores["normalized_reward"].value < 1


@pytest.mark.parametrize("texts", [[], [""], ["Xylo."]], ids=["missing", "empty", "unparsed"])
def test_a_failure_counts_against_the_system(evaluator, references, texts):
    evaluation = evaluator.evaluate([*(replace(references[0], text=text) for text in texts), *references[1:]])
    assert values(evaluation.summary("conjunctive"), [*WORST, "rouge1_f"]) == WORST | {"rouge1_f": 0}
    score = evaluation.summary().scores["equivalent"]
    assert (score.value, score.count) == (0.8, 5)


def test_ids_that_do_not_line_up_are_named(evaluator, references):
    first, second, *rest = references
    evaluation = evaluator.evaluate([replace(second, text=""), second, *rest, Output("stray", "Ken left.")])
    ids = {"missing": [first.id], "empty": [second.id], "duplicate": [second.id], "unknown": ["stray"]}
    assert evaluation.to_json()["ids"] == ids | {"invalid_goal": []}
    assert [note.rpartition(" ")[2] for note in evaluation.notes] == [first.id, second.id, second.id, "stray"]
    assert evaluation.summary().scores["equivalent"].value == 0.6


def test_a_mean_over_fewer_items_is_marked(evaluator, references):
    table = tabulate(evaluator.evaluate([replace(references[0], seconds_to_best=0.0001), *references[1:]]))
    assert ("Seconds to best", "<.001", "-", "-", "-", "-", "<.001*") in table.scores
    assert table.notes == ("* Seconds to best: over the 1 of 5 items that have it.",)


def test_an_unreadable_goal_counts_against_no_system(dataset, parser, references):
    broken = replace(dataset, records=(replace(dataset.records[0], goal="dog(x"), *dataset.records[1:]))
    evaluation = Evaluator(broken, parser=parser, embedding_model=None).evaluate(references)
    score = evaluation.summary().scores["equivalent"]
    assert (evaluation.items[0].verdict, score.value, score.count) == ("invalid_goal", 1, 4)
    assert dataset.records[0].id in evaluation.notes[0]


def test_a_change_of_grammar_is_noted(dataset, parser, references):
    old = replace(dataset, manifest=replace(dataset.manifest, grammar_hash="other"))
    (note,) = Evaluator(old, parser=parser, embedding_model=None).evaluate(references).notes
    assert "another grammar" in note


def test_lost_records_are_noted(dataset, parser, references):
    evaluator = Evaluator(replace(dataset, records=dataset.records[1:]), parser=parser, embedding_model=None)
    assert evaluator.evaluate(references[1:]).notes == ("The dataset was built with 5 records, and now has 4.",)


def test_rouge_keeps_accented_letters(dataset, parser):
    record = replace(dataset.records[0], text="Zoé left.")
    evaluator = Evaluator(replace(dataset, records=(record,)), parser=parser, embedding_model=None)
    assert evaluator.evaluate([Output(record.id, "Zoë left.")]).summary().scores["rouge1_f"].value == 0.5


def test_embeddings_rank_a_paraphrase_between_the_same_and_the_unrelated(dataset, parser, references):
    try:
        EmbeddingSimilarity(EMBEDDING_MODEL)
    except DistructError as error:
        pytest.skip(error.message)
    texts = ["The dog barked.", "John laughed or Mary laughed.", "Taxes rose.", ""]
    outputs = [replace(output, text=text) for output, text in zip(references, texts, strict=False)]
    records = Evaluator(dataset, parser=parser).evaluate(outputs).item_records()
    same, paraphrase, unrelated, empty, missing = (record["embedding_similarity"] for record in records)
    assert (same, empty, missing) == (1, 0, 0)
    assert unrelated < 0.3 < 0.9 < paraphrase < 1


def test_without_the_extra_the_other_metrics_remain(dataset, parser, references, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    evaluation = Evaluator(dataset, parser=parser, embedding_model="any").evaluate(references)
    (note,) = evaluation.notes
    assert ".[neural]" in note
    assert "embedding_similarity" not in evaluation.summary().scores
    assert evaluation.summary().scores["equivalent"].value == 1


def test_the_report_escapes_all_text(evaluator, references):
    markup = "<script>$x</script>"
    evaluation = evaluator.evaluate([replace(references[0], text=markup), Output(markup, "")], system=markup)
    page = REPORT.dumps([evaluation])
    assert "<script" not in page
    assert page.count("&lt;script&gt;$x&lt;/script&gt;") >= 3


def test_every_score_has_a_signature(evaluator, dataset, references):
    (system,) = json.loads(SCORES.dumps([evaluator.evaluate(references)]))["systems"]
    scores = system["buckets"]["mixed"]["scores"]
    assert all(dataset.hash[:12] in score["signature"] for score in scores.values())
    assert dataset.manifest.grammar_hash[:12] in scores["equivalent"]["signature"]


@pytest.mark.parametrize("format_", [SCORES, ITEMS, REPORT], ids=["scores", "items", "report"])
def test_a_file_replaces_only_one_of_its_own_kind(evaluator, references, tmp_path, format_):
    path = tmp_path / "file"
    for system in ("earlier", "later"):
        format_.dump([evaluator.evaluate(references, system=system)], path)
    assert "later" in path.read_text(encoding="utf-8")
    path.write_text('{"id": "a", "text": "Mine."}')
    with pytest.raises(DistructError, match="did not write it"):
        format_.dump([], path)
