import shutil

import pytest

from tests.helpers import FIXTURES, KITCHEN, contents
from thesaurus_gui import GENERAL_ENGLISH, ThesaurusError, verify


def names(path):
    return [each.file for each in verify(path).damaged]


@pytest.mark.parametrize("fixture", sorted(path.name for path in FIXTURES.glob("*.thesaurus")))
def test_a_sound_thesaurus_passes_and_is_not_changed(tmp_path, fixture):
    path = shutil.copytree(FIXTURES / fixture, tmp_path / "t")
    before, found = contents(path), verify(path)
    assert found.damaged == []
    assert bool(found.notes) == fixture.startswith("format-1")
    assert contents(path) == before


def test_general_english_passes():
    assert names(GENERAL_ENGLISH) == []


@pytest.mark.parametrize(
    "options",
    [{"drop_duplicates": True}, {"phrases": True, "terms": ["hot soup"]}, {"unit": "form"}],
)
def test_every_kind_of_build_passes(build, options):
    assert names(build(f"{KITCHEN * 9} The cook gave the soup up.", **options).path) == []


def test_every_damaged_file_is_listed(build):
    thesaurus = build(KITCHEN)
    thesaurus.judgements.judge("soup", "stew", "synonym")
    path, [generation] = thesaurus.path, (each.name for each in thesaurus.path.glob("generation-*"))
    del thesaurus
    arrays = [f"{generation}/corpus/tokens.blocks", f"{generation}/lexicon/counts.blocks"]
    spoilt = ["thesaurus.json", *arrays, "judgements.sqlite", "subcorpora.json", "metadata.json"]
    for name in spoilt:
        (path / name).write_bytes(b"{ not what was here " * 9)
    assert names(path) == spoilt


def test_judgements_that_have_gone_are_missed(build):
    thesaurus = build(KITCHEN)
    thesaurus.judgements.judge("soup", "stew", "synonym")
    (thesaurus.path / "judgements.sqlite").unlink()
    assert names(thesaurus.path) == ["judgements.sqlite"]


def test_a_systems_own_files_are_no_damage(build):
    path = build(KITCHEN).path
    for name in ("._tokens.blocks", ".DS_Store", "Thumbs.db"):
        (next(path.glob("generation-*/corpus")) / name).write_bytes(b"x")
    assert names(path) == []


def test_a_folder_that_is_no_thesaurus(tmp_path):
    with pytest.raises(ThesaurusError, match="is not a thesaurus"):
        verify(tmp_path)
