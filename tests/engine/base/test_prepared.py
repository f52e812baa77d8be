"""What is worked out from the program's own files is kept, checked, and void after a change."""

import numpy as np
import pytest

from thesaurus_gui.engine.base import prepared as store
from thesaurus_gui.engine.base.prepared import prepared


@pytest.fixture(autouse=True)
def folders(monkeypatch, tmp_path):
    for name in ("cache", "shipped"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(store, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(store, "SHIPPED_CACHE", tmp_path / "shipped")
    monkeypatch.setattr(store, "program_stamp", lambda: "first")


def never():
    raise AssertionError("It should have been kept.")


def test_arrays_and_views_come_back_as_they_were():
    numbers = np.arange(1_001, dtype=np.int16)
    prepared("table", lambda: {"a": numbers, "view": numbers.data, "none": numbers[:0], "b": "é"})
    kept = prepared("table", never)
    assert kept["a"].tolist() == kept["view"].tolist() == numbers.tolist()
    assert (kept["b"], len(kept["none"]), kept["a"].dtype) == ("é", 0, np.int16)
    assert kept["a"].flags.writeable and kept["a"].ctypes.data % 64 == 0


def test_no_damage_goes_unnoticed(tmp_path):
    def make():
        made.append(True)
        return np.arange(50)

    made, rng = [], np.random.default_rng(0)
    prepared("table", make)
    [path] = (tmp_path / "cache").glob("prepared/*")
    sound = path.read_bytes()
    flipped = [bytearray(sound) for _ in range(60)]
    for data in flipped:
        data[rng.integers(len(data))] ^= 1 << rng.integers(8)
    damaged = [*flipped, b"", sound[:5], sound[:-8], sound + b"\0", bytes(len(sound))]
    for data in damaged:
        path.write_bytes(data)
        assert prepared("table", make).tolist() == [*range(50)]
        assert path.read_bytes() == sound
    assert len(made) == 1 + len(damaged)


def test_a_file_under_another_name_is_not_taken(tmp_path):
    prepared("one", lambda: 1)
    [path] = (tmp_path / "cache").glob("prepared/*")
    path.rename(path.with_name("two-first"))
    assert prepared("two", lambda: 2) == 2


def test_another_program_has_its_own_and_old_ones_go(monkeypatch, tmp_path):
    prepared("table-of-others", lambda: 1)
    for number in range(5):
        monkeypatch.setattr(store, "program_stamp", lambda number=number: f"copy{number}")
        assert prepared("table", lambda number=number: [number]) == [number]
    assert len([*(tmp_path / "cache").glob("prepared/*")]) == 1 + 3


def test_what_came_with_the_program_is_used_unless_it_is_damaged(tmp_path):
    prepared("table", lambda: "shipped")
    (tmp_path / "cache" / "prepared").rename(tmp_path / "shipped" / "prepared")
    assert prepared("table", never) == "shipped"
    next((tmp_path / "shipped").glob("prepared/*")).write_bytes(b"damaged")
    assert prepared("table", lambda: "made") == prepared("table", never) == "made"


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "cache" / "prepared").write_text("not a folder")
    assert prepared("table", lambda: 1) == 1


def test_the_stamp_changes_with_any_resource(monkeypatch, tmp_path):
    monkeypatch.undo()
    monkeypatch.setattr(store, "resource", lambda _: tmp_path)
    stamps = set()
    for text in ("a", "ab", "ab"):
        if not (path := tmp_path / "cache" / "list.txt").exists() or path.read_text() != text:
            path.write_text(text)
        stamps.add(store.program_stamp.__wrapped__())
    assert len(stamps) == 2
