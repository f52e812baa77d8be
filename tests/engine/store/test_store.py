import gc
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import FIXTURES, KITCHEN, answers, contents, invented_text, readings, seal
from thesaurus_gui import FORMAT_VERSION, Thesaurus, ThesaurusError, verify
from thesaurus_gui.engine.base import arrays
from thesaurus_gui.engine.store import block_arrays, block_files, cache


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_opens_whole(tmp_path, version):
    """Each fixture was written when its format was new. Never rebuild one."""
    fixture = FIXTURES / f"format-{version}.thesaurus"
    thesaurus = Thesaurus.open(shutil.copytree(fixture, tmp_path / "copy"))
    info = thesaurus.info()
    assert info.format_version == version
    assert (info.documents, info.sentences, info.settings["terms"]) == (1, 12, ["ripe tomato"])
    assert thesaurus.neighbors("soups", "cosine-ppmi")[0].word == "stew"
    assert thesaurus.word("ripe tomato").count == 2
    assert thesaurus.examples("soup", "object-of", "order")[0].text == "The guest ordered the soup."
    entry = thesaurus.judgements.entry("soup")
    assert [(j.word, j.verdict, j.sense) for j in entry.judgements] == [
        ("stew", "related", "dish"), ("broth", "synonym", "dish"), ("tomato", "rejected", ""),
    ]  # fmt: skip
    assert (entry.note, entry.examples[0].text) == ("Served hot.", "A waiter carried the hot soup.")


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_takes_more_texts(tmp_path, version):
    copy = shutil.copytree(FIXTURES / f"format-{version}.thesaurus", tmp_path / "copy")
    (more := tmp_path / "more.txt").write_text("The cook stirred the soup.")
    thesaurus = Thesaurus.build(more, copy, add=True)
    assert (thesaurus.info().documents, thesaurus.info().sentences) == (2, 13)
    assert thesaurus.judgements.entry("soup").note == "Served hot."


@pytest.mark.parametrize(("version", "other"), [(1, 2), (2, 1)])
def test_only_the_manifest_says_which_format_is_read(tmp_path, version, other):
    """Files of the other format, from another corpus, lie beside the thesaurus's own."""
    copy = shutil.copytree(FIXTURES / f"format-{version}.thesaurus", tmp_path / "copy")
    with Thesaurus.open(copy) as thesaurus:
        before = answers(thesaurus)
    [generation] = copy.glob("generation-*")
    [strays] = FIXTURES.glob(f"format-{other}-edited.thesaurus/generation-*")
    shutil.copytree(strays, generation, dirs_exist_ok=True)
    shutil.rmtree(copy / "cache")
    assert answers(Thesaurus.open(copy)) == before
    assert not verify(copy).damaged


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format_version": 3}, "newer version"), ({"generation": "../elsewhere"}, "damaged")],
)
def test_a_manifest_that_cannot_be_trusted_changes_nothing(build, change, message):
    path = build(KITCHEN).path
    seal(path, lambda values: values.update(change))
    before = contents(path)
    with pytest.raises(ThesaurusError, match=message):
        Thesaurus.open(path)
    with pytest.raises(ThesaurusError, match=message):
        Thesaurus.build([], path, refresh=True)
    assert contents(path) == before


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_read_only_thesaurus_answers(monkeypatch, tmp_path, version):
    path = shutil.copytree(FIXTURES / f"format-{version}.thesaurus", tmp_path / "copy")
    before = contents(path)
    # Permission bits do not bind root, so the answer is given here.
    monkeypatch.setattr(cache, "is_writable", lambda folder: False)
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    thesaurus = Thesaurus.open(path)
    assert thesaurus.neighbors("soup")[0].word == "stew"
    assert thesaurus.judgements.entry("soup").note == "Served hot."
    assert contents(path) == before


def test_the_cache_keeps_to_its_cap(build):
    path = build(invented_text(0, 300)).path
    thesaurus = Thesaurus.open(path, cache_cap=60_000)
    word = thesaurus.words(1)[0]
    first = thesaurus.neighbors(word, contexts="window:1")
    for size in range(2, 9):
        thesaurus.neighbors(word, contexts=f"positional:{size}")
    if sys.platform == "win32":  # It deletes no open table, so those go at the next opening.
        del thesaurus
        gc.collect()
        Thesaurus.open(path, cache_cap=60_000).neighbors(word, contexts="positional:8")
    assert 0 < sum(file.stat().st_size for file in path.glob("cache/**/*.*")) <= 60_000
    assert Thesaurus.open(path).neighbors(word, contexts="window:1") == first


def test_tables_that_could_not_be_deleted_go_at_the_next_opening(build, monkeypatch):
    def refuse(path, **options):
        if Path(path).name.endswith(".discarded"):
            raise PermissionError("The file is open, and this is Windows.")
        remove(path, **options)

    path, remove = build(invented_text(0, 300)).path, shutil.rmtree
    Thesaurus.open(path).prepare()
    gc.collect()  # This closes the table, which Windows could not even move otherwise.
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", refuse)
        thesaurus = Thesaurus.open(path, cache_cap=1)
        word = thesaurus.words(1)[0]
        first = thesaurus.neighbors(word, contexts="window:1")
    assert list((path / "cache").glob("*.discarded"))
    del thesaurus
    gc.collect()
    assert Thesaurus.open(path).neighbors(word, contexts="window:1") == first
    assert not list((path / "cache").glob("*.discarded"))


def test_a_table_is_counted_once(build):
    thesaurus, stages = build(KITCHEN), []
    thesaurus.prepare(progress=lambda stage, _: stages.append(stage))
    assert {*stages} == {"Counting contexts", "Weighting contexts"}
    Thesaurus.open(thesaurus.path).prepare(progress=lambda *_: pytest.fail("counted again"))


def test_wide_offsets_give_the_same_answers(build, monkeypatch):
    text = invented_text(1, 200)
    narrow = answers(build(text))
    monkeypatch.setattr(arrays, "LARGEST_NARROW_OFFSET", 10)
    wide = build(text, jobs=1)
    names = ("positions", "starts", "link_starts")
    files = (next(wide.path.glob(f"generation-*/*/{name}.blocks")) for name in names)
    assert {block_files.BlockFile(file).dtype for file in files} == {np.dtype(np.int64)}
    assert answers(wide) == narrow


def test_small_blocks_and_pools_give_the_same_answers(build, monkeypatch):
    text = f"{KITCHEN}{invented_text(2, 150)}\n{KITCHEN}"
    usual = readings(build(text))
    monkeypatch.setattr(block_files, "BLOCK_BITS", 4)
    monkeypatch.setattr(block_files, "BYTE_BLOCK_BITS", 5)
    monkeypatch.setattr(block_arrays.BlockArray, "pool_bytes", 500)
    for module in ("block_arrays", "view", "joining"):
        monkeypatch.setattr(f"thesaurus_gui.engine.store.{module}._PIECE", 256)
    assert readings(build(text, jobs=1)) == usual


def test_opening_reads_nothing_that_grows_with_the_text(build, monkeypatch):
    def bytes_read(path):
        sizes.clear()
        Thesaurus.open(path).info()
        return sum(sizes)

    def counted(file, start, end):
        sizes.append(end - start)
        return read(file, start, end)

    short, long = (build(invented_text(0, size)).path for size in (50, 5_000))
    sizes, read = [], block_files.ArrayFile._read
    monkeypatch.setattr(block_files.ArrayFile, "_read", counted)
    assert 0 < bytes_read(long) <= bytes_read(short) + 100


def test_runs_are_cut_past_two_billion():
    starts = arrays.starts_of(np.array([2**31 - 1, 5, 2**31 - 1], np.int32))
    assert list(arrays.cut_runs(starts, 2**31 + 4)) == [(0, 2), (2, 3)]
    assert arrays.offset_type(int(starts[-1])) is np.int64


def test_a_pipeline_folder_is_loaded_only_if_the_user_chose_it(
    build, spacy_pipeline, monkeypatch, tmp_path
):
    pipeline = spacy_pipeline("en_core_web_sm")
    monkeypatch.chdir(pipeline.parent)
    thesaurus = build(KITCHEN, analyzer=f"spacy:{pipeline.name}", jobs=1)
    monkeypatch.chdir(tmp_path)
    assert thesaurus.guess_neighbors("glorp", "The guest ordered the glorp.")

    seal(thesaurus.path, lambda v: v["settings"].update(analyzer=f"spacy:{thesaurus.path}"))
    foreign = Thesaurus.open(thesaurus.path)
    assert foreign.neighbors("soup")
    with pytest.raises(ThesaurusError, match="If you trust it"):
        foreign.guess_neighbors("glorp", "The guest ordered the glorp.")
    with pytest.raises(ThesaurusError, match="If you trust it"):
        Thesaurus.build([], foreign.path, refresh=True)
