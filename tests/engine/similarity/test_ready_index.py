"""The index that stores weights answers as the one that stores counts does."""

import shutil

import numpy as np
import pytest

from thesaurus_gui import Thesaurus, verify
from thesaurus_gui.engine.similarity import ready_index

WORDS = ("war", "give", "great", "soon", "Cuba")


def answers(thesaurus):
    return [thesaurus.neighbors(word, k=0, any_pos=word == "war") for word in WORDS]


@pytest.fixture(scope="module")
def expected(sample):
    return answers(sample)


@pytest.fixture
def folder(sample, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(ready_index, "FEWEST_CELLS", 0)
    return shutil.copytree(sample.path, tmp_path / "copy", ignore=shutil.ignore_patterns("cache"))


def lists_in(folder):
    return sorted(folder.glob("cache/*/cells.blocks"), key=lambda path: path.stat().st_size)


def test_each_part_of_speech_is_made_at_its_first_use(folder, expected):
    with Thesaurus.open(folder) as thesaurus:
        assert thesaurus.neighbors("great", k=0) == expected[WORDS.index("great")]
        assert len(lists_in(folder)) == 1
        thesaurus.prepare()
        assert len(lists_in(folder)) == len({word.pos for word in thesaurus.words()})
        assert answers(thesaurus) == expected


def test_little_memory_changes_nothing(folder, expected):
    with Thesaurus.open(folder, memory=2**18) as thesaurus:
        assert answers(thesaurus) == answers(thesaurus) == expected


@pytest.mark.parametrize("is_open", [False, True])
def test_damaged_lists_are_named_and_made_again(folder, expected, is_open):
    with Thesaurus.open(folder) as first:
        first.prepare()
    with Thesaurus.open(folder) as thesaurus:
        if is_open:
            thesaurus.prepare()
        with (path := lists_in(folder)[-1]).open("r+b") as file:
            file.seek(path.stat().st_size // 10)
            file.write(np.random.default_rng(0).bytes(path.stat().st_size // 2))
        assert [folder / each.file for each in verify(folder).damaged] == [path]
        assert answers(thesaurus) == expected
    assert not verify(folder).damaged
