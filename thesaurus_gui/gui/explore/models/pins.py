"""The words that the user keeps on the map, whichever word is looked up."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from .... import Word
from ...base.tasks import Pace
from ...shell.state.session import Session


class Pins(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.words: dict[str, Word] = {}
        self._session, self._pinning = session, session.channel(Pace.URGENT)
        session.vocabulary_changed.connect(self._forget)

    def toggle(self, word: Word) -> None:
        if not self.words.pop(word.key, None):
            self.words[word.key] = word
        self.changed.emit()

    def add(self, texts: Sequence[str]) -> None:
        thesaurus = self._session.thesaurus
        self._pinning.ask(
            lambda: [thesaurus.word(text) for text in texts],
            lambda words: self.set([*self.words.values(), *words]),
        )

    def set(self, words: Sequence[Word]) -> None:
        self.words = {word.key: word for word in words}
        self.changed.emit()

    def _forget(self) -> None:
        self._pinning.drop()
        self.words = {}
