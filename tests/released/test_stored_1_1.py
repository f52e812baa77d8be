"""What users stored with version 1.1.0 opens whole."""

import json
import shutil

import pytest

from tests.released.reading import EDITED_2, FIXTURES, record, with_keys_of
from thesaurus_gui import Thesaurus, verify
from thesaurus_gui.engine.similarity import recommended

CONTENTS, HISTORY = record("contents-1.1"), record("history-1.1")
STATES, CURRENT = HISTORY["states"], HISTORY["current"]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FIXTURES / EDITED_2, tmp_path / EDITED_2)


def assert_state(judgements, number):
    released = STATES[number]["entries"]
    assert with_keys_of(released, judgements.entries()) == released


def test_words_neighbours_and_lines(folder, monkeypatch):
    # The stored scores are those of the constants that every corpus then had.
    monkeypatch.setattr(recommended, "smallness", lambda _: 0)
    assert not verify(folder).damaged
    thesaurus = Thesaurus.open(folder)
    assert {word.key: word.count for word in thesaurus.words()} == CONTENTS["counts"]
    neighbors = {each.key: each.score for each in thesaurus.neighbors("cat", k=0)}
    assert neighbors == pytest.approx(CONTENTS["neighbors"], 1e-3)
    assert len(thesaurus.find('[lemma="cat"]')) == CONTENTS["counts"]["cat/n"]


def test_metadata_and_subcorpora(folder):
    thesaurus = Thesaurus.open(folder)
    fields = {f.name: {v.value: v.documents for v in f.values} for f in thesaurus.fields()}
    assert fields == CONTENTS["fields"]
    chosen = {
        name: [where, [each.value for each in thesaurus.within(name).spread("the", "document")]]
        for name, where in thesaurus.subcorpora().items()
    }
    assert chosen == CONTENTS["subcorpora"]


def test_every_step_can_be_undone_and_redone(folder):
    judgements = Thesaurus.open(folder).judgements
    assert judgements.usage_labels() == HISTORY["labels"]
    for number in range(CURRENT, 0, -1):
        assert_state(judgements, number)
        assert judgements.undo_label() == STATES[number]["step"]
        judgements.undo()
    assert judgements.entries() == []
    for number in range(1, len(STATES)):
        judgements.redo()
        assert_state(judgements, number)
    assert judgements.usage_labels() == HISTORY["labels"]


def test_its_backup_can_be_restored(folder):
    (folder / "judgements.sqlite").write_bytes(b"damaged")
    judgements = Thesaurus.open(folder).judgements
    judgements.restore()
    assert_state(judgements, CURRENT)


def test_texts_can_be_added(folder, tmp_path):
    (more := tmp_path / "more.txt").write_text("The child fed the cat.")
    thesaurus = Thesaurus.build(more, folder, add=True, jobs=1)
    assert thesaurus.word("cat").count == CONTENTS["counts"]["cat/n"] + 1
    assert thesaurus.within("early").info().documents == 2
    assert_state(thesaurus.judgements, CURRENT)


def test_an_exchange_file_of_version_2(folder):
    file = FIXTURES / "judgements-2.json"
    assert json.loads(file.read_bytes())["format_version"] == 2
    (folder / "judgements.sqlite").unlink()
    shutil.rmtree(folder / "judgements-backups")
    judgements = Thesaurus.open(folder).judgements
    assert not judgements.merge(file).disagreements
    assert_state(judgements, CURRENT)
