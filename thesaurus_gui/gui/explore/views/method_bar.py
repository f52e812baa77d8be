"""The filter, and the menu of context types for "Similar by" and for a single column."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from .... import Contexts, Filter
from ...base.wording import PLAIN_CONTEXTS, contexts_title, tooltip
from ...shell.state.session import Session
from ...widgets.boxes import row
from ...widgets.controls import action, button, label, menu_button, submenu
from ..models.columns import Columns
from .method_dialogs import ContextsDialog, FilterDialog


def fill_contexts_menu(
    menu: QMenu,
    parent: QWidget,
    session: Session,
    current: Contexts | None,
    shared: Contexts,
    choose: Callable[[Contexts], object],
) -> None:
    """Without a `current` choice, the dialog for limits starts from the `shared` one."""
    if not (opened := session.opened):
        return
    types = {each.name: each for each in opened.context_types}

    def offer(where: QMenu, title: str, name: str) -> None:
        kind = types[name.partition(":")[0]]
        action(
            where,
            title,
            partial(choose, Contexts(name)),
            checked=current is not None and current.name == name,
            enabled=not kind.unavailable,
            tip=tooltip(kind.unavailable or kind.description),
        )

    for name, title in PLAIN_CONTEXTS.items():
        offer(menu, title, name)
    menu.addSeparator()
    every = submenu(menu, "Every context type")
    for kind in types.values():
        name = f"{kind.name}:{kind.default_size}" if kind.default_size else kind.name
        offer(every, name, name)
    action(
        menu,
        "Size, relations and dimensions…",
        lambda: ContextsDialog(parent, session, current or shared, choose).open(),
    )


class MethodBar(QWidget):
    def __init__(self, session: Session, columns: Columns) -> None:
        super().__init__()
        self._session, self._columns = session, columns
        self.similar_by = menu_button("", self.fill_contexts_menu, "Similar by")
        self.filter = button("Filter…", self.ask_for_filter)
        self.setLayout(
            row(label("Similar by", "muted", False), self.similar_by, self.filter, gap=2)
        )
        columns.rearranged.connect(self._show_method)
        self._show_method()

    def fill_contexts_menu(self, menu: QMenu) -> None:
        contexts, choose = self._columns.contexts, self._columns.set_contexts
        fill_contexts_menu(menu, self, self._session, contexts, contexts, choose)

    def ask_for_filter(self) -> None:
        FilterDialog(self, self._session, self._columns).open()

    def _show_method(self) -> None:
        self.similar_by.setText(f"{contexts_title(self._columns.contexts)} ▾")
        self.filter.setText("Filter…" if self._columns.filter == Filter() else "● Filtered…")
