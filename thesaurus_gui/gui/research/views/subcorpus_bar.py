"""The bar that says which documents the panes work from, and changes that."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from ...base.wording import counted, tooltip
from ...shell.state.session import Session
from ...widgets.boxes import row
from ...widgets.controls import ElidedLabel, action, button, digits, field, literal, menu_button
from ...widgets.files import ask_for_file
from ...widgets.form import TextDialog
from ..models.subcorpora import Subcorpora
from .names_dialog import NamesDialog
from .subcorpus_dialog import SubcorpusDialog

_LONGEST_NAME = 24


class SubcorpusBar(QFrame):
    def __init__(self, session: Session, subcorpora: Subcorpora) -> None:
        super().__init__()
        self.setObjectName("subcorpus")
        self._session, self._subcorpora = session, subcorpora
        self._has_room = self._is_home = False
        self.menu = menu_button("", self.fill_menu, "Subcorpus")
        self.box = field("Condition on the documents", "A condition, such as year<1900")
        self.box.setMinimumWidth(digits(self, 20))
        self.box.returnPressed.connect(lambda: subcorpora.choose(self.box.text()))
        self.pick = button("Choose…", self.ask_for_documents, "Pick documents by their metadata")
        self.about = ElidedLabel("", "muted")
        self.save = button("Save…", self._ask_for_name, "Keep this subcorpus under a name")
        self.clear = button(
            "✕", partial(subcorpora.choose, ""), "Use all documents", "All documents"
        )
        parts = self.menu, self.box, self.pick, self.about, None, self.save, self.clear
        bar = row(*parts, margins=(2, 2, 2, 2), gap=4)
        bar.setStretchFactor(self.box, 3)
        self.setLayout(bar)
        subcorpora.changed.connect(self._show_choice)
        self.hide()

    def set_room(self, has_room: bool, is_home: bool) -> None:
        """Without room, it shows only while in use. In its own job's layout, it always shows."""
        self._has_room, self._is_home = has_room, is_home
        self._show_choice()

    def _show_choice(self) -> None:
        subcorpora, opened = self._subcorpora, self._session.opened
        if not opened:
            return
        has_text, where = opened.thesaurus.has_text, subcorpora.where
        is_in_use = bool(where) and self._session.search_rules.uses_subcorpus
        self.setVisible(self._is_home or is_in_use or (has_text and self._has_room))
        title = subcorpora.name[:_LONGEST_NAME] or ("Subcorpus" if where else "All documents")
        self.menu.setText(literal(f"{title} ▾"))
        self.box.setText(where)
        self.box.setCursorPosition(0)
        nothing = f"{opened.name} has counts but no text, so there are no documents to choose."
        everything = counted(opened.info.documents, "document") if has_text else nothing
        self.about.setText(subcorpora.size or everything)
        for each in (self.menu, self.box, self.pick):
            each.setVisible(has_text)
        self.save.setVisible(bool(where and not subcorpora.name))
        self.clear.setVisible(bool(where))
        if self.property("narrowed") != bool(where):
            self.setProperty("narrowed", bool(where))
            self.style().polish(self)
            self.update()

    def fill_menu(self, menu: QMenu) -> None:
        subcorpora, session = self._subcorpora, self._session
        where, name = subcorpora.where, subcorpora.name
        action(menu, "All documents", partial(subcorpora.choose, ""), checked=not where)
        for each, condition in subcorpora.saved.items():
            choose = partial(subcorpora.choose, condition)
            action(menu, literal(each), choose, checked=each == name, tip=tooltip(condition))
        menu.addSeparator()
        action(menu, "Choose documents…", self.ask_for_documents)
        action(menu, "Save under a name…", self._ask_for_name, enabled=bool(where))
        if name:
            action(menu, literal(f"Forget the name “{name}”"), partial(subcorpora.forget, name))
        menu.addSeparator()
        title = "Choose a sheet with a header, and a row for each file"
        action(
            menu,
            "Add metadata from a sheet…",
            partial(ask_for_file, self, title, subcorpora.import_sheet),
        )
        action(menu, "Read metadata from file names…", self.ask_for_pattern)
        action(menu, "Remove the added metadata", subcorpora.forget_metadata)
        if not session.thesaurus.has_text:
            for item in menu.actions():
                item.setEnabled(False)

    def ask_for_documents(self) -> None:
        SubcorpusDialog(self, self._session, self._subcorpora, self._subcorpora.choose).open()

    def ask_for_pattern(self) -> None:
        NamesDialog(self, self._session, self._subcorpora).open()

    def _ask_for_name(self) -> None:
        TextDialog(self, "Save the subcorpus", "Its name", self._subcorpora.save).open()
