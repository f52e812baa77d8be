"""The open thesaurus, the word that is looked up in it, and what the user is told."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from .... import FORMAT_VERSION, GENERAL_ENGLISH, ContextChoice, Info, Thesaurus, UnknownWord, Word
from ...._front_end import Remembering
from ...base.commands import Offer
from ...base.evidence import Evidence
from ...base.tasks import Channel, Pace, Runner
from ...base.wording import name_of
from .preferences import Preferences
from .search import Query, SearchRules, look_up, query_for_entry
from .selection import Selection


@dataclass(frozen=True)
class Opened:
    """A thesaurus, with the facts about it that the GUI thread needs at once."""

    thesaurus: Remembering
    info: Info
    context_types: list[ContextChoice]

    @classmethod
    def of(cls, thesaurus: Thesaurus, runner: Runner) -> "Opened":
        return cls(
            Remembering.of(thesaurus, runner.report), thesaurus.info(), thesaurus.context_types()
        )

    @property
    def name(self) -> str:
        return name_of(self.thesaurus.path)

    @property
    def is_general_english(self) -> bool:
        return str(self.thesaurus.path) == GENERAL_ENGLISH

    @property
    def has_grammar(self) -> bool:
        return any(each.name == "grammar" and not each.unavailable for each in self.context_types)

    @property
    def has_old_format(self) -> bool:
        return self.info.format_version < FORMAT_VERSION


class Session(QObject):
    thesaurus_changed = Signal()
    vocabulary_changed = Signal()  # Comes before it, unless the words are known to be the same.
    part_changed = Signal()
    metadata_changed = Signal()  # The fields of the documents.
    subcorpora_changed = Signal()  # One was saved or deleted.
    entries_changed = Signal()
    reference_changed = Signal()
    leaving = Signal()  # The last chance to save what is being typed about the word.
    word_changed = Signal()
    searched = Signal()  # Comes after it, if the user went to the word.
    word_left = Signal()  # The job has gone on to a word that was not searched for.
    missed = Signal(str)  # What was searched for in vain. The earlier word is still shown.
    notified = Signal(str, object, bool)  # A text, its offers, and whether it is a problem.
    hinted = Signal(str)  # A confirmation that the status bar shows for a moment.

    def __init__(self, runner: Runner, preferences: Preferences, search_rules: SearchRules) -> None:
        super().__init__()
        self.runner, self.search_rules, self._preferences = runner, search_rules, preferences
        self._searching = self.channel(Pace.URGENT)
        self.opened: Opened | None = None
        self._part: Thesaurus | None = None
        self.reference: str | None = None  # The dictionary beside the texts; None is the default.
        self.query: Query | None = None
        self.before: list[Query] = []
        self.after: list[Query] = []
        self.selection = Selection()

    @property
    def thesaurus(self) -> Thesaurus:
        assert self.opened
        return self.opened.thesaurus

    @property
    def part(self) -> Thesaurus:
        """The chosen subcorpus, if the shown job uses one, or else the whole."""
        return self._part if self._part and self.search_rules.uses_subcorpus else self.thesaurus

    @property
    def is_searching(self) -> bool:
        return self._searching.is_busy

    @property
    def visited(self) -> list[Query]:
        return [*self.before, *filter(None, [self.query]), *self.after]

    @property
    def headword(self) -> Word | None:
        return self.query.word if self.query and self.query.sentences is None else None

    @property
    def subject(self) -> Word | None:
        """The headword, or that sense of it which the user has chosen."""
        return self.headword and (self.selection.sense or self.headword)

    def notify(
        self, text: str = "", offers: Sequence[Offer] = (), is_problem: bool = False
    ) -> None:
        """Shows a message, with what the user might do next. No text clears the last one."""
        self.notified.emit(text, offers, is_problem)

    def complain(self, text: str, offers: Sequence[Offer] = ()) -> None:
        self.notify(text, offers, is_problem=True)

    def channel(self, pace: Pace) -> Channel:
        """One whose failures are shown as notices."""
        return Channel(self.runner, self.complain, pace)

    def adopt(self, opened: Opened, query: Query, has_same_words: bool = False) -> None:
        self._searching.drop()
        self.leaving.emit()
        self.opened, self._part, self.query = opened, None, None
        if not has_same_words:
            self.before, self.after = [], []
            self.vocabulary_changed.emit()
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
            find = partial(self.search_rules.look_up, self.part, typed, self.reference)
            self._searching.ask(find, partial(self._found, typed))

    def show_pair(self, word: Word, neighbor: Word) -> None:
        """Looks a word up, and selects another beside it, which need not be listed."""

        def show(found: Query | UnknownWord) -> None:
            self._found(word.key, found)
            if isinstance(found, Query):
                self.selection.pick(neighbor)

        self._searching.ask(partial(look_up, self.part, word.key), show)

    def show_entry(self, key: str, notice: str = "") -> None:
        """Goes to an entry, whose headword need not be in the corpus, and then gives a notice."""

        def show(query: Query) -> None:
            self._found(key, query)
            if notice:
                self.notify(notice)

        self._searching.ask(partial(query_for_entry, self.thesaurus, key), show)

    def guess(self, text: str, sentences: str) -> None:
        self._found(text, Query.outside_corpus(text, sentences))

    def _found(self, typed: str, found: Query | UnknownWord) -> None:
        if isinstance(found, UnknownWord):
            problem, offers = self.search_rules.about_miss(self.thesaurus, typed, found)
            spellings = [(each, partial(self.search, each)) for each in found.suggestions]
            self.complain(problem + " Did you mean:" * bool(spellings), [*spellings, *offers])
            self.missed.emit(typed)
            return
        if self.query and found != self.query:
            self.before.append(self.query)
            self.after.clear()
        self._show(replace(found, typed=typed))
        self.searched.emit()

    def go_back(self) -> None:
        self._step(self.before, self.after)

    def go_forward(self) -> None:
        self._step(self.after, self.before)

    def _step(self, source: list[Query], target: list[Query]) -> None:
        if source and self.query:
            self._searching.drop()
            target.append(self.query)
            self._show(source.pop())
            self.searched.emit()

    def _show(self, query: Query, is_same_word: bool = False) -> None:
        self.leaving.emit()
        had_sense, self.query, self.selection.sense = self.selection.sense, query, None
        if self.headword:
            self._preferences.remember(self.thesaurus.path, self.headword.key)
        self.word_changed.emit()
        if had_sense or not is_same_word:
            self.selection.show_examples(Evidence((query.word,)) if query.word.count else None)
        if is_same_word:
            return
        offers = [(f"{each}?", partial(self.search, each)) for each in query.spellings]
        self.notify(self.search_rules.caveat(query), offers)
