"""The note on how near-synonyms differ, beside a table of their collocates."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter

from .... import MOST_NEAR_SYNONYMS, Entry
from ...base.commands import Commands
from ...base.evidence import Evidence
from ...base.tasks import Channel
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import ProblemLabel, digits, field
from ...widgets.item_views import TreeView
from ..models.near_synonyms import NearSynonymRows, as_typed, near_synonym_rows
from ..models.notes import SYNONYM_NOTE
from ..models.workbook import Workbook
from .note_box import NoteBox

_SIDE_BY_SIDE = 95  # digits
_NARROWEST, _WIDEST = 7, 12  # A word's column, in digits.
_OPEN_GROUPS = 6
_TOO_FEW = "Accept a synonym in the entry, or type some words above."


class NearSynonymsPane(Pane):
    identifier, title, keys = "near-synonyms", "Near-synonyms", "Ctrl+Shift+Y"

    def __init__(self, session: Session, commands: Commands, workbook: Workbook) -> None:
        super().__init__(session)
        self._book, self._commands = workbook, commands
        self._listed: object = None  # What the table was last asked for.
        self._shown_words = "", ""  # The entry's key, and its words as they were put in the field.
        self._counting = Channel(session.runner, self._show_failure, self.pace)
        self.words = field("Near-synonyms", f"Up to {MOST_NEAR_SYNONYMS} words, between commas")
        self.problem = ProblemLabel()
        self.tree = TreeView(session, "Collocates", ("Collocate",), (0,))
        hint = "How the words differ. This is printed at the end of the entry."
        self.note = NoteBox(workbook.notes, SYNONYM_NOTE, hint)
        self._lay_out()
        self.words.editingFinished.connect(self._choose_words)
        self.tree.picked.connect(self._pick)
        self.tree.chosen.connect(self._open_lines)
        self.tree.count_clicked.connect(commands.open_lines)
        self.watch(workbook.changed)

    def _lay_out(self) -> None:
        self._sides = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        self._sides.addWidget(self.tree)
        self._sides.addWidget(holding(row(self.note, margins=(8, 4, 8, 8))))
        self._sides.setSizes([6_600, 3_400])
        self.note.setMinimumHeight(2 * self.fontMetrics().height() + 12)
        choice = stack(self.words, self.problem, gap=2)
        body = stack(row(choice, margins=(8, 0, 8, 0)), self._sides, gap=4)
        body.setStretch(1, 1)
        self.set_body(holding(body), self.note)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() > digits(self, _SIDE_BY_SIDE)
        self._sides.setOrientation(
            Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical
        )

    @property
    def is_working(self) -> bool:
        return self._counting.is_busy

    def refresh(self) -> None:
        """The table is asked for only when its words change, so typing leaves it where it is."""
        entry, part = self._book.entry, self.session.part
        self.note.show_entry(entry)
        self.words.setReadOnly(entry is None)
        if self._book.word:
            self.reveal()
        else:
            self.say("Search for a word to tell it from its synonyms.")
        words = entry.compared_words if entry else ()
        shown = (entry.key, as_typed(words, entry.pos)) if entry else ("", "")
        if shown != self._shown_words:
            self._shown_words = shown
            self.words.setText(shown[1])
            self.problem.setText("")
        if (listed := (part, [each.key for each in words])) != self._listed:
            self._listed = listed
            self._show_failure("Working…")
            self._counting.ask(partial(near_synonym_rows, part, words), self._show)

    def _show(self, rows: NearSynonymRows) -> None:
        tree, names = self.tree, [each.display for each in rows.words]
        absent = f"Too few uses: {', '.join(rows.left_out)}." if rows.left_out else ""
        tree.empty_text = "They have no collocates." if names else f"{absent} {_TOO_FEW}".strip()
        tree.source.set_rows(rows.groups, ("Collocate", *names, "Typical of"))
        # The last column is for a copy or an export, where there are no colours.
        for column in range(len(names) + 2):
            tree.setColumnHidden(column, column > len(names))
        width = min(max([_NARROWEST, *(len(name) + 1 for name in names)]), _WIDEST)
        tree.size_columns([0, *[width] * len(names)])
        tree.open_groups(range(min(len(rows.groups), _OPEN_GROUPS)))
        self.caption.setText(absent or "a colour marks what is typical of one" if names else "")

    def _show_failure(self, message: str) -> None:
        self.tree.empty_text = message
        self.tree.source.set_rows([], ("Collocate",))
        self.caption.setText("")

    def _choose_words(self) -> None:
        """With no words, they are the headword and its synonyms again."""

        def show_anew(_: Entry) -> None:
            self._shown_words = "", ""

        entry, text = self._book.entry, self.words.text()
        if entry and self.words.isModified():
            self.words.setModified(False)
            self._book.notes.save()
            words = [text] if text.strip(" ,;") else []
            self._book.apply(
                lambda j: j.set_near_synonyms(entry, [*words]), show_anew, self.problem.setText
            )

    def _pick(self, evidence: Evidence) -> None:
        """A count stands for its own word's lines, and the collocate for those of all the words."""
        if column := self.tree.currentIndex().column():
            evidence = replace(evidence, words=evidence.words[column - 1 : column])
        self.selection.show_examples(evidence)

    def _open_lines(self, evidence: Evidence) -> None:
        self._pick(evidence)
        self._commands.open_lines(takes_keyboard=True)
