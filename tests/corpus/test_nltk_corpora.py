import nltk.corpus
import pytest

from distruct.corpus import read_corpus
from distruct.corpus.detokenise import detokenise
from distruct.runtime import DistructError


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("`` I ca n't go , '' he said .", '"I can\'t go," he said.'),
        (
            "The boys ' dog 's bowl cost US$ 5 , or 3 % -LRB- more -RRB- .",
            "The boys' dog's bowl cost US$5, or 3% (more).",
        ),
        ("He can not go -- ever ; ;", "He can not go -- ever;"),
        ("`` Why '' ? ?", '"Why"?'),
        ("They 're in the U.S. .", "They're in the U.S."),
        ("He said ` no ' to 1\\/2 .", "He said 'no' to 1/2."),
        ('She said " no " to us .', 'She said "no" to us.'),
    ],
)
def test_tokens_are_joined_as_they_were_written(tokens, text):
    assert detokenise(tokens.split()) == text


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(reader, text):
        (tmp_path / "file").write_text(text)
        monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
        monkeypatch.setattr(nltk.corpus, "tiny", reader(str(tmp_path), ["file"]), raising=False)
        return [(each.text, each.source, bool(each.flaw)) for each in read_corpus(["nltk:tiny"]).sentences]

    return read


def test_tagged_headlines_and_placeholders_are_flawed(read):
    text = "Dogs/nns-hl bark/vb-hl\n\nKen's/np$ dog/nn ran/vbd ;/. ;/.\nI/pps sat/vbd ./.\nIt/pps is/bez Af/nn ./.\n"
    assert read(nltk.corpus.TaggedCorpusReader, text) == [
        ("Dogs bark", "nltk:tiny/file#1", True),
        ("Ken's dog ran; I sat.", "nltk:tiny/file#2", False),
        ("It is Af.", "nltk:tiny/file#4", True),
    ]


def test_a_treebank_loses_its_traces(read):
    text = "( (S (NP-1 (NNP Ken)) (VP (VBD was) (VBN seen) (NP (-NONE- *-1))) (. .)) )\n( (NP-HLN (NN News)) )\n"
    assert read(nltk.corpus.BracketParseCorpusReader, text) == [
        ("Ken was seen.", "nltk:tiny/file#1", False),
        ("News", "nltk:tiny/file#2", True),
    ]


def test_a_plain_corpus_needs_no_downloaded_splitter(read):
    assert [text for text, *_ in read(nltk.corpus.PlaintextCorpusReader, "Ken didn't\ngo. Mary did.")] == [
        "Ken didn't go.",
        "Mary did.",
    ]


@pytest.mark.parametrize(("name", "problem"), [("re", "no such corpus"), ("inaugural", "nltk.downloader inaugural")])
def test_a_missing_corpus_is_an_error_at_once(monkeypatch, name, problem):
    monkeypatch.setattr(nltk.data, "path", [])
    with pytest.raises(DistructError, match=problem):
        read_corpus([f"nltk:{name}"])


@pytest.mark.parametrize(("name", "start"), [("brown", "The Fulton County"), ("treebank", "Pierre Vinken, 61")])
def test_the_real_corpora_are_read(shared, monkeypatch, name, start):
    monkeypatch.setattr(nltk.data, "path", [str(shared / "data/nltk_data")])
    assert next(read_corpus([f"nltk:{name}"]).sentences).text.startswith(start)
