"""Write: other words for a word, beside the writer's own text."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from ..base.commands import Offer, UndoTarget
from ..shell.job import Job, MenuPlace, Shell
from ..shell.layouts import Layout, LazyPane
from ..shell.state.saving import Unsaved
from ..widgets.controls import action
from .models.downloads import Downloads
from .models.habits import Habits
from .models.ignored import Ignored
from .models.manuscript import ManuscriptDocument
from .models.other_words import OtherWords
from .models.references import References
from .models.search import WritersSearch, is_more_than_a_word
from .models.sentence_models import SentenceModels
from .views.other_words import OtherWordsPane
from .views.text_size import TextSize
from .views.your_text import YourTextPane


class WriteJob(Job):
    layout = Layout(
        "write",
        "Write",
        "Ctrl+Shift+W",
        "Find a better word",
        center="other-words",
        upper=("your-text",),
        side_share=0.67,
        keeps_side_share=True,
    )
    help = Path(__file__).with_name("help.md")
    invitation = "revise a text"
    hides_other_jobs = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        session, preferences = shell.session, shell.preferences
        self.references = references = References(session, preferences)
        self.manuscript = manuscript = ManuscriptDocument(session, preferences.manuscripts)
        ignored = Ignored(session, manuscript, preferences.manuscripts)
        self.habits = habits = Habits(session, manuscript, ignored)
        self.models = models = SentenceModels(session)
        self.other_words = words = OtherWords(session, manuscript, references, models)
        self.downloads = downloads = Downloads(session, preferences, models)
        self.text_size = size = TextSize(preferences)
        self.your_text = LazyPane(YourTextPane, session, manuscript, words, habits, size)
        self._list = LazyPane(OtherWordsPane, session, words, references, downloads, habits, size)
        self.panes = [self._list, self.your_text]
        self.search_rules = WritersSearch(shell.commands)
        self.open_file = self._open
        self.menus = {
            MenuPlace.OPENING: self._fill_file_menu,
            MenuPlace.GO: self._fill_go_menu,
            MenuPlace.VIEW: self._fill_view_menu,
        }
        for model in (references, words):
            model.language_met.connect(shell.library.offer_language)
        downloads.models_arrived.connect(words.load_models)
        words.changed.connect(downloads.move_on)
        shell.commands.on_miss.append(self._offers_for)
        shell.layouts.changed.connect(self._follow_layout)
        shell.layouts.left_for_pane.connect(self._hand_over)

    def _hand_over(self, left: Layout | None) -> None:
        """Another job's pane opens at the selected word and the one that it would replace."""
        word = self._list().chooser.words.current if left is self.layout else None
        if word and (original := self.other_words.found.original_of(word)):
            self.session.show_pair(original.as_word, word.as_word)

    def _follow_layout(self, layout: Layout) -> None:
        self.other_words.set_shown(is_shown := layout.center == self.layout.center)
        if is_shown:
            self.downloads.look()

    def _offers_for(self, typed: str, may_be_in_text: bool) -> list[Offer]:
        def search() -> None:
            self.shell.layouts.show(self.layout.identifier)
            self.session.search(typed)

        return [("Find words for it", search)] * is_more_than_a_word(typed)

    def find(self) -> bool:
        if self.manuscript.text:
            self._in_sight().begin_finding()
        return bool(self.manuscript.text)

    @property
    def undo_target(self) -> UndoTarget:
        """A writer sees no entry, so undoing a judgement here would lose work unseen."""
        return self.manuscript

    def flush(self) -> None:
        self.manuscript.flush()

    @property
    def unsaved(self) -> Unsaved | None:
        return self.manuscript.unsaved

    def _in_sight(self) -> YourTextPane:
        if not self.your_text().isVisible():
            self.shell.layouts.bring_up(YourTextPane.identifier)
        return self.your_text()

    def _open(self, path: Path) -> None:
        self._in_sight()
        self.manuscript.open(path)

    def _fill_file_menu(self, menu: QMenu) -> None:
        action(menu, "Open a man&uscript…", lambda: self._in_sight().ask_to_open(), "Ctrl+Shift+O")
        title = "Sa&ve a copy of your text…"
        action(menu, title, lambda: self._in_sight().ask_to_save(), "Ctrl+S")

    def _fill_go_menu(self, menu: QMenu) -> None:
        def step(direction: int) -> None:
            self._in_sight().step(direction)

        action(menu, "Next place in your text", partial(step, 1), "F3")
        action(menu, "Previous place in your text", partial(step, -1), "Shift+F3")

    def _fill_view_menu(self, menu: QMenu) -> None:
        action(menu, "Lar&ger text", partial(self.text_size.change, 1), "Ctrl++, Ctrl+=")
        action(menu, "S&maller text", partial(self.text_size.change, -1), "Ctrl+-")
        action(menu, "&Usual text size", self.text_size.reset, "Ctrl+0")
