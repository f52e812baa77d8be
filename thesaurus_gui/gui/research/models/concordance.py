"""What the concordance shows: where its lines come from, and how the user has narrowed them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from .... import Concordance, QueryError, Thesaurus, WordSense
from ...base.evidence import Evidence, evidence_title, lines_behind
from ...base.tasks import Channel, Pace
from ...base.wording import counted, in_sample, subject_name, without_text
from ...shell.state.preferences import Preferences
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from .line_filters import InSense, LineFilter, Sample

_MOST_QUERIES = 30
_MOST_STEPS_BACK = 100


@dataclass(frozen=True)
class Request:
    source: str | Evidence  # A query, or the count that was clicked.
    filters: tuple[LineFilter, ...] = ()
    # The row that is selected in Counts or Spread. It narrows the lines, but not those two panes.
    pick: LineFilter | None = None
    order: str = "document"

    @property
    def all_filters(self) -> tuple[LineFilter, ...]:
        return (*self.filters, self.pick) if self.pick else self.filters

    @property
    def sense(self) -> WordSense | None:
        """The sense that its lines are narrowed to, if any."""
        words = self.source.words if isinstance(self.source, Evidence) else ()
        senses = (*words, *(each.sense for each in self.filters if isinstance(each, InSense)))
        return next((each for each in senses if isinstance(each, WordSense)), None)

    @property
    def outline(self) -> tuple[str, ...]:
        """What stays the same when its sense gets other lines."""
        return self.title, self.order, *(each.title for each in self.all_filters)

    @property
    def title(self) -> str:
        if isinstance(self.source, str):
            return self.source
        words = " and ".join(map(subject_name, self.source.words))
        partner = f" with {self.source.having.rsplit('/', 1)[0]}" if self.source.having else ""
        return ", ".join(filter(None, [words + partner, evidence_title(self.source)]))


@dataclass(frozen=True)
class Found:
    """The answer to a request. The earlier stages are kept, so that a new order needs no search."""

    request: Request
    thesaurus: Thesaurus
    matches: Concordance
    filtered: Concordance
    lines: Concordance
    summary: str


def _matches(thesaurus: Thesaurus, source: str | Evidence) -> Concordance:
    return thesaurus.find(source) if isinstance(source, str) else lines_behind(thesaurus, source)


def _summary(request: Request, matches: Concordance, lines: Concordance) -> str:
    size = counted(len(matches), "line")
    size = f"{len(lines):,} of {size}" if request.all_filters else size
    is_sample = any(isinstance(each, Sample) for each in request.filters)
    has_rate = not (request.pick or is_sample or request.sense)  # A sense may be a sample's.
    rate = f", {lines.per_million:,.1f} per million" if has_rate else ""
    return f"{size} in {counted(lines.documents, 'document')}{rate}{in_sample(request.sense)}"


def _find(thesaurus: Thesaurus, request: Request, last: Found | None) -> Found | QueryError:
    if last and (last.thesaurus is not thesaurus or last.request.source != request.source):
        last = None
    try:
        filtered = matches = last.matches if last else _matches(thesaurus, request.source)
    except QueryError as error:
        return error
    filters = request.filters
    if last and filters[: len(last.request.filters)] == last.request.filters:
        filtered, filters = last.filtered, filters[len(last.request.filters) :]
    for each in filters:
        filtered = each.apply(filtered)
    lines = request.pick.apply(filtered) if request.pick else filtered
    if request.order != "document":
        lines = lines.sorted_by(request.order)
    return Found(request, thesaurus, matches, filtered, lines, _summary(request, matches, lines))


class Concordancer(QObject):
    """It follows the selected evidence, but searches only when a pane asks for the lines."""

    changed = Signal()

    def __init__(self, session: Session, sorting: Sorting, preferences: Preferences) -> None:
        super().__init__()
        self._session, self._preferences, self.sorting = session, preferences, sorting
        self._searching = Channel(session.runner, self._fail, Pace.LONG)
        self.request: Request | None = None
        self.earlier: list[Request] = []
        self.problem = ""  # Why there are no lines.
        self.mistake: QueryError | None = None
        self._last: Found | None = None
        self._is_current = False
        session.thesaurus_changed.connect(self._start_afresh)
        session.selection.evidence_changed.connect(self._follow_evidence)
        sorting.sorted_again.connect(self._follow_sorting)
        session.part_changed.connect(lambda: self._ask_for(self.request))

    @property
    def is_busy(self) -> bool:
        return self._searching.is_busy

    @property
    def queries(self) -> list[str]:
        """The queries that have been run, the latest first."""
        stored: list[object] = self._preferences.get("queries", [])
        return [each for each in stored if isinstance(each, str)]

    def forget_queries(self) -> None:
        self._preferences.set("queries", [])

    def found(self) -> Found | None:
        """The lines, if they are ready. If not, this starts the search, and `changed` follows."""
        if self._is_current:
            return self._last
        if not self.problem and not self.is_busy:
            self._search()
        return None

    def find(self, query: str) -> None:
        if query.strip():
            self._open(query)

    def show_sense(self, sense: str, by_doubt: bool) -> None:
        """A query of the user's own is narrowed to the sense, unless all lines are wanted."""
        request = self.request
        if request and isinstance(request.source, str) and sense and not by_doubt:
            self.sorting.narrow_to(sense)
            self.sorting.sense_chosen.emit(sense)
            if chosen := self._session.selection.sense:
                self._refilter(
                    lambda fs: (*(f for f in fs if type(f) is not InSense), InSense(chosen))
                )
        else:
            self.sorting.show_lines(sense, by_doubt)

    def set_order(self, order: str) -> None:
        if self.request:
            self._ask_for(replace(self.request, order=order))

    def pick(self, pick: LineFilter) -> None:
        if self.request:
            self._ask_for(replace(self.request, pick=pick))

    def narrow(self, added: LineFilter) -> None:
        self._refilter(lambda filters: (*(f for f in filters if f != added), added))

    def remove(self, removed: LineFilter) -> None:
        if self.request and removed == self.request.pick:
            self._ask_for(replace(self.request, pick=None))
        else:
            self._refilter(lambda filters: tuple(f for f in filters if f != removed))

    def go_back(self) -> None:
        if self.earlier:
            self._ask_for(self.earlier.pop())

    def cancel(self) -> None:
        if self.is_busy:
            self._searching.drop()
            self._fail("Cancelled.")

    def _refilter(self, change: Callable[[tuple[LineFilter, ...]], tuple[LineFilter, ...]]) -> None:
        if request := self.request:
            self._go_to(replace(request, filters=change(request.all_filters), pick=None))

    def _open(self, source: str | Evidence) -> None:
        keeps_order = self.request and not (isinstance(source, Evidence) and source.by_doubt)
        order = self.request.order if self.request and keeps_order else "document"
        self._go_to(Request(source, order=order))

    def _go_to(self, request: Request) -> None:
        """Back leads only to lines that the user has seen."""
        if self._is_current and self.request and self.request != request:
            self.earlier = [*self.earlier[-_MOST_STEPS_BACK:], self.request]
        self._ask_for(request)

    def _ask_for(self, request: Request | None) -> None:
        self._searching.drop()
        request = request and self._renewed(request)
        self.request, self.problem, self.mistake, self._is_current = request, "", None, False
        self.changed.emit()

    def _renewed(self, request: Request) -> Request:
        def renewed(each: LineFilter) -> LineFilter:
            sense = self.sorting.current(each.sense) if isinstance(each, InSense) else None
            return InSense(sense) if isinstance(sense, WordSense) else each

        source = request.source
        source = self.sorting.renewed(source) if isinstance(source, Evidence) else source
        return replace(request, source=source, filters=tuple(map(renewed, request.filters)))

    def _follow_sorting(self) -> None:
        if self.request and self._renewed(self.request) != self.request:
            self._ask_for(self.request)

    def _start_afresh(self) -> None:
        self.earlier, self._last = [], None
        self._ask_for(None)

    def _follow_evidence(self) -> None:
        query = self._session.query
        if evidence := self._session.selection.evidence:
            self._open(evidence)
        elif query and query.entry:  # A phrase that is no headword may still have lines.
            self._open(query.entry.display)

    def _search(self) -> None:
        source = self.request.source if self.request else ""
        thesaurus = (isinstance(source, Evidence) and source.source) or self._session.part
        if not thesaurus.has_text:
            self.problem = without_text(thesaurus.name, "lines to show")
        elif not self.request:
            self.problem = "Type words or a pattern above, or click a count in another pane."
        else:
            self._searching.ask(partial(_find, thesaurus, self.request, self._last), self._take)

    def _take(self, found: Found | QueryError) -> None:
        if isinstance(found, QueryError):
            self.problem, self.mistake = found.problem, found
        else:
            self._last, self._is_current = found, True
            if isinstance(query := found.request.source, str):
                queries = [query, *(each for each in self.queries if each != query)]
                self._preferences.set("queries", queries[:_MOST_QUERIES])
        self.changed.emit()

    def _fail(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()
