"""The entry for the word that is looked up, and every edit to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from ... import (
    PARTS_OF_SPEECH,
    UNSORTED,
    ChosenExample,
    DamagedJudgements,
    Entry,
    Judgement,
    Judgements,
    Word,
)
from .notes import Notes
from .session import Notice, Session
from .tables import Node, Row, muted
from .tasks import Runner, Task
from .wording import with_fields

VERDICT_KEYS = {
    "synonym": "S",
    "related": "R",
    "antonym": "A",
    "broader": "B",
    "narrower": "N",
    "rejected": "X",
}
_State = tuple[Entry | None, str, str, list[str]]  # With the undo and redo labels, and warnings.
Change = Callable[[Judgements, Word], object]


class Workbook(QObject):
    changed = Signal()
    verdicts_changed = Signal()
    edited = Signal()  # Something was changed. `changed` also fires on going to another word.

    def __init__(self, runner: Runner, session: Session) -> None:
        super().__init__()
        self._runner, self._session = runner, session
        self.entry: Entry | None = None
        self.verdicts: dict[str, str] = {}
        self.undo_label = self.redo_label = ""
        self.notes = Notes(runner, session)
        self.notes.saved.connect(self._follow_note)
        session.word_changed.connect(self._follow_word)

    @property
    def word(self) -> Word | None:
        """A word that was only pasted has no entry."""
        query = self._session.query
        return query.word if query and not query.sentences else None

    def edit(self, change: Change, word: Word | None = None) -> None:
        if headword := word or self.word:
            self.apply(lambda judgements: change(judgements, headword))

    def apply(
        self,
        change: Callable[[Judgements], Any],
        done: Callable[[Any], object] = bool,
    ) -> None:
        """Changes are made in the order asked, and then the entry is read again."""

        def finish(result: object) -> None:
            self.edited.emit()
            done(result)

        if self._session.opened:
            thesaurus = self._session.thesaurus
            self._runner.in_order(
                Task(lambda _: change(thesaurus.judgements), finish, self._session.complain)
            )
            self._read()

    def judge(self, word: Word | Judgement, verdict: str, sense: str = UNSORTED) -> None:
        self.edit(lambda judgements, headword: judgements.judge(headword, word, verdict, sense))

    def undo(self) -> None:
        self.notes.save()
        self.apply(Judgements.undo)

    def redo(self) -> None:
        self.apply(Judgements.redo)

    def _follow_note(self, entry: Entry) -> None:
        if self.entry and self.entry.key == entry.key:
            self.entry = entry  # At once, so that the note's box never goes back to the old text.
        self.edited.emit()
        self._read()

    def _follow_word(self) -> None:
        self._show(None, self.undo_label, self.redo_label)
        self._read()

    def _read(self) -> None:
        thesaurus, word = self._session.thesaurus, self.word

        def read(_: object) -> _State | DamagedJudgements:
            judgements = thesaurus.judgements
            try:
                entry = judgements.entry(word) if word else None
                labels = judgements.undo_label(), judgements.redo_label()
            except DamagedJudgements as damage:
                return damage
            return entry, *labels, judgements.take_warnings()

        def show(state: _State | DamagedJudgements) -> None:
            if isinstance(state, DamagedJudgements):
                if thesaurus is self._session.thesaurus:
                    self._offer_repair(state)
                return
            if warnings := state[3]:
                self._session.notified.emit(Notice(" ".join(warnings)))
            if word == self.word and thesaurus is self._session.thesaurus:
                self._show(*state[:3])

        self._runner.in_order(Task(read, show, self._session.complain))

    def _offer_repair(self, damage: DamagedJudgements) -> None:
        def report(aside: Path | None) -> None:
            kept = f" The earlier file is kept as {aside}." if aside else ""
            self._session.notified.emit(Notice(f"The judgements can be used again.{kept}"))

        if damage.backup:
            offer = "Restore the backup", partial(self.apply, Judgements.restore, report)
        else:
            offer = "Begin afresh", partial(self.apply, Judgements.start_afresh, report)
        self._session.notified.emit(Notice(with_fields(damage.message), [offer], is_problem=True))

    def _show(self, entry: Entry | None, undo_label: str, redo_label: str) -> None:
        self.entry, self.undo_label, self.redo_label = entry, undo_label, redo_label
        before, self.verdicts = self.verdicts, entry.corpus_verdicts if entry else {}
        if self.verdicts != before:
            self.verdicts_changed.emit()
        self.changed.emit()


def entry_groups(entry: Entry) -> list[Node]:
    """A group for each sense. A group's item is its name."""

    def word(judgement: Judgement) -> Node:
        remark = judgement.remark or ("added by hand" if judgement.by_hand else "")
        verdict = judgement.verdict or muted("to judge")
        return Node((judgement.display, verdict, muted(remark)), judgement)

    def example(chosen: ChosenExample) -> Node:
        cells = f"“{chosen.text}”", muted("example"), muted(chosen.document)
        return Node(cells, chosen, tip=chosen.text)

    groups = []
    for sense in (*entry.senses, UNSORTED):
        rows = [word(each) for each in entry.judgements if each.sense == sense]
        rows += [example(each) for each in entry.examples if each.sense == sense]
        if rows or sense:
            groups.append(Node((sense or "Not in a sense",), sense, rows))
    return groups


HEADWORD_TITLES = ("Headword", "Part of speech", "Accepted", "Rejected", "Senses", "Note")


def headword_row(entry: Entry) -> Row:
    verdicts = list(entry.verdicts.values())
    rejected = verdicts.count("rejected")
    name = entry.display + (f" ({entry.remark})" if entry.remark else "")
    pos = PARTS_OF_SPEECH[entry.pos]
    return name, pos, len(verdicts) - rejected, rejected, len(entry.senses), entry.note
