"""The headwords to compile, and the way from one to the next."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from .... import Entry, Word, WorkItem
from ...base.tasks import Channel, Pace
from ...base.wording import counted
from ...shell.state.session import Session
from .workbook import Workbook

STATUS_TITLES = {"todo": "To do", "draft": "Draft", "done": "Done"}
_MOST_NAMED = 8  # words in a message


def _has_links(entry: Entry | None) -> bool:
    return bool(entry and any(each.verdict in ("broader", "narrower") for each in entry.judgements))


class Worklist(QObject):
    """Reads the whole list once. After that, a change to an entry changes only its own item."""

    changed = Signal()

    def __init__(self, session: Session, workbook: Workbook) -> None:
        super().__init__()
        self._session, self._book = session, workbook
        self.items: dict[str, WorkItem] = {}
        self.problem = ""
        self._reading = Channel(session.runner, self._fail, Pace.PATIENT)
        self._seeking = Channel(session.runner, bool, Pace.URGENT)
        session.thesaurus_changed.connect(self._start_afresh)
        session.word_changed.connect(self._seeking.drop)
        session.missed.connect(self._seek_entry)
        workbook.edited.connect(self._follow_edit)

    @property
    def done(self) -> int:
        return sum(item.status == "done" for item in self.items.values())

    def add(self, words: Iterable[str | Word], goes_there: bool = False) -> None:
        """Puts words on the list as to do. With `goes_there`, the first new one is shown."""
        listed = list(words)
        self._book.apply(
            lambda judgements: judgements.add_to_worklist([*listed]),
            lambda added: self.report_added(added, goes_there),
        )

    def report_added(self, added: list[Entry], goes_there: bool) -> None:
        """Names the words that the corpus lacks, since they may be slips."""
        self._session.hinted.emit(f"Added {counted(len(added), 'headword')} to the worklist.")
        absent = [each.display for each in added if not each.in_corpus]
        more = f", and {len(absent) - _MOST_NAMED:,} more" * (len(absent) > _MOST_NAMED)
        text = f"Added, though not in the corpus: {', '.join(absent[:_MOST_NAMED])}{more}."
        notice = text if absent else ""
        if goes_there and added:
            self._session.show_entry(added[0].key, notice)
        elif notice:
            self._session.notify(notice)

    def remove(self, items: Sequence[WorkItem]) -> None:
        def report(_: object) -> None:
            if written := sum(item.status != "todo" for item in items):
                text = f"Removed {counted(written, 'headword')} that had been worked on."
                self._session.notify(f"{text} Edit > Undo brings back the work.")

        self._book.apply(lambda j: j.remove_from_worklist(item.key for item in items), report)

    def set_status(self, status: str) -> None:
        self._book.edit(lambda judgements, word: judgements.set_status(word, status))

    def finish(self) -> None:
        """Marks the shown entry as done, and goes on to the next."""
        self._book.edit(lambda j, word: j.set_status(word, "done"), lambda _: self.step(1))

    def step(self, direction: int) -> None:
        """Goes to the next or the previous headword that is not done, round the end if need be."""
        keys = list(self.items)[::direction]
        shown = self._book.entry or self._book.word
        here = shown.key if shown else ""
        at = keys.index(here) + 1 if here in self.items else 0
        onward = (key for key in keys[at:] + keys[:at] if key != here)
        if key := next((key for key in onward if self.items[key].status != "done"), None):
            self._session.show_entry(key)
        elif not keys:
            self._session.hinted.emit("The worklist is empty. Choose Entry > Add headwords.")
        elif self.done == len(keys):
            self._session.notify("Every headword on the worklist is done.")
        else:
            self._session.hinted.emit("This is the last headword that is not done.")

    def _start_afresh(self) -> None:
        self.items = {}
        self._read()

    def _read(self) -> None:
        thesaurus = self._session.thesaurus
        self._reading.ask(thesaurus.worklist, self._show)

    def _show(self, items: list[WorkItem]) -> None:
        self.items, self.problem = {item.key: item for item in items}, ""
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self.problem = message
        self.changed.emit()

    def _follow_edit(self, result: object) -> None:
        entries: list[Any] = result if isinstance(result, list) else [result]
        is_known = all(isinstance(each, Entry) for each in entries)
        if not is_known or self.problem:
            self._read()
            return
        for entry in entries:
            if entry.is_blank:
                self.items.pop(entry.key, None)
            else:
                self.items[entry.key] = WorkItem.of(entry)
        self.changed.emit()
        if self._reading.is_busy or any(map(_has_links, (*entries, self._book.entry))):
            # A reading under way is stale, and a linked word's own entry changes with the link.
            self._read()

    def _seek_entry(self, typed: str) -> None:
        """A search for a word that the corpus lacks leads to its entry, if it has one."""

        def show(entry: Entry) -> None:
            if not entry.is_blank:
                self._session.show_entry(entry.key)

        thesaurus = self._session.thesaurus
        self._seeking.ask(lambda: thesaurus.judgements.entry(typed), show)
