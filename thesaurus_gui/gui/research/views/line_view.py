"""Keyword-in-context lines, aligned on their nodes."""

from typing import Any

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent

from .... import Concordance, Line
from ...base.tables import Index
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from ...widgets.delegates import PAD, CellDelegate, context_style, fading_pen, marked_line
from ...widgets.item_views import TableView
from ...widgets.theme import theme
from ..models.line_table import LineTable

LEFT, NODE, RIGHT, DOCUMENT = range(4)
_MEASURED = 40  # The node column fits this many lines, from the top of those in sight.
_WIDEST_NODE = 1 / 3  # of the table


def _bold(font: QFont) -> QFont:
    bold = QFont(font)
    bold.setWeight(QFont.Weight.Bold)
    return bold


class _LineDelegate(CellDelegate):
    def draw(self, painter: QPainter, rect: QRect, index: Index) -> None:
        model: Any = index.model()
        line: Line | None = model.item(index)
        if line is None:
            return
        if index.column() == LEFT:
            self._draw_side(painter, rect, line.left, line.context_in_left, is_before=True)
        elif index.column() == RIGHT:
            self._draw_side(painter, rect, line.right, line.context_in_right, is_before=False)
        elif index.column() == NODE:
            painter.setFont(_bold(painter.font()))
            painter.setPen(QColor(theme().accent))
            text = painter.fontMetrics().elidedText(
                line.node, Qt.TextElideMode.ElideMiddle, rect.width()
            )
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
        else:
            super().draw(painter, rect, index)

    def _draw_side(
        self,
        painter: QPainter,
        box: QRect,
        text: str,
        span: tuple[int, int] | None,
        is_before: bool,
    ) -> None:
        """The text starts at the node, and fades out where its column ends."""
        styles = [(span, context_style())] if span else []
        layout = marked_line(text, painter.font(), styles, self._view.layoutDirection())
        line = layout.lineAt(0)
        is_on_left = is_before != self._view.isRightToLeft()
        left = box.right() - line.naturalTextWidth() if is_on_left else box.left()
        painter.setPen(fading_pen(box, at_left=is_on_left, at_right=not is_on_left))
        painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
        layout.draw(painter, QPointF(left, box.center().y() + 1 - line.height() / 2))


class LineView(TableView):
    def __init__(self, session: Session, sorting: Sorting) -> None:
        self.lines = LineTable(sorting)
        super().__init__(session, "Lines", self.lines, (0, 12, 0, 15, 15))
        self.lines.setParent(self)
        self.setItemDelegate(_LineDelegate(self))
        self.verticalScrollBar().valueChanged.connect(
            lambda: self._fit_nodes(self.columnWidth(NODE))
        )

    def show_lines(self, lines: Concordance, column: int) -> None:
        self.lines.show(lines, column)
        is_leftwards = self.lines.reads_leftwards
        directions = Qt.LayoutDirection
        self.setLayoutDirection(directions.RightToLeft if is_leftwards else directions.LeftToRight)
        self._fit_nodes(0)

    def _in_sight(self) -> list[Line]:
        return self.lines.items(self.verticalScrollBar().value(), _MEASURED)

    def _fit_nodes(self, least: int) -> None:
        """While scrolling, the column only grows, so that the lines do not sway."""
        metrics = QFontMetrics(_bold(self.font()))
        texts = [
            self.lines.headerData(NODE, Qt.Orientation.Horizontal),
            *(line.node for line in self._in_sight()),
        ]
        widest = max(map(metrics.horizontalAdvance, texts)) + 2 * PAD
        self.setColumnWidth(NODE, min(max(widest, least), round(self.width() * _WIDEST_NODE)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_nodes(0)
