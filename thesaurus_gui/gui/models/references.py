"""Which dictionary the writer's lists draw on beside the texts, for each language."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ... import download_definitions, has_definitions
from .preferences import Preferences
from .session import Notice, Session
from .tasks import Channel, Pace, Runner

NO_REFERENCE = "none"


class References(QObject):
    changed = Signal()

    def __init__(self, runner: Runner, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self._session, self._preferences = session, preferences
        self.lacks_definitions = False
        self._preparing = Channel(runner, session.complain, Pace.PATIENT)
        self.installed: list[Path] = []  # The MyThes files for this language on this machine.
        self._searching = Channel(runner, session.complain, Pace.PATIENT)
        self._adding = Channel(runner, session.complain, Pace.JOB)
        session.thesaurus_changed.connect(self._follow_thesaurus)

    @property
    def files(self) -> list[Path]:
        """The MyThes files that the user has added for this language."""
        stored: list[str] = self._preferences.get(f"reference files/{self._language}", [])
        return [Path(str(each)) for each in stored]

    @property
    def _language(self) -> str:
        return self._session.thesaurus.settings.language

    def choose(self, reference: str | None) -> None:
        """None is the language's default."""
        self._session.reference = reference
        self._preferences.set(f"reference/{self._language}", reference)
        self.changed.emit()

    def add(self, path: Path) -> None:
        """The file is taken only once it has been read without a fault."""
        thesaurus, name = self._session.thesaurus, str(path.absolute())

        def take(_: object) -> None:
            if thesaurus is self._session.thesaurus:
                files = dict.fromkeys([*map(str, self.files), name])
                self._preferences.set(f"reference files/{self._language}", [*files])
                self.choose(name)

        self._adding.ask(partial(thesaurus.prepare_writing, name), take)

    def prepare(self) -> None:
        """Loads ahead what the first suggestion would otherwise wait for."""
        thesaurus, reference = self._session.thesaurus, self._session.reference

        def load() -> bool:
            thesaurus.prepare_writing(reference)
            return thesaurus.settings.language == "en" and not has_definitions()

        self._preparing.ask(load, self._note_definitions)

    def download_definitions(self) -> None:
        def done(_: object) -> None:
            self._session.notified.emit(Notice("WordNet's definitions are installed."))
            self._note_definitions(False)

        self._adding.ask(download_definitions, done)

    def _note_definitions(self, are_lacking: bool) -> None:
        if are_lacking != self.lacks_definitions:
            self.lacks_definitions = are_lacking
            self.changed.emit()

    def _note_installed(self, paths: list[Path]) -> None:
        self.installed = paths

    def _follow_thesaurus(self) -> None:
        self.installed = []
        self._searching.ask(self._session.thesaurus.installed_references, self._note_installed)
        self._session.reference = self._preferences.get(f"reference/{self._language}", "") or None
