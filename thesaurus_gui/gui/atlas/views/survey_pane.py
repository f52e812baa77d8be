"""What the panes of the Atlas layout share."""

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from ...shell.pane import Pane
from ...shell.state.session import Session
from ..models.survey import Survey

MAKING = "Making the atlas…"


class SurveyPane(Pane):
    def __init__(self, session: Session, survey: Survey) -> None:
        super().__init__(session)
        self.survey = survey
        self._first: QWidget | None = None  # It takes the keyboard when the pane is brought up.
        self.watch(survey.atlas_changed)

    @property
    def is_working(self) -> bool:
        return super().is_working or self.survey.is_making

    def set_body(self, body: QWidget, focus: QWidget | None = None) -> None:
        """With a focus proxy, Tab would jump to the body and skip the pane's other controls."""
        self.pages.addWidget(body)
        self._first = focus or body

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._first:
            self._first.setFocus(event.reason())

    def _admit_slowness(self) -> None:
        """The last answer stays, as the map would otherwise blink at each change of colour."""
