"""A writer's panes, with no statistics: other words, a word in a sentence, and overused words."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from .... import Choice, ChoiceGroup, Example, Overuse, Replacement, SentenceWord, Suggestions, Word
from ...models.tables import Cell, Node, Row, TableModel, quoted
from ...models.tasks import Channel, Pace
from ...models.wording import tooltip
from ...models.workspace import Workspace
from ..delegates import OPPOSITE, utf16_span
from ..item_views import Table, Tree
from ..partner_menu import fill_partner_menu
from ..theme import series_color
from ..widgets import action, menu_button, row
from .pane import Pane

_EDITOR_LINES = 3, 8
_PAUSE = 150  # ms after the last key


def _used(count: int | None) -> Cell:
    return Cell(
        count, "" if count is None else f"{count:,}×" if count else "never", True, is_muted=True
    )


def _copy(workspace: Workspace, text: str) -> None:
    QGuiApplication.clipboard().setText(text)
    workspace.session.hinted.emit(f"Copied “{text}”")


class ChoicesPane(Pane):
    title, pace = "Other words", Pace.URGENT

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tree = Tree(workspace, self.title, ("Word", "Example", "You use it"), (24, 0, 11))
        self.set_body(self.tree)
        self.tree.clicked.connect(self._copy)
        action(self.tree, "Copy the word", self._copy, "Space")
        self.tree.chosen.connect(self.session.search)
        self.watch(self.session.word_changed, workspace.manuscript.changed)

    def refresh(self) -> None:
        if word := self.need_headword():
            manuscript = self.workspace.manuscript.thesaurus
            choices = partial(self.session.thesaurus.choices, word, manuscript)
            self.ask(choices, partial(self._show, word))

    def _copy(self) -> None:
        if word := self.tree.current:
            _copy(self.workspace, word.display)

    def _show(self, word: Word, groups: list[ChoiceGroup]) -> None:
        def node(choice: Choice) -> Node:
            name = choice.word.display + f"  {OPPOSITE} opposite" * choice.is_opposite
            example = choice.example and quoted(choice.example)
            return Node((name, example, _used(choice.manuscript_count)), choice.word)

        self.heading.setText(f"Other words for “{word.display}”")
        self.caption.setText("click to copy, double-click to look up")
        self.tree.source.set_rows([Node((g.label,), None, [*map(node, g.choices)]) for g in groups])
        self.tree.open_groups(range(len(groups)))
        for number in range(len(groups)):
            self.tree.setFirstColumnSpanned(number, self.tree.rootIndex(), True)
        self.tree.setColumnHidden(2, not self.workspace.manuscript.opened)
        if not groups:
            self.say("These texts have no other word for it.")


class SentencePane(Pane):
    title = "In a sentence"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.editor = QTextEdit(acceptRichText=False, tabChangesFocus=True)
        self.editor.setAccessibleName("Your sentence")
        self.editor.setPlaceholderText("Paste a sentence, then click the word to replace.")
        self._fit_editor()
        self.editor.document().documentLayout().documentSizeChanged.connect(self._fit_editor)
        self.rows.insertLayout(1, row(self.editor, margins=(8, 2, 8, 4)))
        self._start = 0  # Of the word that is replaced.
        titles = "Instead", "Sentence", "You use it"
        self.model = TableModel(titles, self._row, lambda r: tooltip(r.sentence), self)
        self.table = Table(workspace, "Replacements", self.model, (16, 0, 11))
        self.set_body(self.table, self.editor)
        self.table.clicked.connect(lambda: self._copy(self.table.current))
        self.table.chosen.connect(self._use)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._finding = Channel(workspace.runner, self.say, Pace.PATIENT)
        self.editor.cursorPositionChanged.connect(self._pause.start)
        self.editor.textChanged.connect(self._pause.start)
        action(self.table, "Copy the word", lambda: self._copy(self.table.current), "Space")
        action(self.table, "Put it in the sentence", lambda: self._use(self.table.current))
        self.watch(
            self._pause.timeout, self.session.thesaurus_changed, workspace.manuscript.changed
        )

    @property
    def is_filled(self) -> bool:
        return super().is_filled and not self._pause.isActive() and not self._finding.is_busy

    def _fit_editor(self) -> None:
        least, most = (lines * self.fontMetrics().height() + 12 for lines in _EDITOR_LINES)
        needed = round(self.editor.document().size().height()) + 4
        self.editor.setFixedHeight(min(max(needed, least), most))

    def refresh(self) -> None:
        text = self.editor.toPlainText()
        before = text.encode("utf-16-le", "replace")[: 2 * self.editor.textCursor().position()]
        at = len(before.decode("utf-16-le", "replace"))
        find = partial(self.session.thesaurus.sentence_words, text)
        self._finding.ask(lambda: find() if text.strip() else [], partial(self._suggest, text, at))

    def _suggest(self, text: str, at: int, words: list[SentenceWord]) -> None:
        known = [each for each in words if each.word]
        chosen = next((each for each in known if each.start <= at <= each.end), None)
        self.editor.setExtraSelections([self._mark(text, each, each is chosen) for each in known])
        if chosen:
            manuscript = self.workspace.manuscript.thesaurus
            suggest = partial(self.session.thesaurus.suggest, text, chosen.start, 20, manuscript)
            self.ask(suggest, self._show)
        else:
            self.say("Click an underlined word." if known else "Replacements will appear here.")

    def _mark(self, text: str, word: SentenceWord, is_chosen: bool) -> QTextEdit.ExtraSelection:
        mark, cursor = QTextEdit.ExtraSelection(), self.editor.textCursor()
        last = self.editor.document().characterCount() - 1
        start, end = (min(at, last) for at in utf16_span(text, (word.start, word.end)))
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        style = QTextCharFormat()
        style.setFontUnderline(True)
        style.setUnderlineColor(series_color(0))
        if is_chosen:
            style.setBackground(series_color(0, 70))
        mark.cursor, mark.format = cursor, style
        return mark

    def _row(self, replacement: Replacement) -> Row:
        text, sentence = replacement.text, replacement.sentence
        start = sentence.index(text, max(self._start - 1, 0))  # "An" may have become "a".
        marked = quoted(Example("", sentence, (start, start + len(text)), None))
        return text, marked, _used(replacement.manuscript_count)

    def _show(self, suggestions: Suggestions) -> None:
        self._start = suggestions.start
        self.caption.setText("click to copy, double-click to replace")
        self.model.set_rows(suggestions.replacements)
        self.table.setColumnHidden(2, not self.workspace.manuscript.opened)
        if not suggestions.replacements:
            self.say("These texts have no other word for it.")

    def _copy(self, replacement: Replacement | None) -> None:
        if replacement:
            is_sentence = self.table.currentIndex().column() == 1
            _copy(self.workspace, replacement.sentence if is_sentence else replacement.text)

    def _use(self, replacement: Replacement | None) -> None:
        if replacement and self.is_filled:
            cursor = self.editor.textCursor()
            at = cursor.position()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(replacement.sentence)
            cursor.setPosition(min(at, cursor.position()))
            self.editor.setTextCursor(cursor)
            _copy(self.workspace, replacement.sentence)


def _overuse_row(overuse: Overuse) -> Row:
    often = Cell(overuse.ratio, f"{overuse.ratio:,.0f} times as often")
    return overuse.word.display, _used(overuse.word.count), often


class ManuscriptPane(Pane):
    title = "Manuscript"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        titles = "Overused word", "You use it", "Against the thesaurus"
        self.model = TableModel(titles, _overuse_row, parent=self)
        self.table = Table(workspace, "Overused words", self.model, (0, 11, 22))
        self.set_body(self.table)
        self.table.picked.connect(lambda overuse: self.session.search(overuse.word))
        fill = partial(fill_partner_menu, self, workspace, workspace.manuscript)
        self.bar.addWidget(menu_button("Choose ▾", fill, "Choose a manuscript"))
        self.watch(self.session.thesaurus_changed, workspace.manuscript.changed)

    def refresh(self) -> None:
        if manuscript := self.workspace.manuscript.opened:
            overused = partial(manuscript.thesaurus.overused, self.session.thesaurus)
            self.ask(overused, partial(self._show, manuscript.name))
        else:
            self.say(
                "Choose your manuscript to see the words that it overuses, and how often it "
                "already has each suggestion."
            )

    def _show(self, name: str, words: list[Overuse]) -> None:
        self.caption.setText(name)
        self.model.set_rows(words)
        if not words:
            self.say(f"{name} overuses no word.")
