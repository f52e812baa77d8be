"""Notes that have been typed, but not yet saved."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from .... import Entry, Judgements, Thesaurus
from ...._front_end import write_plain_text
from ...shell.state.saving import SaveTimer, Unsaved
from ...shell.state.session import Session

PAUSE = 500  # ms after the last key, when a note is saved


class NoteKind(NamedTuple):
    title: str
    read: Callable[[Entry], str]
    write: Callable[[Judgements, Entry, str, str], Entry]  # Takes the text, and the one it was.


NOTE = NoteKind("note", attrgetter("note"), lambda j, *texts: j.set_note(*texts))
SYNONYM_NOTE = NoteKind(
    "synonym note", attrgetter("synonym_note"), lambda j, *texts: j.set_synonym_note(*texts)
)
_Place = tuple[Path, str, NoteKind]  # A thesaurus, the key of an entry, and which of its notes.


@dataclass
class _TypedNote:
    kind: NoteKind
    thesaurus: Thesaurus
    entry: Entry
    seen: str  # The stored note that the typing started from. Only the saving thread sets it.
    text: str
    sent: str | None = None  # The text that is on its way to the disk.
    problem: str = ""  # Why the last saving failed, if it did.


class Notes(QObject):
    """Holds each typed note until it is on the disk, also after the user has left its word."""

    saved = Signal(object)  # The entry as it then is.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._drafts: dict[_Place, _TypedNote] = {}
        self._timer = SaveTimer(self, PAUSE)
        self._timer.due.connect(self.save)
        session.leaving.connect(self.save)

    def text(self, entry: Entry, kind: NoteKind = NOTE) -> str:
        """What the note's box should show."""
        draft = self._drafts.get((self._session.thesaurus.path, entry.key, kind))
        return draft.text if draft else kind.read(entry)

    def type(self, entry: Entry, seen: str, text: str, kind: NoteKind = NOTE) -> None:
        """The user has changed the entry's note from `seen` to `text`."""
        thesaurus = self._session.thesaurus
        new = _TypedNote(kind, thesaurus, entry, seen, text)
        self._drafts.setdefault((thesaurus.path, entry.key, kind), new).text = text
        self._timer.note_change()

    def save(self) -> None:
        self._timer.stop()
        for key, draft in self._drafts.items():
            if draft.sent != draft.text:
                draft.sent = draft.text
                write = partial(_write, draft, draft.text)
                done, failed = partial(self._done, key, draft), partial(self._failed, draft)
                self._session.runner.in_order(write, done, failed)

    @property
    def unsaved(self) -> Unsaved | None:
        """The first note whose saving has failed."""
        for key, draft in self._drafts.items():
            if draft.problem:
                word, save_as = draft.entry.display, partial(self._save_as, key, draft)
                kind, give_up = draft.kind.title, partial(self._drafts.pop, key, None)
                title, name = f"Your {kind} on “{word}”", f"{kind.capitalize()} on {word}"
                return Unsaved(title, draft.problem, name, save_as, give_up)
        return None

    def _save_as(self, key: _Place, draft: _TypedNote, path: Path) -> None:
        write = partial(write_plain_text, path, draft.text)
        self._session.runner.in_order(
            write, lambda _: self._drafts.pop(key, None), self._session.complain
        )

    def _done(self, key: _Place, draft: _TypedNote, result: tuple[str, Entry]) -> None:
        written, entry = result
        if draft.kind.read(entry) != written:
            self._session.notify(
                "Another program changed this note meanwhile. Both texts have been kept."
            )
        elif draft.problem:
            self._session.notify("The note has now been saved.")
        draft.problem = ""
        if draft.text == written and self._drafts.get(key) is draft:
            del self._drafts[key]
        self.saved.emit(entry)

    def _failed(self, draft: _TypedNote, message: str) -> None:
        if not draft.problem:
            self._session.complain(f"{message} Your note stays in its box until it can be saved.")
        draft.sent, draft.problem = None, message
        self._timer.try_later()


def _write(draft: _TypedNote, text: str) -> tuple[str, Entry]:
    entry = draft.kind.write(draft.thesaurus.judgements, draft.entry, text, draft.seen)
    draft.seen = text
    return text, entry
