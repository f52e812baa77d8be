"""Which dictionary the writer's lists draw on beside the texts, for each language."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from .... import OtherLanguage, Thesaurus
from ...base.tasks import Pace
from ...shell.state.preferences import Preferences
from ...shell.state.session import Session

NO_REFERENCE = "none"


def _loaded(thesaurus: Thesaurus, reference: str | None) -> list[str] | OtherLanguage:
    """The reference's warnings, or why it is of no use with this thesaurus."""
    try:
        thesaurus.prepare_writing(reference, model=False)
    except OtherLanguage as other:
        return other
    return thesaurus.reference_warnings(reference)


class References(QObject):
    changed = Signal()  # The choice.
    prepared = Signal()
    language_met = Signal(str, str)  # The code of a refused file's language, and the reason.

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self._session, self._preferences = session, preferences
        self._preparing = session.channel(Pace.IDLE)
        self.installed: list[Path] = []  # The MyThes files for this language on this machine.
        self._searching = session.channel(Pace.PATIENT)
        self._adding = session.channel(Pace.LONG)
        session.thesaurus_changed.connect(self._follow_thesaurus)
        self.changed.connect(session.reference_changed)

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

        def take(outcome: list[str] | OtherLanguage) -> None:
            if thesaurus is not self._session.thesaurus:
                return
            if isinstance(outcome, OtherLanguage):
                self._refuse(name, outcome)
                return
            self._list_file(name, self._language)
            self.choose(name)
            self._session.notify(" ".join(outcome), is_problem=bool(outcome))

        self._adding.ask(partial(_loaded, thesaurus, name), take)

    def _list_file(self, name: str, language: str) -> None:
        stored: list[str] = self._preferences.get(key := f"reference files/{language}", [])
        self._preferences.set(key, [*dict.fromkeys([*map(str, stored), name])])

    def _refuse(self, name: str, other: OtherLanguage) -> None:
        """The file moves to the sources of its own language, where the user will look for it."""
        kept = [str(path) for path in self.files if str(path) != name]
        self._preferences.set(f"reference files/{self._language}", kept)
        self._list_file(name, other.language)
        if not self._preferences.get(f"reference/{other.language}", "") and other.language != "en":
            self._preferences.set(f"reference/{other.language}", name)
        if self._session.reference == name:
            self.choose(None)
        self._session.complain(str(other))
        self.language_met.emit(other.language, str(other))

    def prepare(self) -> None:
        """Loads ahead what the first suggestion would otherwise wait for, but for the models."""
        thesaurus, reference = self._session.thesaurus, self._session.reference

        def note(outcome: list[str] | OtherLanguage) -> None:
            if not isinstance(outcome, OtherLanguage):
                self.prepared.emit()
            elif reference and thesaurus is self._session.thesaurus:
                self._refuse(reference, outcome)
                self.prepare()

        self._preparing.ask(partial(_loaded, thesaurus, reference), note)

    def _note_installed(self, paths: list[Path]) -> None:
        self.installed = paths

    def _follow_thesaurus(self) -> None:
        self.installed = []
        self._searching.ask(self._session.thesaurus.installed_references, self._note_installed)
        self._session.reference = self._preferences.get(f"reference/{self._language}", "") or None
