"""The entry for the word that is looked up, and every edit to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from .... import UNSORTED, DamagedJudgements, Entry, Example, Judgement, Judgements, Word
from ...base.commands import Command
from ...base.wording import VERDICT_KEYS, with_fields
from ...shell.state.marks import Marks
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from .notes import Notes

_SURE = 0.9  # The confidence from which a guess is seldom wrong.

Headword = Word | Entry
Change = Callable[[Judgements, Headword], object]


class _State(NamedTuple):
    entry: Entry | None
    undo_label: str
    redo_label: str
    usage_labels: list[str]
    warnings: list[str]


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
        """Keeps a sentence in the chosen sense, or else in the one that its line is in.

        If those two clearly differ, the user is asked which is meant.
        """
        known, target = self.sorting.guess_for(example.id), self.target
        own = self.sorting.tag_of(example.id) or (known.sense if known else "")
        own = own if self.entry and own in self.entry.senses else UNSORTED
        # A guess counts only against a sense that has lines, and so could have been guessed.
        could_be_guessed = (figures := self.sorting.figures(target)) and figures.count
        is_clear = known and (known.tagged or (could_be_guessed and known.confidence > _SURE))
        if target and own not in (UNSORTED, target) and is_clear:
            offers = [(f"In “{e}”", partial(self._keep_in, example, e)) for e in (own, target)]
            self._session.notify(
                f"This line is in the sense “{own}”. Where shall it be kept?", offers
            )
        else:
            self._keep_in(example, target or own)

    def _keep_in(self, example: Example, sense: str) -> None:
        """If the headword is not in the sentence, the user is asked first."""
        headword, line = self.word, example.id if self.sorting.guess_for(example.id) else ""
        where = f", in the sense “{sense}”" if sense else ""

        def keep(judgements: Judgements, anyway: bool = False) -> Entry | None:
            assert headword
            if anyway or judgements.mentions(headword, example.text):
                kept = headword, example.text, example.document, sense
                return judgements.add_example(*kept, line=line)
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
