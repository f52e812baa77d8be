"""Damage gives the same answer or a message, and a stranger's file never reaches a kernel."""

import json
import random
import shutil

import numpy as np
import pytest

from tests.helpers import FIXTURES, KITCHEN, invented_text, readings
from thesaurus_gui import DamagedThesaurus, Thesaurus, ThesaurusError, verify
from thesaurus_gui.engine.store.block_arrays import StoredArray, open_array
from thesaurus_gui.engine.store.block_files import BlockWriter


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A thesaurus with its tables made, and its answers."""
    folder = tmp_path_factory.mktemp("sound")
    (folder / "text.txt").write_text(KITCHEN + invented_text(0, 20))
    thesaurus = Thesaurus.build(folder / "text.txt", folder / "t", min_count=1)
    return thesaurus.path, readings(thesaurus)


def each_file_of(original, tmp_path):
    """For each stored file, a copy of the thesaurus and that file in it."""
    paths = sorted(p for p in original.rglob("*.*") if p.suffix in (".blocks", ".npy", ".json"))
    for number, path in enumerate(paths):
        copy = shutil.copytree(original, tmp_path / str(number))
        yield copy, copy / path.relative_to(original)


def outcome(open_thesaurus):
    try:
        return readings(open_thesaurus())
    except ThesaurusError as error:
        return error


def spoil(path, kind, rng):
    data = path.read_bytes()
    if kind == "gone":
        path.unlink()
    elif kind == "cut":
        path.write_bytes(data[:-3])
    else:
        start = 0 if kind == "start" else rng.randrange(len(data))
        noise = bytes(byte ^ rng.randrange(1, 256) for byte in data[start : start + 16])
        path.write_bytes(data[:start] + noise + data[start + 16 :])


@pytest.mark.parametrize("kinds", [("start",), ("gone", "cut", "anywhere")])
def test_damage_gives_the_same_answer_or_names_the_file(sound, tmp_path, kinds):
    (original, expected), rng, refused = sound, random.Random(0), 0
    for copy, path in each_file_of(original, tmp_path):
        spoil(path, kind := rng.choice(kinds), rng)
        is_cached, name = "cache" in path.parts, path.relative_to(copy).as_posix()
        if kind != "gone" or not (is_cached or name == "thesaurus.json"):
            assert [each.file for each in verify(copy).damaged] == [name]
        if (found := outcome(lambda: Thesaurus.open(copy))) != expected:  # noqa: B023
            assert not is_cached
            assert path.name in str(found)
            refused += 1
    assert refused > 15


def test_a_mended_cache_stays_mended(sound, tmp_path):
    copy = shutil.copytree(sound[0], tmp_path / "t")
    cached = [*copy.glob("cache/*/columns.blocks")]
    for path in cached:
        spoil(path, "start", random.Random(0))
    assert len(verify(copy).damaged) == len(cached) > 0
    assert readings(Thesaurus.open(copy)) == sound[1]
    assert verify(copy).damaged == []


@pytest.mark.parametrize("name", ["tokens.blocks", "files.blocks", "thesaurus.json"])
def test_building_again_mends_it_and_keeps_the_judgements(build, name):
    thesaurus = build(KITCHEN)
    entry, path = thesaurus.judgements.judge("soup", "stew", "synonym"), thesaurus.path
    spoil(next(path.rglob(name)), "start", random.Random(0))
    assert verify(path).needs_building
    # Only the manifest knows the sources.
    sources = [path.with_suffix("")] if name == "thesaurus.json" else []
    rebuilt = Thesaurus.build(sources, path, refresh=not sources)
    assert (rebuilt.judgements.entry("soup"), verify(path).damaged) == (entry, [])


@pytest.mark.parametrize("is_warm", [False, True])
def test_files_copied_over_an_open_thesaurus(build, is_warm):
    large, small = build(KITCHEN + invented_text(0, 2_000)), build(KITCHEN)
    expected = readings(large)
    opened = large if is_warm else Thesaurus.open(large.path)
    [source], [target] = (each.path.glob("generation-*") for each in (small, large))
    shutil.copytree(source, target, dirs_exist_ok=True)
    found = outcome(lambda: opened)
    assert found == expected or isinstance(found, DamagedThesaurus)
    with pytest.raises(DamagedThesaurus):
        Thesaurus.open(large.path)


def test_format_1_files_that_shrink_while_open(tmp_path):
    opened = Thesaurus.open(shutil.copytree(FIXTURES / "format-1.thesaurus", tmp_path / "t"))
    for path in opened.path.glob("generation-*/*/*.npy"):
        path.write_bytes(b"")
    assert isinstance(outcome(lambda: opened), DamagedThesaurus)


def forged(array, kind, rng):
    if kind == "shape":
        return array[1:]
    if kind == "type":
        return array.astype(np.float16) if abs(array).max(initial=0) < 6e4 else array[::-1]
    limits = np.iinfo(array.dtype if array.dtype.kind in "iu" else np.int8)
    values = np.array([limits.min, limits.max, 0, 1, 77]).astype(array.dtype)
    if array.size:
        array.flat[rng.integers(array.size, size=3)] = rng.choice(values, 3)
    return array


def write_blocks(path, array):
    with BlockWriter(path, array.dtype) as file:
        file.append(array)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("kind", ["type", "shape", "values"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_forged_file_gives_an_answer_or_a_message(sound, tmp_path, version, kind):
    """A stranger can write any numbers, with checksums to match."""
    original = sound[0] if version == 2 else FIXTURES / "format-1.thesaurus"
    rng, refused = np.random.default_rng(0), 0
    for copy, path in each_file_of(original, tmp_path):
        if path.suffix == ".json":
            path.write_text(json.dumps({"type": [], "values": -5, "shape": "x"}[kind]))
        elif path.suffix == ".npy":
            np.save(path, forged(np.load(path), kind, rng))
        else:
            array = StoredArray(open_array(path.with_suffix(""))).whole()
            write_blocks(path, forged(array, kind, rng))
        if isinstance(outcome(lambda: Thesaurus.open(copy)), ThesaurusError):  # noqa: B023
            refused += 1
            assert "cache" not in path.parts or kind == "values"  # A table is counted again.
            assert "cache" in path.parts or verify(copy).damaged
    assert refused > 5


def test_pickles_are_never_loaded(tmp_path):
    path = shutil.copytree(FIXTURES / "format-1.thesaurus", tmp_path / "t")
    np.save(next(path.rglob("units.npy")), np.array([{}]), allow_pickle=True)
    with pytest.raises(DamagedThesaurus):
        Thesaurus.open(path)


def test_a_damaged_document_name_is_reported(build):
    path = build(KITCHEN).path
    write_blocks(next(path.rglob("documents.blocks")), np.frombuffer(b"\n{\n", np.uint8))
    with pytest.raises(DamagedThesaurus):
        Thesaurus.open(path).examples("soup")[0]


def test_a_changed_figure_in_the_manifest_is_noticed(build):
    manifest = build(KITCHEN).path / "thesaurus.json"
    manifest.write_text(manifest.read_text().replace('"sentences": 12', '"sentences": 13'))
    with pytest.raises(DamagedThesaurus, match=r"thesaurus\.json: it fails its checksum"):
        Thesaurus.open(manifest.parent)
