"""Nothing that is written may replace a source, or land in a thesaurus."""

import os
import stat

import pytest

from thesaurus_gui import EXPORT_FORMATS, Thesaurus, ThesaurusError, whole_text
from thesaurus_gui._front_end import own_text

SURVEY = "id,text\n1,The baker sold fresh bread.\n2,The sailor bought fresh fish.\n"


@pytest.fixture
def survey(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "survey.csv").write_text(SURVEY)
    return tmp_path / "texts" / "survey.csv"


@pytest.fixture
def built(survey, tmp_path):
    thesaurus = Thesaurus.build(survey.parent, tmp_path / "T", min_count=1, jobs=1)
    thesaurus.save_subcorpus("first", "id=1")
    thesaurus.judgements.judge("bread", "fish", "related")
    return thesaurus


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "cache" not in path.parts)
    return {path: path.read_bytes() for path in files}


def test_no_command_replaces_a_source_or_a_file_of_a_thesaurus(cli, built, survey, tmp_path):
    array = next(built.path.glob("generation-*/corpus/*"))
    inside = [built.path / "subcorpora.json", array, built.path / "new.csv"]
    targets = [survey, link := tmp_path / "link.csv", *inside]
    if os.name == "nt":  # There a symlink needs privileges.
        link.hardlink_to(survey)
    else:
        link.symlink_to(survey)
        (tmp_path / "way-in").symlink_to(built.path)
        targets.append(tmp_path / "way-in" / "new.csv")
    commands = [("export", built.path, "--format", each) for each in EXPORT_FORMATS]
    commands += [("export-judgements", built.path)]
    before = contents(tmp_path)
    for target in targets:
        for command in commands + [("find", built.path, "fresh")] * (target.suffix == ".csv"):
            outcome = cli(*command, "-o", target)
            assert outcome.status == 1, (command, target, outcome.err)
            assert any(m in outcome.err for m in ("is a source", "belongs to a", "left alone"))
    assert contents(tmp_path) == before


def test_an_export_beside_the_sources_can_be_made_again(built, survey):
    for k in (1, 2):
        built.export(survey.with_name("neighbours.csv"), "csv", k)
    assert ",2," in survey.with_name("neighbours.csv").read_text("utf-8")


def test_a_source_is_known_after_it_has_moved(built, survey, tmp_path):
    moved = survey.parent.rename(tmp_path / "moved") / survey.name
    with pytest.raises(ThesaurusError, match="is a source of T"):
        built.export(moved, "csv")


def test_a_source_is_spared_if_the_list_of_files_is_damaged(built, survey):
    next(built.path.glob("generation-*/files.*")).write_bytes(b"cut")
    with pytest.raises(ThesaurusError, match="is a source of T"), whole_text(survey):
        pass
    assert survey.read_text() == SURVEY


def test_no_thesaurus_is_built_inside_another(built, survey):
    with pytest.raises(ThesaurusError, match="belongs to a thesaurus"):
        Thesaurus.build(survey, built.path / "cache" / "inner")


def test_a_file_that_is_only_named_like_a_manifest_closes_no_folder(built, tmp_path):
    built.judgements.export(tmp_path / "thesaurus.json")
    built.export(tmp_path / "out.csv", "csv")
    assert (tmp_path / "out.csv").exists()


def test_a_further_source_is_spared(survey):
    with pytest.raises(ThesaurusError, match="your original"), whole_text(survey, sources=[survey]):
        pass


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_and_its_draft_stay_private(tmp_path):
    def modes(folder):
        return {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}

    folder = tmp_path / "own"
    for write in (own_text, whole_text):
        with write(folder / "diary.txt") as file:
            file.write("Dear diary")
            assert modes(folder) == {0o600}
        assert (modes(tmp_path), modes(folder)) == ({0o700}, {0o600})
