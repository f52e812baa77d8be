"""Notes that have been typed, but not yet saved."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ... import Entry, Thesaurus
from .session import Notice, Session
from .tasks import Runner, Task

PAUSE = 500  # ms after the last key, when a note is saved
RETRY = 3_000  # ms after a failure, when it is tried again


@dataclass
class _Draft:
    thesaurus: Thesaurus
    entry: Entry
    seen: str  # The stored note that the typing started from. Only the saving thread sets it.
    text: str
    sent: str | None = None  # The text that is on its way to the disk.
    has_failed: bool = False


class Notes(QObject):
    """Holds each typed note until it is on the disk, also after the user has left its word."""

    saved = Signal(object)  # The entry as it then is.

    def __init__(self, runner: Runner, session: Session) -> None:
        super().__init__()
        self._runner, self._session = runner, session
        self._drafts: dict[tuple[object, str], _Draft] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)
        self._has_warned = False
        session.leaving.connect(self.save)

    def text(self, entry: Entry) -> str:
        """What the note's box should show."""
        draft = self._drafts.get((self._session.thesaurus.path, entry.key))
        return draft.text if draft else entry.note

    def type(self, entry: Entry, seen: str, text: str) -> None:
        """The user has changed the entry's note from `seen` to `text`."""
        thesaurus = self._session.thesaurus
        new = _Draft(thesaurus, entry, seen, text)
        self._drafts.setdefault((thesaurus.path, entry.key), new).text = text
        self._timer.start(PAUSE)

    def save(self) -> None:
        self._timer.stop()
        for key, draft in self._drafts.items():
            if draft.sent != draft.text:
                draft.sent = draft.text
                write = partial(_write, draft, draft.text)
                done, failed = partial(self._done, key, draft), partial(self._failed, draft)
                self._runner.in_order(Task(write, done, failed))

    def may_close(self) -> bool:
        """False the first time that closing would lose a note, after telling the user so."""
        failed = [draft.entry.display for draft in self._drafts.values() if draft.has_failed]
        if not failed or self._has_warned:
            return True
        self._has_warned = True
        self._session.complain(
            f"The note on “{'”, “'.join(failed)}” could not be saved. Make room on the disk or "
            "copy the note. Close the window again to leave without it."
        )
        return False

    def _done(self, key: tuple[object, str], draft: _Draft, result: tuple[str, Entry]) -> None:
        written, entry = result
        if entry.note != written:
            self._session.notified.emit(
                Notice("Another program changed this note meanwhile. Both texts have been kept.")
            )
        elif draft.has_failed:
            self._session.notified.emit(Notice("The note has now been saved."))
        draft.has_failed = self._has_warned = False
        if draft.text == written and self._drafts.get(key) is draft:
            del self._drafts[key]
        self.saved.emit(entry)

    def _failed(self, draft: _Draft, message: str) -> None:
        if not draft.has_failed:
            self._session.complain(f"{message} Your note stays in its box until it can be saved.")
        draft.sent, draft.has_failed = None, True
        self._timer.start(RETRY)


def _write(draft: _Draft, text: str, _: object) -> tuple[str, Entry]:
    entry = draft.thesaurus.judgements.set_note(draft.entry, text, draft.seen)
    draft.seen = text
    return text, entry
