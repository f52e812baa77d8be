"""What the dialogs share. No dialog blocks, and each shows its own error messages."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import compress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

import thesaurus_gui

from ... import ThesaurusError
from ..base.positions import with_line_feeds
from ..base.tasks import Channel, Pace, Runner
from ..base.wording import with_fields
from .boxes import holding, row, stack
from .controls import ProblemLabel, button, digits, field, label, named
from .files import ask_for_file


class Form(QDialog):
    """`verb` names the button that calls `apply`. Without one there is only Close."""

    def __init__(self, parent: QWidget, title: str, verb: str = "", width: int = 56) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(digits(self, width))
        self.list_language = ""  # That of the word lists that are loaded into it, if it is known.
        self.form = QFormLayout()
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.problem = ProblemLabel()
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel if verb else kinds.Close)
        if verb:
            self.buttons.button(kinds.Ok).setText(verb)
        self.buttons.accepted.connect(self._submit)
        self.buttons.rejected.connect(self.reject)
        self.rows = stack(self.form, self.problem, self.buttons, margin=14, gap=10)
        self.form.setSpacing(8)
        self.setLayout(self.rows)

    def add(self, widget: QWidget) -> None:
        """Adds a widget that spans the dialog's width and takes any spare height."""
        self.rows.insertWidget(self.rows.count() - 2, widget, 1)

    def add_path(self, title: str, box: QWidget, browse: Callable[[], object]) -> None:
        both = holding(row(box, button("Elsewhere…", browse)))
        both.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        both.setFocusProxy(box)
        self.form.addRow(title, both)

    def channel(
        self,
        runner: Runner,
        pace: Pace = Pace.PATIENT,
        failed: Callable[[str], object] | None = None,
    ) -> Channel:
        channel = Channel(runner, failed or self.complain, pace)
        self.finished.connect(lambda: channel.drop())
        return channel

    def complain(self, message: str) -> None:
        self.problem.setText(message)

    def apply(self) -> None:
        self.accept()

    def _submit(self) -> None:
        with self.complaining():
            self.apply()

    @contextmanager
    def complaining(self) -> Iterator[None]:
        try:
            yield
        except ThesaurusError as error:
            self.complain(with_fields(error.message))


class TextDialog(Form):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        question: str,
        use: Callable[[str], object],
        text: str = "",
    ) -> None:
        super().__init__(parent, title, "OK", 44)
        self.answer, self._use = field(question, text=text), use
        self.form.addRow(label(question))
        self.form.addRow(self.answer)
        self.answer.setFocus()

    def apply(self) -> None:
        if text := self.answer.text().strip():
            self._use(text)
            self.accept()


class TextBox(QWidget):
    """Lines that are typed, pasted or loaded from a file."""

    def __init__(self, form: Form, runner: Runner, name: str, hint: str, lines: int = 3) -> None:
        super().__init__()
        self.editor = named(QPlainTextEdit(placeholderText=hint), name)
        self.editor.setTabChangesFocus(True)
        self.editor.setFixedHeight(lines * self.fontMetrics().height() + 12)
        reading = form.channel(runner)

        def load(path: Path) -> None:
            reading.ask(
                partial(thesaurus_gui.read_text, path, form.list_language), self.editor.setPlainText
            )

        choose = button("File…", lambda: ask_for_file(self, name, load), name=f"{name} from a file")
        self.setLayout(row(self.editor, stack(choose, None)))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.editor)

    @property
    def text(self) -> str:
        return typed_text(self.editor)


def typed_text(box: QPlainTextEdit) -> str:
    """`toPlainText` would turn a no-break space into a plain one."""
    return with_line_feeds(box.document().toRawText())


def choice(name: str, items: Iterable[tuple[str, object]], current: object = None) -> QComboBox:
    """The items are titles and values."""
    box = named(QComboBox(), name)
    for title, value in items:
        box.addItem(title, value)
    box.setCurrentIndex(max(box.findData(current), 0))
    return box


def number(name: str, value: int, lowest: int, highest: int, if_lowest: str = "") -> QSpinBox:
    box = named(QSpinBox(minimum=lowest, maximum=highest), name)
    named(box.lineEdit(), name)
    box.setSpecialValueText(if_lowest)
    box.setValue(value)
    return box


class TickList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.values: list[str] = []

    def fill(self, titles: Mapping[str, str], ticked: Container[str]) -> None:
        """Takes each value's title."""
        self.clear()
        self.values = [*titles]
        for value, title in titles.items():
            state = Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked
            QListWidgetItem(title, self).setCheckState(state)

    @property
    def ticked(self) -> list[str]:
        states = (self.item(at).checkState() for at in range(self.count()))
        return [*compress(self.values, (each == Qt.CheckState.Checked for each in states))]
