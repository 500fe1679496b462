import pytest

from distruct.runtime import cache_dir, cached


@pytest.fixture(autouse=True)
def directory(tmp_path, monkeypatch):
    monkeypatch.setenv("DISTRUCT_CACHE", str(tmp_path / "cache"))
    return cache_dir()


def test_a_value_is_built_once_for_each_key(directory):
    assert [cached("n", "k", lambda: 1), cached("n", "k", lambda: 2), cached("n", "other", lambda: 3)] == [1, 1, 3]
    assert directory.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("damage", [lambda data: data[:-3], lambda data: data.replace(b"right", b"wrong")])
def test_a_damaged_entry_is_rebuilt(directory, damage):
    cached("n", "k", lambda: "right")
    (entry,) = directory.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached("n", "k", lambda: "rebuilt") == "rebuilt"


def test_a_directory_that_others_can_write_is_not_used(directory):
    cached("n", "k", lambda: 1)
    directory.chmod(0o777)
    assert [cached("n", "k", lambda: 2), cached("n", "new", lambda: 3)] == [2, 3]
    assert len(list(directory.iterdir())) == 1


def test_a_cache_that_cannot_be_made_is_done_without(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("DISTRUCT_CACHE", str(tmp_path / "file"))
    assert cached("n", "k", lambda: 1) == 1


def test_old_entries_are_dropped(directory):
    for key in range(20):
        cached("n", str(key), dict)
    assert len(list(directory.iterdir())) == 8
