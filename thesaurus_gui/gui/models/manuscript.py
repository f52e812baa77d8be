"""The writer's own text: where it came from, and how it outlasts a restart."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtGui import QTextDocument

from ... import ThesaurusError, read_manuscript, whole_text
from .session import Notice, Session
from .tasks import Channel, Pace, Runner, Task

_PAUSE = 1_000  # The draft is stored this many ms after the last key.
_SETTLING = 300  # Another program may save a file in several steps, so we wait this many ms.


@dataclass(frozen=True)
class Draft:
    text: str = ""
    source: str = ""  # The file that it was read from. It is empty for a pasted text.
    version: str = ""  # That file's time and size, when it was last looked at.
    is_edited: bool = False
    skipped: str = ""  # What could not be read of the file.


def _version(path: Path) -> str:
    """Empty while the file is away."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


class DraftStore:
    """The files behind a manuscript. Its methods wait for the disk, so they run in tasks."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._file = folder, folder / "current.json"
        self._seen = ""  # The file's version when this window last read or wrote it.

    def load(self) -> Draft:
        self._seen = _version(self._file)
        try:
            stored = json.loads(self._file.read_bytes())
            return Draft(**{name: type(kind)(stored[name]) for name, kind in vars(Draft()).items()})
        except FileNotFoundError:
            return Draft()
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            kept = self._file.replace(self._dated("Damaged", ".json"))
            raise ThesaurusError(f"Your last text could not be read. Its file is {kept}.") from None

    def store(self, draft: Draft) -> None:
        """An edited text that another window has stored meanwhile is put aside first."""
        if _version(self._file) != self._seen and (other := self.load()).is_edited:
            self.put_aside(other)
        self._write(self._file, json.dumps(asdict(draft)))
        self._seen = _version(self._file)

    def put_aside(self, draft: Draft) -> Path:
        """Keeps an edited text that is about to be replaced by another."""
        path = self._dated(Path(draft.source).stem or "Text", ".txt")
        self._write(path, draft.text)
        return path

    def _dated(self, name: str, suffix: str) -> Path:
        return self._folder / f"{name[:80]} {datetime.now():%Y-%m-%d %H.%M.%S.%f}{suffix}"

    def _write(self, path: Path, text: str) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ThesaurusError(f"Could not write {path}: {error.strerror}.") from None
        with whole_text(path) as file:
            file.write(text)


class Manuscript(QObject):
    """Edits are made to a copy in the user's data folder. The original is only ever read."""

    leaving = Signal()  # Another text is about to come in.
    replaced = Signal()  # Another text has come in, as opposed to an edit.

    def __init__(self, runner: Runner, session: Session, folder: Path) -> None:
        super().__init__()
        self._runner, self._session, self._store = runner, session, DraftStore(folder)
        self.document = QTextDocument(self)
        self.is_restored = False  # Until then, storing would overwrite the last text.
        self._origin = Draft()
        self._reading = Channel(runner, session.complain, Pace.JOB)
        self._looking = Channel(runner, session.complain, Pace.PATIENT)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._store_draft)
        self.document.contentsChanged.connect(self._pause.start)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING)
        self._settling.timeout.connect(self._look_at_source)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._settling.start())
        self._watcher.directoryChanged.connect(lambda: self._settling.start())

    @property
    def text(self) -> str:
        # toPlainText would turn a no-break space into a plain one.
        return self.document.toRawText().replace("\u2029", "\n")

    @property
    def source(self) -> Path | None:
        return Path(self._origin.source) if self._origin.source else None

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
            self._runner.in_order(Task(lambda _: self._store.load(), done, failed))

    def open(self, path: Path) -> None:
        def read(_: object) -> Draft:
            version = _version(path)  # First, so that a change during the reading is noticed.
            text, skipped = read_manuscript(path)
            return Draft(text, str(path.absolute()), version, skipped=skipped)

        self.restore()
        self._reading.run(read, self._replace)

    def clear(self) -> None:
        self._replace(Draft())

    def save_as(self, path: Path) -> None:
        text, source = self.text, self.source

        def write(_: object) -> Notice:
            if source and source.exists() and path.exists() and path.samefile(source):
                raise ThesaurusError(
                    f"{path.name} is your original, which is never written over. "
                    "Choose another name."
                )
            with whole_text(path) as file:
                file.write(text)
            return Notice(f"Saved {path}.")

        self._runner.in_order(Task(write, self._session.notified.emit, self._session.complain))

    def flush(self) -> None:
        if self._pause.isActive():
            self._store_draft()

    def _store_draft(self) -> None:
        self._pause.stop()
        if self.is_restored:
            draft = self._draft
            self._runner.in_order(Task(lambda _: self._store.store(draft), bool, self._warn))

    def _warn(self, problem: str) -> None:
        self._session.complain(f"Your text will not outlast a restart: save it. {problem}")

    def _replace(self, new: Draft) -> None:
        """A text that no file holds is first put aside, so that no change of text loses work."""

        def keep(_: object) -> Path | None:
            is_only_copy = old.is_edited or not _version(Path(old.source))
            return self._store.put_aside(old) if is_only_copy and old.text.strip() else None

        def show(kept: Path | None) -> None:
            if self.text != old.text:  # It was edited, or the last text came back, meanwhile.
                self._replace(new)
                return
            self._show(new)
            self._store_draft()
            remark = f"The text that you had here is kept in {kept}." if kept else ""
            self._session.notified.emit(Notice(f"{new.skipped} {remark}".strip()))

        old = self._draft
        self._runner.in_order(Task(keep, show, self._session.complain))

    def _show(self, draft: Draft) -> None:
        self.leaving.emit()
        self._origin, self.is_restored = replace(draft, text=""), True
        self.document.setPlainText(draft.text)
        self.document.setModified(draft.is_edited)
        self._pause.stop()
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
            self._looking.ask(partial(_version, self.source), partial(self._follow, self.source))

    def _follow(self, source: Path, version: str) -> None:
        if source != self.source or version in ("", self._origin.version):
            return
        if not self.document.isModified():
            self.open(source)
            return
        self._origin = replace(self._origin, version=version)
        text = f"{source.name} has changed, and you have edited its text here too."
        offers = [("Read it again, and put my edits aside", partial(self.open, source))]
        self._session.notified.emit(Notice(text, offers, is_problem=True))
