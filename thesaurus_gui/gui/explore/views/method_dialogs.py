"""Dialogs for a measure, for contexts, and for which neighbours are listed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

import thesaurus_gui

from .... import (
    ANY_POS,
    LARGEST_CONTEXT_SIZE,
    NAMED_MEASURES,
    PARTS_OF_SPEECH,
    SIMILARITIES,
    WEIGHTINGS,
    Contexts,
    Filter,
    Word,
    parse_measure,
    plain_relation,
)
from ...base.wording import tooltip
from ...shell.state.session import Session
from ...widgets.controls import label, named
from ...widgets.form import Form, TextBox, TickList, choice, number
from ..models.columns import Columns

_LONGEST_LIST = 1_000


class MeasureDialog(Form):
    def __init__(self, parent: QWidget, current: str, choose: Callable[[str], object]) -> None:
        super().__init__(parent, "Similarity and weighting", "Use")
        self._choose = choose
        parts = NAMED_MEASURES.get(current, ("", current))[1].split(":")
        similarity, weighting, shift = [*parts, "", ""][:3]
        self.similarity = choice("Similarity", ((n, n) for n in SIMILARITIES), similarity)
        self.weighting = choice("Weighting", ((n, n) for n in WEIGHTINGS), weighting)
        self.shift = named(QDoubleSpinBox(decimals=1, value=float(shift or 1)), "Shift")
        self._about = label(name="muted"), label(name="muted")
        for about in self._about:
            about.setMinimumHeight(3 * self.fontMetrics().height())
            about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.form.addRow("&Similarity", self.similarity)
        self.form.addRow("", self._about[0])
        self.form.addRow("&Weighting", self.weighting)
        self.form.addRow("", self._about[1])
        self.form.addRow("S&hift", self.shift)
        for box in (self.similarity, self.weighting):
            box.currentIndexChanged.connect(self._describe)
        self._describe()
        self.similarity.setFocus()

    @property
    def _name(self) -> str:
        name = f"{self.similarity.currentData()}:{self.weighting.currentData()}"
        return f"{name}:{self.shift.value():g}" if name.endswith(":sppmi") else name

    def _describe(self) -> None:
        measure = parse_measure(self._name)
        self._about[0].setText(f"{measure.similarity.description}\n{measure.similarity.formula}")
        self._about[1].setText(f"{measure.weighting.description}\n{measure.weighting.formula}")
        self.form.setRowVisible(self.shift, self.weighting.currentData() == "sppmi")

    def apply(self) -> None:
        self._choose(self._name)
        self.accept()


def _as_limit(text: str) -> int | list[str] | None:
    return int(text) if text.strip().isdecimal() else thesaurus_gui.parse_list(text) or None


def _as_text(limit: int | Sequence[str | Word] | None) -> str:
    if isinstance(limit, int):
        return str(limit)
    return "\n".join(word.key if isinstance(word, Word) else word for word in limit or ())


class ContextsDialog(Form):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        current: Contexts,
        choose: Callable[[Contexts], object],
    ) -> None:
        super().__init__(parent, "Contexts", "Use", 64)
        self.list_language = session.thesaurus.settings.language
        assert session.opened
        self._thesaurus, self._choose = session.thesaurus, choose
        self._types, self._off = session.opened.context_types, set(current.without)
        self._listing, self._checking = (self.channel(session.runner) for _ in range(2))
        name, _, size = current.name.partition(":")
        self.kind = choice("Context type", ((t.name, t.name) for t in self._types), name)
        items = self.kind.model()
        assert isinstance(items, QStandardItemModel)
        for at, kind in enumerate(self._types):
            items.item(at).setEnabled(not kind.unavailable)
            items.item(at).setToolTip(tooltip(kind.unavailable or kind.description))
        self._about, self.reach = label(name="muted"), number("Size", 2, 1, LARGEST_CONTEXT_SIZE)
        self.relations = TickList("Relations")
        hint = "All. Or a number, for the most frequent; or a word a line."
        self.dimensions = TextBox(self, session.runner, "Dimension words", hint, 2)
        self.focus = TextBox(self, session.runner, "Focus words", hint, 2)
        self.dimensions.editor.setPlainText(_as_text(current.dimension_words))
        self.focus.editor.setPlainText(_as_text(current.focus_words))
        self.dimensions.setToolTip("The words that may be contexts")
        self.focus.setToolTip("The words that are compared")
        self.form.addRow("&Type", self.kind)
        self.form.addRow("", self._about)
        self.form.addRow("&Size (N)", self.reach)
        self.form.addRow("&Relations", self.relations)
        self.form.addRow("&Dimension words", self.dimensions)
        self.form.addRow("&Focus words", self.focus)
        self.kind.currentIndexChanged.connect(self._follow_type)
        self._follow_type()
        self.kind.setFocus()
        if size:
            self.reach.setValue(int(size))

    @property
    def _name(self) -> str:
        name = self.kind.currentData()
        return f"{name}:{self.reach.value()}" if self.reach.isEnabled() else name

    def _follow_type(self) -> None:
        kind = self._types[self.kind.currentIndex()]
        self._about.setText(kind.description)
        self.reach.setEnabled(bool(kind.default_size))
        self.form.setRowVisible(self.reach, bool(kind.default_size))
        self.reach.setValue(kind.default_size)
        self._list_relations([])
        thesaurus, name = self._thesaurus, self._name
        self._listing.ask(lambda: thesaurus.relations(name), self._list_relations)

    def _list_relations(self, names: list[str]) -> None:
        language = self._thesaurus.settings.language
        titles = {name: f"{plain_relation(name, language)}  ({name})" for name in names}
        self.relations.fill(titles, {*names} - self._off)

    def apply(self) -> None:
        ticked = self.relations.ticked
        off = [name for name in self.relations.values if name not in ticked]
        if off and not ticked:
            self.complain("Leave at least one relation switched on.")
            return
        limits = _as_limit(self.dimensions.text), _as_limit(self.focus.text)
        contexts, thesaurus = Contexts(self._name, off, (), *limits), self._thesaurus
        self._checking.ask(lambda: thesaurus.relations(contexts), lambda _: self._use(contexts))

    def _use(self, contexts: Contexts) -> None:
        self._choose(contexts)
        self.accept()


class FilterDialog(Form):
    def __init__(self, parent: QWidget, session: Session, columns: Columns) -> None:
        super().__init__(parent, "Filter the neighbours", "Filter")
        self.list_language = session.thesaurus.settings.language
        self._columns = columns
        allowed = self._columns.filter
        parts = [
            (f"{name.capitalize()}s", pos) for pos, name in PARTS_OF_SPEECH.items() if pos != "x"
        ]
        self.part = choice(
            "Part of speech", [("The word's own", None), ("Any", ANY_POS), *parts], allowed.pos
        )
        names = [("As the measure has it", None), ("Include", "yes"), ("Leave out", "no")]
        self.names = choice("Names", names, {True: "yes", False: "no", None: None}[allowed.names])
        self.least = number("Minimum frequency", allowed.min_count, 0, 10**9, "None")
        self.length = number("Neighbours listed", self._columns.length, 1, _LONGEST_LIST)
        self.among = TextBox(self, session.runner, "Word list", "Any. Or a word a line.", 4)
        self.among.editor.setPlainText(_as_text(allowed.among))
        self.form.addRow("&Part of speech", self.part)
        self.form.addRow("&Names", self.names)
        self.form.addRow("&Minimum frequency", self.least)
        self.form.addRow("Only these &words", self.among)
        self.form.addRow("&How many", self.length)
        self.part.setFocus()
        reset = self.buttons.addButton("No filter", self.buttons.ButtonRole.ResetRole)
        reset.clicked.connect(lambda: self._use(Filter()))

    def apply(self) -> None:
        names = {"yes": True, "no": False}.get(self.names.currentData())
        among = tuple(thesaurus_gui.parse_list(self.among.text)) or None
        self._use(Filter(self.part.currentData(), names, self.least.value(), among))

    def _use(self, allowed: Filter) -> None:
        self._columns.set_filter(allowed, self.length.value())
        self.accept()
