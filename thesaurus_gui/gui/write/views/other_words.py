"""The writer's list of other words, by sense. It uses no word of statistics."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from ...base.wording import tooltip
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.controls import action, literal, menu_button
from ...widgets.files import ask_for_file
from ..models.downloads import Downloads
from ..models.habits import Habits
from ..models.other_words import OtherWords
from ..models.references import NO_REFERENCE, References
from ..models.word_list import OtherWord
from .chooser import Chooser
from .downloads import DownloadsBar
from .text_size import TextSize


class OtherWordsPane(Pane):
    identifier, title = "other-words", "Other words"

    def __init__(
        self,
        session: Session,
        words: OtherWords,
        references: References,
        downloads: Downloads,
        habits: Habits,
        text_size: TextSize,
    ) -> None:
        super().__init__(session)
        self._words, self._references, self._downloads = words, references, downloads
        self.chooser = chooser = Chooser(session, words, text_size, habits.uses_of)
        self.foot = DownloadsBar(session, downloads)
        self.set_body(chooser)
        self.rows.insertWidget(1, chooser.narrowing)
        self.rows.addWidget(self.foot)
        self.bar.addWidget(chooser.narrow)
        self.bar.addWidget(menu_button("Sources ▾", self._fill_sources_menu, "Sources of words"))
        action(chooser.words, "Copy the word", chooser.copy_word, "Space")
        action(chooser.words, "More or fewer words", chooser.more.click, "M")
        action(chooser.words, "Narrow the list", chooser.narrow.click, "N")
        action(chooser.words, "About the original word", chooser.about.click, "O")
        chooser.used.connect(partial(self._replace_or, chooser.copy_word))
        chooser.words.chosen.connect(partial(self._replace_or, chooser.look_up))
        self.watch(words.changed)
        words.asked.connect(self.await_answer)
        habits.changed.connect(chooser.card.draw)

    @property
    def is_working(self) -> bool:
        return self._words.is_busy

    def refresh(self) -> None:
        found = self._words.found
        self.heading.setText(found.title or self.title)
        self.chooser.show_list()
        if found.message:
            self.say(found.message)
            return
        self.reveal()
        self.caption.setText("" if found.has_good_match else "No good match")

    def _replace_or(self, otherwise: Callable[[], object], word: OtherWord) -> None:
        if word.replacement:
            self._words.accept(word)
        else:
            otherwise()

    def _fill_sources_menu(self, menu: QMenu) -> None:
        references, chosen = self._references, self.session.reference
        is_english = self.session.thesaurus.settings.language == "en"

        def offer(title: str, reference: str | None, tip: str = "") -> None:
            choose = partial(references.choose, reference)
            action(menu, literal(title), choose, checked=reference == chosen, tip=tooltip(tip))

        if is_english:
            offer("The texts and WordNet", None)
        for path in dict.fromkeys([*references.files, *references.installed]):
            offer(f"The texts and {path.name}", str(path), str(path))
        offer("Only the texts", NO_REFERENCE if is_english else None)
        menu.addSeparator()
        title = "Choose a LibreOffice thesaurus (.dat or .oxt)"
        action(menu, "Add a MyThes file…", partial(ask_for_file, self, title, references.add))
        if any(lack := self._downloads.lack):
            lacking = "the sentence models" if lack.models else "WordNet's definitions"
            is_free = not self._downloads.is_busy
            action(menu, f"Get {lacking}…", self._downloads.offer, enabled=is_free)
