"""Panes that most starts never show, and that are therefore put together only when needed."""

from typing import Self

from PySide6.QtGui import QShowEvent

from ...shell.pane import Pane
from ...shell.workspace import Workspace
from ..models.concordance import Found


class LazyPane(Pane):
    is_built = False

    def build(self) -> None:
        raise NotImplementedError

    def built(self) -> Self:
        if not self.is_built:
            self.is_built = True
            self.build()
        return self

    def showEvent(self, event: QShowEvent) -> None:
        self.built()
        super().showEvent(event)


class LinesPane(LazyPane):
    """A view of the concordance's lines."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.concordancer = workspace.concordancer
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
