"""All that a lexicographer can do to the entries of a thesaurus."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from ..base.errors import ThesaurusError, unknown_choice
from ..base.paths import PathLike, as_path
from ..model.model import Model
from ..words.word import Word
from . import edits
from .backups import is_sound
from .damage import Backup
from .database import Database
from .entry import UNSORTED, VERDICTS, ChosenExample, Entry, Judgement
from .exchange import read_entries, write_entries
from .history import History
from .merging import Disagreement, Merge, conceded, merge_entry
from .naming import AnyWord, as_typed, find, listed_words, possible_keys, spelt
from .presence import Presence
from .records import one_line, sense_name, storable
from .sqlite_file import all_entries, load

Words = AnyWord | list[AnyWord] | tuple[AnyWord, ...]


class Judgements:
    """The user's own entries. Get it from `Thesaurus.judgements`. Any thread may call it.

    Each change is saved at once and is one step of undo. Unless a method says otherwise, it
    returns the `Entry` as it then is. These arguments mean the same in every method:

    - `headword` is what a person types ("Prices", "boost/v"), a `Word`, an `Entry` or a
      `Judgement`. Text that neither the corpus nor an entry has raises `UnknownWord`.
    - `words` is one such word, or a list of them. A typed word takes the headword's part of
      speech if it can. The headword itself is refused.
    - A sense is given by its name, and is made when something is first put in it. `UNSORTED`
      stands for no sense.

    Every method raises `DamagedJudgements` if the file is damaged, empty or gone, and
    `ThesaurusError` if it cannot be read or written, as when the disk is full or away. A change
    that raises has changed nothing.
    """

    def __init__(self, model: Model) -> None:
        self._database, self._lookup = Database(model.judgements_folder), model.lookup
        self._presence = Presence(model)
        self._begin_history()

    @property
    def path(self) -> Path:
        """The file that changes are saved to. It does not exist before the first change."""
        return self._database.path

    # Reading

    def entry(self, headword: AnyWord) -> Entry:
        """The headword's entry, which is empty if the word has not been worked on."""
        with self._database.reading() as db:
            return self._presence.marked(self._load(db, headword))

    def entries(self) -> list[Entry]:
        """Every entry that has anything in it, sorted by headword."""
        with self._database.reading() as db:
            entries = all_entries(db)
        return [*map(self._presence.marked, entries)]

    def other_entries(self, headword: AnyWord) -> list[Entry]:
        """The entries besides `entry(headword)` that a rebuild has brought under the same word.

        Without a tagger, for example, the entries for "plan/n" and "plan/v" are both "plan/x".
        """
        with self._database.reading() as db:
            entry = self._presence.marked(self._load(db, headword))
            if not entry.corpus_key:
                return []
            word = self._lookup.word(self._lookup.unit_named(entry.corpus_key) or 0)
            others = [each for each in self._entries_of(db, word) if each.key != entry.key]
        return [*map(self._presence.marked, others)]

    def take_warnings(self) -> list[str]:
        """What the user should be told that was no error, such as that a backup failed.

        Returns the warnings that have come up since the last call.
        """
        return self._database.take_warnings()

    # Words

    def judge(self, headword: AnyWord, words: Words, verdict: str, sense: str = UNSORTED) -> Entry:
        """Gives the words one of the `VERDICTS`, or clears theirs if `verdict` is empty.

        With a `sense`, the verdict is for that sense, and an unsorted word moves there. Without
        one, it holds wherever the word stands. Any other verdict raises `ThesaurusError`.
        """
        return self._judge(headword, words, verdict, sense, by_hand=False)

    def add(
        self, headword: AnyWord, words: Words, verdict: str = "synonym", sense: str = UNSORTED
    ) -> Entry:
        """Like `judge`, but takes the words as they are typed: they need not be in the corpus.

        Commas and semicolons part one text into several words, except inside double quotes.
        An empty word raises `ThesaurusError`.
        """
        return self._judge(headword, words, verdict, sense, by_hand=True)

    def move(self, headword: AnyWord, words: Words, to: str, source: str | None = None) -> Entry:
        """Moves words to the sense `to`, from the sense `source` or else from wherever they are.

        A word that the entry lacks is put there, not yet judged. Raises `ThesaurusError` if
        there is no sense `source`.
        """
        return self._move(headword, words, sense_name(to), source)

    def remove(self, headword: AnyWord, words: Words, sense: str | None = None) -> Entry:
        """Takes words out of one `sense`, or else out of the whole entry.

        Raises `ThesaurusError` if there is no such sense.
        """
        return self._move(headword, words, None, sense)

    # The note and examples

    def set_note(self, headword: AnyWord, note: str, seen: str | None = None) -> Entry:
        """Replaces the entry's note.

        `seen` is the note that the user was editing. If someone else has changed the note since
        then, their text is kept below the new one.
        """

        def edit(entry: Entry) -> Entry:
            return replace(entry, note=edits.both_notes(storable(note), seen, entry.note))

        return self._edit("Edit the note", headword, edit)

    def add_example(
        self, headword: AnyWord, text: str, document: str = "", sense: str = UNSORTED
    ) -> Entry:
        """Keeps a sentence, on one line, with the name of the `document` that it is from.

        Raises `ThesaurusError` if the text is empty.
        """
        example = ChosenExample(one_line(text), storable(document), sense_name(sense))
        if not example.text:
            raise ThesaurusError("The example is empty. Give a sentence.")
        return self._edit(
            "Add an example", headword, lambda e: replace(e, examples=(*e.examples, example))
        )

    def move_example(
        self, headword: AnyWord, text: str, to: str, source: str | None = None
    ) -> Entry:
        """Moves the example with this text to the sense `to`, from `source` or from anywhere.

        Raises `ThesaurusError` if there is no such example.
        """
        return self._move_example("Move an example", headword, text, sense_name(to), source)

    def remove_example(self, headword: AnyWord, text: str, sense: str | None = None) -> Entry:
        """Takes the example with this text out of one `sense`, or else out of the whole entry.

        Raises `ThesaurusError` if there is no such example.
        """
        return self._move_example("Remove an example", headword, text, None, sense)

    # Senses

    def add_sense(self, headword: AnyWord, name: str) -> Entry:
        """Adds an empty sense after the others. Raises `ThesaurusError` if the name is empty."""
        name = _new_sense(name)
        return self._edit("Add a sense", headword, lambda e: replace(e, senses=(*e.senses, name)))

    def rename_sense(self, headword: AnyWord, old: str, new: str) -> Entry:
        """Renames a sense. If `new` is another sense's name, the two are joined.

        Raises `ThesaurusError` if there is no sense `old`, or if `new` is empty.
        """
        old, new = sense_name(old), _new_sense(new)
        return self._edit("Rename a sense", headword, lambda e: edits.renamed(e, old, new))

    def remove_sense(self, headword: AnyWord, name: str) -> Entry:
        """Removes a sense. Its judged words and its examples stay in the entry, unsorted.

        Raises `ThesaurusError` if there is no such sense.
        """
        name = sense_name(name)
        return self._edit("Remove a sense", headword, lambda e: edits.renamed(e, name, UNSORTED))

    def adopt_senses(self, headword: AnyWord, senses: Mapping[str, Iterable[AnyWord]]) -> Entry:
        """Adds senses, given as names and their words. Words that have a sense already stay put.

        To start from the found senses, pass `{s.label: s.neighbors for s in thesaurus.senses(w)}`.
        """

        def edit(entry: Entry) -> Entry:
            for name, words in senses.items():
                entry = edits.adopted(entry, _new_sense(name), self._named(entry, [*words]))
            return entry

        return self._edit("Adopt the found senses", headword, edit)

    def clear(self, headword: AnyWord) -> Entry:
        """Empties the whole entry."""
        return self._edit("Clear the entry", headword, lambda entry: Entry(*spelt(entry)))

    # Undo and redo

    def undo_label(self) -> str:
        """What `undo` would undo, such as "Mark as synonym (copper)", or "" if nothing."""
        with self._database.reading() as db:
            return self._history.label(db, redo=False)

    def redo_label(self) -> str:
        """What `redo` would do again, or "" if nothing."""
        with self._database.reading() as db:
            return self._history.label(db, redo=True)

    def undo(self) -> list[Entry]:
        """Takes back the last step. Returns the entries that it changed: none if there was none."""
        return self._travel(redo=False) if self.undo_label() else []

    def redo(self) -> list[Entry]:
        """Does the last undone step again. Returns the entries that it changed."""
        return self._travel(redo=True) if self.redo_label() else []

    # Colleagues

    def export(self, path: PathLike) -> int:
        """Writes all entries to a JSON file for a colleague to `merge`. Returns their number."""
        entries = self.entries()
        write_entries(as_path(path), entries)
        return len(entries)

    def merge(self, path: PathLike) -> Merge:
        """Adds the entries in a file that `export` wrote, and returns a report.

        Where the two disagree, the user's own judgement stands. A file with any mistake in it
        raises `ThesaurusError`, and nothing is imported.
        """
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
        """Settles some of a `Merge`'s disagreements in the colleague's favour.

        Their verdicts replace the user's, and their notes are added below the user's.
        """
        points = list(disagreements)
        with self._database.writing() as db:
            mine = {point.headword: self._load(db, point.headword) for point in points}
            settled = dict(mine)
            for point in points:
                settled[point.headword] = conceded(settled[point.headword], point)
            changes = zip(mine.values(), settled.values(), strict=True)
            self._history.apply(db, "Take their judgements", changes)

    # Backups

    def backups(self) -> list[Backup]:
        """The backups that are kept, newest first. This works even if the file is damaged."""
        return self._database.backups.all()

    def restore(self, backup: Backup | None = None) -> Path | None:
        """Goes back to one of the `backups`, or else to the newest that is sound.

        The present file is renamed, never deleted. Returns its new path, or None if it was gone.
        Raises `ThesaurusError` if there is no sound backup.
        """
        backup = backup or self._database.newest_backup()
        if not (backup and is_sound(backup.path)):
            raise ThesaurusError("There is no sound backup of the judgements to restore.")
        return self._replace_file(backup)

    def start_afresh(self) -> Path | None:
        """Begins again with no entries. The present file and its backups are renamed and kept.

        Returns the file's new path, or None if it was gone.
        """
        return self._replace_file(None)

    def _replace_file(self, backup: Backup | None) -> Path | None:
        aside = self._database.restore(backup)
        self._begin_history()
        return aside

    def _begin_history(self) -> None:
        self._history = History()
        # If the file cannot be read now, the first method that needs it will say why.
        with suppress(ThesaurusError), self._database.reading() as db:
            self._history.begin(db)

    def _load(self, db: Connection, headword: AnyWord) -> Entry:
        if isinstance(headword, str):
            held = [entry for key in possible_keys(headword) if (entry := load(db, key))]
            headword = find(self._lookup, headword, held)
        if entry := load(db, headword.key):
            return entry
        if isinstance(headword, Word) and (earlier := self._entries_of(db, headword)):
            return earlier[0]
        return Entry(*spelt(headword), is_for_one_form=self._presence.counts_forms)

    def _entries_of(self, db: Connection, word: Word) -> list[Entry]:
        """The entries that belong to a word of the corpus, whatever it was called before."""
        stored = (load(db, key) for key in dict.fromkeys(self._presence.earlier_keys(word)))
        return [entry for entry in stored if entry and self._presence.inherits(word, entry)]

    def _named(self, entry: Entry, words: Words, by_hand: bool = False) -> list[Judgement]:
        """The words as the entry spells them, if it has them under any name."""
        marked = self._presence.marked(entry)
        held = {each.corpus_key: each for each in marked.judgements}
        held |= {each.key: each for each in marked.judgements}

        def named(word: AnyWord) -> Judgement:
            if isinstance(word, str) and by_hand:
                word = as_typed(word, entry.pos)
            elif isinstance(word, str):
                word = find(self._lookup, word, entry.judgements, entry.pos)
            if word.key in (entry.key, marked.corpus_key):
                raise ThesaurusError(f"'{entry.display}' is the headword itself.")
            return Judgement(*spelt(held.get(word.key, word)), by_hand=by_hand)

        given: list[AnyWord] = []
        for word in words if isinstance(words, list | tuple) else [words]:
            is_list = by_hand and isinstance(word, str)
            given += listed_words(self._lookup, str(word)) if is_list else [word]
        return [*map(named, given)]

    def _edit(self, label: str, headword: AnyWord, edit: Callable[[Entry], Entry]) -> Entry:
        with self._database.writing() as db:
            old = self._load(db, headword)
            new = edits.tidy(edit(old))
            self._history.apply(db, f"{label} ({old.display})", [(old, new)])
        return self._presence.marked(new)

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
        return [*map(self._presence.marked, entries)]


def _new_sense(name: str) -> str:
    if not (name := sense_name(name)):
        raise ThesaurusError("A sense needs a name.")
    return name
