"""Works out which word a person means: one in the corpus, or one that only an entry holds."""

import re
from collections.abc import Sequence

from ...base.errors import ThesaurusError
from ...language.spelling import fold, lower
from ...language.tags import PARTS_OF_SPEECH
from ...words.lookup import Lookup, split_pos
from ...words.word import Word
from ..entries.entry import Entry, Spelt, spelt
from ..entries.text import one_line, storable

_CASE_SAMPLE = 300
AnyWord = str | Word | Spelt
# A word in quotes, or all up to a separator. A comma between digits, as in 1,000, is none.
_LISTED = re.compile(r'\s*["“]([^"”]*)["”]\s*(?=[,;\n\t]|$)|((?:[^,;\n\t]|(?<=\d),(?=\d))+)')


def possible_keys(text: str) -> list[str]:
    """The key that the text spells out, or else one for each part of speech."""
    word, pos = split_pos(storable(text))
    return [f"{word}/{each}" for each in pos or PARTS_OF_SPEECH]


def find(lookup: Lookup, text: str, held: Sequence[Spelt], usual_pos: str = "") -> Word | Spelt:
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
    found: list[Word | Spelt] = [*preferred, *readings]
    if not found:
        return lookup.word(lookup.any_word(text))
    return min(found[: len(exact) or None], key=lambda each: each.pos != usual_pos)


def listed_words(lookup: Lookup, text: str) -> list[str]:
    """Splits "crude, petroleum; fuel" into its words. Quotes keep a phrase with commas whole."""
    if lookup.frequent_units(storable(text)):
        return [text]
    words = (quoted or bare for quoted, bare in _LISTED.findall(text))
    return [word for word in words if word.strip()] or [""]


def without_styled_capitals(lookup: Lookup, texts: Sequence[str]) -> list[str]:
    """In lower case, if all have capitals although the corpus writes most of them without."""
    if all(text != lower(text) for text in texts if text.upper() != text.lower()):
        words = (spelling(lookup, text, "") for text in texts[:_CASE_SAMPLE] if fold(text))
        plain = [word.display == word.word for word in words if not word.is_as_typed]
        if sum(plain) > max(len(plain) / 2, 1):
            # A word of the corpus is shown as there, and its capital may tell a German noun.
            return [text if lookup.readings(storable(text)) else lower(text) for text in texts]
    return [*texts]


def spelling(lookup: Lookup, text: str, usual_pos: str) -> Entry:
    """The corpus's word of exactly this spelling, or else the word as it is typed."""
    typed = as_typed(text, usual_pos or "x")
    units = (*lookup.readings(storable(text)), *lookup.readings(storable(text), rare=True))
    if same := [word for word in map(lookup.word, units) if word.word == typed.word]:
        return Entry(*spelt(min(same, key=lambda word: word.pos != usual_pos)))
    return Entry(*spelt(typed), is_as_typed=True)


def as_typed(text: str, usual_pos: str) -> Spelt:
    """The word exactly as it is typed, with `usual_pos` unless it ends in one such as "/v"."""
    word, pos = split_pos(storable(text))
    if not word:
        raise ThesaurusError("The word to add is empty. Type a word or a phrase.")
    return Spelt(word, pos or usual_pos, one_line(text.rpartition("/")[0] if pos else text))
