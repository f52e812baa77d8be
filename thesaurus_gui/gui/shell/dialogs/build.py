"""Dialogs to build a thesaurus, add to it or change its settings, and the report on a build."""

from __future__ import annotations

import html
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QTextEdit, QWidget

import thesaurus_gui

from .... import Question, Settings, as_path, thesaurus_at
from ...base.tables import TableModel
from ...base.tasks import delayed
from ...base.wording import counted, with_fields
from ...widgets.boxes import holding, row
from ...widgets.controls import ElidedLabel, button, field, label, named
from ...widgets.files import ask_for_files, ask_for_folder
from ...widgets.form import Form, choice
from ...widgets.item_views import TableView
from ...widgets.theme import theme
from ..state.library import Library
from ..state.preferences import Preferences
from ..state.recipes import Recipe, free_place
from ..state.session import Opened, Session
from .build_options import BuildOptions

if TYPE_CHECKING:
    from .... import Preview

_PAUSE = 300  # ms after the last change, when the preview is made


class BuildDialog(Form):
    """With `add`, the texts go into the open thesaurus."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        library: Library,
        preferences: Preferences,
        paths: Sequence[Path] = (),
        add: bool = False,
    ) -> None:
        super().__init__(
            parent, "Add texts" if add else "New thesaurus", "Add" if add else "Build", 96
        )
        self._library, self._home, self._is_addition = library, preferences.thesauri, add
        self.paths: list[Path] = []
        self._previewing = self.channel(session.runner, failed=self._give_up)
        self._texts, self._about = ElidedLabel(), ElidedLabel("", "muted")
        self.sample = QCheckBox("The sample")
        self.sample.setToolTip("State of the Union addresses since 1790")
        files = button("Add files…", lambda: ask_for_files(self, "Choose texts", self.add_paths))
        folder = button("Add a folder…", self._ask_for_folder)
        clear = button("Clear", lambda: self.set_paths([]))
        self.output = field("Save as")
        self._is_placed = add
        self._confirmed: Path | None = None
        self.output.textEdited.connect(self._keep_place)
        self.preview = named(QTextEdit(readOnly=True, tabChangesFocus=True), "Preview")
        self.preview.setPlaceholderText("The first sentences will be shown here as they are read.")
        self.preview.setMinimumHeight(5 * self.fontMetrics().height())
        self.notes = label("", "muted")
        self._question = holding(row())
        self.form.addRow("Texts", row(self._texts, None, files, folder, clear, self.sample))
        if add:
            self.output.setText(str(session.thesaurus.path))
        else:
            self.add_path("&Save as", self.output, self._ask_for_place)
        self.form.addRow("Preview", self._about)
        settings = session.thesaurus.settings if add else Settings()
        self.options = BuildOptions(self, session.runner, settings, is_new=not add)
        if add:
            self.options.where.setPlaceholderText("As before; file=* takes all")
        self.add(self.preview)
        for widget in (self.notes, self._question, self.options):
            self.rows.insertWidget(self.rows.count() - 2, widget)
            widget.hide()
        self.more = self.buttons.addButton("More options", self.buttons.ButtonRole.ResetRole)
        self.more.setCheckable(True)
        self.more.setAutoDefault(False)
        self.more.toggled.connect(self.options.setVisible)
        self._pause = delayed(self, _PAUSE, self._ask_for_preview)
        self.finished.connect(self._pause.stop)
        self.options.changed.connect(self._pause.start)
        self.sample.toggled.connect(lambda: self.set_paths(self.paths))
        self.set_paths(paths)

    def add_paths(self, paths: Sequence[Path]) -> None:
        self.set_paths([*self.paths, *paths])

    def set_paths(self, paths: Sequence[Path]) -> None:
        self.paths = list(dict.fromkeys(paths))
        names = [path.name for path in self.paths] + ["the sample"] * self.sample.isChecked()
        self._texts.setText(", ".join(names) or "none yet")
        if not self._is_placed:
            self.output.setText(str(free_place(self.paths, self._home)))
        self._ask_for_preview()

    def _keep_place(self) -> None:
        self._is_placed = True

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, "Choose a folder of texts", lambda path: self.add_paths([path]))

    def _ask_for_place(self) -> None:
        def use(folder: Path) -> None:
            self._keep_place()
            self.output.setText(str(thesaurus_at(folder) or free_place(self.paths, folder)))

        ask_for_folder(self, "Choose where to save the thesaurus", use)

    def _ask_for_preview(self) -> None:
        self.complain("")
        self.preview.clear()
        self.notes.hide()
        self._about.setText("")
        self._previewing.drop()
        paths, sample = self.paths, self.sample.isChecked()
        with self.complaining():
            options = self.options.values
            if paths or sample:
                self._about.setText("Reading…")
                self._previewing.run(
                    lambda progress: thesaurus_gui.preview(paths, sample, progress, **options),
                    self._show,
                )

    def _give_up(self, message: str) -> None:
        self._about.setText("")
        self.complain(message)

    def _show(self, found: Preview) -> None:
        self.list_language = found.language or self.options.language.code
        size = QLocale.c().formattedDataSize(found.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
        language = f", in {Settings(found.language).written_in.name}" if found.language else ""
        opening = f". How {found.document} begins:" if found.document else ""
        self._about.setText(f"{counted(found.files, 'file')}, {size}{language}{opening}")
        tagged = f'{{}}<sub style="color: {theme().muted}">{{}}</sub>'
        self.preview.setHtml(
            "".join(
                f"<p dir='auto'>{' '.join(tagged.format(*map(html.escape, t)) for t in tokens)}</p>"
                for tokens in found.sentences
            )
        )
        self.notes.setText("\n".join(map(with_fields, found.notes)))
        self.notes.setVisible(bool(found.notes))
        if found.question:
            self._pose(found.question)
        elif not found.sentences and self.options.format.currentData() != "counts":
            self.complain(with_fields(found.why_empty))

    def _pose(self, question: Question) -> None:
        """The answer goes into the field that holds it under More options."""
        if question.option == "text_column":
            cells = zip(question.choices, question.example, strict=False)
            titles = [(f"{name}:  {' '.join(cell.split())[:50]}", name) for name, cell in cells]
            boxes = [choice("Text column", [("Choose…", ""), *titles])]
            prompt = f"Which column of {question.file} holds the text?"
            target = self.options.text_column
        else:
            roles = [("?", ""), *(("leave out" if r == "-" else r, r) for r in question.choices)]
            boxes = [
                choice(f"Role of {cell}", [(f"{cell[:14]}: {t}", role) for t, role in roles])
                for cell in question.example[:6]
            ]
            prompt, target = "What is in each column?", self.options.columns

        def answer() -> None:
            if all(answers := [box.currentData() for box in boxes]):
                target.setText(",".join(answers))

        posed = holding(row(label(prompt, "heading", wraps=False), *boxes, None))
        self.rows.replaceWidget(self._question, posed)
        self._question.deleteLater()
        self._question = posed
        for box in boxes:
            box.currentIndexChanged.connect(lambda: answer())
        boxes[0].setFocus()

    def apply(self) -> None:
        output = self._home / as_path(self.output.text())
        if not self.paths and not self.sample.isChecked():
            self.complain("Choose some texts first.")
        elif not self.output.text().strip():
            self.complain("Say where to save the thesaurus.")
        elif thesaurus_at(output) and output != self._confirmed and not self._is_addition:
            self._confirmed = output
            self.complain(
                f"{output.name} is already there. Build again to replace its texts and settings; "
                "its judgements are kept."
            )
        else:
            sample, options = self.sample.isChecked(), self.options.values
            recipe = Recipe(output, self.paths, sample, self._is_addition, options=options)
            self._library.build(recipe.checked())
            self.accept()


class SettingsDialog(Form):
    def __init__(self, parent: QWidget, session: Session, library: Library) -> None:
        super().__init__(parent, "Thesaurus settings", "Rebuild", 96)
        self.list_language = session.thesaurus.settings.language
        self._library, self._thesaurus = library, session.thesaurus
        self.options = BuildOptions(self, session.runner, self._thesaurus.settings)
        self.options.hide_reading()
        note = (
            "Your judgements are kept. Another language, analyser or grammar reads the texts again."
        )
        self.form.addRow(label(note, "muted"))
        self.add(self.options)

    def apply(self) -> None:
        options, before = self.options.values, self._thesaurus.settings
        rereads = any(options[n] != getattr(before, n) for n in ("language", "analyzer", "grammar"))
        rereads |= not self._thesaurus.info().documents  # A table of counts keeps no corpus.
        recipe = Recipe(self._thesaurus.path, add=not rereads, refresh=rereads, options=options)
        self._library.build(recipe.checked())
        self.accept()


class ReportDialog(Form):
    def __init__(self, parent: QWidget, session: Session, opened: Opened) -> None:
        super().__init__(parent, "Build report", width=76)
        info, settings = opened.info, opened.thesaurus.settings

        def files(kinds: dict[str, int]) -> str:
            return ", ".join(f"{kind} ({count:,})" for kind, count in kinds.items())

        sizes = ((info.documents, "document"), (info.sentences, "sentence"), (info.tokens, "token"))
        facts = {
            "Saved in": str(opened.thesaurus.path),
            "Sources": ", ".join(info.sources),
            "Read": ", ".join(counted(*size) for size in sizes),
            "Headwords": f"{info.words:,}, with {info.settings['min_count']} uses or more",
            "Language": f"{settings.written_in.name}, analyser {settings.analyzer}",
            "Where": str(info.settings.get("where") or ""),
            "Formats": files(info.formats),
            "Encodings": files(info.encodings),
            "Skipped": f"{len(info.skipped):,}" if info.skipped else "nothing",
        }
        for name, value in facts.items():
            if value:
                self.form.addRow(label(name, "muted", wraps=False), line := ElidedLabel())
                line.setText(value)
        self.complain("\n".join(map(with_fields, info.warnings)))
        self.model = TableModel(
            ("File", "Why it was skipped"),
            lambda each: (each["path"], with_fields(each["reason"])),
            parent=self,
        )
        self.model.set_rows(info.skipped)
        if info.skipped:
            self.add(TableView(session, "Skipped files", self.model, (26, 0)))
