"""Messages, the progress of long work, and the page shown before a thesaurus is open."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QPushButton, QSizePolicy, QWidget

from ... import resource
from ..base.commands import Offer
from ..base.tasks import Runner
from ..base.wording import about_thesaurus, name_of, time_left
from ..widgets.boxes import holding, row, stack
from ..widgets.controls import Card, ElidedLabel, button, label, named
from .state.library import Library
from .state.preferences import Preferences
from .state.session import Session

_TICK = 200  # ms. Work that ends sooner is never shown.
_STEPS = 1_000
_AROUND_OFFERS = 50  # pixels
_MOST_RECENT = 5


def app_icon() -> QIcon:
    return QIcon(str(resource("icons/thesaurus-gui.svg")))


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.text = label()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.offers = QWidget()
        self._row = row(self.text, self.offers)
        self._row.setStretch(0, 1)
        whole = row(self._row, button("✕", self.hide, name="Dismiss"), margins=(10, 3, 4, 3))
        whole.setStretch(0, 1)
        self.setLayout(whole)
        # Otherwise a long row of offers would push the panes beside it aside, for good.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def withdraw(self, text: str) -> None:
        if self.text.text() == text:
            self.hide()

    def show_notice(self, text: str, offers: Sequence[Offer], is_problem: bool) -> None:
        self.text.setText(text)
        self.setVisible(bool(text))
        if text:
            buttons = holding(line := row(*(button(*offer) for offer in offers), gap=0))
            self._row.replaceWidget(self.offers, buttons)
            self.offers.hide()
            self.offers.deleteLater()
            self.offers = buttons
            # In a narrow window, offers beside the text would squeeze it into a column.
            needed, room = buttons.sizeHint().width(), (self.parentWidget() or self).width()
            is_crowded, ways = 2 * needed > room, self._row.Direction
            if needed + _AROUND_OFFERS > room:
                line.setDirection(ways.TopToBottom)
            self._row.setDirection(ways.TopToBottom if is_crowded else ways.LeftToRight)
            self.setProperty("problem", is_problem)
            self.style().polish(self)


class ProgressBar(QWidget):
    """The oldest long task's stage, progress and time left."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self.stage, self.left = label(wraps=False), label(name="muted", wraps=False)
        self.bar = named(QProgressBar(maximum=_STEPS, textVisible=False), "Progress")
        self.bar.setFixedWidth(180)
        self.cancel = button("Cancel", self.cancel_task)
        self.setLayout(
            row(self.stage, self.bar, self.left, self.cancel, margins=(8, 0, 0, 0), gap=10)
        )
        self._clock = QTimer(self, interval=_TICK)
        self._clock.timeout.connect(self._show_progress)
        runner.long_tasks_changed.connect(self._follow_tasks)
        self.hide()

    def cancel_task(self) -> None:
        for task in self._runner.long_tasks[:1]:
            task.must_stop = True

    def _follow_tasks(self) -> None:
        if not self._runner.long_tasks:
            self._show_progress()
        elif not self._clock.isActive():
            self._clock.start()

    def _show_progress(self) -> None:
        task = next(iter(self._runner.long_tasks), None)
        self.setVisible(task is not None)
        if task is None:
            self._clock.stop()
            return
        self.stage.setText("Cancelling…" if task.must_stop else task.stage or "Working")
        self.bar.setValue(round(task.fraction * _STEPS))
        self.left.setText(time_left(task.seconds_left))


class ThesaurusBar(QWidget):
    """Says which thesaurus is open, and leads in one click to the ones that come with the app."""

    def __init__(
        self,
        session: Session,
        library: Library,
        choose_texts: Callable[[], object],
        upgrade: Callable[[], object],
    ) -> None:
        super().__init__()
        self._session = session
        self.about = ElidedLabel("", "muted")
        tip = "A thesaurus of the State of the Union addresses, with their sentences"
        self.sample = button("Open the sample", library.open_sample, tip)
        self.own = button("Use your own texts…", choose_texts, "Build a thesaurus from them")
        self.general = button("Open General English", library.open_general_english)
        self.upgrade = button("Upgrade…", upgrade, "This thesaurus is stored in an older format")
        links = self.upgrade, self.sample, self.own, self.general
        for link in links:
            link.setObjectName("link")
        self.setLayout(row(self.about, *links, gap=2))
        self._session.thesaurus_changed.connect(self._follow_thesaurus)

    def _follow_thesaurus(self) -> None:
        opened = self._session.opened
        assert opened
        self.about.setText(f"{opened.name}: {about_thesaurus(opened.info)}")
        self.upgrade.setVisible(opened.has_old_format)
        self.sample.setVisible(opened.is_general_english)
        self.own.setVisible(opened.is_general_english)
        self.general.setVisible(not opened.is_general_english)


class Welcome(Card):
    def __init__(
        self,
        runner: Runner,
        library: Library,
        preferences: Preferences,
        choose_texts: Callable[[], object],
    ) -> None:
        super().__init__()
        self._library = library
        icon, title = QLabel(), label("Thesaurus GUI", "heading")
        icon.setPixmap(app_icon().pixmap(88))
        font = title.font()
        font.setPointSizeF(font.pointSizeF() * 1.8)
        title.setFont(font)
        self.text = label(name="muted")
        texts, sample = QPushButton("Choose texts…"), QPushButton("Open the sample")
        texts.clicked.connect(lambda: choose_texts())
        sample.clicked.connect(library.open_sample)
        recent = [
            row(None, button(name_of(path), partial(library.open, path), str(path)), None)
            for path in [*preferences.recent][:_MOST_RECENT]
        ]
        self._ways = holding(stack(row(None, texts, sample, None), *recent, gap=4))
        self.progress = ProgressBar(runner)
        for each in (icon, title, self.text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        progress = row(None, self.progress, None)
        self.setLayout(stack(None, icon, title, self.text, progress, self._ways, None, gap=14))
        library.activity_changed.connect(self._follow_activity)
        self._ways.hide()  # A start opens something, or says why it cannot.
        self.text.setText("Opening…")

    def _follow_activity(self) -> None:
        library = self._library
        self._ways.setVisible(not library.is_busy)
        if not library.is_busy:
            self.text.setText("Drop texts or a folder here, and see which words they use alike.")
        else:
            self.text.setText("Building your thesaurus." if library.is_building else "Opening…")
