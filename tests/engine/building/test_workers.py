import os
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from thesaurus_gui.engine.building import workers


@pytest.mark.parametrize(
    ("system", "jobs", "started"), [("win32", 61, 61), ("win32", 62, 61), ("linux", 62, 62)]
)
def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch, system, jobs, started):
    sizes = []
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(workers, "spawned", lambda size: sizes.append(size) or ThreadPoolExecutor())
    with workers.processes(jobs):
        assert sizes == [started]


def test_a_task_runs_however_many_jobs_are_asked_for():
    with workers.processes(100) as pool:
        assert pool.submit(os.getpid).result() != os.getpid()
