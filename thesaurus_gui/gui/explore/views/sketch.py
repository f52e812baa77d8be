"""The sketch: a word's, or a pair's, strongest contexts in a grid of relations."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QHeaderView

from .... import SketchRelation
from ...base.commands import Commands
from ...base.evidence import Evidence, ids_behind
from ...base.tables import Index
from ...base.wording import about_word, counted, subject_name, without_text
from ...shell.pane import Pane
from ...shell.sense_bar import offer_tagging
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from ...widgets.controls import action, digits, field
from ...widgets.delegates import PAD, CellDelegate, write
from ...widgets.dragging import DragSource
from ...widgets.item_views import TableView
from ...widgets.theme import series_color, theme
from ..models.evidence_rows import More
from ..models.sketch_grid import CONTEXTS_AT_FIRST, CardLine, LineKind, SketchGrid

_CARD_WIDTH = 26  # digits, at least
_COUNT_WIDTH = 8  # digits
_MORE = 3  # Each "more" makes a card this many times as long.


class _CardDelegate(CellDelegate):
    def draw(self, painter: QPainter, rect: QRect, index: Index) -> None:
        model: Any = index.model()
        line: CardLine | None = model.line(index)
        if line is None:
            return
        colors, font, card = theme(), painter.font(), rect.adjusted(4, 0, -PAD, 0)
        if line.kind is LineKind.RELATION:
            font.setWeight(QFont.Weight.DemiBold)
            painter.fillRect(card.adjusted(0, card.height() - 1, 0, 0), QColor(colors.muted))
        elif line.strength > 0:
            length = (card.width() - PAD) * line.strength
            bar = QRectF(card.left() + PAD, card.bottom() - 1, length, 2)
            painter.fillRect(bar, series_color(0, 110))
        font.setItalic(line.kind is LineKind.PHRASE)
        painter.setFont(font)
        box = card.adjusted(PAD, 0, -2, 0)
        box.setRight(
            box.right() - write(painter, box, line.figure, colors.accent, at_right=True) - PAD
        )
        color = {LineKind.PHRASE: colors.muted, LineKind.MORE: colors.accent}.get(
            line.kind, colors.text
        )
        write(painter, box, line.text, color)


class SketchView(TableView):
    def __init__(self, session: Session) -> None:
        self.grid = SketchGrid()
        super().__init__(session, "Sketch", self.grid, ())
        self.grid.setParent(self)
        self.setItemDelegate(_CardDelegate(self))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        columns = max(self.viewport().width() // digits(self, _CARD_WIDTH), 1)
        if columns != self.grid.columnCount():
            item = self.current
            self.grid.arrange(columns)
            self.setCurrentIndex(self.grid.find(item))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        is_on_count = at.x() > self.visualRect(index).right() - digits(self, _COUNT_WIDTH)
        is_count = is_on_count and isinstance(self.grid.item(index), Evidence)
        super().mouseReleaseEvent(event)
        if is_count and event.button() == Qt.MouseButton.LeftButton:
            self.count_clicked.emit()


class SketchPane(Pane):
    identifier, title, keys = "sketch", "Sketch", "Ctrl+4"
    fits_any_layout = True

    def __init__(self, session: Session, commands: Commands, sorting: Sorting) -> None:
        super().__init__(session)
        self.commands = commands
        self._lengths: dict[str, int] = {}  # Of the cards that the user opened further.
        self._having = ""  # The pair's other word.
        self._next_partner = ""  # The same, for the word that is being looked up.
        self._sketched = ""  # The key of the word.
        self.view = SketchView(session)
        self.view.picked.connect(self._pick)
        self.view.chosen.connect(self._choose)
        self.view.clicked.connect(self._click)
        self.view.count_clicked.connect(commands.open_lines)
        action(self.view, "Sketch the word together with this one", self._pair_with_current, "P")
        if commands.tag_lines:
            offer_tagging(self.view, sorting, self._tag)
            DragSource(self.view.viewport(), self._collocate_at)
        self.set_body(self.view)
        self.partner = field("Sketch a pair", "Pair with…")
        self.partner.setToolTip("Type “heavy” to sketch only the uses of “tax” that have it.")
        self.partner.setClearButtonEnabled(True)
        for clear in self.partner.findChildren(QAbstractButton):
            clear.setAccessibleName("Back to the word alone")
        self.partner.setMaximumWidth(digits(self, 18))
        self.partner.returnPressed.connect(lambda: self.pair_with(self.partner.text()))
        self.partner.textEdited.connect(lambda text: None if text else self.pair_with(""))
        self.bar.addWidget(self.partner)
        self.session.word_changed.connect(self._follow_word)
        self.watch(self.selection.sense_changed)
        self.session.notified.connect(self._forget_next_partner)  # As when the search fails.

    def _follow_word(self) -> None:
        """A pair outlasts a change of subcorpus."""
        word = self.session.headword
        is_same = word is not None and word.key == self._sketched
        self._set_partner(self._next_partner or self._having * is_same)

    def _forget_next_partner(self) -> None:
        self._next_partner = ""

    def pair_with(self, text: str) -> None:
        """Takes the other word, or a whole pair, whose last word is looked up if need be."""
        words, word = text.split(), self.session.headword
        others = [each for each in words if not word or each.lower() != word.word]
        if len(words) == 2 and len(others) == 2:
            self._next_partner = words[0]
            self.session.search(words[1])
        else:
            self._set_partner(" ".join(others or words))

    def _set_partner(self, partner: str) -> None:
        self._having = partner
        self.partner.setText(partner.rsplit("/", 1)[0])
        self.invalidate()

    def _pair_with_current(self) -> None:
        if isinstance(item := self.view.current, Evidence) and item.context:
            self._set_partner(item.context)

    def _collocate_at(self, event: QMouseEvent) -> Evidence | None:
        item = self.view.grid.item(self.view.indexAt(event.position().toPoint()))
        return item if isinstance(item, Evidence) and item.row else None

    def _tag(self, number: int) -> None:
        if isinstance(item := self.view.current, Evidence) and self.commands.tag_lines:
            self.commands.tag_lines(partial(ids_behind, self.session.part, item), number, True)

    def refresh(self) -> None:
        self._lengths = {}
        self._sketch()

    def _sketch(self) -> None:
        if not (word := self.need_headword()):
            return
        self._sketched = word.key
        part, having = self.session.part, self._having or None
        uses = Evidence((word,), having=having, language=part.settings.language)
        k = max([CONTEXTS_AT_FIRST, *self._lengths.values()])
        self.heading.setText(subject_name(word) + f" with {self.partner.text()}" * bool(having))
        if having and not part.has_text:
            self.say(without_text(part.name, "pairs to sketch"))
            return

        def work() -> tuple[list[SketchRelation], str]:
            relations = part.sketch(
                word, k=k + 1, having=having
            )  # One more shows if there are more.
            about = (
                counted(len(part.lines(word, having=having)), "use") if having else about_word(word)
            )
            return relations, about

        self.ask(work, lambda answer: self._show(uses, *answer))

    def _show(self, uses: Evidence, relations: list[SketchRelation], about: str) -> None:
        view, scroll_bar = self.view, self.view.verticalScrollBar()
        current, scrolled = view.currentIndex(), scroll_bar.value()
        place = current.row(), current.column()
        view.grid.show(relations, uses, self._lengths)
        if self._lengths:
            view.updateGeometries()
            scroll_bar.setValue(scrolled)
            view.setCurrentIndex(view.grid.index(*place))
        elif uses.having:
            self.selection.show_examples(uses)
        self.caption.setText(about)
        if not relations:
            self.say("This has no contexts to show.")

    def _pick(self, item: object) -> None:
        if isinstance(item, Evidence):
            self.selection.show_examples(item)

    def _click(self) -> None:
        if isinstance(self.view.current, More):
            self._choose(self.view.current)

    def _choose(self, item: object) -> None:
        if isinstance(item, More):
            self._lengths[item.group] = _MORE * self._lengths.get(item.group, CONTEXTS_AT_FIRST)
            self._sketch()
        elif isinstance(item, Evidence):
            self.selection.show_examples(item)
            self.commands.open_lines(takes_keyboard=True)
