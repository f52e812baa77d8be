import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.manuscript.reviewing.ignored import IgnoreLists


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data" / "manuscripts"


def test_each_manuscript_has_its_own_list(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lists = IgnoreLists(folder)
    assert lists.of(None) == [] and not folder.exists()
    lists.store(tmp_path / "one.docx", ["very", " took  a breath", "", "Größe", "very"])
    lists.store(None, ["just"])
    again = IgnoreLists(folder)
    assert again.of("data/../one.docx") == ["very", "took a breath", "Größe"]
    assert (again.of(None), again.of("two.docx")) == (["just"], [])
    IgnoreLists(folder).store(None, ["only"])
    assert again.of(None) == ["only"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_only_the_user_can_read_the_lists(folder):
    IgnoreLists(folder).store(None, ["very"])
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.rglob("*"))} == {0}


def test_two_windows_keep_each_others_changes(folder):
    one, other = IgnoreLists(folder), IgnoreLists(folder)
    one.store(None, ["very", "just"])
    other.of(None)
    one.store(None, ["just", "gleam"])
    other.store(None, ["very", "just", "lamp"])
    assert one.of(None) == ["just", "gleam", "lamp"]


def test_writers_at_the_same_time_lose_nothing(folder):
    def add(word):
        lists = IgnoreLists(folder)
        lists.store(None, [*lists.of(None), word])

    with ThreadPoolExecutor(4) as pool:
        [*pool.map(add, "abcdefgh")]
    assert sorted(IgnoreLists(folder).of(None)) == [*"abcdefgh"]


@pytest.mark.parametrize(
    "damage", [b"", b"\xff{", b"[]", b'{"ignored": [1]}', b"[" * 100_000], ids=range(5)
)
@pytest.mark.parametrize("is_stored", [False, True])
def test_a_damaged_list_is_set_aside(folder, damage, is_stored):
    lists = IgnoreLists(folder)
    lists.store(None, ["very"])
    [file] = folder.rglob("*.json")
    file.write_bytes(damage)
    with pytest.raises(ThesaurusError, match="damaged") as error:
        lists.store(None, ["very", "just"]) if is_stored else lists.of(None)
    [kept] = folder.rglob("*.json")
    assert kept.read_bytes() == damage and str(kept) in str(error.value)
    lists.store(None, ["very", "just"])
    assert lists.of(None) == ["very", "just"]


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ThesaurusError, match="Could not write"):
        IgnoreLists(tmp_path / "file").store(None, ["very"])
