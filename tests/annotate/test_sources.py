from pathlib import Path

import pytest

from distruct.annotate import check
from distruct.annotate.compiler import compile_sources
from distruct.annotate.report import Report
from distruct.annotate.sources import Source, gather
from distruct.runtime import ErrorList


@pytest.fixture
def gathered(tmp_path):
    """Writes files, and gathers from the first."""

    def gathered(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        sources = gather([tmp_path / next(iter(files))], report := Report())
        places = [(e.code, Path(e.location.file).name, e.location.line, e.location.column) for e in report.errors]
        return sources, places

    return gathered


def test_each_import_is_read_once_from_its_importers_folder(gathered, tiny):
    sources, errors = gathered(
        {
            "a.tag": 'import "lib/b.tag"\nimport "tiny.tag"\n# import "nowhere.tag"\nword more -> alphaName',
            "lib/b.tag": '  import "../tiny.tag"\nwords more = "cy"',
            "tiny.tag": tiny.text,
        }
    )
    assert errors == []
    assert [source.path.name for source in sources] == ["tiny.tag", "b.tag", "a.tag"]
    assert "cy" in compile_sources(sources).lexicon.listed


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.tag": '\n import "b.tag"'}, ("unknown-file", "a.tag", 2, 9)),
        ({"a.tag": 'import ""'}, ("unknown-file", "a.tag", 1, 8)),
        ({"a.tag": f'import "{"b" * 5000}"'}, ("unknown-file", "a.tag", 1, 8)),
        ({"a.tag": 'import "a.tag"'}, ("cycle", "a.tag", 1, 8)),
        ({"a.tag": 'import "b.tag"', "b.tag": '\nimport "a.tag"'}, ("cycle", "b.tag", 2, 8)),
        ({"a.tag": 'import "b.tag"', "b.tag": b"\x89PNG\0"}, ("encoding", "b.tag", 1, 0)),
        ({f"{n}.tag": f'import "{n + 1}.tag"' for n in range(60)}, ("too-deep", "50.tag", 1, 8)),
    ],
)
def test_a_bad_import_is_reported(gathered, files, expected):
    assert gathered(files)[1] == [expected]


def test_a_missing_import_hides_unknown_names_but_not_other_errors(tmp_path):
    (tmp_path / "a.tag").write_text('import "gone.tag"\nword "so" -> betaGone\ntype A =')
    assert [(e.code, e.location.line) for e in check([tmp_path / "a.tag"])] == [("unknown-file", 1), ("syntax", 3)]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace("\n", "\n    "),
    ],
    ids=["windows", "tabs", "no-break spaces", "indented"],
)
def test_layout_makes_no_difference(gathered, tiny, saved):
    def meanings(sources):
        return [(variant.name, variant.meaning.term) for variant in compile_sources(sources).variants]

    assert meanings(gathered({"a.tag": saved(tiny.text)})[0]) == meanings([tiny])


def test_an_empty_file_adds_nothing_and_is_no_grammar(extended):
    assert len(extended("").trees) == 4
    with pytest.raises(ErrorList) as caught:
        compile_sources([Source(Path("empty.tag"), "")])
    assert [error.code for error in caught.value.errors] == ["no-start"]
