"""Works out which words a note on near-synonyms is about."""

from ...base.errors import ThesaurusError
from ..entries.entry import MOST_NEAR_SYNONYMS, Entry, EntryWord, name_of
from .matcher import CorpusMatcher
from .typed_words import Words, find, listed_words


def near_synonyms(matcher: CorpusMatcher, entry: Entry, words: Words) -> tuple[EntryWord, ...]:
    """Words of the entry or of the corpus, spelt as the entry spells them. One may be its own."""
    matched = matcher.matched(entry)
    held = [matched, *matched.judgements, *matched.near_synonyms]
    by_key = {each.corpus_key: each for each in held} | {each.key: each for each in held}
    chosen: dict[str, EntryWord] = {}
    for given in words if isinstance(words, list | tuple) else [words]:
        for each in listed_words(matcher.lookup, given) if isinstance(given, str) else [given]:
            word = (
                find(matcher.lookup, each.strip(), held, entry.pos)
                if isinstance(each, str)
                else each
            )
            word = EntryWord(*name_of(by_key.get(word.key, word)))
            chosen[word.key] = word
    if len(chosen) > MOST_NEAR_SYNONYMS:
        raise ThesaurusError(
            f"A note can tell up to {MOST_NEAR_SYNONYMS} words apart, not {len(chosen):,}."
        )
    return tuple(chosen.values())
