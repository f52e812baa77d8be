"""The card of the selected word."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from .... import Thesaurus, UnknownWord
from ...base.tasks import Channel, Pace, delayed
from ...shell.state.session import Session
from .word_list import OtherWord

if TYPE_CHECKING:
    from .... import WordCard

_PATIENCE = 120  # The last card stays for this many ms, so that arrow keys make nothing flicker.


def _card(
    thesaurus: Thesaurus, word: OtherWord, original: OtherWord | None, reference: str | None
) -> WordCard | None:
    try:
        return thesaurus.card(
            word.key, original.key if original else "", reference, sense=word.sense
        )
    except UnknownWord:
        return None  # The sentence models may offer a word that nothing else knows.


class Cards(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.word: OtherWord | None = None
        self.original: OtherWord | None = None  # What the word is compared with.
        self.card: WordCard | None = None
        self.problem = ""
        self._asking = Channel(session.runner, partial(self._show, None), Pace.URGENT)
        self._slow = delayed(self, _PATIENCE, self.changed.emit)

    @property
    def is_busy(self) -> bool:
        return self._asking.is_busy

    def turn_to(self, word: OtherWord | None, original: OtherWord | None = None) -> None:
        if (word, original) == (self.word, self.original):
            return
        self.word, self.original, self.card, self.problem = word, original, None, ""
        if not word:
            self._asking.drop()
            self._show(None)
            return
        session = self._session
        ask = partial(_card, session.thesaurus, word, original, session.reference)
        self._asking.ask(ask, self._show)
        self._slow.start()

    def _show(self, card: WordCard | None, problem: str = "") -> None:
        self._slow.stop()
        self.card, self.problem = card, problem
        self.changed.emit()
