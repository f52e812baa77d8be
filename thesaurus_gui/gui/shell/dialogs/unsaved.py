"""The question before a window closes on typing that could not be kept."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from ...widgets.controls import label
from ...widgets.files import ask_to_save
from ...widgets.form import Form
from ..state.saving import Unsaved


class UnsavedDialog(Form):
    """`close_window` is called once the text has been saved elsewhere, or given up."""

    def __init__(
        self, parent: QWidget, unsaved: Unsaved, close_window: Callable[[], object]
    ) -> None:
        super().__init__(parent, "Save before closing?", "&Save elsewhere…", 64)
        self._unsaved, self._close_window = unsaved, close_window
        self.form.addRow(label(f"{unsaved.title} will be lost if you close now.", "heading"))
        self.form.addRow(label(unsaved.problem))
        role = QDialogButtonBox.ButtonRole.DestructiveRole
        self.discard = self.buttons.addButton("Close &without saving", role)
        self.discard.setAutoDefault(False)
        self.discard.clicked.connect(self._give_up)

    def apply(self) -> None:
        kinds = dict([self._unsaved.kind])
        ask_to_save(self, "Save elsewhere", self._unsaved.name, kinds, self._save)

    def _save(self, path: Path) -> None:
        self._unsaved.save_as(path)
        self._go_on()

    def _give_up(self) -> None:
        self._unsaved.give_up()
        self._go_on()

    def _go_on(self) -> None:
        self.accept()
        self._close_window()
