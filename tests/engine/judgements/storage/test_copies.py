"""A thesaurus that is away or read-only, and the copy in the user's folder."""

import hashlib
import os
import shutil
import sqlite3

import pytest

from tests.released.reading import EDITED, FIXTURES
from thesaurus_gui import USER_FOLDERS, Thesaurus, ThesaurusError
from thesaurus_gui.engine.judgements.storage import database, history


def verdicts(thesaurus):
    entries = Thesaurus.open(thesaurus.path).judgements.entries()
    return {(e.word, j.word): j.verdict for e in entries for j in e.judgements}


def copy_path(thesaurus):
    name = hashlib.sha256(os.fsencode(thesaurus.path.resolve())).hexdigest()[:16]
    return USER_FOLDERS.user_data_path / "judgements" / f"{name}.sqlite"


@pytest.fixture
def protect(monkeypatch):
    """Permissions would not stop root, who runs the tests in a container."""

    def set_read_only(is_read_only=True):
        monkeypatch.setattr(database, "is_writable", lambda _: not is_read_only, raising=False)

    return set_read_only


@pytest.mark.parametrize("leaves_mount_point", [False, True])
def test_nothing_is_read_or_saved_while_the_folder_is_away(thesaurus, leaves_mount_point):
    judgements = thesaurus.judgements
    judgements.judge("copper", "zinc", "related")
    away = thesaurus.path.rename(thesaurus.path.with_name("away"))
    if leaves_mount_point:
        thesaurus.path.mkdir()
    for action in (judgements.entries, lambda: judgements.judge("tin", "zinc", "related")):
        with pytest.raises(ThesaurusError, match="cannot be reached"):
            action()
    if leaves_mount_point:
        thesaurus.path.rmdir()
    away.rename(thesaurus.path)
    judgements.judge("copper", "tin", "synonym")
    assert verdicts(thesaurus) == {("copper", "zinc"): "related", ("copper", "tin"): "synonym"}


@pytest.mark.parametrize("is_read_only", [False, True])
def test_entries_that_a_stray_copy_hid_show_again(table, thesaurus, protect, is_read_only):
    earlier, later = thesaurus.judgements, table("stray").judgements
    earlier.judge("copper", ["zinc", "tin"], "related", "metal")
    earlier.set_note("copper", "Earlier.")
    earlier.judge("silver", "tin", "related")
    later.judge("copper", ["tin", "nickel"], "synonym")
    later.set_note("copper", "Later.")
    copy_path(thesaurus).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(later.path, copy_path(thesaurus))
    protect(is_read_only)

    judgements = Thesaurus.open(thesaurus.path).judgements
    both = {
        ("copper", "zinc"): "related",
        ("copper", "tin"): "synonym",
        ("copper", "nickel"): "synonym",
        ("silver", "tin"): "related",
    }
    assert verdicts(thesaurus) == both
    assert judgements.entry("copper").note == "Later.\n\nEarlier."
    assert "show again: 2" in judgements.take_warnings()[0]
    assert judgements.path.is_relative_to(thesaurus.path) != is_read_only
    assert [judgements.undo()[0].word for _ in range(3)] == ["copper", "copper", "silver"]


def test_a_read_only_thesaurus_is_worked_on_in_a_copy(thesaurus, protect, monkeypatch):
    monkeypatch.setattr(history, "KEPT_STEPS", 1)
    judgements = thesaurus.judgements
    judgements.judge("copper", ["zinc", "tin"], "related")
    original, before = judgements.path, judgements.path.read_bytes()
    protect()
    assert len(verdicts(thesaurus)) == 2
    assert not copy_path(thesaurus).exists()
    judgements.remove("copper", "tin")
    judgements.judge("silver", "tin", "related")
    assert judgements.path == copy_path(thesaurus)
    assert "read-only" in judgements.take_warnings()[0]
    assert original.read_bytes() == before
    expected = {("copper", "zinc"): "related", ("silver", "tin"): "related"}
    assert verdicts(thesaurus) == expected
    protect(False)
    assert verdicts(thesaurus) == expected
    assert judgements.path == original


def test_a_read_only_file_is_found_out_by_trying(thesaurus, monkeypatch):
    judgements = thesaurus.judgements
    judgements.judge("copper", "zinc", "related")
    original, connect = judgements.path.as_uri(), sqlite3.connect

    def connect_without_permission(address, *arguments, **options):
        address = f"{original}?mode=ro" if address.startswith(original) else address
        return connect(address, *arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", connect_without_permission)
    judgements.judge("copper", "tin", "related")
    assert judgements.path == copy_path(thesaurus)
    assert len(verdicts(thesaurus)) == 2


def test_a_read_only_file_of_version_1_is_copied_and_left_as_it_is(tmp_path, protect):
    folder = shutil.copytree(FIXTURES / EDITED, tmp_path / EDITED)
    judgements, stored = Thesaurus.open(folder).judgements, folder / "judgements.sqlite"
    before = stored.read_bytes(), judgements.entries(), judgements.usage_labels()
    protect()
    judgements.set_usage_labels(["poetic"])
    assert judgements.path != stored
    judgements.undo()
    assert (stored.read_bytes(), judgements.entries(), judgements.usage_labels()) == before
