"""How the manuscript is set on the page: its styles, its changes and its leading."""

from functools import cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QSyntaxHighlighter,
    QTextBlock,
    QTextCharFormat,
)
from PySide6.QtWidgets import QPlainTextDocumentLayout, QPlainTextEdit

from .... import Style
from ...widgets.theme import theme
from ..models.manuscript import ManuscriptDocument
from ..models.passages import cursor_over

_LEADING = 1.55  # From one line to the next, in sizes of the type.
_PARAGRAPH_GAP = 0.45  # In lines. Plain text has blank lines instead.
_HEADING_STEPS, _SUBHEADING_STEPS = 2, 1  # Of size, as in HTML.
_MARK_SIZE = 0.75
_CARET = QPoint(0, -5), QPoint(4, 2), QPoint(-4, 2)  # A proofreader's mark, where text has gone.
Alignment = QTextCharFormat.VerticalAlignment


@cache
def _format_of(style: Style, color: str) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setFontItalic(Style.ITALIC in style)
    made.setFontUnderline(bool(style & (Style.UNDERLINE | Style.CHANGED)))
    if style & (Style.BOLD | Style.HEADING):
        made.setFontWeight(QFont.Weight.Bold)
    if Style.HEADING in style:
        steps = _SUBHEADING_STEPS if Style.SUBHEADING in style else _HEADING_STEPS
        made.setProperty(QTextCharFormat.Property.FontSizeAdjustment, steps)
    if style & (Style.SUPERSCRIPT | Style.SUBSCRIPT):
        is_raised = Style.SUPERSCRIPT in style
        made.setVerticalAlignment(
            Alignment.AlignSuperScript if is_raised else Alignment.AlignSubScript
        )
    if Style.CHANGED in style:
        made.setForeground(QColor(color))
    return made


class Styles(QSyntaxHighlighter):
    """The document holds plain text, so no undo or paste can part its look from the file's."""

    def __init__(self, manuscript: ManuscriptDocument) -> None:
        super().__init__(manuscript.document)
        self._manuscript = manuscript

    def highlightBlock(self, text: str) -> None:
        if not text or not self._manuscript.has_original:
            return
        positions, position = self._manuscript.positions, self.currentBlock().position()
        start = positions.offset_at(position)
        end = start + len(text)
        for first, last, style in self._manuscript.manuscript.styles(start, end):
            first, last = positions.of(max(first, start)), positions.of(min(last, end))
            self.setFormat(first - position, last - first, _format_of(style, theme().change))


class BookLayout(QPlainTextDocumentLayout):
    """Qt's layout for long texts knows no leading, so this moves its lines apart."""

    def __init__(self, manuscript: ManuscriptDocument) -> None:
        super().__init__(manuscript.document)
        self._manuscript = manuscript

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        rect = super().blockBoundingRect(block)
        if rect.isNull():
            return rect
        layout, font = block.layout(), self._manuscript.document.defaultFont()
        first, size = layout.lineAt(0), QFontInfo(font).pixelSize()
        if not first.y():  # Qt has just laid it out.
            gap = max(round(_LEADING * size - QFontMetricsF(font).lineSpacing()), 2)
            for number in range(layout.lineCount()):
                line = layout.lineAt(number)
                line.setPosition(line.position() + QPointF(0, gap * (number + 1)))
            rect = super().blockBoundingRect(block)
        below = round(_PARAGRAPH_GAP * _LEADING * size) * self._manuscript.is_docx
        return rect.adjusted(0, 0, 0, below)


def draw_marks(
    painter: QPainter, page: QPlainTextEdit, manuscript: ManuscriptDocument, first: int, last: int
) -> None:
    """Marks what takes no room in the text: a deletion, or a footnote or picture of the file."""

    def box_at(position: int) -> QRect:
        return page.cursorRect(cursor_over(page.document(), position, position))

    small = page.font()
    small.setPointSizeF(small.pointSizeF() * _MARK_SIZE)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(small)
    painter.setPen(QColor(theme().accent))
    for position, kind in manuscript.anchors_between(first, last):
        box, is_alone = box_at(position), not page.document().findBlock(position).text()
        base = box.center().y() + is_alone * box.height() // 4
        painter.drawText(box.left(), base, f"[{kind}]" if is_alone else "*")
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme().change))
    for change in manuscript.changes_between(first, last):
        if not change.new.strip():
            foot = box_at(manuscript.span_of(change)[1]).bottomLeft()
            painter.drawPolygon([foot + corner for corner in _CARET])
