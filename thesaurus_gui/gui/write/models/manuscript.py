"""The writer's own text: where it came from, and how it outlasts a restart."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtGui import QTextDocument

from .... import ThesaurusError, read_manuscript
from ...._front_end import Draft, DraftStore, line_end_of, version_of, write_plain_text
from ...base.positions import with_line_feeds
from ...base.tasks import Pace, delayed
from ...shell.state.saving import SaveTimer, Unsaved
from ...shell.state.session import Session

_PAUSE = 1_000  # The draft is stored this many ms after the last key.
_SETTLING = 300  # Another program may save a file in several steps, so we wait this many ms.


class ManuscriptDocument(QObject):
    """Edits are made to a copy in the user's data folder. The original is only ever read."""

    leaving = Signal()  # Another text is about to come in.
    replaced = Signal()  # Another text has come in, as opposed to an edit.
    undo_label = redo_label = ""

    def __init__(self, session: Session, folder: Path) -> None:
        super().__init__()
        self._session, self._store = session, DraftStore(folder)
        self.document = QTextDocument(self)
        self.is_restored = False  # Until then, storing would overwrite the last text.
        self._origin = Draft()
        self._reading = session.channel(Pace.LONG)
        self._looking = session.channel(Pace.PATIENT)
        self._problem = ""  # Why the draft could not be stored, if it could not.
        self._is_at_risk = False  # Whether no file holds the text either.
        self._warned_of = ""  # The text as it was when the user was last told so.
        self._released: str | None = None  # A text that the user has saved elsewhere, or given up.
        self._timer = SaveTimer(self, _PAUSE)
        self._timer.due.connect(self._store_draft)
        self.document.contentsChanged.connect(self._timer.note_change)
        session.runner.in_order(self._store.make_private, bool, session.complain)
        self._settling = delayed(self, _SETTLING, self._look_at_source)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._settling.start())
        self._watcher.directoryChanged.connect(lambda: self._settling.start())

    @property
    def text(self) -> str:
        # toPlainText would turn a no-break space into a plain one.
        return with_line_feeds(self.document.toRawText())

    @property
    def source(self) -> Path | None:
        return Path(self._origin.source) if self._origin.source else None

    @property
    def new_name(self) -> str:
        """What to call a copy of it."""
        return f"{self.source.stem} (edited)" if self.source else "My text"

    @property
    def _draft(self) -> Draft:
        return replace(self._origin, text=self.text, is_edited=self.document.isModified())

    def restore(self) -> None:
        """Brings back the last text. This waits until the writer's view is first shown."""

        def done(draft: Draft) -> None:
            if not self.is_restored:
                self._show(draft)
                self._look_at_source()

        def failed(problem: str) -> None:
            done(Draft())
            self._session.complain(problem)

        if not self.is_restored:
            self._session.runner.in_order(self._store.load, done, failed)

    def open(self, path: Path) -> None:
        def read(_: object) -> Draft:
            version = version_of(path)  # First, so that a change during the reading is noticed.
            text, skipped = read_manuscript(path)
            return Draft(text, str(path.absolute()), version, False, skipped, line_end_of(path))

        self.restore()
        self._reading.run(read, self._replace)

    def undo(self) -> None:
        self.document.undo()

    def redo(self) -> None:
        self.document.redo()

    def clear(self) -> None:
        self._replace(Draft())

    def save_as(self, path: Path) -> None:
        draft, sources = self._draft, [self.source] if self.source else []
        write = partial(write_plain_text, path, draft.for_file(), sources)

        def done(_: object) -> None:
            self._release(draft.text)
            self._session.notify(f"Saved {path}.")

        self._session.runner.in_order(write, done, self._session.complain)

    def flush(self) -> None:
        """Sends the text to the disk now, unless it is known to be there."""
        self._store_draft(is_changed=self._timer.is_running)

    @property
    def unsaved(self) -> Unsaved | None:
        if not self._is_at_risk or (text := self.text) == self._released:
            return None
        give_up = partial(self._release, text)
        return Unsaved("Your text", self._problem, self.new_name, self.save_as, give_up)

    def _release(self, text: str) -> None:
        self._released = text

    def _store_draft(self, is_changed: bool = True) -> None:
        def store() -> tuple[str, bool]:
            try:
                (self._store.store if is_changed else self._store.keep)(draft)
            except ThesaurusError as error:
                return str(error), draft.is_only_copy()
            return "", False

        self._timer.stop()
        if self.is_restored:
            draft = self._draft
            self._session.runner.in_order(store, self._note_storing, self._session.complain)

    def _note_storing(self, outcome: tuple[str, bool]) -> None:
        was_at_risk = self._is_at_risk
        self._problem, self._is_at_risk = outcome
        if self._problem:
            self._timer.try_later()
        if self.unsaved and self.text != self._warned_of:
            self._warned_of = self.text
            self._session.complain(
                f"Your text will not outlast a restart: save it. {self._problem}"
            )
        elif was_at_risk and not self._problem:
            self._session.notify("Your text is being kept again.")

    def _replace(self, new: Draft) -> None:
        """A text that no file holds is first put aside, so that no change of text loses work."""

        def show(kept: Path | None) -> None:
            if self.text != old.text:  # It was edited, or the last text came back, meanwhile.
                self._replace(new)
                return
            self._show(new)
            self._store_draft()
            remark = f"The text that you had here is kept in {kept}." if kept else ""
            self._session.notify(f"{new.skipped} {remark}".strip())

        def failed(problem: str) -> None:
            if old.text == self._released:
                show(None)
            else:
                self._session.complain(f"Your text could not be put aside: save it. {problem}")

        old = self._draft
        self._session.runner.in_order(lambda: self._store.put_aside(old), show, failed)

    def _show(self, draft: Draft) -> None:
        self.leaving.emit()
        self._origin, self.is_restored = replace(draft, text=""), True
        self.document.setPlainText(draft.text)
        self.document.setModified(draft.is_edited)
        self._timer.stop()
        self._watch()
        self.replaced.emit()

    def _watch(self) -> None:
        """Many programs save by replacing the file, which ends a watch, so its folder is too."""
        if watched := [*self._watcher.files(), *self._watcher.directories()]:
            self._watcher.removePaths(watched)
        if self.source:
            self._watcher.addPaths([str(self.source), str(self.source.parent)])

    def _look_at_source(self) -> None:
        if self.source:
            self._watch()
            self._looking.ask(partial(version_of, self.source), partial(self._follow, self.source))

    def _follow(self, source: Path, version: str) -> None:
        if source != self.source or version == self._origin.version:
            return
        if not version:
            self.flush()  # The file has gone, so this may be the only copy.
            return
        if not self.document.isModified():
            self.open(source)
            return
        self._origin = replace(self._origin, version=version)
        text = f"{source.name} has changed, and you have edited its text here too."
        offers = [("Read it again, and put my edits aside", partial(self.open, source))]
        self._session.complain(text, offers)
