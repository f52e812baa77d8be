"""The choice of documents that the panes work from, the saved choices, and their metadata."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from .... import Field, Info, NamesReport, SheetReport, Thesaurus, UnclearSheet, condition_for
from ...base.tasks import Channel, Pace
from ...base.wording import counted, rounded
from ...shell.state.search import Query, recounted
from ...shell.state.session import Session

_UNUSED_ROWS_NAMED = 3


def where_for(ticked: Mapping[str, Sequence[str]], ranges: Mapping[str, tuple[str, str]]) -> str:
    """The condition that each field has one of its ticked values, and lies in its range."""
    limits = [
        f"{name}{sign}{end.strip()}"
        for name, ends in ranges.items()
        for sign, end in zip((">=", "<="), ends, strict=True)
        if end.strip()
    ]
    choices = [[condition_for({name: [v]}) for v in vs] for name, vs in ticked.items() if vs]
    return " or ".join(" and ".join([*each, *limits]) for each in product(*choices))


def about_part(part: Info, whole: Info) -> str:
    documents = counted(whole.documents, "document")
    return f"{part.documents:,} of {documents}, {rounded(part.tokens)} tokens"


def _about_sheet(report: SheetReport) -> str:
    text = f"{counted(report.documents, 'document')} now have: {', '.join(report.fields)}."
    if report.documents_without:
        text += f" The sheet has no row for {counted(report.documents_without, 'document')}."
    if unused := report.unused_rows:
        names = ", ".join(unused[:_UNUSED_ROWS_NAMED]) + ", …" * (len(unused) > _UNUSED_ROWS_NAMED)
        text += f" No document fits {counted(len(unused), 'row')}: {names}."
    return " ".join([text, *report.warnings])


def _about_names(report: NamesReport) -> str:
    if not report.pattern:
        return "The fields from the names of files are gone."
    misfits = report.misfits
    fitting = counted(len(report.files) - len(misfits), "file")
    others = f" It does not fit {len(misfits):,}, such as {misfits[0]}." if misfits else ""
    return f"The pattern gave {fitting} the fields: {', '.join(report.fields)}.{others}"


class Subcorpora(QObject):
    changed = Signal()  # The choice, or the saved names.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._choosing = session.channel(Pace.LONG)
        self._renewing = Channel(session.runner, self._give_up, Pace.LONG)
        self._listing = session.channel(Pace.PATIENT)
        self._path: Path | None = None
        self.where = ""  # The condition in force. It is empty for all documents.
        self.size = ""
        self.saved: dict[str, str] = {}
        self.fields: Callable[[], list[Field]] = list  # The first call is slow: make it in a task.
        session.thesaurus_changed.connect(self._follow_thesaurus)

    @property
    def name(self) -> str:
        """The name under which the present choice is saved, if it is."""
        return next((name for name, where in self.saved.items() if where == self.where), "")

    @property
    def title(self) -> str:
        """What to call the chosen documents beside some others."""
        opened = self._session.opened
        return self.name or self.where or (opened.name if opened else "")

    def fields_of(self, thesaurus: Thesaurus) -> Callable[[], list[Field]]:
        """For lines that may come from another thesaurus."""
        return self.fields if thesaurus.path == self._path else thesaurus.fields

    def condition(self, text: str) -> str:
        """A saved name's condition. Any other text is a condition already."""
        by_name = {name.casefold(): where for name, where in self.saved.items()}
        return by_name.get(text.strip().casefold(), text.strip())

    def choose(self, text: str) -> None:
        self._session.notify()
        self._enter(self.condition(text), self._choosing)

    def renew(self) -> None:
        """Applies the condition again, as what it chooses may have changed."""
        if self.where:
            self._enter(self.where, self._renewing)

    def _give_up(self, problem: str) -> None:
        self._session.complain(f"{problem} All documents are used now.")
        self._enter("", self._choosing)

    def _enter(self, where: str, channel: Channel) -> None:
        whole, queries = self._session.thesaurus, self._session.visited

        def work() -> tuple[Thesaurus, str, dict[Query, Query]]:
            part = whole.within(where)
            size = about_part(part.info(), whole.info()) if where else ""
            return part, size, {query: recounted(part, query) for query in queries}

        def enter(answer: tuple[Thesaurus, str, dict[Query, Query]]) -> None:
            if self._session.is_searching or self._session.visited != queries:
                self._enter(where, channel)  # A word that came meanwhile needs its count too.
                return
            part, self.size, renewed = answer
            self.where = where
            self._session.narrow_to(part if where else None, renewed)
            self.changed.emit()
            if warnings := part.where_warnings:
                self._session.complain(" ".join(warnings))

        self._drop_choices()
        channel.ask(work, enter)

    def _drop_choices(self) -> None:
        self._choosing.drop()
        self._renewing.drop()

    def save(self, name: str) -> None:
        save = partial(self._session.thesaurus.save_subcorpus, name, self.where)
        self._store(save, self._follow_names)

    def forget(self, name: str) -> None:
        delete = partial(self._session.thesaurus.delete_subcorpus, name)
        self._store(delete, self._follow_names)

    def import_sheet(self, path: Path, file_column: str | None = None) -> None:
        thesaurus = self._session.thesaurus

        def read() -> SheetReport | UnclearSheet:
            try:
                return thesaurus.import_metadata(path, file_column)
            except UnclearSheet as doubt:
                return doubt

        def report(sheet: SheetReport | UnclearSheet) -> None:
            if isinstance(sheet, UnclearSheet):
                offers = [(name, partial(self.import_sheet, path, name)) for name in sheet.columns]
                self._session.complain(str(sheet), offers)
                return
            self._follow_metadata()
            is_problem = bool(sheet.documents_without or sheet.unused_rows or sheet.warnings)
            self._session.notify(_about_sheet(sheet), is_problem=is_problem)

        self._store(read, report)

    def read_names(self, pattern: str) -> None:
        def report(names: NamesReport) -> None:
            self._follow_metadata()
            self._session.notify(
                _about_names(names), is_problem=bool(names.pattern and names.misfits)
            )

        self._store(partial(self._session.thesaurus.metadata_from_names, pattern), report)

    def forget_metadata(self) -> None:
        def report(_: object) -> None:
            self._follow_metadata()
            self._session.notify("The fields from the sheet and from the names of files are gone.")

        self._store(self._session.thesaurus.forget_metadata, report)

    def _store(self, change: Callable[[], Any], done: Callable[[Any], object]) -> None:
        self._session.runner.in_order(change, done, self._session.complain)

    def _follow_names(self, _: object) -> None:
        self._list_saved()
        self._session.subcorpora_changed.emit()

    def _follow_metadata(self) -> None:
        self.fields = cache(self._session.thesaurus.fields)
        self._session.metadata_changed.emit()
        self.renew()

    def _follow_thesaurus(self) -> None:
        """The choice outlasts a rebuild, but not a change to another thesaurus."""
        thesaurus, where = self._session.thesaurus, self.where
        self._drop_choices()
        self.where, self.size, self.saved, self.fields = "", "", {}, cache(thesaurus.fields)
        self.changed.emit()
        self._list_saved()
        if where and thesaurus.path == self._path:
            # By then the session has its word again.
            QTimer.singleShot(0, self, partial(self._enter, where, self._renewing))
        self._path = thesaurus.path

    def _list_saved(self) -> None:
        def show(saved: dict[str, str]) -> None:
            self.saved = saved
            self.changed.emit()

        self._listing.ask(self._session.thesaurus.subcorpora, show)
