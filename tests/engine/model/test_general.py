"""A small model that is packed as General English is, against the full one that it came from."""

import gc
import json
import shutil

import pytest

from scripts.general_english.packing import pack
from scripts.general_english.pruning import Pruning
from thesaurus_gui import WEIGHTINGS, Contexts, Thesaurus, ThesaurusError, parse_measure
from thesaurus_gui.engine.model.general import GeneralEnglish
from thesaurus_gui.engine.opposites.opposites import partners_of
from thesaurus_gui.engine.store import cache


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    folder = tmp_path_factory.mktemp("full") / "full.thesaurus"
    return Thesaurus.build([], folder, sample=True, where="year>2000", min_count=20, jobs=1)


@pytest.fixture(scope="module")
def files(full, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    pack(full.path, {"addresses": 1}, folder, Pruning(best=40, frequent=6, frequent_if_loose=9))
    return folder


@pytest.fixture
def packed(files, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    return Thesaurus(GeneralEnglish(files=files))


def weights(thesaurus, word, weighting, contexts):
    model = thesaurus._model
    space = model.space(parse_measure(f"minmax:{weighting}"), contexts)
    vector = space.vector(model.lookup.headword(word))
    labels = (model.describe(contexts, key) for key in space.table.keys[vector.columns].tolist())
    return dict(zip(labels, vector.weights.tolist(), strict=True))


def assert_same_weights(full, packed, weighting, contexts):
    for word in ("job/n", "make/v", "new/a"):
        kept, whole = (weights(each, word, weighting, contexts) for each in (packed, full))
        assert 0 < len(kept) < len(whole)
        assert kept == pytest.approx({label: whole[label] for label in kept}, abs=1e-3)


@pytest.mark.parametrize("weighting", WEIGHTINGS)
def test_pruning_changes_the_weight_of_no_cell_that_it_keeps(full, packed, weighting):
    assert_same_weights(full, packed, weighting, "combined")


@pytest.mark.parametrize(
    "contexts",
    [
        *("grammar", "bigram", "positional:1", "positional:2", "window:2", "grammar+window:2"),
        Contexts(without=["near", "left"]),
    ],
)
def test_a_part_of_the_table_has_the_totals_of_that_part(full, packed, contexts):
    assert_same_weights(full, packed, "ppmi", contexts)
    assert_same_weights(full, packed, "ppmi-smooth", contexts)


def test_classic_joins_the_prepositions(full, packed):
    kept, whole = (weights(each, "job/n", "freq", "classic") for each in (packed, full))
    assert any(label.relation == "prep-object-of" for label in kept)
    assert all(count <= whole[label] for label, count in kept.items())


def test_limits_on_words_leave_the_other_weights_as_they_are(packed):
    whole = weights(packed, "job/n", "ppmi", "combined")
    limited = Contexts(dimension_words=["create", "new"], focus_words=["job", "business"])
    kept = weights(packed, "job/n", "ppmi", limited)
    assert kept == {c: weight for c, weight in whole.items() if c.context in ("create", "new")}
    assert [each.word for each in packed.neighbors("job", contexts=limited)] == ["business"]


def test_an_estimate_rests_on_the_probabilities_from_before_pruning(full, packed):
    kept, whole = (
        {s.key: s.probability for s in each.estimate("job", "object-of", "make", k=0).support}
        for each in (packed, full)
    )
    assert kept
    assert kept == pytest.approx({key: whole[key] for key in kept}, rel=1e-4)


def test_the_counts_of_words_add_up_to_the_whole_corpus(full, packed):
    assert packed._model.lexicon.counts.sum() == full._model.lexicon.counts.sum()
    assert packed.info().tokens == full.info().tokens
    assert packed.word("jobs") == full.word("jobs")


def test_partners_are_those_of_the_text(full, packed):
    def contrasts(model):
        found = partners_of(model, model.lookup.headword("republican")).contrasts
        return {model.lookup.word(unit).key: value for unit, value in found.items()}

    kept, whole = contrasts(packed._model), contrasts(full._model)
    assert kept
    assert kept == pytest.approx({key: whole[key] for key in kept}, abs=0.01)


def test_a_damaged_cache_is_made_again(files, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    before = Thesaurus(GeneralEnglish(files=files)).neighbors("job")
    gc.collect()  # This closes its files. Windows replaces no open file.
    cached = [*tmp_path.rglob("*.blocks")]
    assert cached
    for path in cached:
        path.write_bytes(b"\xff" + path.read_bytes()[1:])
    assert Thesaurus(GeneralEnglish(files=files)).neighbors("job") == before


@pytest.mark.parametrize("name", ["header.json", "words.npz", "cells.npz", "partners.npz"])
@pytest.mark.parametrize("kept", [None, 0, 200])
def test_a_damaged_file_is_named(packed, files, tmp_path, name, kept):
    path = shutil.copytree(files, tmp_path / "copy") / name
    path.unlink() if kept is None else path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(ThesaurusError, match=f"{name}.*Install the program again"):
        Thesaurus(GeneralEnglish(files=path.parent)).opposites("new")


def test_files_of_another_version_are_refused(files, tmp_path):
    header = json.loads((files / "header.json").read_bytes())
    (tmp_path / "header.json").write_text(json.dumps(header | {"format_version": 2}))
    with pytest.raises(ThesaurusError, match="another version"):
        GeneralEnglish(files=tmp_path)


def test_it_can_have_entries(packed):
    assert packed.judgements.add("nation", ["realm", "nation state"]).verdicts
    assert packed.judgements.undo()[0].is_empty
