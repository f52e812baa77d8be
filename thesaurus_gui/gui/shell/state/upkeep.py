"""Checking a thesaurus for damage, and what the user is told when a query meets some."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

import thesaurus_gui

from .... import DamagedThesaurus
from ...base.tasks import Pace
from ...base.wording import counted, is_damaged, name_of
from .library import Library
from .session import Session

if TYPE_CHECKING:
    from .... import Verification


def verdict(path: Path, found: Verification) -> str:
    files = counted(found.files, "file")
    if not found.damaged:
        return f"No damage was found in the {files} of “{name_of(path)}”."
    verb = "is" if len(found.damaged) == 1 else "are"
    return f"{len(found.damaged):,} of the {files} of “{name_of(path)}” {verb} damaged."


class Checker(QObject):
    checked = Signal(object, object)  # The thesaurus's path, and its `Verification`.

    def __init__(self, session: Session, library: Library) -> None:
        super().__init__()
        self._session, self._library = session, library
        self._checking = session.channel(Pace.LONG)
        session.runner.damage_met.connect(self._offer_help)

    def check(self, path: Path | None = None) -> None:
        """Checks the open thesaurus, unless another is named."""
        path = path or self._session.thesaurus.path
        self._checking.run(
            partial(thesaurus_gui.verify, path),
            partial(self.checked.emit, path),
            lambda: self._session.notify("The check was cancelled."),
        )

    def _offer_help(self, damage: DamagedThesaurus) -> None:
        text = (
            f"{is_damaged(damage.folder)}. "
            "Building it again from its texts mends it, and keeps your judgements."
        )
        offers = [
            ("Check for damage", partial(self.check, damage.folder)),
            ("Build it again", partial(self._library.refresh, damage.folder)),
        ]
        self._session.complain(text, offers)
