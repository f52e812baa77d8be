"""The writer's list of other words, by sense. It uses no word of statistics."""

import html
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QStyleOptionViewItem

from .... import Replacement
from ...base.tables import Index
from ...base.wording import tooltip
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import (
    ElidedLabel,
    action,
    digits,
    label,
    literal,
    menu_button,
    named,
    toggle,
)
from ...widgets.delegates import PAD, CellDelegate
from ...widgets.files import ask_for_file
from ...widgets.item_views import TreeView
from ...widgets.theme import theme
from ..models.downloads import Downloads
from ..models.habits import Habits
from ..models.other_words import (
    OtherWord,
    OtherWords,
    about_offer,
    is_opposite,
    text_of,
    word_node,
    word_nodes,
)
from ..models.references import NO_REFERENCE, References
from .downloads import DownloadsBar
from .text_size import TextSize

_SOURCE, _USES = 2, 3  # columns
_WIDTHS = 17, 0, 20, 7  # In digits, so they grow with the text.
_ROOM_FOR_SOURCES = 67
_ROOM_ABOVE_A_SENSE = 8  # pixels
_NO_GOOD_MATCH = "No good match for this sentence.\nClick More for the nearest words."


class _SenseDelegate(CellDelegate):
    """Wraps a sense's definition onto as many lines as it needs."""

    def __init__(self, tree: "_WordTree") -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        size = super().sizeHint(option, index)
        if self._tree.source.is_heading(index) and not index.column():
            room = QRect(0, 0, self._tree.room - 2 * PAD, 0)
            text = self._tree.source.cell(index).text
            needed = self._tree.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text)
            size.setHeight(needed.height() + _ROOM_ABOVE_A_SENSE + 2)
        return size

    def draw(self, painter: QPainter, rect: QRect, index: Index) -> None:
        if not self._tree.source.is_heading(index):
            super().draw(painter, rect, index)
            return
        painter.setPen(QColor(theme().accent))
        box = rect.adjusted(PAD, _ROOM_ABOVE_A_SENSE, 0, 0)
        box.setWidth(self._tree.room - 2 * PAD)
        painter.drawText(box, Qt.TextFlag.TextWordWrap, self._tree.source.cell(index).text)


class _WordTree(TreeView):
    def __init__(self, session: Session) -> None:
        titles = "Word", "Why", "From", "In your text"
        super().__init__(session, "Other words", titles, _WIDTHS)
        self.setUniformRowHeights(False)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setHeaderHidden(True)
        self.empty_text = _NO_GOOD_MATCH
        self.setItemDelegate(_SenseDelegate(self))

    @property
    def room(self) -> int:
        """The width beside a scroll bar, shown or not, so that its coming rewraps no heading."""
        return self.maximumViewportSize().width() - self.verticalScrollBar().sizeHint().width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        self.size_columns(_WIDTHS)
        self.setColumnHidden(_SOURCE, self.room < digits(self, _ROOM_FOR_SOURCES))
        self.scheduleDelayedItemsLayout()  # The definitions wrap anew.


class OtherWordsPane(Pane):
    identifier, title = "other-words", "Other words"

    def __init__(
        self,
        session: Session,
        words: OtherWords,
        references: References,
        downloads: Downloads,
        habits: Habits,
        text_size: TextSize,
    ) -> None:
        super().__init__(session)
        self._words, self._references, self._habits = words, references, habits
        self._downloads = downloads
        self.tree, self.foot = _WordTree(session), DownloadsBar(session, downloads)
        self.preview, self.reasons = label(), ElidedLabel("", "muted")
        self.preview.setTextFormat(Qt.TextFormat.RichText)
        self.more = toggle("More", self._fill, "Also list the words that fit less well")
        self.use = named(QPushButton(), "Use the word")
        self.use.clicked.connect(self._use)
        tools = row(self.more, None, self.use, margins=(4, 0, 6, 5))
        about = row(stack(self.preview, self.reasons, gap=1), margins=(10, 3, 10, 0))
        body = stack(self.tree, about, tools, gap=3)
        body.setStretchFactor(self.tree, 1)
        self.set_body(holding(body), self.tree)
        self.rows.addWidget(self.foot)
        self.bar.addWidget(menu_button("Sources ▾", self._fill_sources_menu, "Sources of words"))
        self.tree.picked.connect(self._describe)
        self.tree.chosen.connect(self._choose)
        action(self.tree, "Copy the word", self._copy, "Space")
        action(self.tree, "Look it up", self._look_up, "Ctrl+Return, Ctrl+Enter")
        action(self.tree, "More or fewer words", self.more.click, "M")
        self.watch(self._words.changed)
        words.asked.connect(self.await_answer)
        habits.changed.connect(self._show_uses)
        text_size.govern(self.tree, self.preview)

    @property
    def is_working(self) -> bool:
        return self._words.is_busy

    def refresh(self) -> None:
        words = self._words
        self.heading.setText(f"Other words for “{words.word}”" if words.word else self.title)
        if words.message:
            self.say(words.message)
            return
        self.reveal()
        self.caption.setText("" if words.has_good_match else "No good match")
        self.more.setChecked(False)
        self.use.setText("Replace" if words.passage else "Copy")
        self._fill(keeps_place=False)

    def _fill(self, keeps_place: bool = True) -> None:
        tree, words, uses = self.tree, self._words, self._habits.review.uses
        current, scrolled = tree.current, tree.verticalScrollBar().value()
        nodes = word_nodes(words.groups, self.more.isChecked() or words.has_only_weak_choices, uses)
        tree.source.set_rows(nodes)
        tree.expandAll()
        for number in range(len(nodes)):
            tree.setFirstColumnSpanned(number, tree.rootIndex(), True)
        tree.setColumnHidden(_USES, not uses and not words.passage)
        rest = sum(len(g.offers) for g in words.groups) - sum(len(node.children) for node in nodes)
        self.more.setText(f"More ({rest})" if rest else "More")
        self.more.setEnabled(bool(rest) or self.more.isChecked())
        same = tree.source.find(lambda offer: offer is current and keeps_place)
        best = tree.source.find(lambda _: words.has_good_match)  # Enter must not take a weak word.
        if (chosen := same if same.isValid() else best).isValid():
            tree.setCurrentIndex(chosen)
        else:  # From the first heading, Down reaches the first word.
            unselected = QItemSelectionModel.SelectionFlag.NoUpdate
            tree.selectionModel().setCurrentIndex(tree.source.index(0, 0), unselected)
        tree.doItemsLayout()
        tree.verticalScrollBar().setValue(scrolled if keeps_place else 0)
        self._describe(tree.current)

    def _show_uses(self) -> None:
        """Changes the cells in place. New rows would spoil a double click that is under way."""
        uses = self._habits.review.uses
        for node in (each for group in self.tree.source.rows for each in group.children):
            counted = word_node(node.item, uses)
            node.cells, node.tip = counted.cells, counted.tip
        if uses:
            self.tree.showColumn(_USES)
        self.tree.viewport().update()

    def _describe(self, offer: OtherWord | None) -> None:
        parts = self._words.preview(offer) if offer else ("", "", "")
        self.preview.setText("<p>{}<b>{}</b>{}</p>".format(*map(html.escape, parts)))
        self.preview.setVisible(any(parts))
        self.reasons.setText(about_offer(offer) if offer else "")
        self.use.setEnabled(offer is not None)

    def _use(self) -> None:
        if isinstance(offer := self.tree.current, Replacement):
            self._words.accept(offer)
        else:
            self._copy()

    def _choose(self, offer: OtherWord) -> None:
        if isinstance(offer, Replacement):
            self._words.accept(offer)
        else:
            self._look_up()

    def _copy(self) -> None:
        if offer := self.tree.current:
            QGuiApplication.clipboard().setText(text_of(offer))
            remark = ", an opposite" * is_opposite(offer)
            self.session.hinted.emit(f"Copied “{text_of(offer)}”{remark}")

    def _look_up(self) -> None:
        if offer := self.tree.current:
            self.session.search(offer.word.display)

    def _fill_sources_menu(self, menu: QMenu) -> None:
        references, chosen = self._references, self.session.reference
        is_english = self.session.thesaurus.settings.language == "en"

        def offer(title: str, reference: str | None, tip: str = "") -> None:
            choose = partial(references.choose, reference)
            action(menu, literal(title), choose, checked=reference == chosen, tip=tooltip(tip))

        if is_english:
            offer("The texts and WordNet", None)
        for path in dict.fromkeys([*references.files, *references.installed]):
            offer(f"The texts and {path.name}", str(path), str(path))
        offer("Only the texts", NO_REFERENCE if is_english else None)
        menu.addSeparator()
        title = "Choose a LibreOffice thesaurus (.dat or .oxt)"
        action(menu, "Add a MyThes file…", partial(ask_for_file, self, title, references.add))
        if any(lack := self._downloads.lack):
            lacking = "the sentence models" if lack.models else "WordNet's definitions"
            is_free = not self._downloads.is_busy
            action(menu, f"Get {lacking}…", self._downloads.offer, enabled=is_free)
