"""Which entry a word in another entry refers to."""

from collections.abc import Iterable

from .entry import UNTAGGED, Entry, EntryWord


class EntryIndex:
    def __init__(self, entries: Iterable[Entry]) -> None:
        entries = list(entries)[::-1]  # Where several entries fit a word, the first one wins.
        self._by_key = {each.corpus_key: each for each in entries if not each.is_as_typed}
        self._by_key.pop("", None)
        self._by_key |= {each.key: each for each in entries}
        self._by_spelling = {each.word: each for each in entries}

    def find(self, word: EntryWord) -> Entry | None:
        """Allows for a rebuild that renamed the word, and for an unknown part of speech."""
        for key in (word.key, word.corpus_key, f"{word.word}/{UNTAGGED}"):
            if entry := self._by_key.get(key):
                return entry
        return self._by_spelling.get(word.word) if word.pos == UNTAGGED else None
