from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from thesaurus_gui.gui.write.models.other_words import text_of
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
        self.manuscript = user.write.manuscript

    def wait(self, is_done=lambda: True):
        habits = self.user.write.habits
        self.user.wait(lambda: self.pane.is_filled and habits.is_current and is_done())

    def click(self, word):
        self.begin_click(word)
        self.wait()

    def begin_click(self, word):
        editor = self.pane.editor
        inside = editor.document().find(word).selectionStart() + 1
        at = editor.cursorRect(cursor_over(editor.document(), inside, inside)).center()
        QTest.mouseClick(editor.viewport(), Qt.MouseButton.LeftButton, pos=at)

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
        return [text_of(row.item) for group in self.list.tree.source.rows for row in group.children]

    @property
    def places(self):
        """Each row, and how far down the window it stands."""
        tree, found = self.list.tree, []
        index = tree.source.index(0, 0)
        while index.isValid():
            top = tree.viewport().mapTo(self.user.window, tree.visualRect(index).topLeft()).y()
            found.append((tree.source.node(index), top))
            index = tree.indexBelow(index)
        return found

    def accept(self, text):
        tree = self.list.tree
        self.user.click(tree, tree.source.find(lambda offer: text_of(offer) == text), twice=True)
        self.wait()
