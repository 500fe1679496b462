import textwrap

import pytest

from distruct.corpus import Sentence, read_corpus
from distruct.runtime import DistructError

STORY = [
    "Ms. Smith studied Sino-U.S. trade until 1989.",
    "The dog that Mary bought from John chased Ken across the park.",
    '"It costs $3.50," said Dr. Jones.',
    "If the bank fails, the town will suffer, and Alice will leave Paris.",
    "Nobody laughed!",
]


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "a.txt").write_bytes(text.encode())
        return list(read_corpus([tmp_path / "a.txt"], **options).sentences)

    return read


def texts(sentences):
    return [sentence.text for sentence in sentences if not sentence.flaw]


@pytest.mark.parametrize("width", [*range(30, 100, 3), 1000])
def test_wrapping_changes_nothing(read, width):
    assert texts(read(textwrap.fill(" ".join(STORY), width))) == STORY


@pytest.mark.parametrize("separator", ["\n", "\r\n", "\n\n", " \t\n  ", "\n- ", "\n12. "])
def test_a_list_is_read_as_written(read, separator):
    assert texts(read("\ufeff" + separator.join(STORY))) == STORY


def test_a_list_keeps_apart_what_running_text_could_not(read):
    lines = ["Ken chose plan B.", "Mary left the U.S.", "John stayed."]
    assert texts(read("\n".join(lines))) == lines


@pytest.mark.parametrize("lines", [["the dog barked", "the cat ran"], ["The dog barked", "Mary left", "Ken sang."]])
def test_a_list_needs_no_punctuation(read, lines):
    assert texts(read("\n".join(lines))) == lines


@pytest.mark.parametrize("heading", ["Dogs bark\n", "Dogs bark\n\n", "Dogs bark\n=========\n", "# Dogs bark.\n"])
@pytest.mark.parametrize("body", ["\n".join(STORY), textwrap.fill(" ".join(STORY), 60)], ids=["list", "wrapped"])
def test_a_heading_is_not_a_sentence(read, heading, body):
    first, *rest = read(heading + body)
    assert "heading" in first.flaw
    assert texts(rest) == STORY


def test_a_sentence_knows_its_line(read):
    sentences = read("\nThe dog barked at the\ncat. The cat ran up a\ntall tree.\nMary laughed at it.")
    assert [sentence.source.rpartition(":")[2] for sentence in sentences] == ["2", "3", "5"]


def test_lines_are_not_split_or_joined_on_request(read):
    assert texts(read("Ken left. Mary stayed\nand sang.", lines=True)) == ["Ken left. Mary stayed", "and sang."]


def test_invisible_differences_are_dropped(read):
    assert texts(read("Zoe\u0308\u00a0 sa\u00adng.")) == ["Zoë sang."]


def test_an_id_depends_only_on_the_words():
    assert Sentence("Ken’s dog ran.", "a:1").id == Sentence("Ken's dog ran.", "b:2").id != Sentence("Ken ran.", "").id


def test_a_directory_gives_its_text_files_in_order(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("b.txt", "a.md", "sub/c.TXT", ".hidden.txt", "README.md", "d.png"):
        (tmp_path / name).write_text(f"{name.lstrip('.')[0]} ran.")
    assert texts(read_corpus([tmp_path]).sentences) == ["a ran.", "b ran.", "s ran."]


@pytest.mark.parametrize(
    ("name", "text", "problem"), [("a.txt", " \n", "no text"), ("a.csv", "Ken ran.", "plain text")]
)
def test_an_unusable_file_is_an_error_before_any_is_read(tmp_path, name, text, problem):
    (tmp_path / "good.txt").write_text("Ken ran.")
    (tmp_path / name).write_text(text)
    with pytest.raises(DistructError, match=f"{name}.*{problem}"):
        read_corpus([tmp_path / "good.txt", tmp_path / name])


def test_no_corpus_means_the_sample():
    corpus = read_corpus()
    assert (corpus.size, next(corpus.sentences).source) == (500, "sample/conjunctive.txt:1")
