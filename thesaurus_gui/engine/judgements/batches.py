"""Changes to many entries at once: taking in whole entries, and fixing what a check found."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from ..base.errors import ThesaurusError
from .entries.checks import Finding, fixed
from .entries.edits import tidy
from .entries.entry import UNSORTED, Entry, EntryWord, Judgement, name_of
from .entries.index import keys_for
from .entries.links import INVERSE, halves_in
from .entries.merging import Batch, merge_entry, replaced_by
from .entry_store import EntryStore, with_draft_status
from .inverses import Change
from .storage.records import from_record, to_record
from .storage.rows import load


class _Pending:
    """Entries as they will be, so that several changes to one of them add up."""

    def __init__(self, load: Callable[[EntryWord], Entry]) -> None:
        self._load = load
        self._old: dict[str, Entry] = {}
        self._new: dict[str, Entry] = {}

    def get(self, headword: EntryWord) -> Entry:
        stored = self._load(headword)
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
    pending, disagreements = _Pending(partial(store.load, db)), []
    stated = {(e.word, half.word, half.verdict) for e in entries for half in halves_in(e)}
    for theirs in entries:
        mine = pending.get(theirs)
        theirs = _spelt_as_in(mine, theirs)
        # A headword that is given twice is replaced by the first, and the second is added to that.
        if replaces and not pending.has_changed(mine.key):
            pending.put(replaced_by(mine, _with_links_of(mine, theirs, stated)))
        else:
            merged, found = merge_entry(mine, theirs)
            pending.put(merged)
            disagreements += found
    return Batch(tuple(pending.changes()), len(entries), tuple(disagreements))


def _spelt_as_in(mine: Entry, theirs: Entry) -> Entry:
    """A word that one of the two has without its part of speech is the same word."""
    held, given = {e.key: e for e in mine.judgements}, {e.key for e in theirs.judgements}

    def respelt(word: Judgement) -> Judgement:
        own = next((held[key] for key in keys_for(word) if key in held), None)
        return replace(word, pos=own.pos) if own and own.key not in given else word

    return replace(theirs, judgements=tuple(map(respelt, theirs.judgements))) if held else theirs


def _with_links_of(mine: Entry, theirs: Entry, stated: set[tuple[str, str, str]]) -> Entry:
    """A file may state a link in only one of its entries. Replacing the other must not undo it."""
    listed = {each.key for each in theirs.judgements if each.verdict}
    kept = (
        half if half.sense in theirs.senses else replace(half, sense=UNSORTED)
        for half in halves_in(mine)
        if half.key not in listed and (half.word, theirs.word, INVERSE[half.verdict]) in stated
    )
    return replace(theirs, judgements=(*theirs.judgements, *kept))


def fixes(store: EntryStore, db: Connection, findings: Sequence[Finding]) -> list[Change]:
    pending = _Pending(partial(store.stored, db))
    for finding in findings:
        if stored := load(db, finding.key):
            entry = store.matcher.matched(pending.get(stored))
            word = next((j for j in entry.judgements if j.key == finding.other_key), None)
            other = pending.get(_headword_for(store, db, word)) if word else None
            if new := fixed(finding, entry, other):
                pending.put(new)
    return pending.changes()


def _headword_for(store: EntryStore, db: Connection, word: EntryWord) -> EntryWord:
    """The entry that a word refers to, or else a new one."""
    if entry := store.links(db).entry_of(word):
        return entry
    known = store.corpus_word(word.corpus_key)
    return store.stored(db, known) if known else Entry(*name_of(word), is_as_typed=True)
