import threading
from concurrent.futures import ThreadPoolExecutor
from zlib import crc32

import numpy as np
import pytest

from tests.engine.senses.texts import organs
from thesaurus_gui import Cancelled, Thesaurus, verify
from thesaurus_gui.engine.neural.place import Place
from thesaurus_gui.engine.senses import model_vectors
from thesaurus_gui.engine.store import cache


@pytest.fixture
def encoded(monkeypatch):
    """The places that reach the models, for which a hash stands in."""
    seen = []

    def encode(_, places):
        seen.extend(places)
        seeds = (crc32("".join(each).encode()) for each in places)
        rows = np.array([np.random.default_rng(seed).normal(size=128) for seed in seeds])
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)

    monkeypatch.setattr(model_vectors, "encode", encode)
    monkeypatch.setattr(Thesaurus, "_models", lambda *_: ("masked", "encoder"))
    return seen


@pytest.fixture
def path(build):
    return build(organs(30, 10, 0)).path


def sort(path, progress=lambda *_: None, **options):
    with Thesaurus.open(path) as thesaurus:
        return thesaurus.reporting_to(progress).sort_lines("organ", **options)


def test_only_missing_lines_are_encoded(path, encoded):
    sampled = sort(path, sample=10)
    assert sort(path, sample=10) == sampled and len(encoded) == 10
    thesaurus = Thesaurus.open(path)
    ids = [each.id for each in thesaurus.lines("organ")]
    thesaurus.judgements.tag("organ", [min({*ids} - {e.id for e in sampled.lines})], "a")
    assert len(sort(path, sample=10).lines) == len(encoded) == 11
    thesaurus.within("file=piano*").sort_lines("organ")
    assert [each.id for each in sort(path, sample=0).lines] == ids and len(encoded) == 40
    assert not verify(path).damaged


def test_cancelling_keeps_what_was_done(path, encoded):
    def cancel(stage, fraction):
        if fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        sort(path, cancel)
    assert 20 <= len(encoded) < 40
    assert len(sort(path).lines) == len(encoded) == 40


def test_two_threads_share_the_work(path, encoded):
    thesaurus, both = Thesaurus.open(path), threading.Barrier(2, timeout=60)

    def meet(stage, fraction):
        if stage == model_vectors.STAGE and not fraction:
            both.wait()

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(thesaurus.reporting_to(meet).sort_lines, ["organ"] * 2)
    assert first == second and len(encoded) == 40


@pytest.mark.parametrize("name", ["positions", "vectors", "ids"])
def test_damaged_vectors_are_made_again(path, encoded, name):
    before = sort(path)
    [entry] = [each.parent for each in path.glob("cache/*/ids.blocks")]
    file = entry / f"{name}.blocks"
    file.write_bytes(b"junk" + file.read_bytes()[4:])
    assert verify(path).damaged and not verify(path).needs_building
    assert sort(path) == before and len(encoded) == 80 and not verify(path).damaged


def test_other_models_or_another_build_encode_again(path, encoded, monkeypatch):
    sort(path)
    monkeypatch.setattr(model_vectors, "GRAPH_SHA256", "another")
    sort(path)
    Thesaurus.build([], path, refresh=True, min_count=2).close()
    sort(path)
    assert len(encoded) == 120


def test_a_read_only_thesaurus_has_its_vectors_elsewhere(path, encoded, monkeypatch):
    monkeypatch.setattr(cache, "is_writable", lambda _: False)
    assert sort(path) == sort(path) and len(encoded) == 40
    assert not [*path.glob("cache/*/ids.blocks")]


def test_closing_releases_them(path, encoded):
    thesaurus = Thesaurus.open(path)
    thesaurus.sort_lines("organ")
    kept = thesaurus._model._memo._values
    assert kept
    thesaurus.close()
    assert not kept


def test_a_vector_does_not_depend_on_the_other_lines(sentence_models):
    places = [Place("She sat on the river " * n, "bank", " and fished.") for n in range(3)] * 2
    places.append(Place("The ", "Bank of England", " lends " * 9))
    alone = [sentence_models.masked.read(each).vector for each in places]
    together = sentence_models.masked.vectors([each.within(12) for each in places])
    assert (together * alone).sum(axis=1).min() > 0.999
