"""What lists say beside a neighbour of the word: that it is an opposite, and how it was judged."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ...base.tasks import Channel, Pace
from ...base.wording import source_name
from .session import Session

if TYPE_CHECKING:
    from .... import Opposite


def _remark(sources: tuple[str, ...]) -> str:
    kind = "likely opposite" if sources == ("corpus",) else "opposite"
    return f"{kind}, from {' and '.join(map(source_name, sources))}"


class Marks(QObject):
    opposites_changed = Signal()
    verdicts_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.opposites: dict[str, str] = {}  # For each opposite's key, a remark on its source.
        self.verdicts: dict[str, str] = {}
        self._session, self._channel = session, Channel(session.runner, bool, Pace.PATIENT)
        session.word_changed.connect(self._find_opposites)
        session.reference_changed.connect(self._find_opposites)

    def set_verdicts(self, verdicts: dict[str, str]) -> None:
        if verdicts != self.verdicts:
            self.verdicts = verdicts
            self.verdicts_changed.emit()

    def _find_opposites(self) -> None:
        self.opposites = {}
        self._channel.drop()
        if word := self._session.headword:
            thesaurus, reference = self._session.thesaurus, self._session.reference
            self._channel.ask(partial(thesaurus.known_opposites, word, reference), self._show)

    def _show(self, opposites: list[Opposite]) -> None:
        self.opposites = {each.word.key: _remark(each.sources) for each in opposites}
        if opposites:
            self.opposites_changed.emit()
