"""judgements.sqlite: where it is, and transactions on it."""

import hashlib
import json
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.resources import USER_FOLDERS
from .entry import Entry
from .records import BAD_RECORD, from_record, to_record

FILE_NAME = "judgements.sqlite"
VERSION = 1
WAIT_SECONDS = 30  # for another program's transaction
# Compared to the letter with a file's own, so that no foreign trigger or view ever runs.
_SCHEMA = {
    "CREATE TABLE entries (headword TEXT PRIMARY KEY, entry TEXT NOT NULL)",
    "CREATE TABLE steps (id INTEGER PRIMARY KEY, author TEXT NOT NULL, time REAL NOT NULL, "
    "undone INTEGER NOT NULL, label TEXT NOT NULL, changes TEXT NOT NULL)",
}
_DAMAGE_CODES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """Each transaction has a connection of its own, so any thread may start one."""

    def __init__(self, folder: Path) -> None:
        self._in_folder = folder / FILE_NAME
        digest = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
        self._in_user_folder = USER_FOLDERS.user_data_path / "judgements" / f"{digest}.sqlite"

    @property
    def path(self) -> Path:
        """Work that was begun in the user's folder stays there, so that it never vanishes."""
        needed = [self._in_folder.parent, *filter(os.path.exists, [self._in_folder])]
        is_writable = all(os.access(path, os.W_OK) for path in needed)
        if is_writable and not os.access(self._in_user_folder, os.F_OK):
            return self._in_folder
        return self._in_user_folder

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        for path in dict.fromkeys((self.path, self._in_folder)):
            if os.path.lexists(path):
                with _transaction(path, writing=False) as connection:
                    if _has_tables(connection, path):
                        yield connection
                        return
        with closing(sqlite3.connect(":memory:")) as empty:
            _create_tables(empty)
            yield empty

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when it ends. A user's copy starts from the folder's."""
        path, inherited = self.path, {}
        if path != self._in_folder and not (os.access(path, os.F_OK) and path.stat().st_size):
            with self.reading() as connection:
                inherited = {
                    table: connection.execute(f"SELECT * FROM {table}").fetchall()
                    for table in ("entries", "steps")
                }
        with _transaction(path, writing=True) as connection:
            if not _has_tables(connection, path):
                _create_tables(connection)
                for table, rows in inherited.items():
                    for row in rows:
                        marks = ", ".join("?" * len(row))
                        connection.execute(f"INSERT INTO {table} VALUES ({marks})", row)
            yield connection


@contextmanager
def _transaction(path: Path, writing: bool) -> Iterator[sqlite3.Connection]:
    try:
        if os.path.lexists(path) and not path.is_file():
            raise ValueError("it is not a regular file")
        if writing:
            path.parent.mkdir(parents=True, exist_ok=True)
        # Even a reader opens for writing if it may: it has to roll back what a kill left behind.
        address = f"{_uri(path)}?mode={'rwc' if writing else 'rw'}"
        connection = sqlite3.connect(address, WAIT_SECONDS, isolation_level=None, uri=True)
        with closing(connection):
            connection.execute("PRAGMA trusted_schema = OFF")
            connection.execute("PRAGMA cell_size_check = ON")
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except (sqlite3.Error, OSError, *BAD_RECORD) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if isinstance(error, OSError) or code not in _DAMAGE_CODES:
            action = "save the judgements to" if writing else "read the judgements in"
            raise ThesaurusError(f"Could not {action} {path}: {error}.") from None
        raise ThesaurusError(
            f"The judgements in {path} are damaged ({error}). The file was left as it is. "
            "Restore it from a backup, or move it away to start afresh."
        ) from None


def _uri(path: Path) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share has to be part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def _has_tables(connection: sqlite3.Connection, path: Path) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise ThesaurusError(
            f"The judgements in {path} were saved by a newer version of this program (format "
            f"{version}; this one reads up to {VERSION}). Update the program to open them."
        )
    schema = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql}
    if (version, schema) not in ((VERSION, _SCHEMA), (0, set())):
        raise ValueError("its tables are not those of this program")
    return bool(schema)


def _create_tables(connection: sqlite3.Connection) -> None:
    for statement in sorted(_SCHEMA):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def all_entries(connection: sqlite3.Connection) -> list[Entry]:
    rows = connection.execute("SELECT entry FROM entries")
    entries = (from_record(json.loads(text)) for (text,) in rows)
    return sorted(entries, key=lambda entry: (entry.word, entry.pos))


def load(connection: sqlite3.Connection, key: str) -> Entry | None:
    row = connection.execute("SELECT entry FROM entries WHERE headword = ?", [key]).fetchone()
    return from_record(json.loads(row[0])) if row else None


def save(connection: sqlite3.Connection, entry: Entry) -> None:
    if entry.is_empty:
        connection.execute("DELETE FROM entries WHERE headword = ?", [entry.key])
    else:
        text = json.dumps(to_record(entry), ensure_ascii=False)
        connection.execute("REPLACE INTO entries VALUES (?, ?)", [entry.key, text])
