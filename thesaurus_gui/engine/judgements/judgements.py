"""All that a lexicographer can do to the entries of a thesaurus."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from ..base.errors import ThesaurusError, unknown_choice
from ..base.paths import as_path
from ..words.lookup import Lookup
from . import database, edits
from .entry import UNSORTED, VERDICTS, ChosenExample, Entry, Judgement
from .exchange import read_entries, write_entries
from .history import History
from .merging import Disagreement, Merge, conceded, merge_entry
from .naming import AnyWord, as_typed, find, flagged, possible_keys, spelt
from .records import one_line, sense_name, storable

Words = AnyWord | list[AnyWord] | tuple[AnyWord, ...]


class Judgements:
    """Each change is saved at once, is one step of undo, and returns the entry as it then is.

    A word is what a person types, a `Word`, an `Entry` or a `Judgement`. A sense is named by
    its text, and comes into being when something is put in it. Any thread may call.
    """

    def __init__(self, folder: Path, lookup: Lookup) -> None:
        self._database, self._history, self._lookup = database.Database(folder), History(), lookup

    @property
    def path(self) -> Path:
        """The file that changes are saved to."""
        return self._database.path

    def entry(self, headword: AnyWord) -> Entry:
        """Empty if the word has not been worked on."""
        with self._database.reading() as db:
            return flagged(self._lookup, self._load(db, headword))

    def entries(self) -> list[Entry]:
        """The headwords worked on, alphabetically."""
        with self._database.reading() as db:
            entries = database.all_entries(db)
        return [flagged(self._lookup, entry) for entry in entries]

    def judge(self, headword: AnyWord, words: Words, verdict: str, sense: str = UNSORTED) -> Entry:
        """Without a sense, the verdict holds wherever a word stands. An empty one clears it."""
        return self._judge(headword, words, verdict, sense, by_hand=False)

    def add(
        self, headword: AnyWord, words: Words, verdict: str = "synonym", sense: str = UNSORTED
    ) -> Entry:
        """Like `judge`, for words as they are typed, which need not be in the corpus."""
        return self._judge(headword, words, verdict, sense, by_hand=True)

    def move(self, headword: AnyWord, words: Words, to: str, source: str | None = None) -> Entry:
        """To another sense, from the sense `source` or else from wherever they stand."""
        return self._move(headword, words, sense_name(to), source)

    def remove(self, headword: AnyWord, words: Words, sense: str | None = None) -> Entry:
        """From one sense, or else from the whole entry."""
        return self._move(headword, words, None, sense)

    def set_note(self, headword: AnyWord, note: str) -> Entry:
        return self._edit("Edit the note", headword, lambda e: replace(e, note=storable(note)))

    def add_example(
        self, headword: AnyWord, text: str, document: str = "", sense: str = UNSORTED
    ) -> Entry:
        example = ChosenExample(one_line(text), storable(document), sense_name(sense))
        if not example.text:
            raise ThesaurusError("The example is empty. Give a sentence.")
        return self._edit(
            "Add an example", headword, lambda e: replace(e, examples=(*e.examples, example))
        )

    def move_example(
        self, headword: AnyWord, text: str, to: str, source: str | None = None
    ) -> Entry:
        return self._move_example("Move an example", headword, text, sense_name(to), source)

    def remove_example(self, headword: AnyWord, text: str, sense: str | None = None) -> Entry:
        return self._move_example("Remove an example", headword, text, None, sense)

    def add_sense(self, headword: AnyWord, name: str) -> Entry:
        name = _new_sense(name)
        return self._edit("Add a sense", headword, lambda e: replace(e, senses=(*e.senses, name)))

    def rename_sense(self, headword: AnyWord, old: str, new: str) -> Entry:
        """To the name of another sense, it joins the two."""
        old, new = sense_name(old), _new_sense(new)
        return self._edit("Rename a sense", headword, lambda e: edits.renamed(e, old, new))

    def remove_sense(self, headword: AnyWord, name: str) -> Entry:
        """Its judged words and its examples stay, unsorted."""
        name = sense_name(name)
        return self._edit("Remove a sense", headword, lambda e: edits.renamed(e, name, UNSORTED))

    def adopt_senses(self, headword: AnyWord, senses: Mapping[str, Iterable[AnyWord]]) -> Entry:
        """Starts from found senses: `{s.label: s.neighbors for s in thesaurus.senses(word)}`."""

        def edit(entry: Entry) -> Entry:
            for name, words in senses.items():
                entry = edits.adopted(entry, _new_sense(name), self._named(entry, [*words]))
            return entry

        return self._edit("Adopt the found senses", headword, edit)

    def clear(self, headword: AnyWord) -> Entry:
        return self._edit("Clear the entry", headword, lambda entry: Entry(*spelt(entry)))

    def undo_label(self) -> str:
        """What `undo` would undo, such as "Mark as synonym (copper)". Empty if nothing."""
        with self._database.reading() as db:
            return self._history.label(db, redo=False)

    def redo_label(self) -> str:
        with self._database.reading() as db:
            return self._history.label(db, redo=True)

    def undo(self) -> list[Entry]:
        """The entries that it changed."""
        return self._travel(redo=False) if self.undo_label() else []

    def redo(self) -> list[Entry]:
        return self._travel(redo=True) if self.redo_label() else []

    def export(self, path: str | os.PathLike[str]) -> int:
        """Writes a file for a colleague to `merge`, and tells how many entries it holds."""
        entries = self.entries()
        write_entries(as_path(path), entries)
        return len(entries)

    def merge(self, path: str | os.PathLike[str]) -> Merge:
        """Where the two disagree, one's own judgement stands."""
        theirs, disagreements = read_entries(as_path(path)), []
        with self._database.writing() as db:
            mine = {entry.key: self._load(db, entry) for entry in theirs}
            merged = dict(mine)
            for entry in theirs:
                merged[entry.key], found = merge_entry(merged[entry.key], entry)
                disagreements += found
            changes = zip(mine.values(), merged.values(), strict=True)
            changed = self._history.apply(db, f"Merge {Path(path).name}", changes)
        return Merge(len(theirs), changed, tuple(disagreements))

    def take_theirs(self, disagreements: Iterable[Disagreement]) -> None:
        """Takes their verdicts, and adds their notes below one's own."""
        points = list(disagreements)
        with self._database.writing() as db:
            mine = {point.headword: self._load(db, point.headword) for point in points}
            settled = dict(mine)
            for point in points:
                settled[point.headword] = conceded(settled[point.headword], point)
            changes = zip(mine.values(), settled.values(), strict=True)
            self._history.apply(db, "Take their judgements", changes)

    def _load(self, db: Connection, headword: AnyWord) -> Entry:
        if isinstance(headword, str):
            held = [entry for key in possible_keys(headword) if (entry := database.load(db, key))]
            headword = find(self._lookup, headword, held)
        return database.load(db, headword.key) or Entry(*spelt(headword))

    def _named(self, entry: Entry, words: Words, by_hand: bool = False) -> list[Judgement]:
        def named(word: AnyWord) -> Judgement:
            if isinstance(word, str) and by_hand:
                word = as_typed(word, entry.pos)
            elif isinstance(word, str):
                word = find(self._lookup, word, entry.judgements, entry.pos)
            if word.key == entry.key:
                raise ThesaurusError(f"'{entry.display}' is the headword itself.")
            return Judgement(*spelt(word), by_hand=by_hand)

        return [*map(named, words if isinstance(words, list | tuple) else [words])]

    def _edit(self, label: str, headword: AnyWord, edit: Callable[[Entry], Entry]) -> Entry:
        with self._database.writing() as db:
            old = self._load(db, headword)
            new = edits.tidy(edit(old))
            self._history.apply(db, f"{label} ({old.display})", [(old, new)])
        return flagged(self._lookup, new)

    def _judge(
        self, headword: AnyWord, words: Words, verdict: str, sense: str, by_hand: bool
    ) -> Entry:
        if verdict and verdict not in VERDICTS:
            raise unknown_choice("verdict", verdict, VERDICTS)

        def edit(entry: Entry) -> Entry:
            for word in self._named(entry, words, by_hand):
                entry = edits.judged(entry, replace(word, verdict=verdict, sense=sense_name(sense)))
            return entry

        label = f"Mark as {verdict}" if verdict else "Clear a verdict"
        return self._edit("Add a word" if by_hand else label, headword, edit)

    def _move(self, headword: AnyWord, words: Words, to: str | None, source: str | None) -> Entry:
        def edit(entry: Entry) -> Entry:
            if source and source not in entry.senses:
                raise edits.no_such_sense(entry, source)
            judgements = entry.judgements
            for word in self._named(entry, words):
                if to and not any(each.key == word.key for each in judgements):
                    judgements += (replace(word, sense=to),)
                judgements = edits.moved(judgements, edits.at(word.key, source), to)
            return replace(entry, judgements=judgements)

        return self._edit("Remove a word" if to is None else "Move a word", headword, edit)

    def _move_example(
        self, label: str, headword: AnyWord, text: str, to: str | None, source: str | None
    ) -> Entry:
        is_meant = edits.at(one_line(text), source)

        def edit(entry: Entry) -> Entry:
            if not any(map(is_meant, entry.examples)):
                raise ThesaurusError(f"The entry for '{entry.display}' has no such example.")
            return replace(entry, examples=edits.moved(entry.examples, is_meant, to))

        return self._edit(label, headword, edit)

    def _travel(self, redo: bool) -> list[Entry]:
        with self._database.writing() as db:
            entries = self._history.travel(db, redo)
        return [flagged(self._lookup, entry) for entry in entries]


def _new_sense(name: str) -> str:
    if not (name := sense_name(name)):
        raise ThesaurusError("A sense needs a name.")
    return name
