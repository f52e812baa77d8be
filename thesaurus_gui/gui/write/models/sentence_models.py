"""The sentence models: loaded ahead of the first click, and done without if they are damaged."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from .... import OtherLanguage, ThesaurusError, UnknownWord
from ...base.tasks import Answer, Pace
from ...base.wording import with_fields
from ...shell.state.session import Session


class SentenceModels(QObject):
    damaged = Signal()
    _failed = Signal(str)  # It is sent from an engine thread.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.damage = ""  # The engine's account of it.
        self._loading = session.channel(Pace.IDLE)
        self._failed.connect(self._note_damage)

    def load(self) -> None:
        """A click that comes meanwhile waits in the engine, so its list has the models too."""
        prepare = partial(self._session.thesaurus.prepare_writing, self._session.reference)
        self._loading.ask(partial(self.with_or_without, prepare), bool)

    def with_or_without(self, work: Callable[..., Answer]) -> Answer:
        """Runs work that takes the option `model`. It belongs on an engine thread."""
        try:
            return work(model=not self.damage)
        except (UnknownWord, OtherLanguage):
            raise
        except ThesaurusError as error:
            answer = work(model=False)  # If this fails too, the models were not to blame.
            self._failed.emit(with_fields(error.message))
            return answer

    def note_repair(self) -> None:
        self.damage = ""

    def _note_damage(self, damage: str) -> None:
        self.damage = damage
        self.damaged.emit()
