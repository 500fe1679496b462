import re
import subprocess
import sys
from pathlib import Path

import pytest

from distruct.grammar.morphology import TAGS, analyses, guess, inflect, is_name, tags

SAMPLE = Path(__file__).parents[2] / "corpus" / "sample"


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("dog", "dog/NN dog/VB dog/VBP"),
        ("advice", "advice/NN"),
        ("news", "news/NN"),
        ("sheep", "sheep/NN sheep/NNS"),
        ("fish", "fish/NN fish/NNS fish/VB fish/VBP"),
        ("people", "people/NNS people/VB people/VBP"),
        ("police", "police/NNS police/VB police/VBP"),
        ("men", "man/NNS"),
        ("things", "thing/NNS"),
        ("saw", "saw/NN saw/VB saw/VBP see/VBD"),
        ("left", "leave/VBD leave/VBN left/JJ left/NN left/RB"),
        ("lay", "lay/JJ lay/NN lay/VB lay/VBP lie/VBD"),
        ("found", "find/VBD find/VBN found/VB found/VBP"),
        ("lies", "lie/NNS lie/VBZ"),
        ("leaves", "leaf/NNS leave/NNS leave/VBZ"),
        ("learnt", "learn/VBD learn/VBN"),
        ("taxes", "tax/NNS tax/VBZ"),
        ("were", "be/VBD"),
        ("americans", "american/NNS"),
        ("mary", ""),
        ("blork", ""),
        ("", ""),
        ("\U0010ffff", ""),
    ],
)
def test_analyses(word, expected):
    assert " ".join(f"{lemma}/{tag}" for lemma, tag in analyses(word)) == expected


@pytest.mark.parametrize(
    ("lemma", "tag", "form"),
    [
        ("lie", "VBD", "lied"),
        ("lie", "VBN", "lied"),
        ("lie", "VBG", "lying"),
        ("run", "VBN", "run"),
        ("stay", "VBN", "stayed"),
        ("ski", "VBN", "skied"),
        ("quit", "VBD", "quit"),
        ("wake", "VBN", "woken"),
        ("show", "VBN", "shown"),
        ("overeat", "VBD", "overate"),
        ("can", "VBD", "canned"),
        ("fish", "NNS", "fish"),
        ("ox", "NNS", "oxen"),
        ("person", "NNS", "persons"),
        ("furniture", "NNS", "furnitures"),
        ("mother-in-law", "NNS", "mothers-in-law"),
        ("good", "JJR", "better"),
        ("happy", "JJS", "happiest"),
        ("beautiful", "JJR", "more beautiful"),
        ("blork", "VBZ", "blorks"),
        ("blork", "VBP", "blork"),
        ("blorch", "NNS", "blorches"),
        ("blory", "VBD", "bloried"),
        ("glip", "VBG", "glipping"),
        ("glipe", "VBG", "gliping"),
        ("blorkize", "VBN", "blorkized"),
        ("blorkman", "NNS", "blorkmen"),
        ("robo-child", "NNS", "robo-children"),
        ("speed-write", "VBD", "speed-wrote"),
        ("outswim", "VBD", "outswam"),
    ],
)
def test_inflection_and_its_inverse(lemma, tag, form):
    assert inflect(lemma, tag) == form
    assert guess(form, tag) == lemma


@pytest.mark.parametrize(
    ("word", "tag"),
    [
        ("blork", "VBZ"),
        ("blork", "VBD"),
        ("blork", "JJR"),
        ("blorkness", "NNS"),
        ("goed", "VBD"),
        ("childs", "NNS"),
        ("speed-write", "VBZ"),
        ("s", "NNS"),
        ("-", "NNS"),
    ],
)
def test_a_form_that_cannot_have_the_tag(word, tag):
    assert guess(word, tag) is None


def test_every_form_of_the_lemmas_in_the_sample_leads_back():
    text = " ".join(path.read_text(encoding="utf-8") for path in SAMPLE.glob("*.txt"))
    lemmas = {lemma for word in re.findall("[a-z]+", text) for lemma, _ in analyses(word)}
    forms = [(lemma, tag, inflect(lemma, tag)) for lemma in lemmas for tag in TAGS if tag[:2] in tags(lemma)]
    assert len(forms) > 5000
    assert [
        form for lemma, tag, form in forms if (lemma, tag) not in analyses(form) and guess(form, tag) != lemma
    ] == []


@pytest.mark.parametrize(
    ("lemma", "expected"), [("fast", "JJ NN RB VB"), ("people", "NN VB"), ("act", "NN VB"), ("men", ""), ("john", "")]
)
def test_tags(lemma, expected):
    assert tags(lemma) == frozenset(expected.split())


def test_names():
    assert [is_name(word) for word in ("mary", "rose", "dog", "blork")] == [True, True, False, False]


def test_lemminflect_is_read_but_not_imported():
    code = "import sys; from distruct.grammar import morphology; morphology.analyses('dog'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-Pc", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"lemminflect", "numpy"}.isdisjoint(loaded)
