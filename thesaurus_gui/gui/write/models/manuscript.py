"""The writer's own text: where it came from, and how it outlasts a restart."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, Signal

from .... import Manuscript, ThesaurusError
from ...._front_end import Draft, DraftStore, version_of
from ...base.tasks import Pace, delayed
from ...base.wording import counted
from ...shell.state.saving import SaveTimer, Unsaved
from ...shell.state.session import Session
from .mirror import Mirror

_KINDS = {"docx": "Word document", "markdown": "Markdown", "text": "Plain text"}
_PAUSE = 1_000  # The draft is stored this many ms after the last key.
_SETTLING = 300  # Another program may save a file in several steps, so we wait this many ms.


class ManuscriptDocument(Mirror):
    """Edits are made to a copy in the user's data folder. The original is only ever read."""

    leaving = Signal()  # Another text is about to come in.
    replaced = Signal()  # Another text has come in, as opposed to an edit.
    saved = Signal(object)  # With the path of the copy.
    undo_label = redo_label = ""

    def __init__(self, session: Session, folder: Path) -> None:
        super().__init__()
        self._session, self._store = session, DraftStore(folder)
        self.tracks_changes = True
        self.is_restored = False  # Until then, storing would overwrite the last text.
        self._version = ""  # That of its file, when it was last checked.
        self._reading = session.channel(Pace.LONG)
        self._looking = session.channel(Pace.PATIENT)
        self._problem = ""  # Why the draft could not be stored, if it could not.
        self._is_at_risk = False  # Whether no file holds the text either.
        self._warned_of = ""  # The text as it was when the user was last told so.
        self._released: str | None = None  # A text that the user has saved elsewhere, or given up.
        self._timer = SaveTimer(self, _PAUSE)
        self._timer.due.connect(self._store_draft)
        self.edited.connect(lambda: self._timer.note_change())
        session.runner.in_order(self._store.make_private, bool, session.complain)
        self._settling = delayed(self, _SETTLING, self._look_at_source)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._settling.start())
        self._watcher.directoryChanged.connect(lambda: self._settling.start())

    @property
    def text(self) -> str:
        return self.manuscript.text

    @property
    def source(self) -> Path | None:
        return self.manuscript.path

    @property
    def is_docx(self) -> bool:
        return self.manuscript.format == "docx"

    @property
    def new_name(self) -> str:
        """What to call a copy of it."""
        stem = f"{self.source.stem} (edited)" if self.source else "My text"
        return stem + self.manuscript.suffix

    @property
    def kind(self) -> tuple[str, str]:
        """The kind of file that it is saved as, and the suffix of that."""
        return _KINDS[self.manuscript.format], self.manuscript.suffix

    @property
    def _draft(self) -> Draft:
        return Draft(self.manuscript.copy(), self._version)

    def restore(self) -> None:
        """Brings back the last text. This waits until the writer's view is first shown."""

        def done(draft: Draft) -> None:
            if not self.is_restored:
                self._show(draft)
                self._look_at_source()
                if draft.manuscript.remark and not self.is_docx:  # It may be text only now.
                    self._session.notify(draft.manuscript.remark)

        def failed(problem: str) -> None:
            done(Draft())
            self._session.complain(problem)

        if not self.is_restored:
            self._session.runner.in_order(self._store.load, done, failed)

    def open(self, path: Path) -> None:
        def read(_: object) -> Draft:
            version = version_of(path)  # First, so that a change during the reading is noticed.
            return Draft(Manuscript.open(path), version)

        self.restore()
        self._reading.run(read, self._replace)

    def undo(self) -> None:
        self.document.undo()

    def redo(self) -> None:
        self.document.redo()

    def clear(self) -> None:
        self._replace(Draft())

    def save_as(self, path: Path) -> None:
        copy, tracks = self.manuscript.copy(), self.tracks_changes
        is_docx = self.is_docx and path.suffix.lower() == copy.suffix
        tracked = len(copy.changes) if tracks and is_docx else 0
        remark = f", with {counted(tracked, 'change')} tracked" if tracked else ""
        remark += ", as plain text" * (self.is_docx and not is_docx)

        def done(_: object) -> None:
            self._release(copy.text)
            self._session.notify(f"Saved {path}{remark}.")
            self.saved.emit(path)

        self._session.runner.in_order(
            partial(copy.save, path, tracks), done, self._session.complain
        )

    def flush(self) -> None:
        """Sends the text to the disk now, unless it is known to be there."""
        self._store_draft(is_changed=self._timer.is_running)

    @property
    def unsaved(self) -> Unsaved | None:
        if not self._is_at_risk or (text := self.text) == self._released:
            return None
        give_up = partial(self._release, text)
        return Unsaved("Your text", self._problem, self.new_name, self.save_as, give_up, self.kind)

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
            # It may have been edited meanwhile, or the last text may have come back.
            if self.text != old.manuscript.text:
                self._replace(new)
                return
            self._show(new)
            self._store_draft()
            remark = f"The text that you had here is kept in {kept}." if kept else ""
            self._session.notify(f"{new.manuscript.remark} {remark}".strip())

        def failed(problem: str) -> None:
            if old.manuscript.text == self._released:
                show(None)
            else:
                self._session.complain(f"Your text could not be put aside: save it. {problem}")

        old = self._draft
        self._session.runner.in_order(lambda: self._store.put_aside(old), show, failed)

    def _show(self, draft: Draft) -> None:
        self.leaving.emit()
        self.tracks_changes |= draft.manuscript.path != self.source
        self._version, self.is_restored = draft.version, True
        self.load(draft.manuscript)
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
        if source != self.source or version == self._version:
            return
        if not version:
            self.flush()  # The file has gone, so this may be the only copy.
            return
        if not self.manuscript.is_edited:
            self.open(source)
            return
        self._version = version
        text = f"{source.name} has changed, and you have edited its text here too."
        offers = [("Read it again, and put my edits aside", partial(self.open, source))]
        self._session.complain(text, offers)
