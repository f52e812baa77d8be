"""The open thesaurus, the word that is looked up, and what is picked out around it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ... import GENERAL_ENGLISH, ContextChoice, Contexts, Entry, Info, Thesaurus, UnknownWord, Word
from .preferences import Preferences
from .tasks import Channel, Pace, Runner
from .wording import counted, with_fields


@dataclass(frozen=True)
class Notice:
    """A message for the user, with what they might do next. An empty one clears the last."""

    text: str = ""
    offers: Sequence[tuple[str, Callable[[], object]]] = ()
    is_problem: bool = False


@dataclass(frozen=True)
class Opened:
    """A thesaurus, with the facts about it that the GUI thread needs at once."""

    thesaurus: Thesaurus
    info: Info
    context_types: list[ContextChoice]

    @classmethod
    def of(cls, thesaurus: Thesaurus, runner: Runner) -> "Opened":
        return cls(
            thesaurus.reporting_to(runner.report), thesaurus.info(), thesaurus.context_types()
        )

    @property
    def name(self) -> str:
        return name_of(self.thesaurus.path)

    @property
    def is_general_english(self) -> bool:
        return str(self.thesaurus.path) == GENERAL_ENGLISH


def name_of(path: Path) -> str:
    return (
        "General English" if str(path) == GENERAL_ENGLISH else path.name.removesuffix(".thesaurus")
    )


@dataclass(frozen=True)
class Query:
    word: Word
    readings: Sequence[Word] = field(default=(), compare=False)
    # For a word that is no headword: the text to guess from, or "" for its few uses in the corpus.
    sentences: str | None = None
    spellings: Sequence[str] = field(default=(), compare=False)  # Headwords that it may misspell.
    typed: str = field(default="", compare=False)  # What was searched for, if anything was.
    entry: Entry | None = None  # The entry to edit, if it was asked for by its own headword.


@dataclass(frozen=True)
class Evidence:
    """What the Examples pane shows."""

    words: tuple[Word, ...]
    relation: str | None = None
    context: str | None = None
    contexts: str | Contexts = "combined"
    display: str = ""
    source: Thesaurus | None = None  # The thesaurus to read from, if not the open one.


class Session(QObject):
    thesaurus_changed = Signal()
    leaving = Signal()  # The last chance to save what is being typed about the word.
    word_changed = Signal()
    evidence_changed = Signal()
    lit_changed = Signal()
    pins_changed = Signal()
    notified = Signal(object)
    hinted = Signal(str)  # A confirmation that the status bar shows for a moment.
    sentences_wanted = Signal(str)  # Asks the user for sentences that use an unknown word.
    missed = Signal(str)  # What was searched for in vain. The earlier word is still shown.
    entry_wanted = Signal(str)

    def __init__(self, runner: Runner, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._searching = Channel(runner, self.complain, Pace.URGENT)
        self._pinning = Channel(runner, self.complain, Pace.URGENT)
        self.opened: Opened | None = None
        self.query: Query | None = None
        self.evidence: Evidence | None = None
        self.is_for_writer = False  # Whether the writer's view is shown, with its plainer words.
        self.reference: str | None = None  # The dictionary beside the texts; None is the default.
        self.lit = ""  # The key of the word under the pointer.
        self.pins: dict[str, Word] = {}
        self.before: list[Query] = []
        self.after: list[Query] = []

    @property
    def thesaurus(self) -> Thesaurus:
        assert self.opened
        return self.opened.thesaurus

    @property
    def headword(self) -> Word | None:
        return self.query.word if self.query and self.query.sentences is None else None

    def complain(self, message: str) -> None:
        self.notified.emit(Notice(message, is_problem=True))

    def adopt(self, opened: Opened, query: Query) -> None:
        self._searching.drop()
        self._pinning.drop()
        self.leaving.emit()
        self.opened, self.query = opened, None
        self.before, self.after, self.pins = [], [], {}
        self._preferences.remember(opened.thesaurus.path, "")
        self.thesaurus_changed.emit()
        self._show(query)

    def search(self, text: str | Word) -> None:
        typed = text.key if isinstance(text, Word) else text.strip()
        if self.opened and typed:
            find = partial(look_up, self.thesaurus, typed)
            if self.is_for_writer:
                find = partial(_look_up_with_reference, self.thesaurus, typed, self.reference)
            self._searching.ask(find, partial(self._found, typed))

    def show_entry(self, key: str, notice: Notice | None = None) -> None:
        """Goes to an entry, whose headword need not be in the corpus, and then gives a notice."""

        def show(query: Query) -> None:
            self._found(key, query)
            if notice:
                self.notified.emit(notice)

        self._searching.ask(partial(_query_for_entry, self.thesaurus, key), show)

    def guess(self, text: str, sentences: str) -> None:
        self._found(text, Query(Word(text.lower(), "x", 0, text, False), (), sentences))

    def _found(self, typed: str, found: Query | UnknownWord) -> None:
        if isinstance(found, UnknownWord):
            offers = [(each, partial(self.search, each)) for each in found.suggestions]
            if not self.is_for_writer:
                offers.append(("Guess from sentences…", partial(self.sentences_wanted.emit, typed)))
                offers.append(("Write an entry for it", partial(self.entry_wanted.emit, typed)))
            message = with_fields(found.problem) + " Did you mean:" * bool(found.suggestions)
            self.notified.emit(Notice(message, offers, is_problem=True))
            self.missed.emit(typed)
            return
        if self.query and found != self.query:
            self.before.append(self.query)
            self.after.clear()
        self._show(replace(found, typed=typed))

    def go_back(self) -> None:
        self._step(self.before, self.after)

    def go_forward(self) -> None:
        self._step(self.after, self.before)

    def _step(self, source: list[Query], target: list[Query]) -> None:
        if source and self.query:
            self._searching.drop()
            target.append(self.query)
            self._show(source.pop())

    def _show(self, query: Query) -> None:
        self.leaving.emit()
        self.query, self.lit = query, ""
        if self.headword:
            self._preferences.remember(self.thesaurus.path, self.headword.key)
        self.word_changed.emit()
        self.show_examples(Evidence((query.word,)) if query.word.count else None)
        offers = [(f"{each}?", partial(self.search, each)) for each in query.spellings]
        self.notified.emit(Notice() if self.is_for_writer else Notice(_caveat(query), offers))

    def show_examples(self, evidence: Evidence | None) -> None:
        self.evidence = evidence
        self.evidence_changed.emit()

    def light(self, key: str) -> None:
        if key != self.lit:
            self.lit = key
            self.lit_changed.emit()

    def toggle_pin(self, word: Word) -> None:
        if not self.pins.pop(word.key, None):
            self.pins[word.key] = word
        self.pins_changed.emit()

    def pin(self, texts: Sequence[str]) -> None:
        thesaurus = self.thesaurus
        self._pinning.ask(
            lambda: [thesaurus.word(text) for text in texts],
            lambda words: self.set_pins([*self.pins.values(), *words]),
        )

    def set_pins(self, words: Sequence[Word]) -> None:
        self.pins = {word.key: word for word in words}
        self.pins_changed.emit()


def look_up(thesaurus: Thesaurus, text: str) -> Query | UnknownWord:
    try:
        word = thesaurus.word(text)
    except UnknownWord as unknown:
        rare = thesaurus.readings(text, rare=True)
        return Query(rare[0], rare[:1], "", unknown.suggestions) if rare else unknown
    readings = {each.key: each for t in (text, word.word) for each in thesaurus.readings(t)}
    return Query(word, sorted(readings.values(), key=lambda each: -each.count))


def _look_up_with_reference(
    thesaurus: Thesaurus, text: str, reference: str | None
) -> Query | UnknownWord:
    """A writer also gets words that the texts lack, if the reference has them."""
    found = look_up(thesaurus, text)
    if isinstance(found, Query) and found.sentences is None:
        return found
    try:
        thesaurus.choices(text, reference=reference)
    except UnknownWord as unknown:
        return unknown
    return (
        found
        if isinstance(found, Query)
        else Query(Word(text.lower(), "x", 0, text, False), (), "")
    )


def _query_for_entry(thesaurus: Thesaurus, key: str) -> Query:
    entry = thesaurus.judgements.entry(key)
    found = look_up(thesaurus, entry.corpus_key) if entry.corpus_key else None
    if not isinstance(found, Query):
        found = Query(Word(entry.word, entry.pos, 0, entry.display, False), (), "")
    return replace(found, entry=entry, spellings=())


def _caveat(query: Query) -> str:
    if query.sentences is None or (query.entry and not query.word.count):
        return ""
    if query.sentences:
        return f"The neighbours of “{query.word.display}” are guessed from your sentences."
    return (
        f"“{query.word.display}” is below the minimum count. Its neighbours are guessed from its "
        f"{counted(query.word.count, 'use')}."
    )
