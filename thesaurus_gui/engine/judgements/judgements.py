"""All that a lexicographer can do to the entries of a thesaurus."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ..base.errors import ThesaurusError, unknown_choice
from ..base.paths import PathLike, as_path
from ..model.model import Model
from ..words.word import Word
from .batches import batch_of, checked_entry, fixes
from .entries import checks, drafts, edits
from .entries.checks import Finding
from .entries.edits import Part
from .entries.entry import (
    ACCEPTED,
    STATUSES,
    TODO,
    UNSORTED,
    VERDICTS,
    ChosenExample,
    Entry,
    Judgement,
    LineTag,
    SenseDetails,
)
from .entries.kept_examples import kept, with_source
from .entries.merging import Batch, Disagreement, Merge, with_theirs
from .entries.sense_labels import labelled, toggled
from .entries.tagging import tagged, with_examples_following
from .entries.text import label_names, one_line, sense_name, storable
from .entries.three_way import both_lists, both_texts, replayed
from .entries.worklist import WorkItem
from .entry_store import EntryStore
from .matching import typed_words
from .matching.near_synonyms import near_synonyms
from .matching.tagged_lines import LineFinder
from .matching.typed_words import AnyWord, Words
from .storage.backups import is_sound
from .storage.damage import Backup
from .storage.exchange import read_entries, write_entries
from .storage.rows import all_entries, entries_holding, load_labels, search

PartsEdit = Callable[[Entry, Sequence[ChosenExample]], Entry]


class Judgements:
    """The user's own entries. Get it from `Thesaurus.judgements`. Any thread may call it.

    Each change is saved at once and is one step of undo. Unless a method says otherwise, it
    returns the `Entry` as it then is. These arguments mean the same in every method:

    - `headword` is what a person types ("Prices", "boost/v"), a `Word`, an `Entry` or a
      `Judgement`. Any word or phrase can have an entry. But text that neither the corpus nor an
      entry has raises `UnknownWord`, except in `add`, `define`, `set_sense_note`, `set_status`
      and `add_to_worklist`.
    - `words` is one such word, or a list of them. A typed word takes the headword's part of
      speech if it can. The headword itself is refused.
    - A sense is given by its name, and is made when something is first put in it. `UNSORTED`
      stands for no sense.

    Every method raises `DamagedJudgements` if the file is damaged, empty or gone, and
    `ThesaurusError` if it cannot be read or written, as when the disk is full or away. A change
    that raises has changed nothing.
    """

    def __init__(self, model: Model, store: EntryStore) -> None:
        self._store = store
        self._database, self._edit = store.database, store.edit
        self._resolve = partial(typed_words.resolve_words, store.matcher)
        self._held = partial(typed_words.held_words, store.matcher)
        self._lines, self._citations = LineFinder(model), store.matcher.citations
        self.language = model.manifest.settings.language  # Its code, such as "en".

    @property
    def path(self) -> Path:
        """The file that changes are saved to. It does not exist before the first change."""
        return self._database.path

    # Reading

    def entry(self, headword: AnyWord) -> Entry:
        """The headword's entry, which is empty if the word has not been worked on."""
        with self._database.reading() as db:
            return self._store.matcher.matched(self._store.load(db, headword))

    def entries(self) -> list[Entry]:
        """Every entry that has anything written in it, sorted by headword."""
        written = (entry for entry in self._stored_entries() if not entry.is_empty)
        return self._store.matched(sorted(written, key=lambda entry: (entry.word, entry.pos)))

    def other_entries(self, headword: AnyWord) -> list[Entry]:
        """The entries besides `entry(headword)` that a rebuild has brought under the same word.

        Without a tagger, for example, the entries for "plan/n" and "plan/v" are both "plan/x".
        """
        entry, store = self.entry(headword), self._store
        if entry.is_as_typed or not (word := store.corpus_word(entry.corpus_key)):
            return []
        with self._database.reading() as db:
            return store.matched(e for e in store.entries_of(db, word) if e.key != entry.key)

    def search(self, text: str) -> list[Entry]:
        """The entries that have every word of the text anywhere in them, in any letter case."""
        with self._database.reading() as db:
            return self._store.matched(search(db, storable(text)))

    def entries_with(self, word: AnyWord) -> list[Entry]:
        """The entries in which the word stands, with any verdict.

        Text without a part of speech also finds a word of that spelling that has another.
        """
        store = self._store
        with self._database.reading() as db:
            head = store.matcher.matched(store.load_listed(db, word))
            keys = typed_words.possible_keys(word) if isinstance(word, str) else []
            keys += [head.key, f"{head.word}/x"]
            known = store.corpus_word(head.corpus_key)
            spellings = {
                key[:-2] for key in keys + (store.matcher.earlier_keys(known) if known else [])
            }
            holding = store.matched(entries_holding(db, spellings))
        same = {*keys, head.corpus_key} - {""}
        return [e for e in holding if any({j.key, j.corpus_key} & same for j in e.judgements)]

    def mentions(self, headword: AnyWord, text: str) -> bool:
        """Whether a sentence has the headword in any inflection, or all the words of a phrase."""
        return self._store.matcher.is_in_sentence(self.entry(headword), storable(text))

    def take_warnings(self) -> list[str]:
        """The warnings since the last call, such as that a backup failed."""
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

        Commas and semicolons split one text into several words, except inside double quotes.
        An empty word raises `ThesaurusError`.
        """
        return self._judge(headword, words, verdict, sense, by_hand=True)

    def move(self, headword: AnyWord, words: Words, to: str, source: str | None = None) -> Entry:
        """Moves words to the sense `to`, from the sense `source` or else from wherever they are.

        A word that the entry lacks is put there, not yet judged. Raises `ThesaurusError` if
        there is no sense `source`.
        """
        to = sense_name(to)

        def edit(entry: Entry) -> Entry:
            if source:
                edits.require_sense(entry, source)
            for word in self._resolve(entry, words):
                is_new = to and not edits.words_at(entry, word.key, None)
                parts = [word] if is_new else edits.words_at(entry, word.key, source)
                entry = edits.tidy(edits.placed(entry, parts, to))
            return entry

        return self._edit("Move a word", headword, edit)

    def remove(self, headword: AnyWord, words: Words, sense: str | None = None) -> Entry:
        """Takes words out of one `sense`, or else out of the whole entry.

        Raises `ThesaurusError` if there is no such sense.
        """

        def edit(entry: Entry) -> Entry:
            if sense:
                edits.require_sense(entry, sense)
            for word in self._resolve(entry, words):
                entry = edits.discarded(entry, edits.words_at(entry, word.key, sense))
            return entry

        return self._edit("Remove a word", headword, edit)

    def order_words(self, headword: AnyWord, words: Words, sense: str | None = None) -> Entry:
        """Puts words first, in this order, in one `sense` or else wherever they stand.

        Raises `ThesaurusError` if the entry does not have one of the words there.
        """

        def edit(entry: Entry) -> Entry:
            return replace(entry, judgements=(*self._held(entry, words, sense), *entry.judgements))

        return self._edit("Order the words", headword, edit)

    def label(
        self, headword: AnyWord, words: Words, labels: Iterable[str], sense: str | None = None
    ) -> Entry:
        """Replaces the usage labels of words, in one `sense` or else wherever they stand.

        A label that `usage_labels` lacks is added to it. Raises `ThesaurusError` if the entry does
        not have one of the words there.
        """
        names = self._as_listed([labels] if isinstance(labels, str) else labels)

        def edit(entry: Entry) -> Entry:
            return edits.changed(entry, self._held(entry, words, sense), labels=names)

        return self._edit("Set usage labels", headword, edit)

    def label_sense(self, headword: AnyWord, sense: str, labels: Iterable[str]) -> Entry:
        """Like `label`, for a whole sense. Raises `ThesaurusError` if there is no such sense."""
        names = self._as_listed([labels] if isinstance(labels, str) else labels)
        edit = partial(labelled, sense=sense_name(sense), labels=names)
        return self._edit("Set usage labels", headword, edit)

    def toggle_sense_label(self, headword: AnyWord, senses: Sequence[str], label: str) -> Entry:
        """Gives all the senses a usage label, or takes it away if all of them have it."""
        edit = partial(toggled, senses=[*map(sense_name, senses)], labels=self._as_listed([label]))
        return self._edit("Set usage labels", headword, edit)

    def usage_labels(self) -> list[str]:
        """The user's list of usage labels, which at first has "formal", "US" and the like."""
        with self._database.reading() as db:
            return list(load_labels(db))

    def set_usage_labels(
        self, labels: Iterable[str], seen: Sequence[str] | None = None
    ) -> list[str]:
        """Replaces that list, and returns it. A word keeps a label that is no longer listed.

        `seen` is the list that the user was editing. What others have done to it since then stays.
        """
        names = label_names(labels)
        with self._database.writing() as db:
            if seen is not None:
                names = both_lists(names, seen, load_labels(db))
            self._store.history.record(db, "Change the list of usage labels", [], names)
        return list(names)

    # Several parts of an entry at once. Each is given as it was read from the entry.

    def mark(self, headword: AnyWord, parts: Sequence[Part], verdict: str) -> Entry:
        """Like `judge`, but each word gets the verdict in just the sense where it stands.

        A drafted example is accepted by any verdict but "rejected", which removes it.
        """
        edit = partial(edits.marked, parts=parts, verdict=_checked_verdict(verdict))
        return self._edit(_verdict_step(verdict), headword, edit)

    def toggle_label(self, headword: AnyWord, words: Sequence[Judgement], label: str) -> Entry:
        """Gives all the words a usage label, or takes it away if all of them have it."""
        names = self._as_listed([label])
        added = () if all(set(names) <= set(each.labels) for each in words) else names

        def edit(entry: Entry) -> Entry:
            for given in words:
                for word in edits.words_at(entry, given.key, given.sense):
                    others = tuple(each for each in word.labels if each not in names)
                    entry = edits.changed(entry, [word], labels=others + added)
            return entry

        return self._edit("Set usage labels", headword, edit)

    def place(
        self,
        headword: AnyWord,
        parts: Sequence[Part | Word],
        sense: str,
        before: Part | None = None,
    ) -> Entry:
        """Puts words and examples into a sense, in this order, `before` another or at its end.

        A `Word` comes from outside the entry, and is accepted as a synonym. If the entry already
        has it there or unsorted, it is moved, and keeps an accepting verdict.
        """
        sense = sense_name(sense)

        def edit(entry: Entry) -> Entry:
            held_parts = []
            for part in parts:
                if isinstance(part, Word):
                    [word] = self._resolve(entry, part)
                    held = entry.verdicts.get(word.key)
                    word = replace(word, verdict=held if held in ACCEPTED else "synonym")
                    part = replace(word, sense=sense)
                    entry = edits.judged(entry, part)
                held_parts.append(part)
            return edits.placed(entry, held_parts, sense, before)

        return self._edit("Arrange the entry", headword, edit)

    def discard(self, headword: AnyWord, parts: Sequence[Part | str]) -> Entry:
        """Takes out words, examples and senses. A sense is named, and goes as in `remove_sense`."""
        return self._edit("Remove", headword, partial(edits.discarded, parts=parts))

    # The note and examples

    def set_note(self, headword: AnyWord, note: str, seen: str | None = None) -> Entry:
        """Replaces the entry's note.

        `seen` is the note that the user was editing. If someone else has changed the note since
        then, their text is kept below the new one.
        """

        def edit(entry: Entry) -> Entry:
            return replace(entry, note=both_texts(storable(note), seen, entry.note))

        return self._edit("Edit the note", headword, edit)

    def set_near_synonyms(self, headword: AnyWord, words: Words) -> Entry:
        """Chooses the words that the synonym note tells apart. The headword may be one of them.

        Raises `ThesaurusError` for more than five.
        """

        def edit(entry: Entry) -> Entry:
            return replace(entry, near_synonyms=near_synonyms(self._store.matcher, entry, words))

        return self._edit("Choose the near-synonyms", headword, edit)

    def set_synonym_note(
        self, headword: AnyWord, note: str, seen: str | None = None, words: Words | None = None
    ) -> Entry:
        """Replaces the note on how `words` differ, or else the entry's `compared_words`.

        `seen` is as in `set_note`, and `words` as in `set_near_synonyms`.
        """

        def edit(entry: Entry) -> Entry:
            text = both_texts(storable(note), seen, entry.synonym_note)
            about = words or (entry.compared_words if text else entry.near_synonyms)
            chosen = near_synonyms(self._store.matcher, entry, about)
            return replace(entry, synonym_note=text, near_synonyms=chosen)

        return self._edit("Edit the synonym note", headword, edit)

    def add_example(
        self,
        headword: AnyWord,
        text: str,
        document: str = "",
        sense: str = UNSORTED,
        *,
        line: str = "",
    ) -> Entry:
        """Keeps a sentence, on one line, with the name of the `document` that it is from.

        If the entry has it unsorted, it moves to the sense, and with no sense it stays where it is.
        With a sense, the `line` of that id is tagged too, as by `tag`. Raises `ThesaurusError` if
        the text is empty.
        """
        example = ChosenExample(_example_text(text), storable(document), sense_name(sense))
        is_source_typed = bool(document) and not self._citations.has_document(document)

        def edit(entry: Entry) -> Entry:
            if line and example.sense:
                matched = self._store.matcher.matched(entry)
                entry = tagged(entry, *self._lines.changes(matched, [line], example.sense))
            return kept(entry, example, is_source_typed)

        return self._edit("Add an example", headword, edit)

    def edit_example(
        self,
        headword: AnyWord,
        old: str,
        new: str,
        document: str | None = None,
        sense: str | None = None,
    ) -> Entry:
        """Shortens or corrects the example whose text is `old`, in one `sense` or in all.

        It keeps its place, and its source unless a `document` is given. Raises `ThesaurusError`
        if there is no such example, or if `new` is empty.
        """
        text = _example_text(new)

        def edit(entry: Entry, examples: Sequence[ChosenExample]) -> Entry:
            if document is not None:
                entry = with_source(entry, examples, storable(document))
            return edits.changed(entry, examples, text=text, is_drafted=False)

        return self._edit_example("Edit an example", headword, old, sense, edit)

    def rename_source(self, old: str, new: str) -> list[Entry]:
        """Gives every example from the document `old`, in all entries, the source `new`.

        Returns the entries that changed. Raises `ThesaurusError` if no example has that source.
        """
        old, new = storable(old), one_line(new)
        with self._database.reading() as db:
            holding = list(entries_holding(db, [old]))
        if not (citing := [e for e in holding if any(x.document == old for x in e.examples)]):
            raise ThesaurusError(f"No example has the source '{old}'.")

        def edit(entry: Entry) -> Entry:
            examples = [each for each in entry.examples if each.document == old]
            return with_source(entry, examples, new)

        return self._store.edit_each("Rename a source", citing, edit)

    def move_example(
        self, headword: AnyWord, text: str, to: str, source: str | None = None
    ) -> Entry:
        """Moves the example with this text to the sense `to`, from `source` or from anywhere.

        Raises `ThesaurusError` if there is no such example.
        """
        edit = partial(edits.placed, sense=sense_name(to))
        return self._edit_example("Move an example", headword, text, source, edit)

    def remove_example(self, headword: AnyWord, text: str, sense: str | None = None) -> Entry:
        """Takes the example with this text out of one `sense`, or else out of the whole entry.

        Raises `ThesaurusError` if there is no such example.
        """
        return self._edit_example("Remove an example", headword, text, sense, edits.discarded)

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

    def define(self, headword: AnyWord, sense: str, definition: str) -> Entry:
        """Sets a sense's definition, on one line. Raises `ThesaurusError` if `sense` is empty."""
        return self._describe("Define a sense", headword, sense, definition=one_line(definition))

    def set_sense_note(self, headword: AnyWord, sense: str, note: str) -> Entry:
        """Sets a sense's note. Raises `ThesaurusError` if `sense` is empty."""
        return self._describe("Edit a sense's note", headword, sense, note=storable(note))

    def edit_sense(
        self,
        headword: AnyWord,
        sense: str,
        name: str,
        definition: str,
        note: str = "",
        seen: SenseDetails | None = None,
        labels: Iterable[str] | None = None,
    ) -> Entry:
        """Sets a sense's name, definition, note and any `labels`. An empty `sense` adds a new one.

        `seen` is what the user was editing. A text that someone else has changed since then stays,
        after the user's if both changed it. Raises `ThesaurusError` if `name` is empty, or if there
        is no such sense.
        """
        sense, name = sense_name(sense), _new_sense(name)
        definition, note = one_line(definition), storable(note)
        names = None if labels is None else self._as_listed(labels)

        def edit(entry: Entry) -> Entry:
            if sense:
                edits.require_sense(entry, sense)
            elif name in entry.senses:
                raise ThesaurusError(f"'{entry.display}' already has a sense '{name}'.")
            stored = entry.details(sense or name)
            was = seen or stored
            details = replace(
                stored,
                definition=both_texts(definition, was.definition, stored.definition, "; "),
                note=both_texts(note, was.note, stored.note),
                labels=both_lists(
                    was.labels if names is None else names, was.labels, stored.labels
                ),
            )
            return edits.renamed(edits.with_details(entry, details), details.sense, name)

        return self._edit("Edit a sense" if sense else "Add a sense", headword, edit)

    def order_senses(self, headword: AnyWord, senses: Iterable[str]) -> Entry:
        """Puts these senses first, in this order. Raises `ThesaurusError` if one does not exist."""
        names = [*map(sense_name, senses)]

        def edit(entry: Entry) -> Entry:
            for name in names:
                edits.require_sense(entry, name)
            return replace(entry, senses=(*names, *entry.senses))

        return self._edit("Order the senses", headword, edit)

    def add_draft(self, draft: Entry) -> Entry:
        """Adds the senses of a draft from `Thesaurus.draft` to the entry for its headword.

        The new words have no verdict. Those that the user has sorted or rejected are left alone,
        and a sense gets an example only if the user has kept none. A draft that has tags takes the
        place of the drafted senses that the user has not touched.
        """

        def edit(entry: Entry) -> Entry:
            words = zip(draft.judgements, self._resolve(entry, [*draft.judgements]), strict=True)
            respelt = tuple(replace(held, sense=new.sense) for new, held in words)
            return drafts.drafted(entry, replace(draft, judgements=respelt))

        return self._edit("Draft the entry", draft, edit)

    def adopt_senses(
        self,
        headword: AnyWord,
        senses: Mapping[str, Iterable[AnyWord]],
        tags: Sequence[LineTag] = (),
    ) -> Entry:
        """Adds senses, given as names and their words. Words that have a sense already stay put.

        To start from the found senses, pass `{s.label: s.neighbors for s in thesaurus.senses(w)}`.
        With `tags` from `Thesaurus.typical_tags`, they get their lines too, as in `add_draft`.
        """

        def edit(entry: Entry) -> Entry:
            entry = drafts.sorted_anew(entry, tags)
            for name, words in senses.items():
                entry = drafts.adopted(entry, _new_sense(name), self._resolve(entry, [*words]))
            return entry

        return self._edit("Adopt the found senses", headword, edit)

    def clear(self, headword: AnyWord) -> Entry:
        """Empties the whole entry. If it has a status, it stays on the worklist, to do."""
        return self._edit("Clear the entry", headword, edits.emptied)

    # Lines

    def tag(self, headword: AnyWord, lines: str | Iterable[str], sense: str) -> Entry:
        """Puts lines, given by their ids, into a sense. `UNSORTED` takes their tags off.

        An example follows its line. Raises `ThesaurusError` if one is no line of the headword.
        """
        ids, sense = [lines] if isinstance(lines, str) else [*lines], sense_name(sense)

        def edit(entry: Entry) -> Entry:
            tags, outdated = self._lines.changes(self._store.matcher.matched(entry), ids, sense)
            return with_examples_following(tagged(entry, tags, outdated), tags)

        step = "Tag" if sense else "Take the tag off"
        return self._edit(f"{step} {'a line' if len(ids) == 1 else 'lines'}", headword, edit)

    def taggable(self, headword: AnyWord, lines: Iterable[str]) -> list[str]:
        """Those of the ids that name a line of the headword. A query may have found others."""
        return self._lines.taggable(self.entry(headword), lines)

    def located_tags(self, entry: Entry) -> list[tuple[int | None, LineTag]]:
        """Each tag of an entry with its place in the corpus, or None if its sentence has gone."""
        return self._lines.located(entry)

    # The worklist and the checks

    def worklist(self, status: str = "") -> list[WorkItem]:
        """Every headword, or those with one of the `STATUSES`, in the order they were added."""
        wanted = [_checked_status(status)] if status else STATUSES
        return [item for item in map(WorkItem.of, self._stored_entries()) if item.status in wanted]

    def add_to_worklist(self, headwords: Words) -> list[Entry]:
        """Adds any words or phrases as to do, and returns the entries of those that were new.

        Text is split into words as in `add`. An inflected form stands for its lemma, unless its
        part of speech is spelt out, as in "arms/n".
        """
        store = self._store
        words = typed_words.split_headwords(store.lookup, headwords)
        with self._database.writing() as db:
            entries = (store.load_listed(db, word) for word in words)
            new = {entry.key: entry for entry in entries if entry.is_blank}.values()
            changes = [(entry, replace(entry, status=TODO)) for entry in new]
            store.commit(db, "Add to the worklist", changes)
        return store.matched(entry for _, entry in changes)

    def remove_from_worklist(self, headwords: Iterable[AnyWord]) -> list[Entry]:
        """Removes headwords, with all that is in their entries. Returns the blank entries."""
        return self._store.edit_each("Remove from the worklist", headwords, edits.blanked)

    def set_status(self, headword: AnyWord, status: str) -> Entry:
        """Gives a headword one of the `STATUSES`. Any other raises `ThesaurusError`."""
        edit = partial(replace, status=_checked_status(status))
        return self._edit(_status_step(status), headword, edit, any_word=True)

    def set_statuses(self, headwords: Iterable[AnyWord], status: str) -> list[Entry]:
        """Like `set_status`, for several headwords in one step. Returns their entries."""
        step = _status_step(_checked_status(status))
        return self._store.edit_each(step, headwords, partial(replace, status=status))

    def check(self) -> list[Finding]:
        """What may be wrong in all the entries, in the order of `CHECK_KINDS`."""
        entries = sorted(self._stored_entries(), key=lambda entry: (entry.word, entry.pos))
        return checks.check(self._store.matched(entries), self.located_tags)

    def fix(self, findings: Iterable[Finding]) -> list[Entry]:
        """Makes the `fix` of each finding that has one and still holds, as one step.

        Returns the entries that it changed.
        """
        fixable = [each for each in findings if each.fix]
        with self._database.writing() as db:
            changes = fixes(self._store, db, fixable)
            step = fixable[0].fix if len(fixable) == 1 else "Fix findings of the check"
            self._store.commit(db, step, changes)
        return self._store.matched(edits.tidy(new) for _, new in changes)

    # Undo and redo

    def undo_label(self) -> str:
        """What `undo` would undo, such as "Mark as synonym (copper)", or "" if nothing."""
        with self._database.reading() as db:
            return self._store.history.label(db, redo=False)

    def redo_label(self) -> str:
        """What `redo` would do again, or "" if nothing."""
        with self._database.reading() as db:
            return self._store.history.label(db, redo=True)

    def undo(self) -> list[Entry]:
        """Takes back the last step. Returns the entries that it changed: none if there was none."""
        return self._undo_or_redo(redo=False) if self.undo_label() else []

    def redo(self) -> list[Entry]:
        """Does the last undone step again. Returns the entries that it changed."""
        return self._undo_or_redo(redo=True) if self.redo_label() else []

    # Colleagues and imports

    def spelling(self, text: str, pos: str = "", usual_pos: str = "") -> Entry:
        """An empty entry that names a word of an imported file, for `preview` to fill.

        The word keeps its spelling. Its part of speech is `pos`, or else one that it has in the
        corpus (`usual_pos` if it can), or else `usual_pos` or "x". Raises `ThesaurusError` if the
        text is empty.
        """
        text = f"{text}/{pos}" if pos else text
        return typed_words.spelling(self._store.lookup, text, usual_pos)

    def preview(self, entries: Iterable[Entry], replace: bool = False) -> Batch:
        """What taking in whole entries would change. Nothing is saved until `apply`.

        They are merged as in `merge`, or with `replace` each takes the place of the user's own.
        Raises `ThesaurusError` if an entry has a mistake, such as an unknown verdict.
        """
        theirs = [self._citations.taken_from(checked_entry(each)) for each in entries]
        with self._database.reading() as db:
            return batch_of(self._store, db, theirs, replace)

    def apply(self, batch: Batch, label: str = "Import entries") -> int:
        """Saves a previewed batch as one step called `label`. Returns how many entries changed.

        Whatever has been changed since the preview is kept.
        """
        with self._database.writing() as db:
            changes = []
            for old, new in batch.changes:
                current = self._store.load(db, old)
                changes.append((current, replayed(current, old, new)))
            return self._store.commit(db, label, changes)

    def export(self, path: PathLike) -> int:
        """Writes all entries to a JSON file for a colleague to `merge`. Returns their number."""
        entries = [*map(self._citations.added_to, self._stored_entries())]
        write_entries(as_path(path), entries)
        return len(entries)

    def merge(self, path: PathLike) -> Merge:
        """Adds the entries in a file that `export` wrote, and returns a report.

        Where the two disagree, the user's own judgement stands. A file with any mistake in it
        raises `ThesaurusError`, and nothing is imported.
        """
        theirs = [*map(self._citations.taken_from, read_entries(as_path(path)))]
        with self._database.writing() as db:
            batch = batch_of(self._store, db, theirs, replaces=False)
            changed = self._store.commit(db, f"Merge {Path(path).name}", batch.changes)
        return Merge(batch.entries, changed, batch.disagreements)

    def take_theirs(self, disagreements: Iterable[Disagreement]) -> None:
        """Settles some of a `Merge`'s disagreements in the colleague's favour.

        Their verdicts and definitions replace the user's, and their notes are added below.
        """
        points = list(disagreements)
        with self._database.writing() as db:
            mine = {point.headword: self._store.load(db, point.headword) for point in points}
            settled = dict(mine)
            for point in points:
                settled[point.headword] = with_theirs(settled[point.headword], point)
            changes = [*zip(mine.values(), settled.values(), strict=True)]
            self._store.commit(db, "Take their judgements", changes)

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
        self._store.begin_history()
        return aside

    def _stored_entries(self) -> list[Entry]:
        with self._database.reading() as db:
            return all_entries(db)

    def _describe(self, label: str, headword: AnyWord, sense: str, **texts: Any) -> Entry:
        sense = _new_sense(sense)

        def edit(entry: Entry) -> Entry:
            return edits.with_details(entry, replace(entry.details(sense), **texts))

        return self._edit(label, headword, edit, any_word=True)

    def _as_listed(self, labels: Iterable[str]) -> tuple[str, ...]:
        """A label in another letter case is the one in the list: "us" is "US"."""
        listed = {each.casefold(): each for each in self.usage_labels()}
        return label_names(listed.get(each.casefold(), each) for each in label_names(labels))

    def _judge(
        self, headword: AnyWord, words: Words, verdict: str, sense: str, by_hand: bool
    ) -> Entry:
        _checked_verdict(verdict)

        def edit(entry: Entry) -> Entry:
            for word in self._resolve(entry, words, by_hand):
                entry = edits.judged(entry, replace(word, verdict=verdict, sense=sense_name(sense)))
            return entry

        label = "Add a word" if by_hand else _verdict_step(verdict)
        return self._edit(label, headword, edit, any_word=by_hand)

    def _edit_example(
        self, label: str, headword: AnyWord, text: str, sense: str | None, edit: PartsEdit
    ) -> Entry:
        text = storable(text)
        return self._edit(label, headword, lambda e: edit(e, edits.examples_at(e, text, sense)))

    def _undo_or_redo(self, redo: bool) -> list[Entry]:
        with self._database.writing() as db:
            entries = self._store.history.undo_or_redo(db, redo)
        return self._store.matched(entries)


def _checked_verdict(verdict: str) -> str:
    if verdict and verdict not in VERDICTS:
        raise unknown_choice("verdict", verdict, VERDICTS)
    return verdict


def _checked_status(status: str) -> str:
    if status not in STATUSES:
        raise unknown_choice("status", status, STATUSES)
    return status


def _verdict_step(verdict: str) -> str:
    return f"Mark as {verdict}" if verdict else "Clear a verdict"


def _status_step(status: str) -> str:
    return f"Mark as {status.replace(TODO, 'to do')}"


def _example_text(text: str) -> str:
    if not (text := one_line(text)):
        raise ThesaurusError("The example is empty. Give a sentence.")
    return text


def _new_sense(name: str) -> str:
    if not (name := sense_name(name)):
        raise ThesaurusError("A sense needs a name.")
    return name
