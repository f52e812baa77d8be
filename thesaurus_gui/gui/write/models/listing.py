"""A list of other words that can be narrowed, and asked for again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from ...base.tasks import Channel, Pace
from ...shell.state.session import Session
from .search import Narrowing, searched
from .sentence_models import SentenceModels
from .word_list import OtherWord, WordList


class WordListing(QObject):
    asked = Signal()
    changed = Signal()

    def __init__(self, session: Session, models: SentenceModels, message: str) -> None:
        super().__init__()
        self._session, self._models = session, models
        self.found, self.narrowing = WordList(message=message), Narrowing()
        self._asking = Channel(session.runner, self._say, Pace.URGENT)

    @property
    def is_busy(self) -> bool:
        return self._asking.is_busy

    @property
    def lists_all(self) -> bool:
        """Weak words are listed at once if no sentence could be spoilt, or if few are left."""
        words = self.found.words
        return any(self.narrowing) or not any(each.strong or each.replacement for each in words)

    def narrow(self, narrowing: Narrowing) -> None:
        if narrowing != self.narrowing:
            self.narrowing = narrowing
            self._ask()

    def look_up(self, word: OtherWord) -> None:
        raise NotImplementedError

    def to_paste(self, word: OtherWord) -> str:
        return word.text

    def _ask(self) -> None:
        raise NotImplementedError

    def _search(self, typed: str, spelling: Callable[[], str]) -> None:
        thesaurus, reference = self._session.thesaurus, self._session.reference
        narrowing = self.narrowing

        def search(model: bool) -> WordList:
            return searched(thesaurus, typed, reference, spelling(), narrowing, model)

        self._asking.ask(partial(self._models.with_or_without, search), self._show)
        self.asked.emit()

    def _show(self, found: WordList) -> None:
        is_narrowed_away = any(self.narrowing) and found.title and not found.groups
        message = "No word is left. Narrow the list less."
        self.found = WordList(found.title, message=message) if is_narrowed_away else found
        self.changed.emit()

    def _say(self, message: str) -> None:
        self._show(WordList(message=message))
