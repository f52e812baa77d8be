"""American and British spellings, from the table that scripts/english_spellings.py writes."""

import re
from collections import Counter
from collections.abc import Container, Mapping
from typing import NamedTuple

from .word_tables import table

SPELLINGS = AUTO, AMERICAN, BRITISH = "auto", "us", "gb"
CLEAR_MAJORITY = 2  # One variety must have this many times the votes of the other.
LONGEST_READ = 200_000  # characters
# A capital inside a sentence marks a name, which says nothing of the writer: "Pearl Harbor".
_COMMON_WORD = re.compile(r"\b(?:[a-z]+|[A-Z]+|(?<![\w,;] )[A-Z][a-z]+(?! [A-Z]))\b")
_LOWER_CASE_WORD = re.compile(r"\b[a-z]+\b")


class _Row(NamedTuple):
    us: str  # Empty if the spelling stays.
    gb: str  # It ends in a question mark if only some senses are spelt so: "cheque?".
    first: str  # One spelling that stands for all those of the word.
    vote: str  # Above 0 for a sign of British text, and below 0 for one of American text.


def _row(spelling: str) -> _Row | None:
    """Where the part of speech matters, a row is under "spelling/pos"."""
    cells = table("spellings").row(spelling)
    return _Row(*cells.split("\t")) if cells else None


def variety_of(counts: Mapping[str, int]) -> str:
    """The variety that these uses of lower-case words show, or AUTO if they show neither."""
    votes = [int(row.vote) * count for word, count in counts.items() if (row := _row(word))]
    british, american = sum(v for v in votes if v > 0), -sum(v for v in votes if v < 0)
    if british == american or max(british, american) < CLEAR_MAJORITY * min(british, american):
        return AUTO
    return BRITISH if british > american else AMERICAN


def spelling_of(text: str) -> str:
    """Whether English text is spelt as "us" or as "gb". It is "auto" if that cannot be told."""
    return variety_of(Counter(map(str.lower, _COMMON_WORD.findall(text, 0, LONGEST_READ))))


def respelt(text: str, variety: str, pos: str, likely: Container[str] = ()) -> str:
    """A word or phrase in the variety's spelling. Names stay as they are.

    A spelling that only some senses have, such as "tyre", is taken if it is in `likely`.
    """

    def spelt(word: re.Match[str]) -> str:
        row = _row(f"{word[0]}/{pos}") or _row(word[0])
        new: str = getattr(row, variety, "")
        if new.endswith("?"):
            return new[:-1] if new[:-1] in likely else word[0]
        return new or word[0]

    return text if variety == AUTO else _LOWER_CASE_WORD.sub(spelt, text)


def first_spelling(word: str) -> str:
    """The same for all spellings of a lower-case word: "sizable" for "sizeable" too."""
    row = _row(word)
    return row.first if row and row.first else word
