"""What General English offers for the headword, to judge or drag into the entry."""

from collections.abc import Sequence
from functools import cache, partial

from .... import GENERAL_ENGLISH, ChoiceGroup, Thesaurus, Word
from ...base.commands import Command
from ...base.tables import Node, muted
from ...shell.pane import Pane
from ...shell.state.marks import Marks
from ...shell.state.session import Session
from ...widgets.controls import action
from ...widgets.dragging import let_words_be_dragged
from ...widgets.item_views import TreeView
from ..models.workbook import Workbook


class GeneralWordsPane(Pane):
    identifier, title, keys = "general", "General", "Ctrl+Shift+G"

    def __init__(self, session: Session, marks: Marks, workbook: Workbook) -> None:
        super().__init__(session)
        self._book, self._marks = workbook, marks
        self._general = cache(partial(Thesaurus.open, GENERAL_ENGLISH))
        self._groups: Sequence[ChoiceGroup] = ()
        self.heading.setText("General English")
        self.tree = TreeView(session, "General English", ("Word", "Verdict"), (0, 11))
        self.tree.setHeaderHidden(True)
        self.set_body(self.tree)
        let_words_be_dragged(self.tree)
        for each in workbook.verdict_commands():
            action(self.tree, each.title, partial(self._judge, each), each.keys)
        marks.verdicts_changed.connect(self._show_verdicts)
        self.watch(self.session.word_changed)

    def refresh(self) -> None:
        self._groups = ()
        self.tree.source.set_rows([])
        if self.session.thesaurus.settings.language != "en":
            self.say("General English has no words for a thesaurus in another language.")
        elif word := self._book.word:
            text = word.word if word.pos == "x" else word.key
            self.ask(lambda: self._general().choices(text), self._show)
        else:
            self.say("Search for a word.")

    def _show(self, groups: Sequence[ChoiceGroup]) -> None:
        self._groups = groups
        self.tree.source.set_rows(
            [
                Node(
                    (group.label,),
                    None,
                    [Node((), each.word) for each in group.choices],
                    group.definition or "",
                )
                for group in groups
            ]
        )
        self._show_verdicts()
        self.tree.expandAll()
        self.caption.setText("drag a word to the entry, or judge it")
        if not groups:
            self.say("General English has no words like this one.")

    def _show_verdicts(self) -> None:
        """Changes the cells in place, so that the selection and the scrolling stay."""
        for group, nodes in zip(self._groups, self.tree.source.rows, strict=True):
            for choice, node in zip(group.choices, nodes.children, strict=True):
                verdict = self._marks.verdicts.get(choice.word.key)
                node.cells = choice.word.display, verdict or muted("opposite" * choice.is_opposite)
        self.tree.viewport().update()

    def _judge(self, command: Command[Word]) -> None:
        if isinstance(self.tree.current, Word):
            command.act(self.tree.current)
            below = self.tree.indexBelow(self.tree.currentIndex())
            if below.isValid() and self.tree.source.item(below) is None:
                below = self.tree.indexBelow(below)
            if command.steps_on and below.isValid():
                self.tree.setCurrentIndex(below)
