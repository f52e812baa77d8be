import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from tests.helpers import FIXTURES, contents, readings
from thesaurus_gui import Cancelled, DamagedThesaurus, Thesaurus, ThesaurusError, upgrade, verify
from thesaurus_gui.engine.upkeep import upgrading

# A kill leaves what is on the disk at that moment. So a copy is taken before each change to it.
COPYING = """
import os, shutil, sys
from itertools import count
from thesaurus_gui import upgrade

folder, copies = sys.argv[1:]
numbers, is_copying = count(), False

def copy(event, arguments):
    global is_copying
    is_change = event in ("os.mkdir", "os.rename", "os.remove", "os.rmdir") or (
        event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    )
    if is_change and not is_copying:
        is_copying = True
        target = f"{copies}/{next(numbers):04}"
        shutil.copytree(folder, target, ignore=shutil.ignore_patterns("*.lock"))
        is_copying = False

sys.addaudithook(copy)
upgrade(folder)
"""
DYING = """
import os, sys
from thesaurus_gui import upgrade
upgrade(sys.argv[1], lambda stage, _: stage == "Saving" and os._exit(9))
"""


@pytest.fixture
def old(tmp_path):
    """Its source file is long gone."""
    return shutil.copytree(FIXTURES / "format-1.thesaurus", tmp_path / "old")


def everything(path):
    thesaurus = Thesaurus.open(path)
    return (
        readings(thesaurus),
        thesaurus.judgements.entries(),
        json.dumps(thesaurus.info().settings),
    )


def test_nothing_changes_but_the_format(old, tmp_path):
    before, judgements = everything(old), (old / "judgements.sqlite").read_bytes()
    assert upgrade(old)
    assert (everything(old), (old / "judgements.sqlite").read_bytes()) == (before, judgements)
    assert Thesaurus.open(old).info().format_version == 2
    assert not [*old.rglob("*.npy")]
    assert (verify(old).damaged, verify(old).notes) == ([], [])
    upgraded = contents(old)
    assert not upgrade(old)
    assert contents(old) == upgraded
    (more := tmp_path / "more.txt").write_text("The cook stirred the soup.")
    assert Thesaurus.build(more, old, add=True).info().sentences == 13


def test_a_kill_at_each_step(old, tmp_path):
    def state(path):
        thesaurus = Thesaurus.open(path)
        return thesaurus.words(), [*thesaurus.examples("soup")], thesaurus.judgements.entries()

    before, versions = state(old), []
    subprocess.run([sys.executable, "-c", COPYING, old, tmp_path / "copies"], check=True)
    for number, copy in enumerate(sorted((tmp_path / "copies").iterdir())):
        assert state(copy) == before
        versions.append(Thesaurus.open(copy).info().format_version)
        if number % 8 == 0:
            assert upgrade(copy) == (versions[-1] == 1)
            assert (state(copy), verify(copy).damaged) == (before, [])
    assert versions == sorted(versions)
    assert min(versions.count(1), versions.count(2)) > 20


def test_the_lock_and_remains_of_a_killed_upgrade_do_no_harm(old):
    before = everything(old)
    assert subprocess.call([sys.executable, "-c", DYING, old]) == 9
    assert len([*old.glob("generation-*")]) == 2
    assert upgrade(old)
    assert everything(old) == before
    assert len([*old.glob("generation-*")]) == 1


def test_cancelling_changes_nothing(old):
    def cancel(stage, fraction):
        if fraction > 0.7:
            raise Cancelled

    before = contents(old)
    with pytest.raises(Cancelled):
        upgrade(old, cancel)
    assert {p: data for p, data in contents(old).items() if p.suffix != ".lock"} == before


def test_a_read_only_thesaurus_is_refused(old, monkeypatch):
    monkeypatch.setattr(upgrading, "is_writable", lambda folder: False)
    with pytest.raises(ThesaurusError, match="read-only"):
        upgrade(old)


def test_damage_is_not_sealed_in(old):
    path = next(old.rglob("positions.npy"))
    np.save(path, np.load(path)[::-1])
    with pytest.raises(DamagedThesaurus, match="disagree"):
        upgrade(old)
    assert Thesaurus.open(old).info().format_version == 1


def test_ready_counts_are_upgraded(tmp_path):
    path = shutil.copytree(FIXTURES / "format-1-counts.thesaurus", tmp_path / "t")
    before = Thesaurus.open(path).neighbors("soup")
    assert [each.word for each in before] == ["stew", "bread"]
    assert upgrade(path)
    assert (Thesaurus.open(path).neighbors("soup"), verify(path).damaged) == (before, [])
