"""The menu that chooses a second corpus: a subcorpus, or another thesaurus."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from .... import GENERAL_ENGLISH
from ...base.wording import name_of, tooltip
from ...shell.state.session import Session
from ...widgets.controls import action, literal
from ...widgets.files import ask_for_file, ask_for_folder
from ..models.partner import Partner
from ..models.subcorpora import Subcorpora
from .subcorpus_dialog import SubcorpusDialog


def fill_partner_menu(
    parent: QWidget,
    session: Session,
    subcorpora: Subcorpora,
    partner: Partner,
    menu: QMenu,
    without: str = "None",
) -> None:
    """`without` names what is used when there is no partner."""
    preferences, thesaurus = partner.preferences, session.thesaurus
    action(menu, without, partner.close, checked=partner.opened is None)
    if thesaurus.has_text:
        menu.addSeparator()
        if subcorpora.where:
            action(menu, "All documents", partial(partner.open_part, ""))
        for name, where in subcorpora.saved.items():
            action(menu, literal(name), partial(partner.open_part, where, name), tip=tooltip(where))
        action(
            menu,
            "A subcorpus…",
            lambda: SubcorpusDialog(parent, session, subcorpora, partner.open_part).open(),
        )
    menu.addSeparator()
    general = [Path(GENERAL_ENGLISH)] if thesaurus.settings.language == "en" else []
    for path in dict.fromkeys([*general, *preferences.recent]):
        if path != thesaurus.path and name_of(path) != without:
            action(menu, literal(name_of(path)), partial(partner.open, path))
    action(menu, "A text file…", partial(ask_for_file, parent, "Choose a text", partner.open))
    title = "Choose a thesaurus or a folder of texts"
    ask = partial(ask_for_folder, parent, title, partner.open, preferences.thesauri)
    action(menu, "A thesaurus, or a folder of texts…", ask)
