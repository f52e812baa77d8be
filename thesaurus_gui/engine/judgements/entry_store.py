"""Finds the entry that a word means, and saves changes to entries as steps of the history."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from ..base.errors import ThesaurusError, UnknownWord
from ..model.model import Model
from ..words.word import Word
from .entries.edits import tidy, words_at
from .entries.entry import DRAFT, TODO, UNTAGGED, Entry, Judgement, Spelt, spelt
from .matching.matcher import NO_HEADWORD, Presence
from .matching.typed_words import AnyWord, as_typed, find, listed_words, possible_keys
from .storage.database import Database
from .storage.history import History
from .storage.rows import load, load_labels

Words = AnyWord | list[AnyWord] | tuple[AnyWord, ...]
Change = tuple[Entry, Entry]  # An entry before and after.


class Ledger:
    def __init__(self, model: Model) -> None:
        folder, self.lookup = model.judgements_folder, model.lookup
        self.database = Database(folder, is_built_in=folder != model.folder)
        self.presence = Presence(model)
        self.begin_history()

    def begin_history(self) -> None:
        self.history = History()
        # If the file cannot be read now, the first method that needs it will say why.
        with suppress(ThesaurusError), self.database.reading() as db:
            self.history.begin(db)

    def load(self, db: Connection, headword: AnyWord, any_word: bool = False) -> Entry:
        """The stored entry, or else an empty one.

        Text that occurs nowhere raises `UnknownWord`, since it is usually a slip. With `any_word`
        it is taken as typed, with a warning.
        """
        if isinstance(headword, str):
            headword = self._headword(db, headword, any_word)
        if entry := load(db, headword.key):
            return entry
        if isinstance(headword, Entry) and headword.is_as_typed:
            return Entry(*spelt(headword), is_as_typed=True)
        word = headword if isinstance(headword, Word) else self.corpus_word(headword.key)
        if word and (earlier := self.entries_of(db, word)):
            return earlier[0]
        return Entry(*spelt(headword), is_for_one_form=self.presence.counts_forms)

    def _headword(self, db: Connection, text: str, any_word: bool) -> Word | Spelt:
        held = [entry for key in possible_keys(text) if (entry := load(db, key))]
        try:
            return find(self.lookup, text, held)
        except UnknownWord as unknown:
            if not text.strip():
                raise
            typed = self.presence.marked(typed_entry(text))
            if typed.remark != NO_HEADWORD:
                if not any_word:
                    raise
                self.database.warn(f"{unknown.message.problem} Its entry has it as typed.")
            return typed

    def listed(self, db: Connection, text: str) -> Entry:
        """The entry for a word of a headword list, which may be any word or phrase.

        An inflected form stands for its lemma, unless its part of speech is spelt out: "arms/n".
        """
        typed = typed_entry(text)
        keys = possible_keys(text)
        readings = self.lookup.readings(text) or self.lookup.readings(text, rare=True)
        if len(keys) == 1:
            is_known = any(self.lookup.word(unit).word == typed.word for unit in readings)
        else:
            is_known = bool(readings) or any(load(db, key) for key in keys)
        return self.load(db, text if is_known else typed)

    def corpus_word(self, key: str) -> Word | None:
        unit = self.lookup.unit_named(key) if key else None
        return None if unit is None else self.lookup.word(unit)

    def entries_of(self, db: Connection, word: Word) -> list[Entry]:
        """The entries that belong to a word of the corpus, whatever it was called before."""
        stored = (load(db, key) for key in dict.fromkeys(self.presence.earlier_keys(word)))
        return [entry for entry in stored if entry and self.presence.inherits(word, entry)]

    def named(self, entry: Entry, words: Words, by_hand: bool = False) -> list[Judgement]:
        """The words, spelt as the entry spells them if it has them under any name."""
        marked = self.presence.marked(entry)
        held = {each.corpus_key: each for each in marked.judgements}
        held |= {each.key: each for each in marked.judgements}
        own_keys = {entry.key} if entry.is_as_typed else {entry.key, marked.corpus_key}

        def named(word: AnyWord) -> Judgement:
            if isinstance(word, str) and by_hand:
                word = as_typed(word, entry.pos)
            elif isinstance(word, str):
                word = find(self.lookup, word, entry.judgements, entry.pos)
            if word.key in own_keys:
                raise ThesaurusError(f"'{entry.display}' is the headword itself.")
            return Judgement(*spelt(held.get(word.key, word)), by_hand=by_hand)

        given: list[AnyWord] = []
        for word in words if isinstance(words, list | tuple) else [words]:
            is_list = by_hand and isinstance(word, str)
            given += listed_words(self.lookup, str(word)) if is_list else [word]
        return [*map(named, given)]

    def held(self, entry: Entry, words: Words, sense: str | None) -> list[Judgement]:
        """The entry's own records of the words, in one sense or in all. Raises if it lacks one."""
        held: list[Judgement] = []
        for word in self.named(entry, words):
            if not (found := words_at(entry, word.key, sense)):
                where = f"the sense '{sense}' of " if sense else ""
                raise ThesaurusError(
                    f"'{word.display}' is not in {where}the entry for '{entry.display}'. "
                    "Give it a verdict first."
                )
            held += found
        return held

    def edit(
        self, label: str, headword: AnyWord, edit: Callable[[Entry], Entry], any_word: bool = False
    ) -> Entry:
        """Changes one entry as one step, and returns it."""
        with self.database.writing() as db:
            old = self.load(db, headword, any_word)
            new = begun(old, tidy(edit(old)))
            self.commit(db, f"{label} ({old.display})", [(old, new)])
        return self.presence.marked(new)

    def edit_each(
        self, label: str, headwords: Iterable[AnyWord], edit: Callable[[Entry], Entry]
    ) -> list[Entry]:
        """Makes the same change to several entries as one step, and returns them."""
        with self.database.writing() as db:
            entries = {entry.key: entry for entry in (self.load(db, each) for each in headwords)}
            changes = [(entry, edit(entry)) for entry in entries.values()]
            self.commit(db, label, changes)
        return self.marked(new for _, new in changes)

    def commit(self, db: Connection, label: str, changes: Sequence[Change]) -> int:
        """Saves changes as one step. A usage label that they bring in joins the user's list."""
        brought = (each for old, new in changes for each in new.labels if each not in old.labels)
        labels = tuple(dict.fromkeys((*load_labels(db), *brought)))
        return self.history.apply(db, label, changes, labels)

    def marked(self, entries: Iterable[Entry]) -> list[Entry]:
        return [*map(self.presence.marked, entries)]


def typed_entry(text: str) -> Entry:
    return Entry(*spelt(as_typed(text, UNTAGGED)), is_as_typed=True)


def begun(old: Entry, new: Entry) -> Entry:
    """The first work on a headword that was to do makes it a draft."""
    has_begun = old.status == new.status == TODO and old.is_empty and not new.is_empty
    return replace(new, status=DRAFT) if has_begun else new
