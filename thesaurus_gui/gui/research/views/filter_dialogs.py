"""The dialogs that narrow a concordance: by a word nearby, and to a sample."""

from PySide6.QtWidgets import QWidget

from .... import WIDEST_WINDOW, QueryError
from ...base.tasks import Pace
from ...shell.state.session import Session
from ...widgets.controls import label
from ...widgets.form import Form, choice, number
from ..models.concordance import Concordancer
from ..models.line_filters import Near, Sample
from .query_box import QueryBox

USUAL_REACH = 5  # tokens
_LARGEST = 2**31 - 1


class NearDialog(Form):
    def __init__(self, parent: QWidget, session: Session, concordancer: Concordancer) -> None:
        super().__init__(parent, "Filter by a word nearby", "Filter")
        self._session, self._concordancer = session, concordancer
        self._checking = self.channel(session.runner, Pace.LONG)
        self.query = QueryBox(
            "Word nearby", "A word, a phrase or a pattern", lambda: concordancer.queries
        )
        self.presence = choice("Keep", [("have it", False), ("do not have it", True)])
        self.left = number("Tokens to the left", USUAL_REACH, 0, WIDEST_WINDOW)
        self.right = number("Tokens to the right", USUAL_REACH, 0, WIDEST_WINDOW)
        self.form.addRow("&Word nearby", self.query.line)
        self.form.addRow(self.query.mistake)
        self.form.addRow("&Keep the lines that", self.presence)
        self.form.addRow("Tokens to the &left", self.left)
        self.form.addRow("Tokens to the &right", self.right)
        self.query.line.setFocus()

    def apply(self) -> None:
        query, thesaurus = self.query.line.text(), self._session.part
        near = Near(
            query.strip(), self.left.value(), self.right.value(), self.presence.currentData()
        )

        def check() -> QueryError | None:
            try:
                thesaurus.find(query)
            except QueryError as error:
                return error
            return None

        def use(error: QueryError | None) -> None:
            self.query.point_at(error, query)
            if not error:
                self._concordancer.narrow(near)
                self.accept()

        self._checking.ask(check, use)


class SampleDialog(Form):
    def __init__(self, parent: QWidget, concordancer: Concordancer) -> None:
        super().__init__(parent, "Take a random sample", "Take", 44)
        self._concordancer = concordancer
        self.lines, self.seed = number("Lines", 200, 1, _LARGEST), number("Seed", 1, 0, _LARGEST)
        self.form.addRow("&Lines", self.lines)
        self.form.addRow("&Seed", self.seed)
        self.form.addRow(label("The same seed always picks the same lines.", "muted"))
        self.lines.setFocus()
        self.lines.selectAll()

    def apply(self) -> None:
        self._concordancer.narrow(Sample(self.lines.value(), self.seed.value()))
        self.accept()
