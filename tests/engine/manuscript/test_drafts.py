import json
import os
import shutil

import pytest

from tests.engine.manuscript import documents as d
from tests.released.reading import FIXTURES
from thesaurus_gui import Manuscript, Style, ThesaurusError
from thesaurus_gui.engine.manuscript.drafts import Draft, DraftStore


def put_aside(folder):
    return sorted(each.read_bytes() for each in folder.glob("*.txt"))


def typed(text):
    (manuscript := Manuscript()).replace(0, 0, text)
    return Draft(manuscript)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "drafts"


@pytest.fixture
def chapter(tmp_path):
    """An edited DOCX file, which has since gone."""
    (path := tmp_path / "a.docx").write_bytes(d.document(d.p("A ", d.r("big", "<w:i/>"), d.NOTE)))
    (manuscript := Manuscript.open(path)).replace(2, 5, "vast")
    path.unlink()
    return manuscript


def test_two_windows_do_not_lose_each_others_text(tmp_path):
    one, other = DraftStore(tmp_path), DraftStore(tmp_path)
    one.store(typed("First"))
    one.store(last := typed("First words."))
    other.store(typed("Another text."))
    one.keep(last)
    assert put_aside(tmp_path) == [b"First words."]


def test_a_chapter_comes_back_whole_without_its_file(folder, chapter):
    DraftStore(folder).store(Draft(chapter, "1 2"))
    draft = DraftStore(folder).load()
    assert draft.version == "1 2"
    for name in ("text", "original", "changes", "path", "format", "suffix", "remark", "is_edited"):
        assert getattr(draft.manuscript, name) == getattr(chapter, name)
    assert draft.manuscript.styles(0, 6) == [(2, 6, Style.ITALIC | Style.CHANGED)]
    assert draft.manuscript.to_bytes() == chapter.to_bytes()


def test_a_text_file_comes_back_with_its_encoding_and_line_ends(folder, tmp_path):
    (path := tmp_path / "a.md").write_bytes("One\r\nTwo\n".encode("utf-16"))
    (manuscript := Manuscript.open(path)).replace(0, 0, "\n")
    DraftStore(folder).store(Draft(manuscript))
    path.write_text("Another")
    assert DraftStore(folder).load().manuscript.to_bytes() == "\r\nOne\r\nTwo\n".encode("utf-16")


def test_the_copy_of_the_file_is_private_is_written_once_and_goes_with_its_draft(folder, chapter):
    (store := DraftStore(folder)).store(Draft(chapter))
    [copy] = folder.glob("*.source")
    os.utime(copy, (1, 1))
    chapter.replace(0, 1, "The")
    store.store(Draft(chapter))
    assert copy.stat().st_mtime == 1
    assert os.name == "nt" or not any(e.stat().st_mode & 0o77 for e in (folder, *folder.iterdir()))
    store.store(Draft())
    assert not copy.exists()


def test_a_chapter_is_put_aside_once_as_a_tracked_file_and_can_be_stored_again(folder, chapter):
    one, other = DraftStore(folder), DraftStore(folder)
    one.store(Draft(chapter))
    other.store(typed("Mine"))
    one.keep(Draft(chapter))
    [kept] = folder.glob("a *.docx")
    assert [d.text_of(d.resolved(kept, accept)) for accept in (True, False)] == ["A vast", "A big"]
    one.store(Draft(chapter))
    assert DraftStore(folder).load().manuscript.changes == chapter.changes
    assert put_aside(folder) == [b"Mine"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda copy, _: copy.unlink(),
        lambda copy, _: copy.write_bytes(d.document(d.p("A pig"))),
        lambda _, record: record.update(changes=[[0, 3, 4]]),
        lambda _, record: record.update(changes=[[2, 10**30, 4]]),
        lambda _, record: record.update(changes=None),
        lambda _, record: record.update(edited_at="\0"),
    ],
)
def test_the_text_outlasts_damage_to_the_rest_of_a_draft(folder, chapter, damage):
    DraftStore(folder).store(Draft(chapter))
    record = json.loads((folder / "current.json").read_text())
    damage(next(folder.glob("*.source")), record)
    (folder / "current.json").write_text(json.dumps(record))
    found = DraftStore(folder).load().manuscript
    assert (found.text, found.format, found.is_edited) == ("A vast", "text", True)
    assert "was lost" in found.remark


def test_a_draft_of_version_1_1_opens_whole_and_stays_edited(folder):
    shutil.copytree(FIXTURES / "manuscripts-1.1", folder)
    old, store = json.loads((folder / "current.json").read_text()), DraftStore(folder)
    for _ in range(2):
        found = (draft := store.load()).manuscript
        assert (found.text, found.path.as_posix()) == (old["text"], old["source"])
        assert (draft.version, found.is_edited, found.remark) == (old["version"], True, "")
        store.store(draft)
    assert store.put_aside(draft).read_text("utf-8") == old["text"]


@pytest.mark.parametrize("stored", [{}, {"line_end": "\r\n"}])
def test_an_old_draft_keeps_the_line_ends_of_its_file(tmp_path, stored):
    (path := tmp_path / "a.md").write_bytes(b"\n" if stored else b"\r\n")
    old = {"text": "a\u2028b\n", "source": str(path), "version": "", "skipped": "", "is_edited": 1}
    (tmp_path / "current.json").write_text(json.dumps(old | stored))
    found = DraftStore(tmp_path).load().manuscript
    assert (found.to_bytes(), found.format) == (b"a\r\nb\r\n", "markdown")


@pytest.mark.parametrize("content", ["{", "[]", '{"text": 1, "source": "", "skipped": ""}'])
def test_a_damaged_draft_is_kept_under_another_name(tmp_path, content):
    (tmp_path / "current.json").write_text(content)
    with pytest.raises(ThesaurusError, match="could not be read"):
        DraftStore(tmp_path).load()
    assert [each.read_text() for each in tmp_path.glob("Damaged *.json")] == [content]
    assert DraftStore(tmp_path).load().manuscript.text == ""


def test_a_folder_that_cannot_be_made_is_reported(folder):
    folder.write_text("This is in the folder's place.")
    with pytest.raises(ThesaurusError, match="Could not write"):
        DraftStore(folder).store(typed("Mine"))
