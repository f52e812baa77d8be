"""The word's lines, sorted into senses. Lists of lines show it, and a sense narrows the window."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from .... import WordSense
from ...._front_end import LinesById
from ...base.evidence import Evidence
from ...base.tasks import Channel, Pace

if TYPE_CHECKING:
    from .... import Entry, SortedLine, SortedLines, SortedSense, Word
    from .session import Session

_NO_TAGS = LinesById[str]({})


def _guesses(lines: SortedLines, sense: str) -> WordSense:
    """The lines that the user has not tagged, of one sense or else of all."""
    guessed = [each for each in lines.lines if not each.tagged and sense in ("", each.sense)]
    return replace(
        lines.as_word(lines.senses[0].sense),
        sense=sense,
        count=len(guessed),
        positions=tuple(each.position for each in guessed),
        confidences=tuple(each.confidence for each in guessed),
    )


class Sorting(QObject):
    changed = Signal()
    sorted_again = Signal()  # Comes before `changed`, whenever a sense may have other lines.
    count_changed = Signal()
    sense_chosen = Signal(str)  # The user has asked for the lines of a sense, or with "" for all.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._selection = session, session.selection
        self._asking = Channel(session.runner, self._fail, Pace.LONG)
        self.is_tagging = False  # Whether the layout is one for sorting lines.
        self._in_full: set[str] = set()  # The keys of the words whose lines are all sorted.
        self._is_automatic = False
        self._sorted_key = ""
        self._start_afresh()
        session.word_changed.connect(self._follow_word)
        session.vocabulary_changed.connect(self._in_full.clear)

    def _start_afresh(self) -> None:
        self.count: int | None = None  # How many found senses the user asked for.
        self.tagged_only = False  # Whether a sense stands for just the lines that the user tagged.
        self.problem = ""
        self._is_asked = False
        self._entry: Entry | None = None
        self._tags = _NO_TAGS
        self._take(None)

    # What is known

    @property
    def is_busy(self) -> bool:
        return self._asking.is_busy

    @property
    def word(self) -> Word | None:
        """The word that is looked up, if it has lines."""
        query = self._session.query
        has_lines = query and query.word.count and not query.sentences
        return query.word if query and has_lines and self._session.part.has_text else None

    @property
    def names(self) -> list[str]:
        """The senses that the digits stand for: the entry's, or else the found ones."""
        if self._entry and self._entry.senses:
            return [*self._entry.senses]
        return [each.sense for each in self.lines.senses] if self.lines else []

    @property
    def can_sort(self) -> bool:
        """An entry's own senses need a tagged line to start from."""
        entry = self._entry
        return self.word is not None and not (entry and entry.senses and not entry.tags)

    @property
    def is_sample(self) -> bool:
        return bool(self.lines and len(self.lines.lines) < self.lines.word.count)

    @property
    def sorts_all(self) -> bool:
        return self._sorted_key in self._in_full

    @property
    def chosen(self) -> str:
        return self._selection.sense.sense if self._selection.sense else ""

    def figures(self, sense: str) -> SortedSense | None:
        return (
            next((e for e in self.lines.senses if e.sense == sense), None) if self.lines else None
        )

    def tag_of(self, line: str) -> str:
        """The sense that the user gave a line. It is known before the others are sorted again."""
        known = self._sorted.get(line)
        return self._tags.get(line) or (known.sense if known and known.tagged else "")

    def guess_for(self, line: str) -> SortedLine | None:
        return self._sorted.get(line)

    def renewed(self, evidence: Evidence) -> Evidence:
        """The same evidence, from the lines that its sense has now."""
        words = (self.current(each, evidence.by_doubt) for each in evidence.words)
        return replace(evidence, words=tuple(words))

    def current(self, word: Word, guesses_only: bool = False) -> Word:
        if not (self.lines and isinstance(word, WordSense) and word.key == self.lines.word.key):
            return word
        if guesses_only:
            return _guesses(self.lines, word.sense)
        return (
            self.lines.as_word(word.sense, self.tagged_only) if self.figures(word.sense) else word
        )

    # What the user asks for

    def start(self) -> None:
        self._is_asked = True
        self._sort()

    def set_count(self, count: int) -> None:
        self.count = max(count, 1)
        self.count_changed.emit()
        if self.lines and self.lines.is_found:
            self._sort()

    def sort_all(self) -> None:
        self._in_full.add(self._sorted_key)
        self.start()

    def toggle_tagged_only(self) -> None:
        self.tagged_only = not self.tagged_only
        self._renew_sense()

    def narrow_to(self, sense: str) -> None:
        """Makes a sense the subject of the window. One with no lines leaves it the whole word."""
        has_lines = self.lines and (figures := self.figures(sense)) and figures.count
        lines = self.lines if has_lines else None
        self._selection.set_sense(lines.as_word(sense, self.tagged_only) if lines else None)

    def show_lines(self, sense: str, by_doubt: bool = False) -> None:
        self.narrow_to(sense)
        if by_doubt and self.lines:
            guesses = _guesses(self.lines, self.chosen)
            self._selection.show_examples(Evidence((guesses,), by_doubt=True))
        elif word := self._selection.sense or self.word:
            self._selection.show_examples(Evidence((word,)))
        self.sense_chosen.emit(sense)

    # Following the entry

    def set_layout(self, is_automatic: bool, is_tagging: bool) -> None:
        """With `is_automatic`, an entry with tags has its lines sorted unasked."""
        self._is_automatic, self.is_tagging = is_automatic, is_tagging
        if self._session.query and not (self.lines or self.is_busy or self.problem):
            self._sort()
        self.changed.emit()

    def follow(self, entry: Entry | None) -> None:
        last, self._entry = self._entry, entry
        if entry and not (last and (last.senses, last.tags) == (entry.senses, entry.tags)):
            own = {each.line: each.sense for each in entry.tags if not each.is_drafted}
            self._tags = LinesById(own)
            self._sort()

    def _follow_word(self) -> None:
        """A change of subcorpus comes as the same word again, and keeps what was asked for."""
        key = self.word.key if self.word else ""
        kept = (self.count, self._is_asked) if key == self._sorted_key else (None, False)
        self._asking.drop()
        self._start_afresh()
        self._sorted_key, (self.count, self._is_asked) = key, kept
        self.changed.emit()

    def _sort(self) -> None:
        has_tags, word = bool(self._entry and self._entry.tags), self.word
        self._asking.drop()
        self.problem = ""
        if word and self.can_sort and (self._is_asked or (has_tags and self._is_automatic)):
            sort = partial(self._session.part.sort_lines, word, None if has_tags else self.count)
            self._asking.ask(partial(sort, sample=0) if self.sorts_all else sort, self._show)
            self.changed.emit()
        else:
            self._show(None)

    def _take(self, lines: SortedLines | None) -> None:
        self.lines = lines
        self._sorted = LinesById({each.id: each for each in lines.lines} if lines else {})

    def _show(self, lines: SortedLines | None) -> None:
        before = [each.sense for each in self.lines.senses] if self.lines else []
        self._take(lines)
        if self.chosen in before and not self.figures(self.chosen):
            new = [each for each in self.names if each not in before]
            is_renamed = len(new) == 1 and len(self.names) == len(before)
            self.show_lines(new[0] if is_renamed else "")
        self._renew_sense()

    def _renew_sense(self) -> None:
        if self.lines and self.figures(self.chosen):
            self._selection.set_sense(self.lines.as_word(self.chosen, self.tagged_only))
        self.sorted_again.emit()
        self.changed.emit()

    def _fail(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()
