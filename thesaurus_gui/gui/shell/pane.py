"""What all panes share: a heading, a body or else a message, and work only while in sight."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer, SignalInstance
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ... import ThesaurusError, Word
from ..base.tables import TableModel
from ..base.tasks import Channel, Pace, delayed
from ..widgets.boxes import row, stack
from ..widgets.controls import Card, ElidedLabel, label
from .state.session import Session

_PATIENCE = 400  # The last answer stays for this many ms before "Working…" replaces it.


class Pane(Card):
    identifier = ""  # Layouts and the settings use it, so it never changes.
    title = ""
    keys = ""  # The shortcut that brings it up.
    fits_any_layout = False  # Otherwise it needs the central pane of its own job's layout.
    pace = Pace.PATIENT

    def __init__(self, session: Session) -> None:
        super().__init__(self.title)
        self.session, self.selection = session, session.selection
        self.channel = Channel(session.runner, self.say, self.pace)
        self.heading, self.caption = ElidedLabel(self.title, "heading"), ElidedLabel("", "muted")
        self.message = label(name="muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(12)
        self.pages = QStackedWidget()
        self.pages.addWidget(self.message)
        self.bar = row(self.heading, self.caption, None, margins=(10, 4, 4, 2), gap=8)
        # The caption has only the room that is left, so that it never cuts the heading short.
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.bar.setStretchFactor(self.caption, 1_000)
        self.bar.addStrut(self.fontMetrics().height() + 10)
        self.rows = stack(self.bar, self.pages, gap=0)
        self.rows.setStretchFactor(self.pages, 1)
        self.setLayout(self.rows)
        self._is_stale = True
        self._slow = delayed(self, _PATIENCE, self._admit_slowness)

    @property
    def is_working(self) -> bool:
        return self.channel.is_busy

    @property
    def is_filled(self) -> bool:
        is_current = not self._is_stale and not self.is_working
        return is_current and self.pages.currentWidget() is not self.message

    def set_body(self, body: QWidget, focus: QWidget | None = None) -> None:
        self.pages.addWidget(body)
        self.setFocusProxy(focus or body)

    def watch(self, *signals: SignalInstance) -> None:
        for signal in signals:
            signal.connect(self.invalidate)

    def watch_rows(self, model: TableModel) -> None:
        """A row may prove unreadable while it is painted, which is no time to change the page."""
        model.unreadable.connect(self._give_up, Qt.ConnectionType.QueuedConnection)

    def _give_up(self, error: ThesaurusError) -> None:
        if self.is_filled:
            self.session.runner.fail(error, self.say)

    def invalidate(self) -> None:
        self.channel.drop()
        self._is_stale = True
        if not self.visibleRegion().isEmpty():
            self._catch_up()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt counts a pane behind a tab as visible, so only being painted shows that it is seen."""
        super().paintEvent(event)
        if self._is_stale:
            QTimer.singleShot(0, self, self._catch_up)

    def _catch_up(self) -> None:
        if self._is_stale and self.session.opened:
            self._is_stale = False
            self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def ask(self, work: Callable[[], Any], fill: Callable[[Any], object]) -> None:
        def done(answer: object) -> None:
            self.reveal()
            fill(answer)

        self.channel.ask(work, done)
        self.await_answer()

    def await_answer(self) -> None:
        self._slow.start()

    def reveal(self) -> None:
        self._slow.stop()
        self.pages.setCurrentIndex(1)

    def say(self, message: str) -> None:
        self._slow.stop()
        self.caption.setText("")
        self.message.setText(message)
        self.pages.setCurrentWidget(self.message)

    def _admit_slowness(self) -> None:
        if self.is_working and not self.isAncestorOf(self.window().focusWidget()):
            self.say("Working…")

    def need_headword(self) -> Word | None:
        """The headword, or its chosen sense. If there is none, the pane says so."""
        if not self.session.headword:
            self.heading.setText(self.title)
            query = self.session.query
            if query and query.entry and not query.word.count:
                self.say("The corpus has no such headword.")
            else:
                self.say("This word has too few uses for this." if query else "Search for a word.")
        return self.session.subject
