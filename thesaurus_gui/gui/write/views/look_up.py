"""The small window that looks a word up from any program."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QClipboard, QCloseEvent, QCursor, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from ...shell.state.session import Session
from ...shell.status import app_icon
from ...widgets.boxes import row, stack
from ...widgets.controls import Card, action, field, label
from ..models.look_up import LookUp, as_search
from ..models.search import HINT
from .chooser import Chooser
from .text_size import TextSize

_SIZE = 470, 520
_MOST_READ = 1_000  # characters of a selection


def _selected_text() -> str:
    clipboard = QGuiApplication.clipboard()
    texts = map(clipboard.text, (QClipboard.Mode.Selection, QClipboard.Mode.Clipboard))
    return next(filter(None, (as_search(text[:_MOST_READ]) for text in texts)), "")


class LookUpWindow(Card):
    closed = Signal()

    def __init__(self, session: Session, text_size: TextSize) -> None:
        super().__init__("Look up")
        self.listing = listing = LookUp(session)
        self._awaits_selection = False
        self.setWindowTitle("Look up")
        self.setWindowIcon(app_icon())
        self.setWindowFlags(Qt.WindowType.Dialog | Qt.WindowType.WindowStaysOnTopHint)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.box, self.message = field("Search", HINT), label(name="muted")
        self.box.setObjectName("search")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(12)
        self.chooser = chooser = Chooser(session, listing, text_size, lambda _: 0)
        self.pages = QStackedWidget()
        self.pages.addWidget(self.message)
        self.pages.addWidget(chooser)
        bar = row(self.box, chooser.narrow, margins=(8, 8, 6, 4))
        self.setLayout(stack(bar, chooser.narrowing, self.pages, gap=0))
        self.resize(*_SIZE)
        find = action(self, "Search", self._begin_typing, "Ctrl+L, Ctrl+F")
        find.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
        self.box.returnPressed.connect(self._search)
        chooser.words.installEventFilter(self)
        chooser.used.connect(self._copy_and_close)
        chooser.words.chosen.connect(self._copy_and_close)
        listing.changed.connect(self._show_list)

    def look_up(self, text: str) -> None:
        """With no text, it takes the selection, or else the clipboard."""
        self.chooser.narrow.setChecked(False)
        self.chooser.narrowing.set_open(False)
        self.listing.search(text or _selected_text())
        self._awaits_selection = not text and QGuiApplication.platformName() == "wayland"
        if not self.isVisible():
            screen = QGuiApplication.screenAt(QCursor.pos()) or self.screen()
            self.resize(self.size().boundedTo(screen.availableSize() * 0.9))
            self.move(screen.availableGeometry().center() - self.rect().center())
        self.showNormal()
        self.raise_()
        self.activateWindow()

    def say(self, message: str) -> None:
        self.message.setText(message)
        self.pages.setCurrentWidget(self.message)

    def _begin_typing(self) -> None:
        self.box.setFocus()
        self.box.selectAll()

    def _search(self) -> None:
        if self.box.text().strip() == self.listing.typed and self.chooser.words.current:
            self._copy_and_close()
        else:
            self.listing.search(self.box.text())

    def _show_list(self) -> None:
        found, is_narrowing = self.listing.found, self.chooser.narrowing.isVisible()
        is_typing = self.box.isModified() and self.box.text().strip() != self.listing.typed
        if not (is_typing and found.groups):
            self.box.setText(self.listing.typed)
        self.chooser.show_list()
        if found.message:
            self.say(found.message)
        else:
            self.pages.setCurrentWidget(self.chooser)
        if not (is_narrowing or is_typing):
            (self._begin_typing if found.message else self.chooser.setFocus)()

    def _copy_and_close(self) -> None:
        self.chooser.copy_word()
        self.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A letter that is typed in the list begins a new search."""
        is_press = event.type() == QEvent.Type.KeyPress
        if not (is_press and isinstance(event, QKeyEvent) and event.text().isalpha()):
            return False
        self._begin_typing()
        self.box.insert(event.text())
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() == Qt.Key.Key_Down:
            self.chooser.setFocus()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        """Wayland gives the selection only to the window that has the keyboard."""
        super().changeEvent(event)
        is_activated = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if is_activated and self._awaits_selection:
            self._awaits_selection = False
            self.listing.search(_selected_text())

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.closed.emit()
