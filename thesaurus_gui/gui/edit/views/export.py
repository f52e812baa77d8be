"""The dialog that exports the thesaurus."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from .... import EXPORT_FORMATS, WorkItem, parse_measure
from ...base.tasks import Channel
from ...base.wording import contexts_title
from ...shell.state.preferences import Preferences
from ...shell.state.session import Session
from ...widgets.controls import field, label
from ...widgets.files import ask_for_folder
from ...widgets.form import Form, choice, number


class ExportDialog(Form):
    def __init__(
        self, parent: QWidget, session: Session, preferences: Preferences, exporting: Channel
    ) -> None:
        super().__init__(parent, "Export the thesaurus", "Export", 70)
        assert session.opened
        self._session, self._preferences, self._exporting = session, preferences, exporting
        self._method = session.selection.method
        self._confirmed: Path | None = None
        last = preferences.get("export", str(Path.home()))
        self.path = field("File", text=str(Path(last) / session.opened.name))
        formats = ((each.description, name) for name, each in EXPORT_FORMATS.items())
        self.format = choice("Format", formats, preferences.get("export format", ""))
        self.accepted_only = QCheckBox("Only the words that I &accepted")
        self.done_only = QCheckBox("Only the entries that are &done")
        self.title = field("Title", text=session.opened.name)
        self.counts = QCheckBox("Each sense's &count, where lines are sorted")
        self.counts.setChecked(preferences.get("export counts", False))
        self.summary = label(name="muted")
        self._has_entries, self._has_chosen_words = True, False
        self.length = number("Neighbours per word", 20, 1, 1_000)
        self.exact = QCheckBox("E&xact neighbours (slower)")
        method = (
            f"{parse_measure(self._method.measure).title}; {contexts_title(self._method.contexts)}"
        )
        self.form.addRow("&Format", self.format)
        self.form.addRow("", self.summary)
        self.form.addRow("&Title", self.title)
        self.add_path("&Save as", self.path, self._ask_for_place)
        self.form.addRow("", self.accepted_only)
        self.form.addRow("", self.done_only)
        self.form.addRow("", self.counts)
        self.form.addRow("&Neighbours per word", self.length)
        self.form.addRow("", self.exact)
        self.form.addRow("Measure", label(f"{method} (the selected column's)", "muted"))
        for widget in (self.length, self.exact):
            self.accepted_only.toggled.connect(widget.setDisabled)
        self.accepted_only.clicked.connect(self._keep_choice_of_words)
        self.done_only.toggled.connect(self._follow_done_only)
        self.done_only.setChecked(preferences.get("export done only", False))
        thesaurus = session.thesaurus
        self._counting = self.channel(session.runner)
        self._counting.ask(lambda: thesaurus.judgements.worklist(), self._show_counts)
        self.format.currentIndexChanged.connect(self._follow_format)
        self._follow_format()
        self.format.setFocus()

    @property
    def _can_count(self) -> bool:
        is_book = EXPORT_FORMATS[self.format.currentData()].is_book
        return is_book and self._session.thesaurus.has_text

    def _follow_format(self) -> None:
        name = self.path.text()
        for known in EXPORT_FORMATS.values():
            name = name.removesuffix(known.suffix)
        chosen = EXPORT_FORMATS[self.format.currentData()]
        self.path.setText(name + chosen.suffix)
        fate = "included" if chosen.holds_text else "left out"
        self.summary.setText(f"Definitions, examples and notes are {fate}.")
        self.form.setRowVisible(self.title, chosen.is_book)
        self.form.setRowVisible(self.counts, self._can_count)
        # Someone who has written entries wants a book of those, not of every headword.
        if not self._has_chosen_words:
            self.accepted_only.setChecked(chosen.is_book and self._has_entries)

    def _show_counts(self, items: list[WorkItem]) -> None:
        self._has_entries = any(item.status != "todo" for item in items)
        done = sum(item.status == "done" for item in items)
        self.done_only.setText(f"Only the entries that are &done ({done:,} of {len(items):,})")
        self._follow_format()

    def _keep_choice_of_words(self) -> None:
        self._has_chosen_words = True

    def _follow_done_only(self, is_on: bool) -> None:
        self._keep_choice_of_words()
        self.accepted_only.setChecked(True)
        self.accepted_only.setDisabled(is_on)

    def _ask_for_place(self) -> None:
        name = Path(self.path.text()).name
        ask_for_folder(
            self, "Choose a folder", lambda folder: self.path.setText(str(folder / name))
        )

    def apply(self) -> None:
        path = Path.home() / Path(self.path.text()).expanduser()
        if path.exists() and path != self._confirmed:
            self._confirmed = path
            self.complain(f"{path.name} is already there. Export again to replace it.")
            return
        session, thesaurus = self._session, self._session.thesaurus
        if self._exporting.is_busy:
            self.complain("An export is under way. Wait for it to end, or cancel it.")
            return
        options = self.format.currentData(), self.length.value(), *self._method
        switches = self.accepted_only.isChecked(), self.exact.isChecked()
        title = self.title.text() if EXPORT_FORMATS[options[0]].is_book else ""
        done_only, counts = self.done_only.isChecked(), self._can_count and self.counts.isChecked()
        export = partial(thesaurus.export, done_only=done_only, title=title, counts=counts)
        remember = self._preferences.set
        remember("export", str(path.parent))
        remember("export format", self.format.currentData())
        remember("export done only", done_only)
        remember("export counts", self.counts.isChecked())
        self._exporting.run(
            lambda progress: export(path, *options, *switches, progress),
            lambda _: session.notify(f"Exported to {path}."),
            lambda: session.notify("Cancelled. Nothing was written."),
        )
        self.accept()
