"""How a thesaurus is built never changes it."""

import ctypes
import socket
import subprocess
import sys
import time

import pytest

from tests.helpers import KITCHEN, answers
from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.building import tasks, workers
from thesaurus_gui.engine.building.machines import Machines

TINY = 200_000  # bytes: a shard per file, and many index blocks


@pytest.mark.parametrize(
    "machines", [{"jobs": 2}, {"jobs": 1, "memory": TINY}, {"jobs": 2, "memory": TINY}]
)
def test_jobs_and_memory(texts, expected, tmp_path, machines):
    assert answers(Thesaurus.build([texts], tmp_path / "t", **machines)) == expected


def test_types_merged_in_batches_and_named_in_shares(texts, expected, tmp_path, monkeypatch):
    monkeypatch.setattr("thesaurus_gui.engine.store.joining._TYPE_BYTES", 5_000)
    monkeypatch.setattr(Machines, "shares", lambda self, types: 3)
    assert answers(Thesaurus.build([texts], tmp_path / "t", jobs=1, memory=TINY)) == expected


def test_adding_analyses_only_the_new_documents(texts, expected, tmp_path, monkeypatch):
    files, analysed, analyze = sorted(texts.iterdir()), [], tasks.analyze
    Thesaurus.build(files[:9], tmp_path / "t")

    def spy(documents, settings):
        analysed.extend(document.name for document in documents)
        return analyze(documents, settings)

    monkeypatch.setattr(tasks, "analyze", spy)
    assert answers(Thesaurus.build([texts], tmp_path / "t", add=True, jobs=1)) == expected
    assert analysed == ["09.txt", "10.txt", "11.txt"]
    with pytest.raises(ThesaurusError, match="no new files"):
        Thesaurus.build([texts], tmp_path / "t", add=True)
    with pytest.raises(ThesaurusError, match="the option refresh"):
        Thesaurus.build([], tmp_path / "t", add=True, language="de")
    assert answers(Thesaurus.build([], tmp_path / "t", refresh=True)) == expected


def test_refresh_reads_changed_sources_and_keeps_settings(build):
    old = build(KITCHEN, stopwords=["soup"])
    (old.path.with_suffix("") / "more.txt").write_text("The soup and the bread burned.")
    new = Thesaurus.build([], old.path, refresh=True)
    assert new.readings("bread")
    assert not new.readings("soup")
    assert old.neighbors("stew")  # What was open stays usable.
    if sys.platform == "win32":  # It deletes no open file, so those go at the next opening.
        del old
        Thesaurus.open(new.path)
    assert len(list(new.path.glob("generation-*"))) == 1


def test_word_settings_change_without_the_sources(build):
    path = build(KITCHEN).path
    (path.with_suffix("") / "text.txt").unlink()
    assert {w.count for w in Thesaurus.build([], path, add=True, min_count=4).words()} == {4}


def test_a_script_needs_no_main_guard_and_loads_no_qt(texts, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\nfrom thesaurus_gui import Thesaurus\n"
        "print(Thesaurus.build(sys.argv[1], sys.argv[2], jobs=2).info().documents)\n"
        "assert 'PySide6' not in sys.modules"
    )
    run = subprocess.run(
        [sys.executable, script, texts, tmp_path / "t"], capture_output=True, text=True
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "12\n", "")


@pytest.fixture
def distributed():
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.skip("Dask waits for Windows' coarse clock to repeat a time, and Wine's never does")
    return pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path, distributed):
    """A real scheduler and two workers on loopback, started as the manual says."""
    file = tmp_path / "scheduler.json"
    local = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        file,
    ]
    commands = [["scheduler", "--port", "0"], *[["worker", "--no-nanny", "--nthreads", "1"]] * 2]
    started = [
        subprocess.Popen(
            [sys.executable, "-m", "dask", *command, *local],
            stderr=subprocess.DEVNULL,
            cwd=tmp_path,
        )
        for command in commands
    ]
    try:
        deadline = time.monotonic() + 60
        while not file.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        with distributed.Client(scheduler_file=str(file), timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address, started[1:]
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_dask_also_when_a_worker_is_killed(texts, expected, tmp_path, cluster):
    address, (victim, _) = cluster
    shared = Thesaurus.build([texts], tmp_path / "t", scheduler=address)
    stages = set()
    shared.prepare(progress=lambda stage, _: stages.add(stage))
    assert "Counting contexts" not in stages  # The cluster has done that.
    assert answers(shared) == expected

    def kill_midway(stage, fraction):
        if stage.startswith("Analysing"):
            victim.kill()

    built = Thesaurus.build(
        [texts], tmp_path / "t", scheduler=address, memory=TINY, progress=kill_midway
    )
    assert victim.wait(10)
    assert answers(built) == expected


def test_an_unreachable_scheduler(texts, tmp_path, monkeypatch, distributed):
    monkeypatch.setattr(workers, "SCHEDULER_TIMEOUT", 0.3)
    with socket.socket() as unused:  # Ours, and not listening.
        unused.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{unused.getsockname()[1]}", "nonsense://"):
            with pytest.raises(ThesaurusError, match="No Dask scheduler answers"):
                Thesaurus.build([texts], tmp_path / "t", scheduler=address)
    assert not (tmp_path / "t").exists()
