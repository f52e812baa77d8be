"""Which file holds a thesaurus's judgements, and keeping it safe.

It is judgements.sqlite in the thesaurus folder. While that cannot be written, the work goes on
in a copy in the user's data folder, and it returns to the thesaurus as soon as it can.
"""

import hashlib
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...base.errors import ThesaurusError
from ...base.paths import is_writable, put_in_place
from ...base.resources import USER_FOLDERS
from ...base.thesaurus_folder import MANIFEST
from ..entries.entry import Entry
from . import sqlite_file
from .backups import Backups, copy_database, set_aside
from .copy_merging import digest, merge_into_copy
from .damage import Backup, DamagedJudgements
from .rows import all_entries, copy_rows
from .sqlite_file import create_tables, has_tables, migrate, transaction

FILE_NAME = "judgements.sqlite"


class Database:
    """Each transaction has a connection of its own, so any thread may start one."""

    def __init__(self, folder: Path, is_built_in: bool) -> None:
        """A built-in thesaurus's `folder` is in the user's data folder, and has no manifest."""
        self._manifest = None if is_built_in else folder / MANIFEST
        self._folder, self._original = folder, folder / FILE_NAME
        name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
        self._copy = USER_FOLDERS.user_data_path / "judgements" / f"{name}.sqlite"
        # Has a digest of each entry of the original that is already merged into the copy.
        self._merged_digests = self._copy.with_suffix(".absorbed")
        self._merged_stamp: tuple[int, int] | None = None
        self._merge_lock = threading.Lock()
        self._warnings: dict[str, None] = {}

    @property
    def path(self) -> Path:
        """The file that the next change goes to."""
        return self._copy if os.path.lexists(self._copy) or self._is_read_only() else self._original

    @property
    def backups(self) -> Backups:
        return Backups(self._copy if Backups(self._copy).all() else self._current())

    def take_warnings(self) -> list[str]:
        taken, self._warnings = self._warnings, {}
        return list(taken)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Never creates a file: until the first change, the tables are empty ones in memory."""
        with self._naming_a_backup():
            self._prepare()
            if self._holds_work(path := self._current()):
                with sqlite_file.reading(path) as connection:
                    yield connection
            else:
                with closing(sqlite3.connect(":memory:")) as empty:
                    create_tables(empty)
                    yield empty

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """The block's changes are all on the disk when it ends, or none is if it raises."""
        with self._naming_a_backup():
            self._prepare()
            holds_work, path = self._holds_work(self._current()), self.path
            if path != self._current():
                self._begin_copy()
            elif not holds_work:
                _create(path)
            with _changing(path) as connection:
                yield connection
                has_changed = connection.total_changes > 0
        if has_changed:
            try:
                Backups(path).make_if_due()
            except (OSError, sqlite3.Error) as error:
                self.warn(f"The change was saved, but no backup could be made: {error}.")

    def restore(self, backup: Backup | None) -> Path | None:
        """Replaces the file by a backup, or by an empty one. Returns where the old one is kept."""
        self._check_folder()
        path = self._copy if Backups(self._copy).all() else self.path
        draft = path.with_suffix(".restored")
        try:
            self._make_folder_for(path)
            draft.unlink(missing_ok=True)
            if backup:
                copy_database(backup.path, draft)
            else:
                _create(draft)
                # Later backups would soon push these out, and they may be all that is left.
                if Backups(path).all():
                    set_aside(Backups(path).folder)
            aside = set_aside(path) if os.path.lexists(path) else None
            put_in_place(draft, path)
        except (OSError, sqlite3.Error) as error:
            raise ThesaurusError(f"Could not replace the judgements in {path}: {error}.") from None
        return aside

    def _current(self) -> Path:
        """The file that is read. It need not exist."""
        return self._copy if os.path.lexists(self._copy) else self._original

    def _is_read_only(self) -> bool:
        self._check_folder()
        return not is_writable(self._folder) or sqlite_file.is_read_only(self._original)

    def _check_folder(self) -> None:
        if self._manifest and not os.path.lexists(self._manifest):
            raise ThesaurusError(
                f"The thesaurus {self._folder} cannot be reached, so its judgements can be neither "
                "read nor changed. Connect its drive again, or open it where it now is."
            )

    def _prepare(self) -> None:
        self._check_folder()
        if os.path.lexists(self._copy):
            with self._merge_lock:
                self._reconcile()
        elif Backups(self._copy).all():
            self._holds_work(self._copy)  # Raises, since backups without a copy mean it was lost.

    def _holds_work(self, path: Path) -> bool:
        """False before the first change. Raises if work was there and has gone."""
        if _has_content(path):
            return True
        exists = os.path.lexists(path)
        problem = f"The file of judgements, {path}, is {'empty' if exists else 'gone'}."
        # Looked at again, since another program may just have made both the file and a backup.
        if Backups(path).all() and not _has_content(path):
            raise DamagedJudgements(problem)
        if exists:
            # Not an error, since version 1.0.0 left an empty file when a first change failed.
            self.warn(f"{problem} If it held any work, there is no backup of it.")
        return False

    @contextmanager
    def _naming_a_backup(self) -> Iterator[None]:
        try:
            yield
        except DamagedJudgements as error:
            raise error.with_remedy(self.newest_backup()) from None

    def newest_backup(self) -> Backup | None:
        return Backups(self._copy).newest_sound() or Backups(self._original).newest_sound()

    def _make_folder_for(self, path: Path) -> None:
        """Never makes a thesaurus's folder: if that is missing, its drive may be unplugged."""
        if path == self._copy:
            path.parent.mkdir(parents=True, exist_ok=True)

    def _begin_copy(self) -> None:
        try:
            self._make_folder_for(self._copy)
            self._merged_digests.unlink(missing_ok=True)
        except OSError as error:
            raise ThesaurusError(
                f"Could not save the judgements to {self._copy}: {error.strerror}."
            ) from None
        with transaction(self._copy, writing=True) as copy:
            if not has_tables(copy, self._copy):
                create_tables(copy)
                if _has_content(self._original):
                    with sqlite_file.reading(self._original) as original:
                        copy_rows(original, copy)
        self.warn(f"The thesaurus is read-only, so your judgements are saved in {self._copy}.")
        with self._merge_lock:
            self._reconcile()

    def _reconcile(self) -> None:
        """Merges the original into the copy, and moves the copy back if the folder is writable."""
        if not os.path.lexists(self._copy):
            return  # Another thread has moved it.
        if not self._holds_work(self._copy):
            _create(self._copy)
        try:
            if self._is_read_only():
                self._merge_original()
            elif self._original_entries() is not None:
                self._move_back()
        except (OSError, sqlite3.Error) as error:
            raise ThesaurusError(f"Could not bring the judgements together: {error}.") from None

    def _original_entries(self) -> list[Entry] | None:
        """None if the original is damaged. The user's own copy is still good then."""
        if not _has_content(self._original):
            return []
        try:
            with sqlite_file.reading(self._original) as original:
                return all_entries(original)
        except DamagedJudgements as error:
            self.warn(f"{error} Your own copy, {self._copy}, is used without them.")
            return None

    def _merge_original(self) -> None:
        if not _has_content(self._original):
            return
        status = self._original.stat()
        if (stamp := (status.st_size, status.st_mtime_ns)) == self._merged_stamp:
            return
        if entries := self._original_entries():
            with sqlite_file.reading(self._original) as original, _changing(self._copy) as copy:
                self._merge(copy, original)
            self._merged_digests.write_text("\n".join(map(digest, entries)))
        self._merged_stamp = stamp

    def _move_back(self) -> None:
        if _has_content(self._original):
            Backups(self._original).make()
        with _changing(self._copy) as copy:
            all_entries(copy)  # So that damage here is not blamed on the original.
            with _changing(self._original) as original:
                self._merge(copy, original)
                copy_rows(copy, original)
        Backups(self._original).make()
        if Backups(self._copy).all():
            set_aside(Backups(self._copy).folder)
        set_aside(self._copy)
        self._merged_digests.unlink(missing_ok=True)
        self.warn(f"The judgements that were kept in {self._copy} are now in {self._original}.")

    def _merge(self, copy: sqlite3.Connection, original: sqlite3.Connection) -> None:
        known_digests = (
            self._merged_digests.read_text().split() if self._merged_digests.exists() else ()
        )
        if changed := merge_into_copy(copy, original, set(known_digests)):
            self.warn(f"Entries in {self._original} that were hidden show again: {changed:,}.")

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None


def _has_content(path: Path) -> bool:
    """True also for a broken link, so that opening it reports the fault."""
    try:
        return path.stat().st_size > 0
    except OSError:
        return os.path.lexists(path)


def _create(path: Path) -> None:
    """A transaction of its own, so that a first change that fails leaves no empty file."""
    with _changing(path):
        pass


@contextmanager
def _changing(path: Path) -> Iterator[sqlite3.Connection]:
    """A transaction that first creates or migrates the file, if it needs that."""
    with transaction(path, writing=True) as connection:
        migrate(connection, path, Backups(path).keep_version)
        yield connection
