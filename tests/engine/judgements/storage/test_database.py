import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from thesaurus_gui import Thesaurus, ThesaurusError

ADD_WORDS = """
import sys
from thesaurus_gui import Thesaurus
judgements = Thesaurus.open(sys.argv[1]).judgements
print(flush=True)
for number in range(int(sys.argv[3])):
    judgements.add("copper", f"{sys.argv[2]}{number}")
    print(number, flush=True)
"""
HALF_A_TRANSACTION = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE entries SET entry = zeroblob(1000000)")
os._exit(9)
"""


def adding(folder, prefix, count):
    command = [sys.executable, "-c", ADD_WORDS, folder, prefix, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3])


def words(judgements):
    return {each.word for each in judgements.entry("copper").judgements}


def run(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def test_reading_creates_nothing(thesaurus, judgements, tmp_path):
    before = set(thesaurus.path.iterdir())
    assert judgements.entry("copper").is_empty
    assert judgements.entries() == judgements.undo() == judgements.redo() == []
    assert judgements.export(tmp_path / "out.json") == 0
    assert set(thesaurus.path.iterdir()) == before


def test_the_folder_may_have_any_name(table):
    judgements = table("é 100% #1").judgements
    judgements.add("copper", "brass")
    assert judgements.path.is_file()
    assert judgements.path.parent.name == "é 100% #1"


def test_threads_and_processes_lose_nothing_even_when_killed(thesaurus, judgements):
    with adding(thesaurus.path, "p", 10**6) as other, ThreadPoolExecutor(4) as pool:
        other.stdout.readline()
        added = pool.map(lambda number: judgements.add("copper", f"t{number}"), range(30))
        confirmed = {f"p{int(other.stdout.readline())}" for _ in range(30)}
        other.kill()
        assert len([*added]) == 30
    assert words(judgements) >= confirmed | {f"t{number}" for number in range(30)}


def test_half_a_transaction_is_rolled_back(judgements):
    judgements.add("copper", "brass")
    subprocess.run([sys.executable, "-c", HALF_A_TRANSACTION, path := judgements.path])
    assert path.with_suffix(".sqlite-journal").exists()
    assert words(judgements) == {"brass"}


def test_a_full_disk_keeps_the_earlier_judgements(judgements, monkeypatch):
    judgements.add("copper", "brass")
    connect = sqlite3.connect

    def connect_to_full_disk(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 1")
        return db

    monkeypatch.setattr(sqlite3, "connect", connect_to_full_disk)
    with pytest.raises(ThesaurusError, match=r"Could not save .* disk is full"):
        judgements.set_note("copper", "long " * 10_000)
    assert (words(judgements), judgements.entry("copper").note) == ({"brass"}, "")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: run(path, "PRAGMA user_version = 4"), "newer version"),
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: run(path, "UPDATE entries SET entry = '[1]'"), "damaged"),
        (lambda path: run(path, "UPDATE entries SET entry = x'ff00'"), "damaged"),
        (lambda path: run(path, "PRAGMA user_version = 0"), "not those of this program"),
        (
            lambda path: run(
                path, "CREATE TRIGGER t AFTER INSERT ON steps BEGIN DELETE FROM entries; END"
            ),
            "not those of this program",
        ),
    ],
)
def test_a_newer_damaged_or_foreign_file_is_left_alone(thesaurus, judgements, spoil, message):
    judgements.add("copper", "brass")
    spoil(judgements.path)
    before = judgements.path.read_bytes()
    for action in (judgements.entries, lambda: judgements.add("copper", "bronze")):
        with pytest.raises(ThesaurusError, match=message):
            action()
    assert judgements.path.read_bytes() == before
    assert Thesaurus.open(thesaurus.path).word("copper").count == 3


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_link_to_nowhere_is_not_followed(judgements, tmp_path):
    judgements.path.symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ThesaurusError, match="not a regular file"):
        judgements.add("copper", "brass")
    assert not (tmp_path / "elsewhere").exists()
