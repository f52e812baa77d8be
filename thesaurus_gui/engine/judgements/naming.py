"""Which word a person means: one in the corpus, or one that only the judgements still hold."""

from collections.abc import Sequence
from dataclasses import replace

from ..base.errors import ThesaurusError
from ..language.tags import PARTS_OF_SPEECH
from ..words.lookup import Lookup, split_pos
from ..words.word import Word
from .entry import Entry, Spelt
from .records import one_line, storable

AnyWord = str | Word | Spelt


def spelt(word: Word | Spelt) -> tuple[str, str, str]:
    return word.word, word.pos, word.display


def possible_keys(text: str) -> list[str]:
    word, pos = split_pos(storable(text))
    return [f"{word}/{each}" for each in pos or PARTS_OF_SPEECH]


def find(lookup: Lookup, text: str, held: Sequence[Spelt], usual_pos: str = "") -> Word | Spelt:
    """`held` are the words that the judgements have. Raises `UnknownWord`."""
    keys, text = possible_keys(text), storable(text)
    units = lookup.readings(text) or lookup.readings(text, rare=True)
    readings = [*map(lookup.word, units)]
    exact = [each for each in held if each.key in keys]
    gone = [each for each in exact if not any(each.word == word.word for word in readings)]
    # A candidate is first sought in its entry. A headword is what a search would find.
    found: list[Word | Spelt] = [*(exact if usual_pos or len(keys) == 1 else gone), *readings]
    if not found:
        return lookup.word(lookup.any_word(text))
    return min(found[: len(exact) or None], key=lambda each: each.pos != usual_pos)


def as_typed(text: str, usual_pos: str) -> Spelt:
    word, pos = split_pos(storable(text))
    if not word:
        raise ThesaurusError("The word to add is empty. Type a word or a phrase.")
    return Spelt(word, pos or usual_pos, one_line(text.rpartition("/")[0] if pos else text))


def flagged(lookup: Lookup, entry: Entry) -> Entry:
    def in_corpus(word: Spelt) -> bool:
        return lookup.unit_named(word.key) is not None

    judgements = (
        each if in_corpus(each) else replace(each, in_corpus=False) for each in entry.judgements
    )
    return replace(entry, in_corpus=in_corpus(entry), judgements=tuple(judgements))
