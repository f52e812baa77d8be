"""A list of other words above the card of the selected one."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton, QSizePolicy, QSplitter, QWidget

from ...base.wording import tooltip
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import action, button, literal, named, toggle
from ..models.cards import Cards
from ..models.listing import WordListing
from ..models.word_list import OtherWord
from .card import CardView
from .narrowing import NarrowingBar
from .text_size import TextSize
from .word_flow import WordFlow

_NO_GOOD_MATCH = "No good match for this sentence.\nClick More for the nearest words."
_LONGEST_TITLE = 14  # characters of a word on a button


class Chooser(QWidget):
    """Its owner places `narrow` and `narrowing`, which must stay in sight when no word is left."""

    used = Signal(object)  # By the main button.

    def __init__(
        self,
        session: Session,
        listing: WordListing,
        text_size: TextSize,
        uses: Callable[[str], int],
    ) -> None:
        super().__init__()
        self._session, self._listing, self.cards = session, listing, Cards(session)
        self.words, self.card = WordFlow(session), CardView(self.cards, uses)
        self.words.empty_text = _NO_GOOD_MATCH
        self.narrowing = NarrowingBar(listing)
        self.narrow = toggle("Narrow", self._toggle_narrowing, "By letters, syllables or rhyme")
        self.more = toggle("More", self._fill, "Also list the words that fit less well")
        self.why = toggle("Why?", self._toggle_why, "Why this word is offered")
        self.about = toggle("", self._turn_card, name="About the original word")
        self.about.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.about.setMinimumWidth(1)
        self.copy = button("Copy", self.copy_word)
        self.use = named(QPushButton(), "Use the word")
        self.use.clicked.connect(lambda: self.used.emit(self.words.current))
        for each in (self.more, self.why, self.about):
            each.setObjectName("link")
        upper = stack(self.words, row(self.more, None, margins=(4, 0, 4, 2)), gap=0)
        tools = row(self.why, self.about, None, self.copy, self.use, margins=(4, 0, 6, 5), gap=2)
        lower = holding(stack(self.card, tools, gap=0))
        lower.setObjectName("card")
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        for half in (holding(upper), lower):
            half.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            half.setMinimumHeight(3 * self.use.sizeHint().height())
            halves.addWidget(half)
        halves.setSizes([490, 510])
        self.setLayout(stack(halves))
        self.setFocusProxy(self.words)
        self.words.picked.connect(self._pick)
        action(self.words, "Look it up", self.look_up, "Ctrl+Return, Ctrl+Enter")
        text_size.govern(self.words, steps=-1)
        text_size.govern(self.card, steps=-2)

    def show_list(self) -> None:
        self.more.setChecked(False)
        self.about.setChecked(False)
        is_in_sentence = any(word.replacement for word in self._listing.found.words)
        self.use.setText("Replace" if is_in_sentence else "Copy")
        self.copy.setVisible(is_in_sentence)
        self._fill(keeps_place=False)

    def copy_word(self) -> None:
        if word := self.words.current:
            QGuiApplication.clipboard().setText(self._listing.to_paste(word))
            self._session.hinted.emit(f"Copied “{word.text}”{', an opposite' * word.is_opposite}")

    def look_up(self) -> None:
        if word := self.words.current:
            self._listing.look_up(word)

    def _fill(self, keeps_place: bool = True) -> None:
        view, rows, found = self.words, self.words.source, self._listing.found
        current, scrolled = view.current, view.verticalScrollBar().value()
        rows.show(found, self.more.isChecked() or self._listing.lists_all)
        rest = len(found.words) - len(rows.words)
        self.more.setText(f"More ({rest})" if rest else "Fewer")
        self.more.setVisible(bool(rest) or self.more.isChecked())
        if keeps_place and current in rows.words:
            view.setCurrentIndex(rows.index_of(current))
        elif found.has_good_match and rows.words:  # Enter must not take a weak word.
            view.setCurrentIndex(rows.index_of(rows.words[0]))
        view.doItemsLayout()
        view.verticalScrollBar().setValue(scrolled if keeps_place else 0)
        self._turn_card()

    def _pick(self) -> None:
        self.about.setChecked(False)
        self._turn_card()

    def _turn_card(self) -> None:
        word: OtherWord | None = self.words.current
        original = self._listing.found.original_of(word)
        if word and not self.about.isChecked():
            self.cards.turn_to(word, original)
        else:
            self.cards.turn_to(original, word)
        name = original.text if original else ""
        self.about.setText(
            literal(f"About “{name}”") if len(name) <= _LONGEST_TITLE else "Original"
        )
        self.about.setToolTip(tooltip(f"What “{name}” means, and the words that go with it"))
        self.about.setVisible(bool(word and original))
        self.why.setVisible(bool(word and word.why))
        for each in (self.copy, self.use):
            each.setEnabled(word is not None)

    def _toggle_why(self) -> None:
        self.card.shows_why = self.why.isChecked()
        self.card.draw()

    def _toggle_narrowing(self) -> None:
        self.narrowing.set_open(self.narrow.isChecked())
