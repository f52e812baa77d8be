import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import KITCHEN, answers, invented_text
from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.store import arrays, cache

FIXTURES = Path(__file__).parents[2] / "fixtures"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def use(path):
    thesaurus = Thesaurus.open(path)
    thesaurus.neighbors("soup", contexts="combined+nearest+trigram+topic:3")
    thesaurus.explain("soup", "stew")
    thesaurus.sketch("soup")
    thesaurus.examples("soup").wider(0)


def test_format_1_opens_whole(tmp_path):
    """The fixture was written by the first release. Never rebuild it; add one for a new format."""
    thesaurus = Thesaurus.open(shutil.copytree(FIXTURES / "format-1.thesaurus", tmp_path / "copy"))
    info = thesaurus.info()
    assert (info.documents, info.sentences, info.settings["terms"]) == (1, 12, ["ripe tomato"])
    assert thesaurus.neighbors("soups", "cosine-ppmi")[0].word == "stew"
    assert thesaurus.word("ripe tomato").count == 2
    assert thesaurus.examples("soup", "object-of", "order")[0].text == "The guest ordered the soup."
    entry = thesaurus.judgements.entry("soup")
    assert [(j.word, j.verdict, j.sense) for j in entry.judgements] == [
        ("stew", "related", "dish"), ("broth", "synonym", "dish"), ("tomato", "rejected", ""),
    ]  # fmt: skip
    assert (entry.note, entry.examples[0].text) == ("Served hot.", "A waiter carried the hot soup.")


def test_format_1_takes_more_texts(tmp_path):
    copy = shutil.copytree(FIXTURES / "format-1.thesaurus", tmp_path / "copy")
    (more := tmp_path / "more.txt").write_text("The cook stirred the soup.")
    thesaurus = Thesaurus.build(more, copy, add=True)
    assert (thesaurus.info().documents, thesaurus.info().sentences) == (2, 13)
    assert thesaurus.judgements.entry("soup").note == "Served hot."


def damage(path, rng, kind):
    if kind == "cut":
        path.write_bytes(path.read_bytes()[:-3])
    elif kind == "gone":
        path.unlink()
    elif path.suffix == ".json":
        path.write_text(json.dumps({"type": [], "values": -5, "shape": "x"}[kind]))
    else:
        array = np.load(path)
        if kind == "values" and array.size:
            limits = np.iinfo(array.dtype) if array.dtype.kind in "iu" else np.iinfo(np.int8)
            values = np.array([limits.min, limits.max, 0, 1, 77]).astype(array.dtype)
            array.flat[rng.integers(array.size, size=3)] = rng.choice(values, 3)
        np.save(
            path,
            {
                "type": array.astype(np.float16)
                if kind == "type" and array.max(initial=0) < 6e4
                else array[::-1],
                "shape": array[1:],
            }.get(kind, array),
        )


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("kind", ["cut", "gone", "type", "shape", "values"])
def test_any_damaged_file_gives_an_answer_or_a_message(build, tmp_path, kind):
    original, rng = build(KITCHEN).path, np.random.default_rng(0)
    use(original)
    refused = 0
    for number, path in enumerate(
        sorted(p for p in original.rglob("*.*") if p.suffix in (".npy", ".json"))
    ):
        copy = shutil.copytree(original, tmp_path / str(number))
        damage(copy / path.relative_to(original), rng, kind)
        try:
            use(copy)
        except ThesaurusError:
            refused += 1
            assert "cache" not in path.parts or kind in (
                "values",
                "type",
            )  # A table is counted again.
    assert refused > 5


def test_pickles_are_never_loaded(build):
    path = build(KITCHEN).path
    np.save(next(path.rglob("units.npy")), np.array([{}]), allow_pickle=True)
    with pytest.raises(ThesaurusError, match="damaged"):
        Thesaurus.open(path)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format_version": 2}, "newer version"), ({"generation": "../elsewhere"}, "damaged")],
)
def test_a_manifest_that_cannot_be_trusted_changes_nothing(build, change, message):
    path = build(KITCHEN).path
    manifest = path / "thesaurus.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    before = contents(path)
    with pytest.raises(ThesaurusError, match=message):
        Thesaurus.open(path)
    with pytest.raises(ThesaurusError, match=message):
        Thesaurus.build([], path, refresh=True)
    assert contents(path) == before


def test_a_read_only_thesaurus_answers(build, monkeypatch, tmp_path):
    path = build(KITCHEN).path
    before = contents(path)
    # Permission bits do not bind root, so the answer is given here.
    monkeypatch.setattr(cache, "is_writable", lambda folder: False)
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    assert Thesaurus.open(path).neighbors("soup")[0].word == "stew"
    assert contents(path) == before


def test_the_cache_keeps_to_its_cap(build):
    path = build(invented_text(0, 300)).path
    thesaurus = Thesaurus.open(path, cache_cap=200_000)
    word = thesaurus.words(1)[0]
    first = thesaurus.neighbors(word, contexts="window:1")
    for size in range(2, 9):
        thesaurus.neighbors(word, contexts=f"positional:{size}")
    assert sum(file.stat().st_size for file in (path / "cache").rglob("*.npy")) <= 200_000
    assert Thesaurus.open(path).neighbors(word, contexts="window:1") == first


def test_tables_that_could_not_be_deleted_go_at_the_next_opening(build, monkeypatch):
    def refuse(path, **options):
        if Path(path).name.endswith(".discarded"):
            raise PermissionError("The file is mapped, and this is Windows.")
        remove(path, **options)

    path, remove = build(invented_text(0, 300)).path, shutil.rmtree
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", refuse)
        thesaurus = Thesaurus.open(path, cache_cap=1)
        word = thesaurus.words(1)[0]
        first = thesaurus.neighbors(word, contexts="window:1")
    assert list((path / "cache").glob("*.discarded"))
    assert Thesaurus.open(path).neighbors(word, contexts="window:1") == first
    assert not list((path / "cache").glob("*.discarded"))


def test_a_damaged_document_name_is_reported(build):
    path = build(KITCHEN).path
    np.save(next(path.rglob("documents.npy")), np.frombuffer(b"\n{\n", np.uint8))
    with pytest.raises(ThesaurusError, match="damaged"):
        Thesaurus.open(path).examples("soup")[0]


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
    assert {
        np.load(next(wide.path.glob(f"generation-*/*/{name}.npy"))).dtype for name in names
    } == {np.dtype(np.int64)}
    assert answers(wide) == narrow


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

    manifest = thesaurus.path / "thesaurus.json"
    values = json.loads(manifest.read_text())
    values["settings"]["analyzer"] = f"spacy:{thesaurus.path}"
    manifest.write_text(json.dumps(values))
    foreign = Thesaurus.open(thesaurus.path)
    assert foreign.neighbors("soup")
    with pytest.raises(ThesaurusError, match="If you trust it"):
        foreign.guess_neighbors("glorp", "The guest ordered the glorp.")
    with pytest.raises(ThesaurusError, match="If you trust it"):
        Thesaurus.build([], foreign.path, refresh=True)
