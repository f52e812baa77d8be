"""The neighbour columns: what each measures and lists, and which of them is active."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from .... import Contexts, Filter, Neighbor, ThesaurusError, Word, parse_context_type, parse_measure
from ...base.tables import Row, TableModel
from ...base.tasks import Channel, Pace, Runner
from ...base.wording import about_word, tooltip
from ...shell.state.marks import Marks
from ...shell.state.preferences import Preferences
from ...shell.state.selection import Method
from ...shell.state.session import Session

DEFAULT_MEASURES = ("recommended", "avg-kl", "minmax-gew", "minmax-mi")
MOST_COLUMNS = 8
DEFAULT_LENGTH = 30
_PREPARING = "Preparing…"


@dataclass(frozen=True)
class ColumnChoice:
    """The measure and contexts that the user chose for one column."""

    measure: str
    contexts: Contexts | None = None  # With None, the column follows the "Similar by" menu.


class Column(TableModel):
    filled = Signal()

    def __init__(self, owner: QObject, runner: Runner, marks: Marks, choice: ColumnChoice) -> None:
        titles = ("Word", "Part of speech", "Count", "Score", "Note")
        super().__init__(titles, self._row, self._describe, owner)
        self.choice, self._marks = choice, marks
        self.message = ""  # Why there are no rows.
        self.channel = Channel(runner, self.say, Pace.URGENT)

    def fill(self, neighbors: list[Neighbor]) -> None:
        self._show(neighbors, "No neighbours. Try other contexts, fewer filters, or more text.")

    def say(self, message: str) -> None:
        self.channel.drop()
        self._show([], message)

    def _show(self, neighbors: list[Neighbor], message: str) -> None:
        self.message = message
        self.set_rows(neighbors)
        self.filled.emit()

    def row_of(self, word: Word | None) -> int:
        keys = [each.key for each in self.rows]
        return keys.index(word.key) if word and word.key in keys else -1

    def _notes(self, word: Neighbor) -> str:
        opposite, verdict = self._marks.opposites.get(word.key), self._marks.verdicts.get(word.key)
        notes = "thin evidence" * word.is_thin, word.caveat, opposite, verdict
        return ", ".join(filter(None, notes))

    def _row(self, word: Neighbor) -> Row:
        return word.display, word.pos, word.count, word.score, self._notes(word)

    def _describe(self, word: Neighbor) -> str:
        lines = f"{word.display}: {about_word(word)}", f"score {word.score:.4g}", self._notes(word)
        return tooltip("\n".join(filter(None, lines)))


class Columns(QObject):
    rearranged = Signal()  # A column was added, moved or removed, or its settings changed.
    listed = Signal()  # Another column became active, or the active one has new rows.
    lit_changed = Signal()

    def __init__(self, session: Session, marks: Marks, preferences: Preferences) -> None:
        super().__init__()
        self._session, self._marks, self._preferences = session, marks, preferences
        self._selection = session.selection
        self.contexts, self.filter, self.length = Contexts(), Filter(), DEFAULT_LENGTH
        self.all = [self._new(choice) for choice in _stored_choices(preferences)]
        self.active = self.all[0]
        self.lit = ""  # The key of the word under the pointer, here or on the map.
        self._is_shown = False
        self._outdated: Word | None = None  # The neighbour that was selected before these lists.
        self._prepared: set[Method] = set()
        self._preparing: Method | None = None
        self._preparation = Channel(session.runner, self._give_up, Pace.LONG)
        session.thesaurus_changed.connect(self._start_afresh)
        session.part_changed.connect(self._forget_tables)
        session.word_changed.connect(self._follow_word)
        self._selection.sense_changed.connect(lambda: self._refresh(self.all))
        for signal in (self.rearranged, self.listed):
            signal.connect(self._share_method)
        self._share_method()

    def method(self, column: Column | None = None) -> Method:
        choice = (column or self.active).choice
        return Method(choice.measure, choice.contexts or self.contexts)

    @property
    def is_ready(self) -> bool:
        """Whether the active column's table is made, so that questions about it are quick."""
        return self.method() in self._prepared

    def select(self, word: Word, column: Column | None = None) -> None:
        """Picks a neighbour, and makes its column the active one."""
        if column and column is not self.active:
            self.active = column
            self.listed.emit()
        self._selection.pick(word)

    def light(self, key: str) -> None:
        if key != self.lit:
            self.lit = key
            self.lit_changed.emit()

    def _share_method(self) -> None:
        self._selection.set_method(self.method())

    def set_shown(self, is_shown: bool) -> None:
        """While the columns are hidden, they make no queries."""
        if is_shown != self._is_shown:
            self._is_shown = is_shown
            self._refresh(self.all)

    def set_contexts(self, contexts: Contexts) -> None:
        self.contexts = contexts
        self._changed(self.all)

    def set_filter(self, allowed: Filter, length: int) -> None:
        self.filter, self.length = allowed, length
        self._changed(self.all)

    def change(self, column: Column, choice: ColumnChoice) -> None:
        column.choice = choice
        self._changed([column])

    def add(self, measure: str) -> None:
        self.all.append(self._new(ColumnChoice(measure)))
        self._changed(self.all[-1:])

    def move(self, column: Column, step: int) -> None:
        at = self.all.index(column)
        self.all.insert(max(at + step, 0), self.all.pop(at))
        self._changed([])

    def remove(self, column: Column) -> None:
        column.channel.drop()
        self.all.remove(column)
        self.active = self.active if self.active in self.all else self.all[0]
        self._changed([self.active])
        column.deleteLater()

    def _new(self, choice: ColumnChoice) -> Column:
        column = Column(self, self._session.runner, self._marks, choice)
        column.filled.connect(partial(self._take_in, column))
        return column

    def _changed(self, columns: list[Column]) -> None:
        choices = [column.choice for column in self.all]
        self._preferences.set(
            "columns", [[each.measure, each.contexts and each.contexts.name] for each in choices]
        )
        self.rearranged.emit()
        self._refresh(columns)

    def _start_afresh(self) -> None:
        """Drops the limits and context types that suited the last thesaurus but not this one."""
        assert self._session.opened
        usable = {each.name for each in self._session.opened.context_types if not each.unavailable}

        def kept(contexts: Contexts | None) -> Contexts | None:
            is_usable = contexts and contexts.name.partition(":")[0] in usable
            return Contexts(contexts.name) if contexts and is_usable else None

        self._forget_tables()
        self.contexts, self.filter = kept(self.contexts) or Contexts(), Filter()
        for column in self.all:
            column.choice = replace(column.choice, contexts=kept(column.choice.contexts))
        self.rearranged.emit()

    def _forget_tables(self) -> None:
        self._preparation.drop()
        self._prepared.clear()

    def _follow_word(self) -> None:
        self._selection.neighbor, self.lit = None, ""
        self._refresh(self.all)

    def _refresh(self, columns: list[Column]) -> None:
        query = self._session.query
        if self.active in columns and self.active.message != _PREPARING:
            self._outdated = self._selection.neighbor
        for column in columns:
            method = self.method(column)
            if not query or not self._is_shown:
                column.say("")
            elif query.entry and not query.word.count:
                column.say("No neighbours, since the corpus has no such headword.")
            elif method not in self._prepared:
                column.say(_PREPARING)
            else:
                thesaurus, subject = self._session.part, self._session.subject or query.word
                find = query.guesser(thesaurus) or partial(thesaurus.neighbors, subject)
                ask = partial(find, *method, self.length, allowed=self.filter)
                column.channel.ask(ask, column.fill)
        if query and self._is_shown:
            self._prepare_next()

    def _prepare_next(self) -> None:
        """Starts counting the next table that a column waits for, the active column's first."""
        wanted = [self.method(column) for column in (self.active, *self.all)]
        if self._preparation.is_busy and self._preparing in wanted:
            return
        self._preparation.drop()
        unready = (c for c in (self.active, *self.all) if self.method(c) not in self._prepared)
        waiting = (column for column in unready if column.message == _PREPARING)
        if column := next(waiting, None):
            self._preparing = method = self.method(column)
            self._preparation.run(
                partial(self._session.part.prepare, *method),
                lambda _: self._use(method),
                self._stop_preparing,
            )

    def _use(self, method: Method) -> None:
        self._prepared.add(method)
        self._refresh([column for column in self.all if self.method(column) == method])

    def _give_up(self, message: str) -> None:
        for column in self.all:
            if self.method(column) == self._preparing:
                column.say(message)
        self._prepare_next()

    def _stop_preparing(self) -> None:
        for column in self.all:
            if self.method(column) not in self._prepared:
                column.say("Cancelled. Search again to go on.")

    def _take_in(self, column: Column) -> None:
        if column is self.active:
            kept = self._selection.neighbor
            self.listed.emit()
            first = next(iter(column.rows), None)
            # A word that was picked while the lists were on their way need not be in them.
            stays = column.row_of(kept) >= 0 or (kept is not None and kept is not self._outdated)
            self._selection.set_neighbor(kept if stays else first)


def _stored_choices(preferences: Preferences) -> list[ColumnChoice]:
    choices = []
    stored: list[list[str]] = preferences.get("columns", [])
    with suppress(ThesaurusError, TypeError, ValueError, AttributeError):
        for measure, contexts in stored[:MOST_COLUMNS]:
            if contexts and contexts != "combined":
                parse_context_type(contexts)
            name = parse_measure(measure).name
            choices.append(ColumnChoice(name, Contexts(contexts) if contexts else None))
    return choices or [ColumnChoice(measure) for measure in DEFAULT_MEASURES]
