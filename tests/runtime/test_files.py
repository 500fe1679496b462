import pytest

from distruct.runtime import (
    DistructError,
    Location,
    atomic_directory,
    json_object,
    read_lines,
    read_text,
    refuse_foreign,
    write_text,
)


def test_bom_and_windows_line_ends_are_dropped(tmp_path):
    (tmp_path / "a").write_bytes(b"\xef\xbb\xbfcaf\xc3\xa9\r\n\r\n two \r\n")
    assert read_text(tmp_path / "a") == "café\n\n two \n"
    assert [(place.line, line) for place, line in read_lines(tmp_path / "a")] == [(1, "café"), (3, "two")]


@pytest.mark.parametrize(
    ("data", "line"),
    [(b"one\ncaf\xe9\n", 2), ("one".encode("utf-16"), 1), (b"a\nb\nc\0", 3), (b"a\n" * 9000 + b"\xff", 9001)],
)
def test_what_is_not_utf8_text_is_refused_with_its_line(tmp_path, data, line):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(DistructError) as caught:
        read_text(tmp_path / "a")
    assert (caught.value.code, caught.value.location) == ("encoding", Location(str(tmp_path / "a"), line))


@pytest.mark.parametrize("name", ["missing", "."])
def test_what_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(DistructError, match="cannot read it"):
        read_text(tmp_path / name)


@pytest.mark.parametrize("text", ['{"a": }', "[1]", "[" * 100_000], ids=["broken", "list", "deep"])
def test_bad_json_is_refused_with_its_line(text):
    with pytest.raises(DistructError, match=r"^f:7"):
        json_object(text, Location("f", 7))


def test_a_write_leaves_only_its_file(tmp_path):
    write_text(tmp_path / "a", "old")
    write_text(tmp_path / "a", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "new")]


def test_a_write_that_cannot_be_done_is_an_error(tmp_path):
    write_text(tmp_path / "a", "old")
    with pytest.raises(DistructError, match="cannot write it"):
        write_text(tmp_path / "a" / "b", "new")


def fill_and_stop(path):
    with atomic_directory(path) as stage:
        (stage / "a").write_text("half")
        raise KeyboardInterrupt


def test_an_interrupted_directory_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        fill_and_stop(tmp_path / "out")
    assert list(tmp_path.iterdir()) == []


def test_a_directory_keeps_the_files_that_it_does_not_replace(tmp_path):
    for name in ("sub/a", "sub/mine"):
        write_text(tmp_path / name, "old")
    with atomic_directory(tmp_path) as stage:
        write_text(stage / "sub/a", "new")
    assert {path.name: path.read_text() for path in tmp_path.glob("*/*")} == {"a": "new", "mine": "old"}


def test_only_marked_files_may_be_replaced(tmp_path):
    path = tmp_path / "a"
    path.write_text("made by us")
    refuse_foreign([path], witness=path, mark="by us")
    with pytest.raises(DistructError, match="did not write it"):
        refuse_foreign([path], witness=path, mark="by them")
