"""Whatever stops a build, the earlier thesaurus and its judgements are whole."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.helpers import KITCHEN, answers
from thesaurus_gui import Cancelled, Thesaurus, ThesaurusError

STAGES = ["Finding", "Reading", "Analysing", "Indexing", "Saving"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

# Stops at a stage until it is killed.
PAUSING = """
import sys, time
from thesaurus_gui import Thesaurus

def pause(stage, fraction):
    if stage.startswith(sys.argv[3]):
        print(flush=True)
        time.sleep(60)

Thesaurus.build(sys.argv[1], sys.argv[2], jobs=2, progress=pause)
"""


@pytest.fixture
def earlier(build, texts, expected):
    """A judged thesaurus. Afterwards it must be unchanged, and the next build must succeed."""
    thesaurus = build(KITCHEN)
    entry, before = thesaurus.judgements.judge("soup", "stew", "synonym"), answers(thesaurus)
    yield (path := thesaurus.path)
    thesaurus = Thesaurus.open(path)
    assert (answers(thesaurus), thesaurus.judgements.entry("soup")) == (before, entry)
    del thesaurus  # Windows deletes no open file.
    rebuilt = Thesaurus.build([texts], path, jobs=1)
    assert (answers(rebuilt), rebuilt.judgements.entry("soup/n")) == (expected, entry)
    assert len(list(path.glob("generation-*"))) == 1


def has_ended(process):
    try:
        process.wait(0.05)
    except psutil.TimeoutExpired:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("stage", STAGES)
def test_a_kill(earlier, texts, stage):
    with subprocess.Popen(
        [sys.executable, "-c", PAUSING, texts, earlier, stage],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as build:
        assert build.stdout.readline()
        children = psutil.Process(build.pid).children()
        if stage != "Finding":
            with pytest.raises(ThesaurusError, match="Another build"):
                Thesaurus.build([texts], earlier)
        build.kill()
    assert all(any(has_ended(child) for _ in range(400)) for child in children)


@pytest.mark.parametrize("stage", STAGES)
def test_cancel(earlier, texts, stage):
    def cancel(current, fraction):
        if current.startswith(stage):
            raise Cancelled

    with pytest.raises(Cancelled):
        Thesaurus.build([texts], earlier, jobs=2, progress=cancel)
    assert multiprocessing.active_children() == []
    assert len(list(earlier.glob("generation-*"))) == 1


def test_a_killed_worker(earlier, texts):
    def kill_one(stage, fraction):
        if stage.startswith("Analysing") and (workers := multiprocessing.active_children()):
            workers[0].kill()

    with pytest.raises(ThesaurusError, match="A worker process ended"):
        Thesaurus.build([texts], earlier, jobs=2, progress=kill_one)


def command(*arguments):
    return [sys.executable, "-m", "thesaurus_gui.cli", "build", "--jobs", "2", *arguments]


@posix_only
def test_ctrl_c(earlier, texts):
    with subprocess.Popen(
        command(texts, "-o", earlier),
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell that runs the tests in the background makes them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as build:
        while "Reading" not in build.stderr.readline():
            assert build.poll() is None
        time.sleep(0.2)  # The workers are starting up.
        os.killpg(build.pid, signal.SIGINT)
        assert "Traceback" not in build.stderr.read()
    assert build.returncode == 130


@posix_only
@pytest.mark.parametrize("room", [10_000, 150_000])  # For the first shard, and for the merge.
def test_a_full_disk(earlier, texts, room):
    import resource

    run = subprocess.run(
        command(texts, "-o", earlier, "--memory", "1"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 1
    assert run.stderr.endswith("File too large. Nothing was changed.\n")
    assert ("Indexing" in run.stderr) == (room > 10_000)


def test_a_failed_first_build_leaves_nothing(texts, tmp_path):
    with pytest.raises(ThesaurusError, match="minimum count"):
        Thesaurus.build([texts], tmp_path / "t", min_count=10**6)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["notes.txt", "thesaurus.json"])
def test_only_a_thesaurus_is_overwritten(texts, tmp_path, name):
    (tmp_path / name).write_text('{"mine": 1}')
    for target in (tmp_path, tmp_path / name):
        with pytest.raises(ThesaurusError, match="is not a thesaurus"):
            Thesaurus.build([texts], target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ['{"mine": 1}']
