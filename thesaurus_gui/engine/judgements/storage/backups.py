"""Dated copies of a file of judgements, in a folder beside it."""

import re
import secrets
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from ...base.errors import ThesaurusError
from ...base.paths import put_in_place
from .damage import Backup
from .rows import all_entries
from .sqlite_file import connect, reading

KEPT_LATEST = 2
KEPT_DAYS = 5  # The last backup of each of this many working days is kept too.
# A small file is copied after every change. A large one waits a second for each of this many
# bytes, so that copying never takes more than a small share of the time.
BYTES_PER_SECOND = 2**18
_TIME = "%Y-%m-%d-%H%M%S"
# The serial number, not the date, says which is newest: a clock can be set back.
_NAME = re.compile(r"(\d+)_(\d{4}-\d\d-\d\d-\d{6})\.sqlite")


class Backups:
    def __init__(self, file: Path) -> None:
        self._file = file
        self.folder = file.with_name(f"{file.stem}-backups")

    def all(self) -> list[Backup]:
        """Newest first."""
        return [backup for _, backup in self._numbered()]

    def newest_sound(self) -> Backup | None:
        return next((each for each in self.all() if is_sound(each.path)), None)

    def make_if_due(self) -> None:
        newest = self.all()[:1]
        pause = self._file.stat().st_size // BYTES_PER_SECOND
        if not newest or abs(datetime.now() - newest[0].time).total_seconds() >= pause:
            self.make()

    def make(self) -> None:
        """Adds a backup, and deletes those that are no longer needed."""
        number = max((number for number, _ in self._numbered()), default=0) + 1
        self.folder.mkdir(exist_ok=True)
        copy_database(self._file, self.folder / f"{number:06}_{datetime.now():{_TIME}}.sqlite")
        backups = self.all()
        last_of_day = {each.time.date(): each for each in reversed(backups)}
        daily = [each for each in backups if each in last_of_day.values()]
        for each in set(backups) - {*backups[:KEPT_LATEST], *daily[:KEPT_DAYS]}:
            each.path.unlink(missing_ok=True)

    def keep_version(self, version: int) -> None:
        """A backup before a migration. It is never deleted, so the migration can be reversed."""
        self.folder.mkdir(exist_ok=True)
        copy_database(self._file, self.folder / f"version-{version}.sqlite")

    def _numbered(self) -> list[tuple[int, Backup]]:
        found = [
            (int(match[1]), Backup(path, datetime.strptime(match[2], _TIME)))
            for path in self.folder.glob("*.sqlite")
            if (match := _NAME.fullmatch(path.name))
        ]
        return sorted(found, key=lambda pair: pair[0], reverse=True)


def copy_database(source: Path, target: Path) -> None:
    """SQLite's backup call gives a consistent copy even while another program is writing."""
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with closing(connect(source, False)) as original, closing(connect(draft, True)) as copy:
            original.backup(copy)
        put_in_place(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Renames a file or folder to a dated name that nothing has yet, and returns that."""
    stem = f"{path.stem}-set-aside-{datetime.now():{_TIME}}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    aside = path.rename(next(name for name in names if not name.exists()))
    # SQLite would apply a journal that was left behind to the next file of this name.
    if (journal := path.with_name(f"{path.name}-journal")).exists():
        journal.rename(aside.with_name(f"{aside.name}-journal"))
    return aside


def is_sound(path: Path) -> bool:
    try:
        with reading(path) as connection:
            all_entries(connection)
            return connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    except ThesaurusError:
        return False
