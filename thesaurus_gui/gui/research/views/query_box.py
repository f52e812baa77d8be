"""The box in which a query is typed. It recalls earlier ones, and points at a mistake."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt

from .... import QueryError
from ...base.positions import utf16_span
from ...widgets.controls import ProblemLabel, action, field
from ...widgets.theme import theme

_AROUND = 30  # characters shown on each side of a mistake


class QueryBox:
    """`line` is the box, and `mistake` a label to put under it."""

    def __init__(self, name: str, hint: str, queries: Callable[[], list[str]]) -> None:
        self.line, self._queries = field(name, hint), queries
        self.mistake = ProblemLabel(Qt.TextFormat.RichText)
        action(self.line, "Earlier query", lambda: self._recall(1), "Up")
        action(self.line, "Later query", lambda: self._recall(-1), "Down")

    def _recall(self, step: int) -> None:
        queries, text = self._queries(), self.line.text()
        at = (queries.index(text) if text in queries else -1) + step
        if 0 <= at < len(queries):
            self.line.setText(queries[at])

    def point_at(self, error: QueryError | None, query: str = "") -> None:
        """Marks the place in the message, and puts the cursor there. None clears the message."""
        if error is None:
            self.mistake.setText("")
            return
        at = error.position
        pieces = query[max(at - _AROUND, 0) : at], query[at : at + 1], query[at + 1 : at + _AROUND]
        before, wrong, after = map(html.escape, pieces)
        mark = f"background-color: {theme().text}; color: {theme().base}"
        self.mistake.setText(
            f"{html.escape(error.problem)}<br><code style='white-space: pre-wrap'>{before}"
            f"<span style='{mark}'>{wrong or '&nbsp;'}</span>{after}</code>"
        )
        if self.line.text() == query:
            self.line.setCursorPosition(utf16_span(query, (at, at))[0])
