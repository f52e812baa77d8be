"""Finds the entry that a word means, and saves changes to entries as steps of the history."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from sqlite3 import Connection

from ..base.errors import ThesaurusError, UnknownWord
from ..model.model import Model
from ..words.word import Word
from .entries.edits import blanked, tidy
from .entries.entry import DRAFT, TODO, Entry, EntryWord, name_of
from .entries.graph import circle_in_words
from .entries.index import keys_for
from .entries.links import halves_in, has_only_links
from .inverses import Change, LinkKeeper
from .matching.matcher import NO_HEADWORD, CorpusMatcher
from .matching.typed_words import AnyWord, find, possible_keys, typed_entry
from .storage.database import Database
from .storage.history import History
from .storage.rows import load, load_labels
from .stored_links import StoredLinks

_MOST_WARNINGS = 3


class EntryStore:
    def __init__(self, model: Model) -> None:
        folder, self.lookup = model.judgements_folder, model.lookup
        self.database = Database(folder, is_built_in=folder != model.folder)
        self.matcher = CorpusMatcher(model)
        self._links = lru_cache(2)(self._read_links)
        self.begin_history()

    def begin_history(self) -> None:
        self.history = History()
        # If the file cannot be read now, the first method that needs it will say why.
        with suppress(ThesaurusError), self.database.reading() as db:
            self.history.begin(db)

    def load(self, db: Connection, headword: AnyWord, any_word: bool = False) -> Entry:
        """The stored entry or an empty one, with the links that other entries state to it.

        Text that occurs nowhere raises `UnknownWord`, since it is usually mistyped. With
        `any_word` it is taken as typed, with a warning.
        """
        return self.links(db).completed(self.stored(db, headword, any_word))

    def links(self, db: Connection) -> StoredLinks:
        return self._links(db, db.total_changes)

    def _read_links(self, db: Connection, _changes: int) -> StoredLinks:
        def earlier(key: str) -> list[Entry]:
            return self.entries_of(db, word) if (word := self.corpus_word(key)) else []

        return StoredLinks(db, self.matcher, earlier)

    def stored(self, db: Connection, headword: AnyWord, any_word: bool = False) -> Entry:
        """Like `load`, with only what is stored in the entry itself."""
        if isinstance(headword, str):
            headword = self._headword(db, headword, any_word)
        if entry := load(db, headword.key):
            return entry
        if isinstance(headword, EntryWord) and not self.corpus_word(headword.key):
            # A phrase that was typed has one entry, with or without its part of speech.
            typed = (load(db, key) for key in keys_for(headword)[1:])
            if entry := next((each for each in typed if each and each.is_as_typed), None):
                return entry
        if isinstance(headword, Entry) and headword.is_as_typed:
            return Entry(*name_of(headword), is_as_typed=True)
        word = headword if isinstance(headword, Word) else self.corpus_word(headword.key)
        if word and (earlier := self.entries_of(db, word)):
            return earlier[0]
        return Entry(*name_of(headword), is_for_one_form=self.matcher.counts_forms)

    def _headword(self, db: Connection, text: str, any_word: bool) -> Word | EntryWord:
        held = [entry for key in possible_keys(text) if (entry := load(db, key))]
        try:
            return find(self.lookup, text, held)
        except UnknownWord as unknown:
            if not text.strip():
                raise
            typed, keys = self.matcher.matched(typed_entry(text)), possible_keys(text)
            linked = (half for _, half in self.links(db).naming(typed.word) if half.key in keys)
            if half := next(linked, None):
                return Entry(*name_of(half), is_as_typed=True)
            if typed.remark != NO_HEADWORD:
                if not any_word:
                    raise
                self.database.warn(f"{unknown.message.problem} Its entry has it as typed.")
            return typed

    def load_listed(self, db: Connection, word: AnyWord) -> Entry:
        """The stored entry for a word of a headword list, which may be any word or phrase.

        An inflected form stands for its lemma, unless its part of speech is spelt out: "arms/n".
        """
        if not isinstance(word, str):
            return self.stored(db, word)
        typed, keys = typed_entry(word), possible_keys(word)
        readings = self.lookup.readings(word) or self.lookup.readings(word, rare=True)
        if len(keys) == 1:
            is_known = any(self.lookup.word(unit).word == typed.word for unit in readings)
        else:
            is_known = bool(readings) or any(load(db, key) for key in keys)
        return self.stored(db, word if is_known else typed)

    def corpus_word(self, key: str) -> Word | None:
        unit = self.lookup.unit_named(key) if key else None
        return None if unit is None else self.lookup.word(unit)

    def entries_of(self, db: Connection, word: Word) -> list[Entry]:
        """The entries that belong to a word of the corpus, whatever it was called before."""
        stored = (load(db, key) for key in dict.fromkeys(self.matcher.earlier_keys(word)))
        return [entry for entry in stored if entry and self.matcher.is_entry_of(word, entry)]

    def edit(
        self, label: str, headword: AnyWord, edit: Callable[[Entry], Entry], any_word: bool = False
    ) -> Entry:
        """Changes one entry as one step, and returns it."""
        with self.database.writing() as db:
            old = self.load(db, headword, any_word)
            new = with_draft_status(old, tidy(edit(old)))
            self.commit(db, f"{label} ({old.display})", [(old, new)])
            self._report_circle(db, old, new)
        return self.matcher.matched(new)

    def _report_circle(self, db: Connection, old: Entry, new: Entry) -> None:
        """A verdict is never refused for making a circle, since the checks are there for that."""
        held = {(each.key, each.verdict) for each in halves_in(old)}
        for half in halves_in(new):
            if (half.key, half.verdict) not in held and (
                circle := self.links(db).circle_through(new, half)
            ):
                self.database.warn(f"That makes a circle. {circle_in_words(circle)}")

    def edit_each(
        self, label: str, headwords: Iterable[AnyWord], edit: Callable[[Entry], Entry]
    ) -> list[Entry]:
        """Makes the same change to several entries as one step, and returns them."""
        with self.database.writing() as db:
            entries = {entry.key: entry for entry in (self.load(db, each) for each in headwords)}
            changes = [(entry, edit(entry)) for entry in entries.values()]
            self.commit(db, label, changes)
        return self.matched(new for _, new in changes)

    def commit(self, db: Connection, label: str, changes: Sequence[Change]) -> int:
        """Saves changes as one step, and with them the other ends of the links that they change."""
        links = self.links(db)
        changes = [
            (old, links.completed(new) if old.is_blank else new)
            for old, edited in changes
            if (new := tidy(edited)) != old
        ]
        entries = [new for _, new in changes]
        if any(halves_in(old) != halves_in(new) for old, new in changes):
            keeper = LinkKeeper(links, self.matcher, changes)
            entries = keeper.entries()
            for warning in keeper.warnings[:_MOST_WARNINGS]:
                self.database.warn(warning)
        self.save(db, label, entries)
        return len(changes)

    def save(self, db: Connection, label: str, entries: Sequence[Entry]) -> None:
        """Stores entries as they are, as one step. A new usage label joins the user's list."""
        changes = [(load(db, new.key) or blanked(new), new) for new in entries]
        brought = (each for old, new in changes for each in new.labels if each not in old.labels)
        labels = tuple(dict.fromkeys((*load_labels(db), *brought)))
        self.history.record(db, label, changes, labels)

    def matched(self, entries: Iterable[Entry]) -> list[Entry]:
        return [*map(self.matcher.matched, entries)]


def with_draft_status(old: Entry, new: Entry) -> Entry:
    """The first work on a headword that was to do makes it a draft.

    The links that it had are no work on it, since they may have been made from their other ends.
    """
    if not old.status == new.status == TODO or new.is_empty or new == old:
        return new
    return replace(new, status=DRAFT) if has_only_links(old) else new
