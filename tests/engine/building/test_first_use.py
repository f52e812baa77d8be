from contextlib import contextmanager

import pytest

from thesaurus_gui.engine.base import prepared
from thesaurus_gui.engine.building import first_use, warm_up, workers


@pytest.fixture
def done(tmp_path, monkeypatch):
    """What was run. A thread stands in for the worker, and compiling only leaves a note."""
    notes = []

    @contextmanager
    def thread(jobs):
        with workers.one_thread() as pool:
            yield pool

    monkeypatch.setattr(first_use, "CORES", 2)
    monkeypatch.setattr(first_use, "has_lasting_cache", lambda: True)
    monkeypatch.setattr(workers, "processes", thread)
    monkeypatch.setattr(prepared, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(warm_up, "compile_analysis", lambda: notes.append("compiled"))
    monkeypatch.setattr(warm_up, "compile_search", notes.append)
    return notes


def test_the_work_is_done_only_the_first_time(done):
    for _ in range(2):
        first_use.prepare_first_sentence("other")
    assert sorted(done) == ["compiled", "other"]


def test_nothing_is_left_to_do_after_a_build(done):
    prepared.mark(first_use.BUILD_COMPILED)
    first_use.prepare_first_sentence("other")
    assert not done
