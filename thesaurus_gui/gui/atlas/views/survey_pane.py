"""What the panes of the Atlas layout share."""

from ...shell.pane import Pane
from ...shell.state.session import Session
from ..models.survey import Survey

MAKING = "Making the atlas…"


class SurveyPane(Pane):
    def __init__(self, session: Session, survey: Survey) -> None:
        super().__init__(session)
        self.survey = survey
        self.watch(survey.atlas_changed)

    @property
    def is_working(self) -> bool:
        return super().is_working or self.survey.is_making

    def _admit_slowness(self) -> None:
        """The last answer stays, as the map would otherwise blink at each change of colour."""
