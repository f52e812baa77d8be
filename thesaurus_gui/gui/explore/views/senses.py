"""The senses that the program finds in a word's lines. Selecting one narrows the window to it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from .... import WordSense
from ...base.commands import Commands
from ...base.evidence import Evidence
from ...base.wording import counted
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from ...widgets.controls import action, button
from ...widgets.dragging import let_words_be_dragged
from ..models.columns import Columns
from ..models.evidence_rows import More, sense_groups
from .evidence import EvidencePane

if TYPE_CHECKING:
    from .... import Sense


class SensesPane(EvidencePane):
    identifier, title, keys = "senses", "Senses", "Ctrl+6"

    def __init__(
        self, session: Session, commands: Commands, columns: Columns, sorting: Sorting
    ) -> None:
        super().__init__(session, commands, ("Sense", "Kind"), (0, 20))
        self.columns, self._sorting = columns, sorting
        self.tree.setHeaderHidden(True)
        let_words_be_dragged(self.tree)
        self._senses: list[Sense] = []
        self._asked: object = None
        self.fewer = button("Fewer", partial(self._step, -1), "Join two senses (-)", "Fewer senses")
        self.more = button("More", partial(self._step, 1), "Split a sense (+)", "More senses")
        action(self.tree, "Fewer senses", self.fewer.click, "-")
        action(self.tree, "More senses", self.more.click, "+, =")
        for each in (self.fewer, self.more):
            self.bar.addWidget(each)
        self.watch(sorting.count_changed, session.word_changed)
        columns.listed.connect(self._follow_columns)

    @property
    def _question(self) -> object:
        return self.selection.method, self.columns.is_ready

    def _follow_columns(self) -> None:
        """The columns also change with the chosen sense, which must leave this list alone."""
        if self._question != self._asked:
            self.invalidate()

    def _step(self, step: int) -> None:
        shown = self._sorting.count if self.is_working else len(self._senses)
        self._sorting.set_count((shown or len(self._senses)) + step)

    def refresh(self) -> None:
        self._asked, word = self._question, self.need_headword() and self.session.headword
        for each in (self.fewer, self.more):
            each.setVisible(word is not None)
        if word and self.columns.is_ready:
            self.heading.setText(word.display)
            senses = partial(self.session.part.senses, word, *self.selection.method)
            self.ask(partial(senses, senses=self._sorting.count), self._show)
        elif word:
            self.say(self.columns.active.message)

    def _show(self, senses: list[Sense]) -> None:
        place = "in its lines" if self.session.part.has_text else "among its neighbours"
        self.caption.setText(f"{counted(len(senses), 'sense')} found {place}")
        self.fewer.setEnabled(len(senses) > 1)
        self.more.setEnabled(len(senses) >= (self._sorting.count or 1))
        self._senses, self.in_full = senses, set()
        self._list()

    def unfold(self, more: More) -> None:
        self.in_full.add(more.group)
        self._list()

    def _list(self) -> None:
        if word := self.session.headword:
            language = self.session.part.settings.language
            groups = sense_groups(self._senses, word, self.in_full, language)
            self.fill(groups, "It has too few neighbours to group.", at_first=len(groups))

    def _pick(self, item: object) -> None:
        if isinstance(item, WordSense):
            self.selection.set_sense(item)
            self.selection.show_examples(Evidence((item,)))
        else:
            super()._pick(item)

    def _choose(self, item: object) -> None:
        if isinstance(item, WordSense):
            self._pick(item)
            self.commands.open_lines(takes_keyboard=True)
        else:
            super()._choose(item)
