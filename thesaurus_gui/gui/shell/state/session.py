"""The open thesaurus, the word that is looked up, and what is picked out around it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from .... import (
    FORMAT_VERSION,
    GENERAL_ENGLISH,
    Clue,
    ComparedContext,
    ContextChoice,
    Contexts,
    Entry,
    Info,
    SharedCollocate,
    SharedContext,
    SketchContext,
    Thesaurus,
    UnknownWord,
    Word,
)
from ...base.tasks import Channel, Pace, Runner
from ...base.wording import counted, name_of, no_other_words, with_fields
from .preferences import Preferences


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

    @property
    def has_old_format(self) -> bool:
        return self.info.format_version < FORMAT_VERSION


@dataclass(frozen=True)
class Query:
    word: Word
    readings: Sequence[Word] = field(default=(), compare=False)
    # For a word that is no headword: the text to guess from, or "" for its few uses in the corpus.
    sentences: str | None = None
    spellings: Sequence[str] = field(default=(), compare=False)  # Headwords that it may misspell.
    typed: str = field(default="", compare=False)  # What was searched for, if anything was.
    entry: Entry | None = None  # The entry to edit, if it was asked for by its own headword.


ContextRow = SharedContext | SharedCollocate | ComparedContext | SketchContext | Clue


@dataclass(frozen=True)
class Evidence:
    """The uses that Examples and the concordance show."""

    words: tuple[Word, ...]
    relation: str | None = None
    context: str | None = None
    contexts: str | Contexts = "combined"
    display: str = ""
    source: Thesaurus | None = None  # The thesaurus to read from, if not the open one.
    row: ContextRow | None = None  # The row that counts these uses.
    having: str | None = None  # The other word of a pair.


class Session(QObject):
    thesaurus_changed = Signal()
    leaving = Signal()  # The last chance to save what is being typed about the word.
    word_changed = Signal()
    part_changed = Signal()
    evidence_changed = Signal()
    lines_wanted = Signal(bool)  # Brings up the concordance, and if true gives it the keyboard.
    pair_wanted = Signal(str)  # Asks for the sketch of two words.
    pane_wanted = Signal(str)
    query_wanted = Signal(str)  # Asks the concordance to find something.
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
        self._part: Thesaurus | None = None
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
    def part(self) -> Thesaurus:
        """The chosen subcorpus, or else the whole. A writer, who sees no choice, gets the whole."""
        return self.thesaurus if self._part is None or self.is_for_writer else self._part

    @property
    def is_searching(self) -> bool:
        return self._searching.is_busy

    @property
    def visited(self) -> list[Query]:
        return [*self.before, *filter(None, [self.query]), *self.after]

    @property
    def headword(self) -> Word | None:
        return self.query.word if self.query and self.query.sentences is None else None

    def complain(self, message: str) -> None:
        self.notified.emit(Notice(message, is_problem=True))

    def adopt(self, opened: Opened, query: Query, has_same_words: bool = False) -> None:
        self._searching.drop()
        self._pinning.drop()
        self.leaving.emit()
        self.opened, self._part, self.query = opened, None, None
        if not has_same_words:
            self.before, self.after, self.pins = [], [], {}
        self._preferences.remember(opened.thesaurus.path, "")
        self.thesaurus_changed.emit()
        self._show(query)

    def narrow_to(self, part: Thesaurus | None, renewed: Mapping[Query, Query]) -> None:
        """`renewed` has the visited words with their counts in the part."""
        self._part = part
        self.before, self.after = (
            [renewed.get(q, q) for q in qs] for qs in (self.before, self.after)
        )
        self.part_changed.emit()
        if self.query:
            self._show(renewed.get(self.query, self.query), is_same_word=True)

    def search(self, text: str | Word) -> None:
        typed = text.key if isinstance(text, Word) else text.strip()
        if self.opened and typed:
            find = partial(look_up, self.part, typed)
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
            is_misspelt = found.suggestions and " " not in typed
            if not self.is_for_writer and not is_misspelt and self.thesaurus.has_text:
                offers.append(("Find it in the text", partial(self.query_wanted.emit, typed)))
                if len(typed.split()) == 2:
                    offers.append(("Sketch the pair", partial(self.pair_wanted.emit, typed)))
            if not self.is_for_writer:
                offers.append(("Guess from sentences…", partial(self.sentences_wanted.emit, typed)))
                offers.append(("Write an entry for it", partial(self.entry_wanted.emit, typed)))
            problem = no_other_words(typed) if self.is_for_writer else with_fields(found.problem)
            message = problem + " Did you mean:" * bool(found.suggestions)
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

    def _show(self, query: Query, is_same_word: bool = False) -> None:
        self.leaving.emit()
        self.query, self.lit = query, ""
        if self.headword:
            self._preferences.remember(self.thesaurus.path, self.headword.key)
        self.word_changed.emit()
        if is_same_word:
            return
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


def recounted(part: Thesaurus, query: Query) -> Query:
    """The same word with its count in a subcorpus, which may lack it."""
    if query.sentences is not None:
        return query
    found = look_up(part, query.word.key)
    if isinstance(found, Query):
        return replace(query, word=found.word, readings=found.readings)
    absent = replace(query.word, count=0)
    return replace(query, word=absent, readings=[absent])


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
