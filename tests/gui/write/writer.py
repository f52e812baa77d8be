from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from thesaurus_gui.gui.base.tables import as_cell
from thesaurus_gui.gui.write.models.passages import cursor_over

STORY = (
    "🙂 It was a cold night, and she just gave it up.\n\n"
    "The gleam of the lamp met the gleam of the ice. He just sat. They just left. We just knew."
)


class Writer:
    def __init__(self, user):
        self.user, self.pane, self.list = (
            user,
            user.window.pane("your-text"),
            user.window.pane("other-words"),
        )
        self.chooser, self.words = self.list.chooser, self.list.chooser.words
        self.manuscript = user.write.manuscript

    def wait(self, is_done=lambda: True):
        habits = self.user.write.habits
        self.user.wait(lambda: self.pane.is_filled and habits.is_current and is_done())

    def click(self, word):
        self.begin_click(word)
        self.wait()

    def point_in(self, word):
        editor = self.pane.editor
        inside = editor.document().find(word).selectionStart() + 1
        return editor.cursorRect(cursor_over(editor.document(), inside, inside)).center()

    def begin_click(self, word):
        viewport = self.pane.editor.viewport()
        QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=self.point_in(word))

    def menu_at(self, word):
        viewport, at = self.pane.editor.viewport(), self.point_in(word)
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(viewport, QContextMenuEvent(reason, at, viewport.mapToGlobal(at)))
        self.wait(QApplication.activePopupWidget)
        return QApplication.activePopupWidget()

    def open(self, path):
        self.manuscript.open(path)
        self.wait(lambda: self.manuscript.source == path)

    def put_caret(self, before, selected=0):
        start = self.manuscript.positions.of(self.manuscript.text.index(before))
        self.pane.editor.go_to(start, start + selected)
        self.pane.editor.setFocus()

    def select(self, phrase):
        editor, start = self.pane.editor, self.manuscript.text.index(phrase)
        ends = (cursor_over(editor.document(), at, at) for at in (start, start + len(phrase)))
        first, last = (editor.cursorRect(each).center() for each in ends)
        QTest.mousePress(editor.viewport(), Qt.MouseButton.LeftButton, pos=first)
        QTest.mouseMove(editor.viewport(), last)
        QTest.mouseRelease(editor.viewport(), Qt.MouseButton.LeftButton, pos=last)
        self.wait()

    @property
    def listed(self):
        return [word.text for word in self.words.source.words]

    @property
    def card(self):
        return self.chooser.card.toPlainText().replace("\u00a0", " ")

    @property
    def changes(self):
        return [text for [text] in self.pane.changes.model.values()][1:]

    @property
    def habits(self):
        groups = self.pane.habits.tree.source.rows
        return {g.cells[0]: [as_cell(node.cells[0]).text for node in g.children] for g in groups}

    @property
    def places(self):
        """Each row, and where it stands in the window."""
        view, rows = self.words, self.words.source
        corners = (view.visualRect(rows.index(n, 0)).topLeft() for n in range(len(rows.rows)))
        places = (view.viewport().mapTo(self.user.window, each).toTuple() for each in corners)
        return [*zip(rows.rows, places, strict=True)]

    def pick(self, text, twice=False):
        rows = self.words.source
        word = next(each for each in rows.words if each.text == text)
        self.user.click(self.words, rows.index_of(word), twice)
        self.wait()

    def accept(self, text):
        self.pick(text, twice=True)
