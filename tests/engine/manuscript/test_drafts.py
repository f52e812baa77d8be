import pytest

from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.manuscript.drafts import Draft, DraftStore


def put_aside(folder):
    return sorted(each.read_bytes() for each in folder.glob("*.txt"))


def test_two_windows_do_not_lose_each_others_text(tmp_path):
    one, other = DraftStore(tmp_path), DraftStore(tmp_path)
    one.store(Draft("First", is_edited=True))
    one.store(last := Draft("First words.", is_edited=True))
    other.store(Draft("Another text.", is_edited=True))
    one.keep(last)
    assert put_aside(tmp_path) == [b"First words."]


def test_a_stored_draft_is_loaded_whole(tmp_path):
    draft = Draft("One\nTwo", "chapter.txt", "1 2", is_edited=True, line_end="\r\n")
    DraftStore(tmp_path).store(draft)
    assert DraftStore(tmp_path).load() == draft


def test_a_damaged_draft_is_kept_under_another_name(tmp_path):
    (tmp_path / "current.json").write_text("{")
    with pytest.raises(ThesaurusError, match="could not be read"):
        DraftStore(tmp_path).load()
    assert [each.read_text() for each in tmp_path.glob("Damaged *.json")] == ["{"]
    assert DraftStore(tmp_path).load() == Draft()
