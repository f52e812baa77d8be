"""The entry for the word that is looked up, and every edit to it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from ... import PARTS_OF_SPEECH, UNSORTED, ChosenExample, Entry, Judgement, Judgements, Word
from .session import Session
from .tables import Node, Row, muted
from .tasks import Runner, Task

VERDICT_KEYS = {
    "synonym": "S",
    "related": "R",
    "antonym": "A",
    "broader": "B",
    "narrower": "N",
    "rejected": "X",
}
Change = Callable[[Judgements, Word], object]


class Workbook(QObject):
    changed = Signal()
    verdicts_changed = Signal()
    edited = Signal()  # Not merely another word's entry.

    def __init__(self, runner: Runner, session: Session) -> None:
        super().__init__()
        self._runner, self._session = runner, session
        self.entry: Entry | None = None
        self.verdicts: dict[str, str] = {}
        self.undo_label = self.redo_label = ""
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
        self, change: Callable[[Judgements], Any], done: Callable[[Any], object] = bool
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
        self.apply(Judgements.undo)

    def redo(self) -> None:
        self.apply(Judgements.redo)

    def _follow_word(self) -> None:
        self._show(None, self.undo_label, self.redo_label)
        self._read()

    def _read(self) -> None:
        thesaurus, word = self._session.thesaurus, self.word

        def read(_: object) -> tuple[Entry | None, str, str]:
            judgements = thesaurus.judgements
            entry = judgements.entry(word) if word else None
            return entry, judgements.undo_label(), judgements.redo_label()

        def show(state: tuple[Entry | None, str, str]) -> None:
            if word == self.word and thesaurus is self._session.thesaurus:
                self._show(*state)

        self._runner.in_order(Task(read, show, self._session.complain))

    def _show(self, entry: Entry | None, undo_label: str, redo_label: str) -> None:
        self.entry, self.undo_label, self.redo_label = entry, undo_label, redo_label
        before, self.verdicts = self.verdicts, entry.verdicts if entry else {}
        if self.verdicts != before:
            self.verdicts_changed.emit()
        self.changed.emit()


def entry_groups(entry: Entry) -> list[Node]:
    """A group for each sense. A group's item is its name."""

    def word(judgement: Judgement) -> Node:
        remark = "" if judgement.in_corpus else "not in the corpus"
        remark = remark or ("added by hand" if judgement.by_hand else "")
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
    name = entry.display + ("" if entry.in_corpus else " (not in the corpus)")
    pos = PARTS_OF_SPEECH[entry.pos]
    return name, pos, len(verdicts) - rejected, rejected, len(entry.senses), entry.note
