"""File dialogs. They do not block: the answer goes to a callback."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget


def _dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode) -> QFileDialog:
    dialog = QFileDialog(parent.window(), title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    return dialog


def ask_for_files(parent: QWidget, title: str, use: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(parent, title, QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: use([*map(Path, names)]))
    dialog.open()


def ask_for_file(parent: QWidget, title: str, use: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.open()


def ask_for_folder(
    parent: QWidget, title: str, use: Callable[[Path], object], start: Path | None = None
) -> None:
    dialog = _dialog(parent, title, QFileDialog.FileMode.Directory)
    if start and start.is_dir():
        dialog.setDirectory(str(start))
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.open()


def ask_to_save(
    parent: QWidget,
    title: str,
    name: str,
    kinds: Mapping[str, str],
    use: Callable[[Path], object],
    start: Path | None = None,
) -> None:
    """`kinds` gives each kind of file its suffix."""
    dialog = _dialog(parent, title, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    suffixes = {f"{kind} (*{suffix})": suffix for kind, suffix in kinds.items()}
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    if start:
        dialog.setDirectory(str(start))
    dialog.selectFile(name.replace("/", " "))
    dialog.fileSelected.connect(lambda chosen: use(Path(chosen)))
    dialog.open()
