"""Whether the manuscript is spelt the British or the American way."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QObject

from .... import spelling_of
from ...base.tasks import Pace
from ...shell.state.session import Session
from .manuscript import ManuscriptDocument

_SHARE = 0.002  # It is told anew once this share of the text is edited: a page, in a long novel.


class Spelling(QObject):
    def __init__(self, session: Session, manuscript: ManuscriptDocument) -> None:
        super().__init__()
        self._manuscript = manuscript
        self._telling = session.channel(Pace.PATIENT)
        self._edited = 0  # characters
        self._tell = cache(partial(spelling_of, ""))
        manuscript.edited.connect(self._note_edit)
        manuscript.replaced.connect(self._tell_ahead)

    def teller(self) -> Callable[[], str]:
        """A function for an engine thread to call. It reads the text only at its first call."""
        if self._edited > _SHARE * self._manuscript.document.characterCount():
            self._take_text()
        return self._tell

    def _take_text(self) -> None:
        self._edited, self._tell = 0, cache(partial(spelling_of, self._manuscript.text))

    def _note_edit(self, _: int, removed: int, added: int) -> None:
        self._edited += removed + added

    def _tell_ahead(self) -> None:
        self._take_text()
        self._telling.ask(self._tell, bool)
