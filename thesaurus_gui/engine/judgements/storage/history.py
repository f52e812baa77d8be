"""Undo and redo. Each step is saved with its change, so it can be undone after a restart."""

import json
import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from sqlite3 import Connection

from ..entries.edits import blanked, tidy
from ..entries.entry import Entry
from ..entries.text import storable
from ..entries.three_way import both_lists, replayed
from .records import from_record, labels_from, to_record
from .rows import entries_holding, load, load_labels, save, save_labels

KEPT_STEPS = 1000
_LABELS = "labels"  # The one key of a record of the list of usage labels. No entry has it.


class History:
    """The steps that one program may undo: its own, and those that were there when it began.

    What another program does meanwhile is that program's to undo.
    """

    def __init__(self) -> None:
        self._author = secrets.token_hex(8)
        # The author and time of each earlier step. They identify it, and are never
        # compared with the clock, which may be behind that of the computer that made the step.
        self._earlier_steps: set[tuple[str, float]] | None = None

    def begin(self, db: Connection) -> None:
        """Takes note of the steps that are there, unless that has been done."""
        if self._earlier_steps is None:
            self._earlier_steps = set(db.execute("SELECT author, time FROM steps"))

    def record(
        self,
        db: Connection,
        label: str,
        changes: Iterable[tuple[Entry, Entry]],
        labels: tuple[str, ...],
    ) -> int:
        """Saves pairs of an old and a new entry, and the list of usage labels, as one step.

        Returns how many pairs differed.
        """
        changed = [(old, new) for old, edited in changes if (new := tidy(edited)) != old]
        records = [[*map(to_record, _without_shared_tags(*pair))] for pair in changed]
        if labels != (old_labels := load_labels(db)):
            save_labels(db, labels)
            records.append([{_LABELS: old_labels}, {_LABELS: labels}])
        if records:
            for _, new in changed:
                save(db, new)
            undone = [(number,) for number, _ in self._steps(db, undone=True)]
            db.executemany("DELETE FROM steps WHERE id = ?", undone)
            step = db.execute(
                "INSERT INTO steps VALUES (NULL, ?, ?, 0, ?, ?)",
                (self._author, time.time(), storable(label), json.dumps(records)),
            )
            db.execute("DELETE FROM steps WHERE id <= ? - ?", (step.lastrowid, KEPT_STEPS))
        return len(changed)

    def label(self, db: Connection, redo: bool) -> str:
        """The name of the step that would be undone or redone next, or "" if there is none."""
        return next((label for _, label in self._steps(db, undone=redo)), "")

    def undo_or_redo(self, db: Connection, redo: bool) -> list[Entry]:
        """Undoes or redoes one step, and returns the entries that it touched as they then are."""
        if not (step := next(self._steps(db, undone=redo), None)):
            return []
        (records,) = db.execute("SELECT changes FROM steps WHERE id = ?", step[:1]).fetchone()
        entries = []
        for before, after in changes_of(records):
            old, new = (before, after) if redo else (after, before)
            current = load(db, old.key) or blanked(old)
            entries.append(tidy(replayed(current, old, new)))
            save(db, entries[-1])
        for pair in json.loads(records):
            if _LABELS in pair[0]:
                was, wanted = (labels_from(pair[side].get(_LABELS)) for side in (not redo, redo))
                if entries:
                    # The step added these labels to words. Keep those that others have used since.
                    wanted += tuple(e for e in was if e not in wanted and _is_in_use(db, e))
                save_labels(db, both_lists(wanted, was, load_labels(db)))
        db.execute("UPDATE steps SET undone = ? WHERE id = ?", (not redo, step[0]))
        return entries

    def _steps(self, db: Connection, undone: bool) -> Iterator[tuple[int, str]]:
        """The number and label of this program's steps, in the order of redoing or undoing."""
        self.begin(db)
        rows = db.execute(
            "SELECT id, label, author, time FROM steps WHERE undone = ? "
            f"ORDER BY id {'ASC' if undone else 'DESC'}",
            [undone],
        )
        for number, label, author, when in rows:
            if author == self._author or (author, when) in (self._earlier_steps or ()):
                yield number, str(label)


def _without_shared_tags(old: Entry, new: Entry) -> tuple[Entry, Entry]:
    """An entry may have thousands of tags, so a step holds only those that it changed."""
    shared = {*old.tags} & {*new.tags}
    before, after = (tuple(tag for tag in each.tags if tag not in shared) for each in (old, new))
    return replace(old, tags=before), replace(new, tags=after)


def _is_in_use(db: Connection, label: str) -> bool:
    return any(label in entry.labels for entry in entries_holding(db, [label]))


def changes_of(records: str) -> list[tuple[Entry, Entry]]:
    """Each entry that a step changed, before and after, with just the tags that it changed."""
    try:
        pairs = [(old, new) for old, new in json.loads(records) if _LABELS not in old]
        return [(from_record(old), from_record(new)) for old, new in pairs]
    except TypeError:
        raise ValueError("a step of the history is no list of changes") from None
