"""Which entry a word in another entry refers to."""

from collections.abc import Iterable

from ...language.tags import PARTS_OF_SPEECH
from .entry import UNTAGGED, Entry, EntryWord


def keys_for(word: EntryWord) -> list[str]:
    """Its key, and those of the same word with its part of speech left out or put in."""
    kinds = PARTS_OF_SPEECH if word.pos == UNTAGGED else [UNTAGGED]
    return [word.key, *(f"{word.word}/{pos}" for pos in kinds if pos != word.pos)]


def likely_keys(word: EntryWord) -> list[str]:
    """The keys that a word's entry may have, the likeliest first."""
    keys = [*keys_for(word), word.corpus_key]
    # The corpus knows which part of speech is likeliest for a word that has none.
    if word.corpus_key in keys[1:-1]:
        keys.insert(1, word.corpus_key)
    return [*filter(None, keys)]


class EntryIndex:
    def __init__(self, entries: Iterable[Entry]) -> None:
        entries = list(entries)[::-1]  # Where several entries fit a word, the first one wins.
        self._by_key = {each.corpus_key: each for each in entries if not each.is_as_typed}
        self._by_key |= {each.key: each for each in entries}

    def find(self, word: EntryWord) -> Entry | None:
        """Allows for a rebuild that renamed the word, and for an unknown part of speech."""
        found = self._by_key.get(word.key)
        return found or next(filter(None, map(self._by_key.get, likely_keys(word))), None)
