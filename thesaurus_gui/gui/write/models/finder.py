"""Finds what the writer types in the text."""

import re
from functools import partial

from PySide6.QtCore import QObject, Signal

from ...base.tasks import Pace, delayed
from ...shell.state.session import Session
from .manuscript import ManuscriptDocument
from .passages import Positions, Span, shifted

_PAUSE = 300  # The text is looked through again this many ms after the last edit.
_ALIKE = {mark: f"[{marks}]" for marks in ("'‘’", '"“”') for mark in marks}


def places_of(wanted: str, text: str, whole_words: bool) -> list[Span]:
    """Capitals, the shape of quotation marks and the wrapping of lines make no difference."""
    pieces = re.findall(r"\s+|.", wanted)
    body = "".join(r"\s+" if p.isspace() else _ALIKE.get(p) or re.escape(p) for p in pieces)
    pattern = rf"(?<!\w){body}(?!\w)" if whole_words else body
    position_of = Positions(text).of
    found = re.finditer(pattern, text, re.IGNORECASE) if wanted else ()
    return [(position_of(each.start()), position_of(each.end())) for each in found]


class Finder(QObject):
    found = Signal(bool)  # True if it is the answer to new letters, and not to an edit.

    def __init__(self, session: Session, manuscript: ManuscriptDocument) -> None:
        super().__init__()
        self._manuscript, self._finding = manuscript, session.channel(Pace.URGENT)
        self.wanted, self._whole_words = "", False
        self.places: list[Span] = []
        self._pause = delayed(self, _PAUSE, self._look)
        manuscript.edited.connect(self._follow_edit)
        manuscript.replaced.connect(self._follow_new_text)

    def find(self, wanted: str, whole_words: bool = False) -> None:
        self.wanted, self._whole_words = wanted, whole_words
        self._look(is_new=True)

    def _follow_edit(self, at: int, removed: int, added: int) -> None:
        if self.wanted:
            self._finding.drop()
            self.places = shifted(self.places, at, removed, added)
            self._pause.start()

    def _follow_new_text(self) -> None:
        self.places = []
        if self.wanted:
            self._look()

    def _look(self, is_new: bool = False) -> None:
        def done(places: list[Span]) -> None:
            self.places = places
            self.found.emit(is_new)

        self._pause.stop()
        look = partial(places_of, self.wanted, self._manuscript.text, self._whole_words)
        self._finding.ask(look, done)
