"""The report of a check for damage, and the question before an upgrade."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from ...base.tables import TableModel
from ...base.wording import name_of, tooltip
from ...widgets.controls import label
from ...widgets.form import Form
from ...widgets.item_views import TableView
from ..state.upkeep import verdict

if TYPE_CHECKING:
    from .... import Verification
    from ..state.library import Library
    from ..state.session import Session


class VerificationDialog(Form):
    def __init__(
        self, parent: QWidget, session: Session, library: Library, path: Path, found: Verification
    ) -> None:
        super().__init__(parent, "Check for damage", width=96 if found.damaged else 56)
        self._library, self._path = library, path
        self.verdict = label(verdict(path, found), "heading")
        self.form.addRow(self.verdict)
        for note in found.notes:
            self.form.addRow(label(note, "muted"))
        self.model = TableModel(
            ("File", "What is wrong"),
            lambda each: (each.file, each.problem),
            lambda each: tooltip(f"{each.file}: {each.problem}", each.advice),
            self,
        )
        self.model.set_rows(found.damaged)
        if found.damaged:
            self.add(TableView(session, "Damaged files", self.model, (0, 36)))
            self.complain("\n".join(dict.fromkeys(each.advice for each in found.damaged)))
        if found.needs_building:
            self.buttons.addButton("Build it again", QDialogButtonBox.ButtonRole.AcceptRole)
            self.buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)

    def apply(self) -> None:
        self._library.refresh(self._path)
        self.accept()


class UpgradeDialog(Form):
    def __init__(self, parent: QWidget, library: Library, path: Path) -> None:
        super().__init__(parent, "Upgrade the format", "Upgrade", 64)
        self._library, self._path = library, path
        self.form.addRow(label(f"“{name_of(self._path)}” is in an older format.", "heading"))
        for paragraph in (
            "Upgrading makes it smaller, and adds checksums that reveal damage. It needs none of "
            "your texts, and keeps your judgements. You can keep working meanwhile.",
            "Earlier versions of Thesaurus GUI cannot open it afterwards.",
        ):
            self.form.addRow(label(paragraph))

    def apply(self) -> None:
        self._library.upgrade(self._path)
        self.accept()
