"""One SQLite file of judgements: its tables, and transactions on it.

Only this module tells the versions of the file apart. The rest see the tables of the latest.
"""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...base.errors import ThesaurusError
from .damage import DamagedJudgements
from .records import BAD_RECORD

VERSION = 3
WAIT_SECONDS = 30  # How long to wait for another program's transaction to end.
# A file is opened only if its schema is exactly this. So a trigger or a view that someone else
# has put in it can never run.
_SCHEMA_1 = {
    "CREATE TABLE entries (headword TEXT PRIMARY KEY, entry TEXT NOT NULL)",
    "CREATE TABLE steps (id INTEGER PRIMARY KEY, author TEXT NOT NULL, time REAL NOT NULL, "
    "undone INTEGER NOT NULL, label TEXT NOT NULL, changes TEXT NOT NULL)",
}
_SETTINGS = "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)"
# Version 3 has the tables of 2. Its entries have more fields, which an older program would drop.
_SCHEMAS = {0: set(), 1: _SCHEMA_1, 2: {*_SCHEMA_1, _SETTINGS}, 3: {*_SCHEMA_1, _SETTINGS}}
_DAMAGE_CODES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def transaction(path: Path, writing: bool) -> Iterator[sqlite3.Connection]:
    """Commits if the block ends well. Any failure of the file becomes a `ThesaurusError`."""
    try:
        if os.path.lexists(path) and not path.is_file():
            raise ValueError("it is not a regular file")
        with closing(connect(path, create=writing)) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except (sqlite3.Error, OSError, *BAD_RECORD) as error:
        if isinstance(error, OSError) or _code(error) not in _DAMAGE_CODES:
            action = "save the judgements to" if writing else "read the judgements in"
            raise ThesaurusError(f"Could not {action} {path}: {error}.") from None
        raise DamagedJudgements(f"The judgements in {path} are damaged ({error}).") from None


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A transaction that leaves the file as it is. A table that it lacks is there, and empty."""
    with transaction(path, writing=False) as connection:
        if has_tables(connection, path):
            for statement in _missing_tables(connection):
                connection.execute(statement.replace("TABLE", "TEMP TABLE"))
        yield connection


def connect(path: Path, create: bool) -> sqlite3.Connection:
    # SQLite refuses a URI that names a host, so a Windows share's host goes into the path.
    uri = re.sub("^file://(?!/)", "file:////", path.as_uri())
    # A reader also asks for write access, to roll back what a killed program left half done.
    # SQLite opens the file read-only if that is refused.
    mode = "rwc" if create else "rw"
    connection = sqlite3.connect(f"{uri}?mode={mode}", WAIT_SECONDS, isolation_level=None, uri=True)
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA cell_size_check = ON")
    return connection


def _code(error: Exception) -> int:
    """SQLite's primary result code. An error of ours about a record counts as corruption."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def is_read_only(path: Path) -> bool:
    """Starts a change and takes it back. Any other fault is left for the real change to report.

    SQLite has to do the trying: if we opened and closed the file ourselves, POSIX would release
    the locks that this program's other threads hold on it.
    """
    try:
        with closing(connect(path, create=False)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.execute(f"PRAGMA user_version = {VERSION}")
            connection.execute("ROLLBACK")
    except sqlite3.Error as error:
        return _code(error) == sqlite3.SQLITE_READONLY
    return False


def _version_of(connection: sqlite3.Connection) -> int:
    return connection.execute("PRAGMA user_version").fetchone()[0]


def has_tables(connection: sqlite3.Connection, path: Path) -> bool:
    """False for a new file. Raises if the file is a newer program's, or not ours at all."""
    if (version := _version_of(connection)) > VERSION:
        raise ThesaurusError(
            f"The judgements in {path} were saved by a newer version of this program (format "
            f"{version}; this one reads up to {VERSION}). Update the program to open them."
        )
    schema = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql}
    if schema != _SCHEMAS.get(version):
        raise ValueError("its tables are not those of this program")
    return bool(schema)


def _missing_tables(connection: sqlite3.Connection) -> list[str]:
    return sorted(_SCHEMAS[VERSION] - _SCHEMAS[_version_of(connection)])


def create_tables(connection: sqlite3.Connection) -> None:
    for statement in _missing_tables(connection):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def migrate(connection: sqlite3.Connection, path: Path, back_up: Callable[[int], None]) -> None:
    """Adds the tables that a new or older file lacks. Its rows need no change.

    For an older file, `back_up` is first called with its version.
    """
    is_new, version = not has_tables(connection, path), _version_of(connection)
    if version < VERSION:
        if not is_new:
            back_up(version)
        create_tables(connection)
