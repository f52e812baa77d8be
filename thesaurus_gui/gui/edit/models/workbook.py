"""The entry for the word that is looked up, and every edit to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from .... import UNSORTED, DamagedJudgements, Entry, Example, Judgement, Judgements, Thesaurus, Word
from ...base.commands import Command
from ...base.evidence import Evidence
from ...base.tasks import Pace
from ...base.wording import VERDICT_KEYS, with_fields
from ...shell.state.marks import Marks
from ...shell.state.selection import Method
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from .notes import Notes

Headword = Word | Entry
Change = Callable[[Judgements, Headword], object]


class _State(NamedTuple):
    entry: Entry | None
    undo_label: str
    redo_label: str
    usage_labels: list[str]
    warnings: list[str]


def found_senses(thesaurus: Thesaurus, word: Word, method: Method, count: int | None) -> Change:
    """Finds the word's senses, and returns the change that makes them the entry's."""
    found = thesaurus.senses(word, *method, count)
    words, tags = {each.label: each.neighbors for each in found}, thesaurus.typical_tags(found)
    return lambda judgements, headword: judgements.adopt_senses(headword, words, tags)


class Workbook(QObject):
    changed = Signal()  # There is something else to show, if only another word's entry.
    edited = Signal(object)  # What a change returned: often an entry, or a list of them.
    target_changed = Signal()
    place_wanted = Signal(object)  # The key of an entry, and a sense and a word's key in it.

    def __init__(self, session: Session, marks: Marks, sorting: Sorting) -> None:
        super().__init__()
        self._session, self._marks, self.sorting = session, marks, sorting
        self.entry: Entry | None = None
        self.undo_label = self.redo_label = ""
        self.usage_labels: list[str] = []
        self.target = UNSORTED  # The sense that the user chose for new words and examples.
        self._unread = 0  # How many readings of the entry are under way.
        self._waiting: list[Callable[[], object]] = []
        self._drafting = session.channel(Pace.LONG)
        self.notes = Notes(session)
        self.notes.saved.connect(self._follow_note)
        session.word_changed.connect(self._follow_word)
        sorting.sense_chosen.connect(self._follow_sense)

    @property
    def word(self) -> Headword | None:
        """A word that was only pasted has no entry."""
        query = self._session.query
        return query.entry or query.word if query and not query.sentences else None

    def edit(self, change: Change, done: Callable[[Any], object] = bool) -> None:
        if headword := self.word:
            self.apply(lambda judgements: change(judgements, headword), done)

    def apply(
        self,
        change: Callable[[Judgements], Any],
        done: Callable[[Any], object] = bool,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Changes are made in the order asked, and then the entry is read again."""

        def finish(result: object) -> None:
            if thesaurus.path == self._session.thesaurus.path:
                self.edited.emit(result)
            done(result)

        if self._session.opened:
            thesaurus, failed = self._session.thesaurus, failed or self._session.complain
            self._session.runner.in_order(lambda: change(thesaurus.judgements), finish, failed)
            self._read()

    def when_current(self, act: Callable[[], object]) -> None:
        """Waits until all earlier changes show, for an action that depends on their result."""
        if self._unread:
            self._waiting.append(act)
        else:
            act()

    def set_target(self, sense: str) -> None:
        if sense != self.target:
            self.target = sense
            self.target_changed.emit()

    def judge(self, word: Word | Judgement, verdict: str) -> None:
        """An accepted word goes to the chosen sense. Other verdicts hold for the whole entry."""
        sense = UNSORTED if verdict in ("", "rejected") else self.target
        self.edit(lambda judgements, headword: judgements.judge(headword, word, verdict, sense))
        where = f", in the sense “{sense}”" if sense else ""
        self._session.hinted.emit(f"{word.display}: {verdict or 'not judged'}{where}")

    def verdict_commands(self) -> list[Command[Word]]:
        """A verdict steps on to the next word, so that a list is judged at one key a word."""
        marking = [
            Command(f"Mark as {verdict}", partial(self.judge, verdict=verdict), key, steps_on=True)
            for verdict, key in VERDICT_KEYS.items()
        ]
        clear = partial(self.judge, verdict="")
        return [*marking, Command("Clear the mark", clear, "Delete, Backspace")]

    def keep_example_under(self, example: Example, headword: str) -> None:
        self.apply(
            lambda judgements: judgements.add_example(headword, example.text, example.document),
            lambda entry: self._session.hinted.emit(f"Kept in the entry for {entry.display}."),
        )

    def keep_example(self, example: Example) -> None:
        """Keeps a sentence in the entry. If the headword is not in it, the user is asked first.

        It goes to the chosen sense, or else to the one that its line is in.
        """
        headword, known = self.word, self.sorting.guess_for(example.id)
        own = self.sorting.tag_of(example.id) or (known.sense if known else "")
        sense = self.target or (own if self.entry and own in self.entry.senses else UNSORTED)
        where = f", in the sense “{sense}”" if sense else ""

        def keep(judgements: Judgements, anyway: bool = False) -> Entry | None:
            assert headword
            if anyway or judgements.mentions(headword, example.text):
                kept = headword, example.text, example.document, sense
                return judgements.add_example(*kept, line=example.id if known else "")
            return None

        def report(entry: Entry | None) -> None:
            assert headword
            if entry:
                self._session.notify()
                self._session.hinted.emit(f"Kept in the entry for {headword.display}{where}.")
            else:
                offer = "Keep it anyway", partial(self.apply, partial(keep, anyway=True), report)
                problem = f"This sentence does not have “{headword.display}”, so it was not kept."
                self._session.complain(problem, [offer])

        if headword:
            self.apply(keep, report)

    def draft(self, senses: int | None = None) -> None:
        """The draft is worked out apart from the changes, so that those need not wait for it."""

        def save(draft: Entry) -> None:
            self.apply(lambda judgements: judgements.add_draft(draft), report)

        def report(entry: Entry) -> None:
            if waiting := entry.unjudged:
                self.place_wanted.emit((entry.key, *waiting[0].place))
            if entry.tags:
                self.when_current(show_all_lines)
            self._session.hinted.emit(f"Drafted. To judge: {len(waiting):,}.")

        def show_all_lines() -> None:
            """Whether the senses are right is the first thing to judge."""
            self.set_target(UNSORTED)
            self.sorting.narrow_to(UNSORTED)
            if headword := self.sorting.word:
                self._session.selection.show_examples(Evidence((headword,)))

        if word := self.word:
            self._session.hinted.emit(f"Drafting the entry for {word.display}…")
            self._drafting.ask(partial(self._session.thesaurus.draft, word, senses), save)

    def undo(self) -> None:
        self._take_step("Undone", Judgements.undo_label, Judgements.undo)

    def redo(self) -> None:
        self._take_step("Redone", Judgements.redo_label, Judgements.redo)

    def _take_step(
        self, verb: str, label: Callable[[Judgements], str], step: Callable[[Judgements], object]
    ) -> None:
        """The step is named, since it may have been in an entry that is not shown."""
        labels = []

        def take(judgements: Judgements) -> object:
            labels.append(label(judgements))
            return step(judgements)

        self.notes.save()
        self.apply(take, lambda _: self._session.hinted.emit(labels[0] and f"{verb}: {labels[0]}"))

    def _follow_note(self, entry: Entry) -> None:
        if self.entry and self.entry.key == entry.key:
            self.entry = entry  # At once, so that the note's box never goes back to the old text.
        self.edited.emit(entry)
        self._read()

    def _follow_sense(self, sense: str) -> None:
        self.set_target(sense if self.entry and sense in self.entry.senses else UNSORTED)

    def _follow_word(self) -> None:
        self._drafting.drop()
        self._waiting.clear()
        self.set_target(UNSORTED)
        self._show(None)
        self._read()

    def _read(self) -> None:
        thesaurus, word = self._session.thesaurus, self.word

        def read() -> _State | DamagedJudgements:
            judgements = thesaurus.judgements
            try:
                entry = judgements.entry(word) if word else None
                steps = judgements.undo_label(), judgements.redo_label()
                return _State(entry, *steps, judgements.usage_labels(), judgements.take_warnings())
            except DamagedJudgements as damage:
                return damage

        def show(state: _State | DamagedJudgements) -> None:
            self._unread -= 1
            if thesaurus is not self._session.thesaurus:
                return
            if isinstance(state, DamagedJudgements):
                self._waiting.clear()
                self._offer_repair(state)
                return
            if state.warnings:
                self._session.notify(" ".join(state.warnings))
            if word == self.word:
                _, self.undo_label, self.redo_label, self.usage_labels, _ = state
                self._show(state.entry)
            while self._waiting and not self._unread:
                self._waiting.pop(0)()

        def fail(message: str) -> None:
            self._unread -= 1
            self._waiting.clear()
            self._session.complain(message)

        self._unread += 1
        self._session.runner.in_order(read, show, fail)

    def _offer_repair(self, damage: DamagedJudgements) -> None:
        def report(aside: Path | None) -> None:
            kept = f" The earlier file is kept as {aside}." if aside else ""
            self._session.notify(f"The judgements can be used again.{kept}")

        if damage.backup:
            offer = "Restore the backup", partial(self.apply, Judgements.restore, report)
        else:
            offer = "Begin afresh", partial(self.apply, Judgements.start_afresh, report)
        self._session.complain(with_fields(damage.message), [offer])

    def _show(self, entry: Entry | None) -> None:
        self.entry = entry
        if entry and self.target not in entry.senses and not self._unread:
            self.set_target(UNSORTED)
        self.sorting.follow(entry)
        self._marks.set_verdicts(entry.corpus_verdicts if entry else {})
        self.changed.emit()
