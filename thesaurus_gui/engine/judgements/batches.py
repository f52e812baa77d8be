"""Changes to many entries at once: taking in whole entries, and fixing what a check found."""

from collections.abc import Sequence
from sqlite3 import Connection

from ..base.errors import ThesaurusError
from ..language.tags import PARTS_OF_SPEECH
from .entries.checks import Finding, fixed
from .entries.edits import tidy
from .entries.entry import UNTAGGED, Entry, EntryWord, name_of
from .entries.merging import Batch, merge_entry, replaced_by
from .entry_store import Change, EntryStore, with_draft_status
from .storage.records import from_record, to_record
from .storage.rows import load


class _Pending:
    """Entries as they will be, so that several changes to one of them add up."""

    def __init__(self, store: EntryStore, db: Connection) -> None:
        self._store, self._db = store, db
        self._old: dict[str, Entry] = {}
        self._new: dict[str, Entry] = {}

    def get(self, headword: EntryWord) -> Entry:
        stored = self._store.load(self._db, headword)
        return self._new.get(stored.key) or self._old.setdefault(stored.key, stored)

    def has_changed(self, key: str) -> bool:
        return key in self._new

    def put(self, entry: Entry) -> None:
        self._new[entry.key] = tidy(entry)

    def changes(self) -> list[Change]:
        pairs = ((self._old[key], new) for key, new in self._new.items())
        return [(old, with_draft_status(old, new)) for old, new in pairs if new != old]


def checked_entry(entry: Entry) -> Entry:
    """The entry as it would be read back once it is stored."""
    try:
        return from_record(to_record(entry))
    except ValueError as error:
        raise ThesaurusError(f"Nothing was imported: {error}.") from None


def batch_of(store: EntryStore, db: Connection, entries: Sequence[Entry], replaces: bool) -> Batch:
    pending, disagreements = _Pending(store, db), []
    for theirs in entries:
        mine = pending.get(theirs)
        # A headword that is given twice is replaced by the first, and the second is added to that.
        if replaces and not pending.has_changed(mine.key):
            pending.put(replaced_by(mine, theirs))
        else:
            merged, found = merge_entry(mine, theirs)
            pending.put(merged)
            disagreements += found
    return Batch(tuple(pending.changes()), len(entries), tuple(disagreements))


def fixes(store: EntryStore, db: Connection, findings: Sequence[Finding]) -> list[Change]:
    pending = _Pending(store, db)
    for finding in findings:
        if stored := load(db, finding.key):
            entry = store.matcher.matched(pending.get(stored))
            word = next((j for j in entry.judgements if j.key == finding.other_key), None)
            other = pending.get(_headword_for(store, db, word)) if word else None
            if new := fixed(finding, entry, other):
                pending.put(new)
    return pending.changes()


def _headword_for(store: EntryStore, db: Connection, word: EntryWord) -> EntryWord:
    """The entry that a word refers to, as `EntryIndex` would find it, or else a new one."""
    kinds = PARTS_OF_SPEECH if word.pos == UNTAGGED else [UNTAGGED]
    for key in (word.key, word.corpus_key, *(f"{word.word}/{pos}" for pos in kinds)):
        if entry := load(db, key):
            return entry
    known = store.corpus_word(word.corpus_key)
    return store.load(db, known) if known else Entry(*name_of(word), is_as_typed=True)
