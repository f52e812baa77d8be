"""What English lists lack until it is downloaded: the sentence models, and the definitions."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from .... import Progress, download_definitions, has_definitions, has_models, models
from ...base.tasks import Channel, Pace
from ...shell.state.preferences import Preferences
from ...shell.state.session import Session
from .sentence_models import SentenceModels

_DECLINED = "downloads declined"


class Lack(NamedTuple):
    models: bool = False
    definitions: bool = False


def _absent() -> Lack:
    return Lack(not has_models(), not has_definitions())


class Downloads(QObject):
    """Only `download` goes online. Nothing here gives a notice, which would push the list down."""

    changed = Signal()
    models_arrived = Signal()  # It is sent from an engine thread.

    def __init__(
        self, session: Session, preferences: Preferences, sentence_models: SentenceModels
    ) -> None:
        super().__init__()
        self._session, self._preferences, self._models = session, preferences, sentence_models
        self._absent = Lack()
        self.is_offered = not preferences.get(_DECLINED, False)
        self.is_busy = self.has_tried = self.has_just_ended = False
        self._failure = ""
        self._looking = session.channel(Pace.URGENT)
        self._installing = Channel(session.runner, self._end, Pace.LONG)
        self.models_arrived.connect(sentence_models.note_repair)
        sentence_models.damaged.connect(self.offer)
        session.thesaurus_changed.connect(self.changed)
        session.reference_changed.connect(self.changed)

    @property
    def is_english(self) -> bool:
        return not self._session.opened or self._session.thesaurus.settings.analysed_as.is_english

    @property
    def lack(self) -> Lack:
        """Another reference than WordNet has no use for its definitions."""
        return Lack(
            self.is_english and (self._absent.models or self.is_damaged),
            self.is_english and self._absent.definitions and not self._session.reference,
        )

    @property
    def is_damaged(self) -> bool:
        return bool(self._models.damage)

    @property
    def problem(self) -> str:
        return self._failure or self._models.damage

    def look(self) -> None:
        if not self.is_busy:
            self._looking.ask(_absent, self._note)

    def offer(self) -> None:
        self.is_offered = True
        self.changed.emit()

    def decline(self) -> None:
        self._preferences.set(_DECLINED, True)
        self.is_offered, self._failure = False, ""
        self.changed.emit()

    def download(self) -> None:
        def work(progress: Progress) -> None:
            if lack.models:
                models(download=True, progress=progress)
                self.models_arrived.emit()
            if lack.definitions:
                progress("Downloading WordNet's definitions", 0)
                download_definitions()

        lack, self.has_tried = self.lack, True
        self._start(work)

    def copy_from(self, folder: Path) -> None:
        def work(progress: Progress) -> None:
            models(source=folder, progress=progress)
            self.models_arrived.emit()

        self._start(work)

    def move_on(self) -> None:
        """The line that says it has ended stays until the next list, so that nothing jumps."""
        if self.has_just_ended:
            self.has_just_ended = False
            self.changed.emit()

    def _start(self, work: Callable[[Progress], None]) -> None:
        self._looking.drop()
        self.is_busy, self._failure = True, ""
        self._installing.run(work, lambda _: self._end(), self._end)
        self.changed.emit()

    def _end(self, failure: str = "") -> None:
        """Even after a failure, a part may have arrived."""
        self._failure = failure
        self._looking.ask(_absent, self._note)

    def _note(self, absent: Lack) -> None:
        self._absent = absent
        self.has_just_ended, self.is_busy = self.is_busy, False
        self.changed.emit()
