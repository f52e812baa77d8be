"""Stored arrays, against plain ones."""

import numpy as np
import pytest

from thesaurus_gui.engine.analysis.sentences import LONGEST_SENTENCE
from thesaurus_gui.engine.store import block_arrays, block_files
from thesaurus_gui.engine.store.block_arrays import BlockArray, open_array
from thesaurus_gui.engine.store.block_files import BlockWriter
from thesaurus_gui.engine.store.corpus import SENTENCE_REACH
from thesaurus_gui.engine.store.damage import DAMAGE
from thesaurus_gui.engine.store.places import survey_documents

SEEDS = range(12)


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(block_files, "BLOCK_BITS", 3)
    monkeypatch.setattr(block_files, "BYTE_BLOCK_BITS", 4)
    monkeypatch.setattr(block_files, "_ITEMS_AT_ONCE", 64)


def stored(stem, items, steps=False, cuts=()):
    with BlockWriter(stem, items.dtype, steps) as file:
        for piece in np.split(items, cuts):
            file.append(piece)
    return BlockArray(open_array(stem))


@pytest.mark.parametrize("steps", [False, True])
@pytest.mark.parametrize("dtype", ["u1", "u2", "i4", "u4", "i8", "f4", "f8"])
def test_every_bit_comes_back_however_the_array_was_cut(tmp_path, dtype, steps):
    rng = np.random.default_rng(0)
    for size in (0, 1, 8, 9, 64, 65, 300):
        noise = np.frombuffer(rng.bytes(size * 8), dtype)[:size]
        # High bytes are left out where a whole stretch has none.
        items = np.where(np.arange(size) % 200 < 70, np.ones(1, dtype), noise)
        cuts = np.sort(rng.integers(size + 1, size=4))
        assert (
            stored(tmp_path / f"a{size}", items, steps, cuts).whole().tobytes() == items.tobytes()
        )
        stored(tmp_path / f"b{size}", items, steps)
        assert len({path.read_bytes() for path in tmp_path.glob(f"?{size}.blocks")}) == 1


@pytest.mark.parametrize("pool", [1, 100, 10**6])
@pytest.mark.parametrize("seed", SEEDS)
def test_every_way_of_reading(tmp_path, monkeypatch, seed, pool):
    monkeypatch.setattr(BlockArray, "pool_bytes", pool)
    monkeypatch.setattr(block_arrays, "_SHARE", 4 ** (seed % 8))  # Small shares go to all cores.
    rng = np.random.default_rng(seed)
    items = rng.integers(9, size=(size := rng.integers(1, 400)), dtype=np.int32)
    array = stored(tmp_path / "a", items)
    for _ in range(5):
        starts, ends = np.sort(rng.integers(size + 1, size=(2, 7)), axis=0)
        spans = [*zip(starts.tolist(), ends.tolist(), strict=True)]
        for start, end in spans:
            for found in (array[start:end], array.read(start, end), array.swept(start, end)):
                assert found.tolist() == items[start:end].tolist()
        assert array.runs(starts, ends).tolist() == [i for a, b in spans for i in items[a:b]]
        places = rng.integers(-3, size + 3, size=(4, 5))
        assert array.take(places).tolist() == items.take(places, mode="clip").tolist()

        centres = rng.integers(size, size=9)
        for centre, *found in zip(
            centres, *array.spread(centres, centres, 3, 20, (0, 1)), strict=True
        ):
            first = last = centre
            while first > max(centre - 3, 0) and items[first - 1] > 1:
                first -= 1
            while last < min(centre + 20, size - 1) and items[last + 1] > 1:
                last += 1
            assert found == [first, last]


def test_a_change_to_any_byte_is_noticed(tmp_path):
    stored(tmp_path / "a", np.arange(30, dtype=np.int32) ** 3, steps=True)
    sound = (tmp_path / "a.blocks").read_bytes()
    for at in range(len(sound)):
        changed = sound[:at] + bytes([sound[at] ^ 1 << at % 8]) + sound[at + 1 :]
        for name, data in (("changed", changed), ("cut", sound[:at])):
            (tmp_path / f"{name}{at}.blocks").write_bytes(data)
            with pytest.raises(DAMAGE):
                BlockArray(open_array(tmp_path / f"{name}{at}")).whole()


def test_only_the_blocks_that_are_read_are_checked(tmp_path):
    stored(tmp_path / "a", np.arange(100, dtype=np.int32))
    (tmp_path / "b.blocks").write_bytes(b"\0" + (tmp_path / "a.blocks").read_bytes()[1:])
    array = BlockArray(open_array(tmp_path / "b"))
    assert array[50:53].tolist() == [50, 51, 52]
    with pytest.raises(ValueError, match="block 0 fails its checksum"):
        array[3]


@pytest.mark.parametrize("seed", SEEDS)
def test_documents_are_surveyed_across_pieces(seed):
    rng = np.random.default_rng(seed)
    documents = [[rng.integers(1, 5) for _ in range(rng.integers(1, 4))] for _ in range(6)]
    units, starts = [], []
    for sentences in documents:
        starts.append(len(units))
        for number, length in enumerate(sentences):
            units += [-1 if number else -2, *[7] * length]
    cuts = np.unique(rng.integers(1, len(units), size=5))
    found, sizes = survey_documents(np.split(np.array([*units, -2], np.int32), cuts))
    assert found.tolist() == [*starts, len(units)]
    assert sizes.reshape(-1, 2).tolist() == [[sum(each), len(each)] for each in documents]


def test_the_store_reads_far_enough_for_any_sentence():
    assert SENTENCE_REACH > LONGEST_SENTENCE
