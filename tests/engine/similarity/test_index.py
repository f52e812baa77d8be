"""The counts by column, the lists that are weighed from them, and the memory that those take."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.sparse import csr_array

from tests.helpers import counts_text
from thesaurus_gui import Thesaurus
from thesaurus_gui.engine.base.progress import silent
from thesaurus_gui.engine.similarity import column_sort, index
from thesaurus_gui.engine.similarity.kept_lists import KeptLists
from thesaurus_gui.engine.similarity.measures import parse_measure
from thesaurus_gui.engine.similarity.postings import Sparse
from thesaurus_gui.engine.similarity.row_figures import FigureWriter
from thesaurus_gui.engine.similarity.space import Space
from thesaurus_gui.engine.similarity.transposed import (
    Transposed,
    load_transposed,
    parts_of,
    write_transposed,
)
from thesaurus_gui.engine.store.block_files import BlockFile
from thesaurus_gui.engine.store.keeper import Keeper

RECOMMENDED = parse_measure("recommended")


def written(space, folder, memory=2**29, shares_rows=True):
    figures = FigureWriter(space.weigher)
    folder.mkdir()
    reader = figures.add if shares_rows else lambda *_: None
    write_transposed(space.statistics, memory, reader, folder, silent)
    figures.write(folder, silent)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def space_in(folder, like, memory=2**29):
    def load(space):
        lists = load_transposed(space.statistics, folder)
        return index.Index(space.weigher, lists, Keeper(2 * memory), folder)

    return Space(like.statistics, like.measure, load)


def all_scores(space, word):
    return space.scores(space.vector(word), 0, space.statistics.lexicon.headwords)[0]


@pytest.fixture
def space(sample):
    return sample._model.space(RECOMMENDED, "classic")


def test_the_lists_are_the_columns_of_each_part_of_speech(space, tmp_path, monkeypatch):
    monkeypatch.setattr(column_sort, "BUCKET_CELLS", 500)
    written(space, tmp_path / "index", memory=2**20)
    lists, table = load_transposed(space.statistics, tmp_path / "index"), space.table
    matrix = csr_array((table.counts.whole(), table.columns.whole(), table.row_starts))
    parts = [(first, matrix[first:end].tocsc()) for first, end in parts_of(space.statistics)]
    assert len(parts) > 1
    for found, expected in (
        (np.diff(lists.starts.whole()), [np.diff(part.indptr) for _, part in parts]),
        (lists.rows.whole(), [part.indices + first for first, part in parts]),
        (lists.counts.whole(), [part.data for _, part in parts]),
    ):
        assert np.array_equal(found, np.concatenate(expected))


def test_what_is_stored_does_not_depend_on_how_it_was_made(space, tmp_path, monkeypatch):
    usual = written(space, tmp_path / "usual")
    monkeypatch.setattr(column_sort, "CORES", 7)
    assert written(space, tmp_path / "small", memory=2**20) == usual
    assert written(space, tmp_path / "apart", shares_rows=False) == usual


@pytest.mark.parametrize("count", [2**24 + 1, 2**32 + 1, 0.1])
def test_counts_stay_exact(build, tmp_path, count):
    table = counts_text({"u": {"a": count, "b": 1}, "v": {"a": 3}})
    space = build({"table.tsv": table}, format="counts")._model.space(RECOMMENDED, "combined")
    written(space, tmp_path / "index")
    counts = load_transposed(space.statistics, tmp_path / "index").counts.whole()
    assert sorted(counts.tolist()) == sorted([count, 1, 3])


@pytest.mark.parametrize("memory", [0, 2**14])
def test_lists_that_find_no_room_give_the_same_scores(space, tmp_path, monkeypatch, memory):
    written(space, tmp_path / "index")
    monkeypatch.setattr(index, "BATCH_CELLS", 300)
    cramped = space_in(tmp_path / "index", space, memory)
    for word in [*space.statistics.lexicon.by_frequency[:400:50].tolist()] * 2:
        assert all_scores(cramped, word) == pytest.approx(all_scores(space, word))


def test_all_measures_keep_their_lists_within_one_budget():
    keeper = Keeper(10_000)

    def lists_of(owner):
        return keeper.get(owner, lambda: KeptLists(9, 9_000, np.dtype("u2"), 10_000))

    def add(owner, number):
        cells = Sparse(np.array([0, 700]), np.zeros(700, np.uint16), np.ones(700, np.float32))
        return lists_of(owner).add(np.array([number]), cells)

    for owner in "abc":
        assert add(owner, 4).tolist() == [1]
    assert [lists_of(owner).slots[4] for owner in "cba"] == [1, 1, 0]
    assert add("b", 5).tolist() == [2]
    assert add("b", 6) is None
    assert not lists_of("c").slots.any()


def test_a_first_query_reads_a_small_part_of_the_table_and_index(sample, monkeypatch):
    word = sample.words()[-1]
    expected, decode, read = sample.neighbors(word), BlockFile.decode, {}

    def counted(file, numbers, blocks):
        if file.path.stem in ("columns", "rows"):
            read[file.path.stem] = read.get(file.path.stem, 0) + blocks.size / file.length
        decode(file, numbers, blocks)

    monkeypatch.setattr(BlockFile, "decode", counted)
    assert Thesaurus.open(sample.path).neighbors(word) == expected
    assert read["columns"] < 0.1 and read["rows"] < 0.3


def test_rows_out_of_range_are_refused_and_starts_in_any_order_are_safe(space, tmp_path):
    written(space, folder := tmp_path / "index")
    lists = load_transposed(space.statistics, folder)
    starts, rows = lists.starts.whole(), lists.rows.whole()
    word, headwords = space.statistics.lexicon.by_frequency[0], space.statistics.lexicon.headwords
    Transposed.write(folder, starts=np.random.default_rng(0).permutation(starts))
    assert len(all_scores(space_in(folder, space), word)) == headwords
    Transposed.write(folder, starts=starts, rows=rows + np.uint16(headwords))
    with pytest.raises(ValueError, match="out of range"):
        all_scores(space_in(folder, space), word)


def test_weighed_rows_are_the_vectors_of_their_words(space):
    starts, columns, weights = space.weigher.rows(10, 900)
    for word, (first, end) in [*enumerate(pairwise(starts), 10)][::37]:
        vector = space.vector(word, as_query=False)
        assert np.array_equal(columns[first:end], vector.columns)
        assert np.array_equal(weights[first:end], vector.weights)
