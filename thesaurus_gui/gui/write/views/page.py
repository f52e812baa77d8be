"""The page that the writer reads and types on."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from .... import Change
from ...base.tasks import delayed
from ...base.wording import tooltip
from ...widgets.theme import theme
from ..models.changes import about_change
from ..models.manuscript import ManuscriptDocument
from ..models.passages import cursor_over
from .typesetting import BookLayout, Styles, draw_marks

_LINE = "The quick fox had never been told that a line of prose is about this long."
_MARGIN = 14  # pixels
_PLACEHOLDER = (
    "Type or paste your own text here, or open a manuscript. "
    "Then click any word to see what could replace it."
)


class Page(QPlainTextEdit):
    clicked = Signal()
    menu_wanted = Signal(QPoint)  # On the screen. The caret is then at the word.

    def __init__(self, manuscript: ManuscriptDocument) -> None:
        super().__init__()
        self._manuscript, self._color = manuscript, theme().change
        manuscript.document.setDocumentLayout(BookLayout(manuscript))
        manuscript.document.setDocumentMargin(_MARGIN)
        self._styles = Styles(manuscript)
        self.setObjectName("page")
        self.setPlaceholderText(_PLACEHOLDER)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setDocument(manuscript.document)
        restyling = delayed(self, 0, self._restyle_changes)
        manuscript.edited.connect(lambda: restyling.start())
        self.verticalScrollBar().valueChanged.connect(lambda: restyling.start())
        self._selection = 0, 0  # Before the last key or click.
        manuscript.refused.connect(self._follow_refusal, Qt.ConnectionType.QueuedConnection)

    def go_to(self, start: int, end: int | None = None) -> None:
        """Scrolls only if the place is out of sight, and then to the middle."""
        cursor = cursor_over(self.document(), start, start if end is None else end)
        first, last = self._in_sight
        self.setTextCursor(cursor)
        if not first <= start <= last:
            self.centerCursor()

    def change_at(self, position: int) -> Change | None:
        return next(iter(self._manuscript.changes_between(position, position)), None)

    @property
    def _in_sight(self) -> tuple[int, int]:
        area = self.viewport().rect()
        first, last = (self.cursorForPosition(at) for at in (area.topLeft(), area.bottomRight()))
        return first.position(), last.position()

    def _restyle_changes(self) -> None:
        """Pasted words get their italics once they are cut elsewhere, and so count as moved."""
        manuscript, blocks = self._manuscript, {}
        first, last = self._in_sight
        for change in manuscript.changes_between(first, last) if manuscript.is_docx else ():
            start, end = manuscript.span_of(change)
            block = self.document().findBlock(max(start, first))
            while block.isValid() and block.position() < min(end, last):
                blocks[block.position()], block = block, block.next()
        for block in blocks.values():
            self._styles.rehighlightBlock(block)

    def _on_a_line(self, point: QPointF) -> QPointF:
        """Qt takes a point between two lines for the end of the upper one."""
        block = self.cursorForPosition(point.toPoint()).block()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        lines = map(block.layout().lineAt, range(block.layout().lineCount()))
        middles = (top + line.rect().center().y() for line in lines)
        nearest = min(middles, key=lambda y: abs(y - point.y()), default=point.y())
        is_between = abs(nearest - point.y()) < self.fontMetrics().height()
        return QPointF(point.x(), nearest) if is_between else point

    def _position_at(self, point: QPoint) -> int:
        return self.cursorForPosition(self._on_a_line(QPointF(point)).toPoint()).position()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            keys = event.button(), event.buttons(), event.modifiers()
            at = self._on_a_line(event.position())
            moved = QMouseEvent(event.type(), at, event.globalPosition(), *keys)
            is_handled = super().viewportEvent(moved)
            event.setAccepted(moved.isAccepted())
            return is_handled
        if isinstance(event, QHelpEvent):
            tips = self._about(self._position_at(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(*tips), self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._note_selection()
        if event.matches(QKeySequence.StandardKey.InsertLineSeparator) and not self.isReadOnly():
            self.insertPlainText("\n")  # Qt would type U+2028, which few programs know.
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)

    def _note_selection(self) -> None:
        self._selection = self.textCursor().anchor(), self.textCursor().position()

    def _follow_refusal(self, reason: str) -> None:
        """The selection comes back, so that the paste after a refused cut doubles nothing."""
        self.setTextCursor(cursor_over(self.document(), *self._selection))
        place = self.viewport().mapToGlobal(self.cursorRect().bottomLeft())
        QToolTip.showText(place, tooltip(reason), self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._note_selection()
            self.clicked.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        cursor, position = self.textCursor(), self._position_at(event.pos())
        is_by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if is_by_mouse and not cursor.selectionStart() <= position <= cursor.selectionEnd():
            self.go_to(position)
        self._note_selection()
        self.menu_wanted.emit(event.globalPos())

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A dropped file is opened. Qt would insert its address."""
        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self._manuscript.open(Path(files[0]))
        else:
            super().insertFromMimeData(source)

    def _about(self, position: int) -> list[str]:
        change, manuscript = self.change_at(position), self._manuscript
        anchors = manuscript.anchors_between(max(position - 1, 0), position + 1)
        kept = [f"The file keeps its {kind} here." for _, kind in anchors]
        return [about_change(change, manuscript.text) if change else "", *kept]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            draw_marks(painter, self, self._manuscript, *self._in_sight)

    def resizeEvent(self, event: QResizeEvent) -> None:
        shows_caret = QRect(QPoint(), event.oldSize()).intersects(self.cursorRect())
        super().resizeEvent(event)
        if shows_caret:
            self.ensureCursorVisible()
        self._set_margins()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._set_margins()
        elif event.type() == QEvent.Type.StyleChange and self._color != theme().change:
            self._color = theme().change
            self._styles.rehighlight()

    def _set_margins(self) -> None:
        line = self.fontMetrics().horizontalAdvance(_LINE) + 2 * _MARGIN
        spare = max(self.width() - self.verticalScrollBar().sizeHint().width() - line, 0)
        if self.viewportMargins().left() != spare // 2:
            self.setViewportMargins(spare // 2, 0, spare // 2, 0)
