"""Works out which word a person means: one in the corpus, or one that only an entry holds."""

import re
from collections.abc import Sequence

from ...base.errors import ThesaurusError
from ...language.spelling import fold, lower
from ...language.tags import PARTS_OF_SPEECH
from ...words.lookup import Lookup, split_pos
from ...words.word import Word
from ..entries.edits import words_at
from ..entries.entry import UNTAGGED, Entry, EntryWord, Judgement, name_of
from ..entries.index import keys_for
from ..entries.text import one_line, storable
from .matcher import CorpusMatcher

_CASE_SAMPLE = 300  # How many words of a list are looked up to judge its capitals.
AnyWord = str | Word | EntryWord
Words = AnyWord | list[AnyWord] | tuple[AnyWord, ...]
# A word in quotes, or all up to a separator. The comma in 1,000 is no separator.
_LISTED = re.compile(r'\s*["“]([^"”]*)["”]\s*(?=[,;\n\t]|$)|((?:[^,;\n\t]|(?<=\d),(?=\d))+)')


def possible_keys(text: str) -> list[str]:
    """The key that the text spells out, or else one for each part of speech."""
    word, pos = split_pos(storable(text))
    return [f"{word}/{each}" for each in pos or PARTS_OF_SPEECH]


def find(
    lookup: Lookup, text: str, held: Sequence[EntryWord], usual_pos: str = ""
) -> Word | EntryWord:
    """The word that the text means, or raises `UnknownWord`.

    `held` are words that the judgements already have. `usual_pos` is given for a candidate: it is
    the headword's part of speech, which the candidate takes if it can.
    """
    keys, text = possible_keys(text), storable(text)
    units = lookup.readings(text) or lookup.readings(text, rare=True)
    readings = [*map(lookup.word, units)]
    exact = [each for each in held if each.key in keys]
    # A candidate is first sought in its entry. A headword is what a search would find, unless
    # its part of speech is spelt out, or the corpus no longer has a word of that spelling.
    if not usual_pos and len(keys) > 1:
        preferred = [each for each in exact if all(each.word != word.word for word in readings)]
    else:
        preferred = exact
    found: list[Word | EntryWord] = [*preferred, *readings]
    if not found:
        return lookup.word(lookup.any_word(text))
    return min(found[: len(exact) or None], key=lambda each: each.pos != usual_pos)


def resolve_words(
    matcher: CorpusMatcher, entry: Entry, words: Words, by_hand: bool = False
) -> list[Judgement]:
    """The words, spelt as the entry spells them if it has them under any name."""
    matched = matcher.matched(entry)
    held = {each.corpus_key: each for each in matched.judgements}
    held |= {each.key: each for each in matched.judgements}
    own_keys = {entry.key} if entry.is_as_typed else {entry.key, matched.corpus_key}

    def resolve(word: AnyWord) -> Judgement:
        if isinstance(word, str) and by_hand:
            word = as_typed(word, entry.pos)
        elif isinstance(word, str):
            word = find(matcher.lookup, word, entry.judgements, entry.pos)
        if word.key in own_keys:
            raise ThesaurusError(f"'{entry.display}' is the headword itself.")
        keys = keys_for(word) if isinstance(word, EntryWord) else [word.key]
        word = next((held[key] for key in keys if key in held), word)
        return Judgement(*name_of(word), by_hand=by_hand)

    given: list[AnyWord] = []
    for word in words if isinstance(words, list | tuple) else [words]:
        is_list = by_hand and isinstance(word, str)
        given += listed_words(matcher.lookup, str(word)) if is_list else [word]
    return [*map(resolve, given)]


def held_words(
    matcher: CorpusMatcher, entry: Entry, words: Words, sense: str | None
) -> list[Judgement]:
    """The entry's own records of the words, in one sense or in all. Raises if it lacks one."""
    held: list[Judgement] = []
    for word in resolve_words(matcher, entry, words):
        if not (found := words_at(entry, word.key, sense)):
            where = f"the sense '{sense}' of " if sense else ""
            raise ThesaurusError(
                f"'{word.display}' is not in {where}the entry for '{entry.display}'. "
                "Give it a verdict first."
            )
        held += found
    return held


def split_headwords(lookup: Lookup, headwords: Words) -> list[AnyWord]:
    """The single headwords of a list that was typed, pasted or read from a file."""
    given = headwords if isinstance(headwords, list | tuple) else [headwords]
    texts = iter(without_styled_capitals(lookup, [w for w in given if isinstance(w, str)]))
    words: list[AnyWord] = []
    for word in given:
        words += listed_words(lookup, next(texts)) if isinstance(word, str) else [word]
    return words


def listed_words(lookup: Lookup, text: str) -> list[str]:
    """Splits "crude, petroleum; fuel" into its words. Quotes keep a phrase with commas whole."""
    if lookup.frequent_units(storable(text)):
        return [text]
    words = (quoted or bare for quoted, bare in _LISTED.findall(text))
    return [word for word in words if word.strip()] or [""]


def without_styled_capitals(lookup: Lookup, texts: Sequence[str]) -> list[str]:
    """Lowers the capitals of a list in which every word has one, but most would not in text."""
    if all(text != lower(text) for text in texts if text.upper() != text.lower()):
        words = (spelling(lookup, text, "") for text in texts[:_CASE_SAMPLE] if fold(text))
        plain = [word.display == word.word for word in words if not word.is_as_typed]
        if sum(plain) > max(len(plain) / 2, 1):
            # A known word is left: it gets the corpus's spelling, and a capital may mark a noun.
            return [text if lookup.readings(storable(text)) else lower(text) for text in texts]
    return [*texts]


def spelling(lookup: Lookup, text: str, usual_pos: str) -> Entry:
    """The corpus's word of exactly this spelling, or else the word as it is typed."""
    typed = as_typed(text, usual_pos or UNTAGGED)
    units = (*lookup.readings(storable(text)), *lookup.readings(storable(text), rare=True))
    if same := [word for word in map(lookup.word, units) if word.word == typed.word]:
        return Entry(*name_of(min(same, key=lambda word: word.pos != usual_pos)))
    return Entry(*name_of(typed), is_as_typed=True)


def typed_entry(text: str) -> Entry:
    return Entry(*name_of(as_typed(text, UNTAGGED)), is_as_typed=True)


def as_typed(text: str, usual_pos: str) -> EntryWord:
    """The word exactly as it is typed, with `usual_pos` unless it ends in one such as "/v"."""
    word, pos = split_pos(storable(text))
    if not word:
        raise ThesaurusError("The word to add is empty. Type a word or a phrase.")
    return EntryWord(word, pos or usual_pos, one_line(text.rpartition("/")[0] if pos else text))
