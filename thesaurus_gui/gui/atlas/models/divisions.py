"""The metadata of the open thesaurus, as ways to divide it."""

from functools import partial

from PySide6.QtCore import QObject

from .... import Thesaurus
from ...base.tasks import Pace
from ...shell.state.recipes import suits_general_english
from ...shell.state.session import Session
from .sides import Division, by_value, halves


class Divisions(QObject):
    """They are read ahead, as a menu cannot wait for them."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._reading = session, session.channel(Pace.PATIENT)
        self._is_wanted = False
        self.saved_and_halves: list[Division] = []
        self.by_value: dict[str, list[Division]] = {}
        session.thesaurus_changed.connect(self._forget)
        session.metadata_changed.connect(self._read)
        session.subcorpora_changed.connect(self._read)
        session.part_changed.connect(self._read)

    @property
    def suits_general_english(self) -> bool:
        return suits_general_english(self._session.thesaurus)

    def need(self) -> None:
        if not self._is_wanted:
            self._is_wanted = True
            self._read()

    def _forget(self) -> None:
        self._reading.drop()
        self._is_wanted, self.saved_and_halves, self.by_value = False, [], {}

    def _read(self) -> None:
        def read(thesaurus: Thesaurus) -> tuple[list[Division], dict[str, list[Division]]]:
            fields = thesaurus.fields()
            saved = (Division(*each) for each in thesaurus.subcorpora().items())
            return [*saved, *halves(fields)], by_value(fields)

        def keep(found: tuple[list[Division], dict[str, list[Division]]]) -> None:
            self.saved_and_halves, self.by_value = found

        if self._is_wanted:
            self._reading.ask(partial(read, self._session.part), keep)
