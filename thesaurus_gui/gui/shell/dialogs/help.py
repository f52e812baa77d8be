"""Help, the shortcuts, About, and the dialog for an error that should not have happened."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from .... import __version__, log_error, resource
from ...._front_end import resource_text
from ...base.tables import Node
from ...widgets.controls import label, named
from ...widgets.form import Form
from ...widgets.item_views import TreeView
from ..state.session import Session

_NATIVE = QKeySequence.SequenceFormat.NativeText


class PageDialog(Form):
    def __init__(self, parent: QWidget, title: str, markdown: str, lines: int) -> None:
        super().__init__(parent, title, width=80)
        self.page = named(QTextBrowser(), title)
        self.page.document().setDocumentMargin(12)
        self.page.setMarkdown(markdown)
        self.page.setMinimumHeight(lines * self.fontMetrics().height())
        self.add(self.page)


def show_help(parent: QWidget, files: Iterable[Path]) -> None:
    sections = (each.read_text(encoding="utf-8") for each in (*files, resource("window/help.md")))
    PageDialog(parent, "Help", "\n".join(sections), 28).show()


def show_about(parent: QWidget) -> None:
    PageDialog(
        parent, "About", resource_text("window/about.md").format(version=__version__), 19
    ).open()


class ShortcutsDialog(Form):
    """The list is made from the actions themselves, so it is never out of date."""

    def __init__(
        self, parent: QWidget, session: Session, groups: Mapping[str, Iterable[QAction]]
    ) -> None:
        super().__init__(parent, "Keyboard shortcuts")
        self.tree = TreeView(session, "Shortcuts", ("Action", "Keys"), (0, 18))
        nodes = []
        for title, actions in groups.items():
            keys = {
                action.text().replace("&", "").removesuffix("…"): action.shortcut().toString(
                    _NATIVE
                )
                for action in actions
                if not action.shortcut().isEmpty()
            }
            rows = [Node(each, each[0]) for each in keys.items()]
            nodes += [Node((title.replace("&", ""),), None, rows)] if rows else []
        self.tree.source.set_rows(nodes)
        self.tree.expandAll()
        self.tree.setMinimumHeight(24 * self.fontMetrics().height())
        self.add(self.tree)


def show_crash(parent: QWidget, error: BaseException) -> None:
    log = log_error(error)
    if not any(each.isVisible() for each in parent.findChildren(Form, "crash")):
        dialog = Form(parent, "Unexpected error", width=64)
        dialog.setObjectName("crash")
        dialog.form.addRow(label("Something went wrong that should not have.", "heading"))
        dialog.form.addRow(label(f"{type(error).__name__}: {error}"[:400]))
        dialog.form.addRow(label(f"Your judgements are safe. The details are in {log}", "muted"))
        dialog.open()
