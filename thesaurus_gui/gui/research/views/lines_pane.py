"""What the panes that show the concordance's lines share."""

from ...shell.pane import Pane
from ...shell.state.session import Session
from ..models.concordance import Concordancer, Found


class LinesPane(Pane):
    def __init__(self, session: Session, concordancer: Concordancer) -> None:
        super().__init__(session)
        self.concordancer = concordancer
        self.watch(self.concordancer.changed)

    @property
    def is_working(self) -> bool:
        return super().is_working or self.concordancer.is_busy

    def need_lines(self) -> Found | None:
        """The lines, if they are ready. If there will be none, the pane says why."""
        found = self.concordancer.found()
        request = self.concordancer.request
        self.heading.setText(request.title if request else self.title)
        if self.concordancer.mistake:
            self.say("Mend the query, or see Help for examples.")
        elif self.concordancer.problem:
            self.say(self.concordancer.problem)
        elif not found:
            self.await_answer()
        return found
