"""The advanced part of the build dialog."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

import thesaurus_gui

from .... import Settings, languages
from ...base.tasks import Runner
from ...base.wording import OPTION_LABELS
from ...widgets.boxes import row
from ...widgets.controls import field, named
from ...widgets.form import Form, TextBox, choice, number


class LanguageBox(QComboBox):
    """Lists the languages by name, each with what it gets. Another one's code can be typed."""

    def __init__(self, code: str | None) -> None:
        """Without a code, it starts at "Detect"."""
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        named(self, "Language")
        self.setToolTip("Choose a language, or type the code of another, such as cy for Welsh.")
        if code is None:
            self.addItem("Detect", "auto")
        for language in languages():
            self.addItem(f"{language.name}: {language.support}", language.code)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 40)
        self.currentIndexChanged.connect(self._show_start)
        self.setCurrentIndex(self.findData(code or "auto"))
        if code and self.currentIndex() < 0:
            self.setEditText(code)
        self._show_start()

    def _show_start(self) -> None:
        if editor := self.lineEdit():
            editor.setCursorPosition(0)

    @property
    def code(self) -> str:
        """That of the chosen language or of a typed name. Any other text is taken for a code."""
        name = self.currentText().partition(":")[0].strip().lower()
        names = (self.itemText(row).partition(":")[0].lower() for row in range(self.count()))
        return dict(zip(names, map(self.itemData, count()), strict=False)).get(name, name)


class BuildOptions(QWidget):
    changed = Signal()  # Something that the preview shows.

    def __init__(
        self, dialog: Form, runner: Runner, settings: Settings, is_new: bool = False
    ) -> None:
        """Only for a new thesaurus, `is_new`, can the language be detected."""
        super().__init__()
        self.language = LanguageBox(None if is_new else settings.language)
        self.analyzer = named(QComboBox(editable=True), "Analyser")
        self.analyzer.addItems(["auto", "english", "plain", "spacy:"])
        self.analyzer.setCurrentText(settings.analyzer)
        self.analyzer.setToolTip("For spaCy, add the pipeline's name or folder after the colon.")
        units = [("Lemmas (tax, taxes)", "lemma"), ("Each form apart", "form")]
        self.unit = choice("Unit", units, settings.unit)
        self.min_count = number(
            "Minimum count", settings.min_count or 0, 0, 10**6, "By corpus size"
        )
        self.phrases = QCheckBox(OPTION_LABELS["phrases"])
        self.phrases.setChecked(settings.phrases)
        self.duplicates = QCheckBox(OPTION_LABELS["drop_duplicates"])
        self.duplicates.setChecked(settings.drop_duplicates)
        self.format = choice(
            "Format", [("By file name", None), *((n, n) for n in thesaurus_gui.INPUT_FORMATS)]
        )
        self.encoding = field("Encoding", "Detected")
        self.where = field("Where", "All documents, or as in year<1900")
        self.text_column = field("Text column", "Detected")
        self.columns = field("Columns", "word,tag,lemma")
        self.terms = TextBox(dialog, runner, "Terms", "A multi-word term a line")
        self.stopwords = TextBox(dialog, runner, "Stop list", "Built in. Or a word a line")
        self.corrections = TextBox(dialog, runner, "Corrections", "A pair a line: axes axis")
        self.grammar = TextBox(dialog, runner, "Grammar", "Built in. Or your own patterns")
        self.terms.editor.setPlainText("\n".join(settings.terms))
        self.stopwords.editor.setPlainText("\n".join(settings.stopwords or ()))
        self.corrections.editor.setPlainText("\n".join(map(" ".join, settings.corrections.items())))
        self.grammar.editor.setPlainText(settings.grammar or "")
        self._reading = (self.format, self.encoding, self.where, self.text_column, self.columns)
        self._forms = QFormLayout(), QFormLayout()
        left = {
            "language": self.language, "analyzer": self.analyzer, "unit": self.unit,
            "min_count": self.min_count, "where": self.where, "format": self.format,
            "encoding": self.encoding, "text_column": self.text_column, "columns": self.columns,
        }  # fmt: skip
        right = {
            "terms": self.terms, "stopwords": self.stopwords, "corrections": self.corrections,
            "grammar": self.grammar, "phrases": self.phrases, "drop_duplicates": self.duplicates,
        }  # fmt: skip
        sides = row(gap=20)
        for form, fields in zip(self._forms, (left, right), strict=True):
            form.setSpacing(5)
            for option, widget in fields.items():
                form.addRow("" if isinstance(widget, QCheckBox) else OPTION_LABELS[option], widget)
            sides.addLayout(form, 1)
        self.setLayout(sides)
        for box in (self.language, self.analyzer, self.format):
            box.currentTextChanged.connect(self.changed)
        for line in (self.encoding, self.where, self.text_column, self.columns):
            line.textChanged.connect(self.changed)

    def hide_reading(self) -> None:
        for widget in self._reading:
            self._forms[0].setRowVisible(widget, False)

    @property
    def values(self) -> Mapping[str, Any]:
        """Raises `ThesaurusError` for a wrong line in the corrections."""
        columns = tuple(name.strip() for name in self.columns.text().split(",") if name.strip())
        return {
            "language": self.language.code,
            "analyzer": self.analyzer.currentText().strip(),
            "unit": self.unit.currentData(),
            "min_count": self.min_count.value() or None,
            "phrases": self.phrases.isChecked(),
            "drop_duplicates": self.duplicates.isChecked(),
            "terms": thesaurus_gui.parse_list(self.terms.text),
            "stopwords": thesaurus_gui.parse_list(self.stopwords.text) or None,
            "corrections": thesaurus_gui.parse_corrections(self.corrections.text),
            "grammar": self.grammar.text if self.grammar.text.strip() else None,
            "format": self.format.currentData(),
            "encoding": self.encoding.text().strip() or None,
            "where": self.where.text().strip() or None,
            "text_column": self.text_column.text() or None,
            "columns": columns or None,
        }
