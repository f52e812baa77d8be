"""What the checks find in all the entries. Each finding leads to its place."""

from itertools import groupby

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPushButton

from .... import CHECK_KINDS, UNSORTED, Finding
from ...base.tables import Node
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import action, label, literal
from ...widgets.item_views import TreeView
from ..models.workbook import Workbook

_MOST_OPEN = 10  # A longer group starts closed, so that it does not bury the others.
_FIXES_OF_MANY = {
    "one-way": "Add {:,} synonyms in return",
    "unsorted": "Move {:,} words to their entry's only sense",
    "empty-sense": "Remove {:,} senses",
    "no-entry": "Put the words on the worklist",
}


def _groups(findings: list[Finding]) -> list[Node]:
    """A group's item is its kind."""
    groups = []
    for kind, members in groupby(findings, lambda finding: finding.kind):
        rows = [Node((each.message,), each) for each in members]
        groups.append(Node((f"{CHECK_KINDS[kind]}: {len(rows):,}",), kind, rows))
    return groups


class ChecksPane(Pane):
    identifier, title, keys = "checks", "Checks", "F7"

    def __init__(self, session: Session, workbook: Workbook) -> None:
        super().__init__(session)
        self._book = workbook
        self.tree = TreeView(session, self.title, ("Finding",), (0,))
        self.tree.setHeaderHidden(True)
        self.detail, self.fix = label(), QPushButton()
        self.fix.clicked.connect(self._fix)
        self.fix.setToolTip("F")
        self.fix.setMinimumWidth(40)
        below = stack(self.detail, row(self.fix, None), margin=8, gap=4)
        body = stack(self.tree, below, gap=0)
        body.setStretch(0, 1)
        self.set_body(holding(body), self.tree)
        self._is_open: dict[str, bool] = {}
        self.tree.expanded.connect(
            lambda at: self._is_open.update({self.tree.source.item(at): True})
        )
        self.tree.collapsed.connect(
            lambda at: self._is_open.update({self.tree.source.item(at): False})
        )
        self.tree.selectionModel().currentChanged.connect(self._describe)
        self.tree.picked.connect(self._go)
        self.tree.chosen.connect(self._go)
        action(self.tree, "Fix", self._fix, "F")
        self.watch(self._book.edited, self.session.thesaurus_changed)

    def refresh(self) -> None:
        thesaurus = self.session.thesaurus
        self.ask(lambda: _groups(thesaurus.check()), self._show)

    def _show(self, groups: list[Node]) -> None:
        """After a fix, the next finding is where the fixed one was."""
        source, index = self.tree.source, self.tree.currentIndex()
        group, at = (
            (index.parent().row(), index.row()) if index.parent().isValid() else (index.row(), -1)
        )
        source.set_rows(groups)
        for each in groups:
            is_short = len(each.children) <= _MOST_OPEN or len(groups) == 1
            with QSignalBlocker(self.tree):  # Only the user's own choice is remembered.
                self.tree.setExpanded(
                    source.index(each.row, 0), self._is_open.get(each.item, is_short)
                )
        self.caption.setText(f"{sum(len(each.children) for each in groups):,} found")
        if not groups:
            self.say("The checks find nothing to query.")
        elif group >= 0:
            parent = source.index(min(group, len(groups) - 1), 0)
            at = min(at, source.rowCount(parent) - 1)
            self.tree.setCurrentIndex(parent if at < 0 else source.index(at, 0, parent))
        self._describe()

    def _fixable(self) -> list[Finding]:
        index = self.tree.currentIndex()
        node = self.tree.source.node(index) if index.isValid() else None
        return [each.item for each in (node.children or [node]) if each.item.fix] if node else []

    def _describe(self) -> None:
        current, fixable = self.tree.current, self._fixable()
        is_one = isinstance(current, Finding)
        self.detail.setText(current.message if is_one else "")
        self.detail.setVisible(is_one)
        is_lost_tag = is_one and bool(current.line)
        if is_lost_tag:
            self.fix.setText("Take this tag off")
        elif fixable:
            many = _FIXES_OF_MANY[fixable[0].kind].format(len(fixable))
            self.fix.setText(literal(fixable[0].fix) if len(fixable) == 1 else many)
        self.fix.setVisible(is_lost_tag or bool(fixable))

    def _go(self, finding: object) -> None:
        if isinstance(finding, Finding):
            if not (self._book.entry and self._book.entry.key == finding.key):
                self.session.show_entry(finding.key)
            self._book.place_wanted.emit((finding.key, finding.sense, finding.other_key))

    def _fix(self) -> None:
        if isinstance(lost := self.tree.current, Finding) and lost.line:
            self.tree.setFocus()
            self._book.apply(lambda judgements: judgements.tag(lost.key, lost.line, UNSORTED))
        elif findings := self._fixable():
            self.tree.setFocus()
            self._book.apply(lambda judgements: judgements.fix(findings))
