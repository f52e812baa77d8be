"""The ignore list of the open manuscript."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...._front_end import IgnoreLists
from ...shell.state.session import Session
from .manuscript import ManuscriptDocument


class Ignored(QObject):
    changed = Signal()

    def __init__(self, session: Session, manuscript: ManuscriptDocument, folder: Path) -> None:
        super().__init__()
        self._session, self._manuscript, self._lists = session, manuscript, IgnoreLists(folder)
        self.texts: tuple[str, ...] = ()
        self._loads = 0  # How many are under way.
        manuscript.saved.connect(self._hand_on)

    @property
    def is_loading(self) -> bool:
        return bool(self._loads)

    def load(self) -> None:
        def done(texts: list[str]) -> None:
            self._loads -= 1
            self.texts = tuple(texts)
            if self.texts and not (self._manuscript.source or self._manuscript.text):
                self._set(())  # They were those of a pasted text, which has gone.
            self.changed.emit()

        def failed(problem: str) -> None:
            done([])
            self._session.complain(problem)

        self._loads += 1
        self._session.runner.in_order(
            partial(self._lists.of, self._manuscript.source), done, failed
        )

    def toggle(self, text: str) -> None:
        others = tuple(each for each in self.texts if each != text)
        self._set(others if text in self.texts else (*others, text))
        self.changed.emit()

    def _set(self, texts: tuple[str, ...]) -> None:
        self.texts = texts
        store = partial(self._lists.store, self._manuscript.source, texts)
        self._session.runner.in_order(store, bool, self._session.complain)

    def _hand_on(self, copy: Path) -> None:
        """The writer may well go on in the saved copy."""

        def store() -> None:
            self._lists.store(copy, [*self._lists.of(copy), *texts])

        if texts := self.texts:
            self._session.runner.in_order(store, bool, self._session.complain)
