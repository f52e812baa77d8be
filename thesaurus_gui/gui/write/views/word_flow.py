"""Other words set as in a dictionary: side by side, under their senses."""

from PySide6.QtCore import QEvent, QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...base.tables import Index
from ...base.tasks import Host
from ...widgets.delegates import PAD, write
from ...widgets.item_views import ListView
from ...widgets.theme import theme
from ..models.word_list import OtherWord, WordGroup
from ..models.word_rows import WordRows

_SMALL = 0.85  # The size of titles, labels and definitions, beside that of the words.
_ROOM_ABOVE_A_SENSE, _ROOM_AROUND_A_WORD, _LABEL_GAP = 7, 7, 4  # pixels
_MOST_TITLE_LINES = 2
Move = QListView.CursorAction


class _WordDelegate(QStyledItemDelegate):
    def __init__(self, view: "WordFlow") -> None:
        super().__init__(view)
        self._view = view

    def _small(self, is_italic: bool = False) -> QFont:
        font = self._view.font()
        font.setPointSizeF(font.pointSizeF() * _SMALL)
        font.setItalic(is_italic)
        return font

    def _title_box(self, text: str) -> tuple[str, int]:
        """The title, cut to its lines, and its height."""
        metrics, width = QFontMetrics(self._small()), self._view.room - 2 * PAD
        while True:
            needed = metrics.boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text)
            if needed.height() < (_MOST_TITLE_LINES + 0.5) * metrics.height() or " " not in text:
                return text, needed.height()
            text = text.rpartition(" ")[0] + "…"

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view, row = self._view, self._view.source.rows[index.row()]
        if isinstance(row, WordGroup):
            return QSize(view.room, self._title_box(row.title)[1] + _ROOM_ABOVE_A_SENSE + 1)
        width = view.fontMetrics().horizontalAdvance(row.text) + 2 * PAD + 2
        if row.marks:
            labels = QFontMetrics(self._small(is_italic=True))
            width += labels.horizontalAdvance(row.marks) + _LABEL_GAP
        height = view.fontMetrics().height() + _ROOM_AROUND_A_WORD
        return QSize(view.room if view.has_definitions else min(width, view.room), height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, box = self._view.source.rows[index.row()], option.rect.adjusted(PAD, 0, -PAD, 0)
        painter.save()
        if isinstance(row, WordGroup):
            painter.setFont(self._small())
            painter.setPen(QColor(theme().accent))
            box.setTop(box.top() + _ROOM_ABOVE_A_SENSE)
            painter.drawText(box, Qt.TextFlag.TextWordWrap, self._title_box(row.title)[0])
        else:
            self._draw_ground(painter, option)
            self._draw_word(painter, box, row)
        painter.restore()

    def _draw_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        flags, colors = QStyle.StateFlag, theme()
        is_selected = option.state & flags.State_Selected
        if is_selected or option.state & flags.State_MouseOver:
            ground = QColor(colors.selection if is_selected else colors.lit)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors.accent) if option.state & flags.State_HasFocus else ground)
            painter.setBrush(ground)
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 5, 5)

    def _draw_word(self, painter: QPainter, box: QRect, word: OtherWord) -> None:
        colors = theme()
        painter.setFont(self._view.font())
        taken = write(painter, box, word.text, colors.text if word.strong else colors.muted)
        for text, is_label in ((word.marks, True), (word.definition, False)):
            if text:
                box.adjust(taken + _LABEL_GAP * (1 if is_label else 2), 0, 0, 0)
                painter.setFont(self._small(is_italic=is_label))
                taken = write(painter, box, text, colors.label if is_label else colors.muted)


class WordFlow(ListView):
    source: WordRows

    def __init__(self, host: Host) -> None:
        super().__init__(host, "Other words", WordRows())
        self.has_definitions = False  # If so, each word has a line of its own.
        self.setObjectName("words")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        # Its room is always kept, so that its coming rewraps no line.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setItemDelegate(_WordDelegate(self))
        self.setViewportMargins(4, 0, 0, 0)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.source.modelReset.connect(self._note_definitions)
        self.verticalScrollBar().rangeChanged.connect(self._show_scroll_bar)
        self._show_scroll_bar()

    @property
    def room(self) -> int:
        return self.viewport().width() - 2

    def _note_definitions(self) -> None:
        self.has_definitions = any(word.definition for word in self.source.words)

    def _show_scroll_bar(self) -> None:
        self.verticalScrollBar().setEnabled(bool(self.verticalScrollBar().maximum()))

    def moveCursor(
        self, move: QListView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Left and Right go on from one line to the next, as in reading."""
        words, current = self.source.words, self.current
        if not words:
            return QModelIndex()
        if current not in words or move in (Move.MoveHome, Move.MoveEnd):
            return self.source.index_of(words[-(move == Move.MoveEnd)])
        if step := {Move.MoveLeft: -1, Move.MoveRight: 1}.get(move):
            number = min(max(words.index(current) + step, 0), len(words) - 1)
            return self.source.index_of(words[number])
        return super().moveCursor(move, modifiers)

    def focusInEvent(self, event: QEvent) -> None:
        """Qt would make the first word current, and Enter would then take it unseen."""
        self.viewport().update()

    def scrollTo(
        self, index: Index, hint: QListView.ScrollHint = QListView.ScrollHint.EnsureVisible
    ) -> None:
        """A sense's title comes into sight with its first word."""
        if self.source.is_heading(above := self.source.index(index.row() - 1, 0)):
            super().scrollTo(above, hint)
        super().scrollTo(index, hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()
