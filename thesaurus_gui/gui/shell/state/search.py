"""From what is typed in the search box to a word."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from .... import UnknownWord, Word
from ...base.wording import counted, with_fields

if TYPE_CHECKING:
    from .... import Entry, Neighbor, Thesaurus
    from ...base.commands import Commands, Offer


@dataclass(frozen=True)
class Query:
    word: Word
    readings: Sequence[Word] = field(default=(), compare=False)
    # For a word that is no headword: the text to guess from, or "" for its few uses in the corpus.
    sentences: str | None = None
    spellings: Sequence[str] = field(default=(), compare=False)  # Headwords that it may misspell.
    typed: str = field(default="", compare=False)  # What was searched for, if anything was.
    entry: Entry | None = None  # The entry to edit, if it was asked for by its own headword.

    @classmethod
    def outside_corpus(cls, text: str, sentences: str = "") -> Query:
        return cls(Word(text.lower(), "x", 0, text, False), (), sentences)

    def guesser(self, thesaurus: Thesaurus) -> Callable[..., list[Neighbor]] | None:
        """What stands in for `neighbors`, if the word is no headword."""
        if self.sentences is None:
            return None
        text = self.word.display if self.sentences else self.word.key
        return partial(thesaurus.guess_neighbors, text, self.sentences)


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


def query_for_entry(thesaurus: Thesaurus, key: str) -> Query:
    entry = thesaurus.judgements.entry(key)
    found = look_up(thesaurus, entry.corpus_key) if entry.corpus_key else None
    if not isinstance(found, Query):
        found = Query(Word(entry.word, entry.pos, 0, entry.display, False), (), "")
    return replace(found, entry=entry, spellings=())


class SearchRules:
    """What a search does. A job may bring rules of its own."""

    uses_subcorpus = True
    hint = "Search for a word"
    shows_counts = True  # Whether the search bar gives a word's readings and their counts.

    def __init__(self, commands: Commands) -> None:
        self._commands = commands

    def look_up(
        self, thesaurus: Thesaurus, text: str, reference: str | None
    ) -> Query | UnknownWord:
        """This runs in a task."""
        return look_up(thesaurus, text)

    def about_miss(
        self, thesaurus: Thesaurus, typed: str, unknown: UnknownWord
    ) -> tuple[str, list[Offer]]:
        """Why nothing was found, and what the jobs offer instead."""
        is_misspelt = unknown.suggestions and " " not in typed
        may_be_in_text = thesaurus.has_text and not is_misspelt
        offers = (each for ask in self._commands.on_miss for each in ask(typed, may_be_in_text))
        return with_fields(unknown.problem), sorted(offers, key=lambda offer: offer[0])

    def caveat(self, query: Query) -> str:
        """What to say of a word that is no headword."""
        word = query.word
        if query.sentences is None or (query.entry and not word.count):
            return ""
        if query.sentences:
            return f"The neighbours of “{word.display}” are guessed from your sentences."
        return (
            f"“{word.display}” is below the minimum count. Its neighbours are guessed from its "
            f"{counted(word.count, 'use')}."
        )
