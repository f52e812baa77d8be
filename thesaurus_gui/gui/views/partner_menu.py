"""The menu that chooses a second thesaurus."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ..models.library import Partner
from ..models.session import name_of
from ..models.workspace import Workspace
from .files import ask_for_file, ask_for_folder
from .widgets import action, literal


def fill_partner_menu(parent: QWidget, workspace: Workspace, partner: Partner, menu: QMenu) -> None:
    preferences = workspace.preferences
    action(menu, "A text file…", partial(ask_for_file, parent, "Choose a text", partner.open))
    title = "Choose a thesaurus or a folder of texts"
    ask = partial(ask_for_folder, parent, title, partner.open, preferences.thesauri)
    action(menu, "A thesaurus, or a folder of texts…", ask)
    menu.addSeparator()
    for path in preferences.recent:
        if path != workspace.session.thesaurus.path:
            action(menu, literal(name_of(path)), partial(partner.open, path))
    menu.addSeparator()
    action(menu, "None", partner.close, enabled=partner.opened is not None)
