from contextlib import contextmanager

import pytest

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
    monkeypatch.setattr(first_use, "cache_folder", lambda: first_use.USER_FOLDERS.user_cache_path)
    monkeypatch.setattr(workers, "processes", thread)
    monkeypatch.setattr(warm_up, "compiled_mark", lambda: tmp_path / "compiled")
    monkeypatch.setattr(warm_up, "compile_analysis", lambda: notes.append("compiled"))
    return notes


def test_the_work_is_done_only_the_first_time(done):
    for _ in range(2):
        first_use.compile_analysis_beside(lambda: done.append("other"))
    assert sorted(done) == ["compiled", "other"]


def test_nothing_is_left_to_do_after_a_build(done, tmp_path):
    (tmp_path / "compiled").touch()
    first_use.compile_analysis_beside(lambda: done.append("other"))
    assert not done
