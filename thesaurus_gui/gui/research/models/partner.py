"""A second corpus, which a pane sets beside the open one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from .... import Progress, Thesaurus, thesaurus_at
from ...base.tasks import Pace
from ...shell.state.preferences import Preferences
from ...shell.state.recipes import recipe_for
from ...shell.state.session import Opened, Session


class Partner(QObject):
    """Another corpus, or a subcorpus, to set beside the open one."""

    changed = Signal()

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.opened: Opened | None = None
        self._part_name = ""  # Empty unless it is a part of the open thesaurus.
        self._session, self.preferences = session, preferences
        self._opening = session.channel(Pace.LONG)
        session.thesaurus_changed.connect(self._part_if_unfit)

    @property
    def thesaurus(self) -> Thesaurus | None:
        return self.opened.thesaurus if self.opened else None

    @property
    def name(self) -> str:
        return self._part_name or (self.opened.name if self.opened else "")

    def open(self, path: Path) -> None:
        """Opens a thesaurus, or builds one if the path holds texts."""
        settings, paired = self._session.thesaurus.settings, self.preferences.thesauri / "Paired"

        def work(progress: Progress) -> Opened:
            if folder := thesaurus_at(path):
                return Opened.of(Thesaurus.open(folder), self._session.runner)
            alike = {
                name: getattr(settings, name) for name in ("language", "rules", "unit", "terms")
            }
            return Opened.of(
                recipe_for([path], paired, **alike).build(progress), self._session.runner
            )

        self._opening.run(work, self._adopt)

    def open_part(self, where: str, name: str = "") -> None:
        """Opens a subcorpus of the open thesaurus. An empty condition gives all of it."""
        whole = self._session.thesaurus
        self._opening.ask(
            lambda: Opened.of(whole.within(where), self._session.runner),
            partial(self._adopt, part_name=name or where or "all documents"),
        )

    def close(self) -> None:
        self._opening.drop()
        self._adopt(None)

    def _part_if_unfit(self) -> None:
        mine, other = self.thesaurus, self._session.thesaurus
        is_unfit = mine and (
            mine.path == other.path or mine.settings.language != other.settings.language
        )
        if is_unfit or self._part_name:
            self.close()

    def _adopt(self, opened: Opened | None, part_name: str = "") -> None:
        self.opened, self._part_name = opened, part_name
        self.changed.emit()
