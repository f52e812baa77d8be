"""The menu of context types, for "Similar by" and for a single column."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from .... import Contexts
from ...base.wording import PLAIN_CONTEXTS, tooltip
from ...shell.workspace import Workspace
from ...widgets.controls import action, submenu
from .method_dialogs import ContextsDialog


def fill_contexts_menu(
    menu: QMenu,
    parent: QWidget,
    workspace: Workspace,
    current: Contexts | None,
    choose: Callable[[Contexts], object],
) -> None:
    if not (opened := workspace.session.opened):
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
    start = current or workspace.columns.contexts
    action(
        menu,
        "Size, relations and dimensions…",
        lambda: ContextsDialog(parent, workspace, start, choose).open(),
    )
