"""Fills the entry from a draft, or from the found senses."""

from functools import partial

from .... import UNSORTED, Entry, Thesaurus, Word
from ...._front_end import without_untouched
from ...base.evidence import Evidence
from ...base.tasks import Channel, Pace
from ...shell.state.selection import Method
from ...shell.state.session import Session
from .workbook import Change, Headword, Workbook


def found_senses(thesaurus: Thesaurus, word: Word, method: Method, count: int | None) -> Change:
    """Finds the word's senses, and returns the change that makes them the entry's."""
    found = thesaurus.senses(word, *method, count)
    words, tags = {each.label: each.neighbors for each in found}, thesaurus.typical_tags(found)
    return lambda judgements, headword: judgements.adopt_senses(headword, words, tags)


class Drafter:
    """Its work is done apart from the changes, and goes on while the user is at another word."""

    def __init__(self, session: Session, workbook: Workbook) -> None:
        self._session, self._book, self._sorting = session, workbook, workbook.sorting
        self._channels: dict[str, Channel] = {}  # By the headword's key.
        session.thesaurus_changed.connect(self._drop_all)

    @property
    def has_own_senses(self) -> bool:
        """Whether the user has begun work on a sense, which another number would upset."""
        return bool(self._book.entry and without_untouched(self._book.entry).senses)

    def draft(self) -> None:
        def save(draft: Entry) -> None:
            self._book.apply(lambda judgements: judgements.add_draft(draft), self._report)

        if word := self._book.word:
            count = None if self.has_own_senses else self._sorting.count
            self._session.hinted.emit(f"Drafting the entry for {word.display}…")
            self._channel(word.key).ask(partial(self._session.thesaurus.draft, word, count), save)

    def draft_again(self, more_senses: int) -> None:
        if entry := self._book.entry:
            self._sorting.set_count(len(entry.senses) + more_senses)
            self.draft()

    def adopt_senses(self) -> None:
        def save(headword: Headword, change: Change) -> None:
            self._book.apply(lambda judgements: change(judgements, headword))

        if (word := self._session.headword) and (headword := self._book.word):
            asked = self._session.part, word, self._session.selection.method, self._sorting.count
            self._channel(word.key).ask(partial(found_senses, *asked), partial(save, headword))

    def _channel(self, key: str) -> Channel:
        return self._channels.setdefault(key, self._session.channel(Pace.LONG))

    def _drop_all(self) -> None:
        while self._channels:
            self._channels.popitem()[1].drop()

    def _report(self, entry: Entry) -> None:
        book, waiting = self._book, entry.unjudged
        if not (book.entry and book.entry.key == entry.key):
            self._session.hinted.emit(f"Drafted the entry for {entry.display}.")
            return
        if waiting:
            book.place_wanted.emit((entry.key, *waiting[0].place))
        if with_lines := {each.sense for each in entry.tags}:
            book.when_current(self._show_all_lines)
            if bare := ", ".join(f"“{each}”" for each in entry.senses if each not in with_lines):
                self._session.notify(f"No line is in {bare} yet. Tag some, and draft again.")
        self._session.hinted.emit(f"Drafted. To judge: {len(waiting):,}.")

    def _show_all_lines(self) -> None:
        """Whether the senses are right is the first thing to judge."""
        self._book.set_target(UNSORTED)
        self._sorting.narrow_to(UNSORTED)
        if word := self._sorting.word:
            self._session.selection.show_examples(Evidence((word,)))
