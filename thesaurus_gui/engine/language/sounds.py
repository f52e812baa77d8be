"""English syllables and rhymes, from the table that scripts/english_sounds.py writes."""

import gzip
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from ..base.resources import resource
from .word_forms import shared_start

NEIGHBOURS = 4  # On each side of a missing word, among the words in the order of their endings.
SHORTEST_ENDING = 2  # letters
# Vowels that are heard apart, as in "radio", "employer" and "prism".
_HIATUS = re.compile(
    r"[^cstgxlnaeiou]i[aou]|[ln]i[aou](?!n)|[ct]iat|[^gqe]u[ao]|[^cgpyh]eo|[aeiouy]ing|[^r]iet"
    r"|[aeou]y(?:[aiou]|er|est)|(?<=..)[^aeiou]ie(?:rs?|st)$|[bcdfgpt]res?$|sms?$|^rein|^reass"
)
# Vowels that are not heard, as in "lately", "walked", "takes", "vague" and "basically".
_SILENT = re.compile(
    r"[aeiouy](?:[^aeiouy]*[^aeiouyl]|[lr]?l)e(?=$|ly$|less|ness|ful|ments?$|[bhkw]|m[ae]n$)"
    r"|[aeiouy](?:[^aeiouy]*[^aeiouytdl]|[lr]?l)ed$"
    r"|[aeiouy](?:[^aeiouy]*[^aeiouyscxzghl]|[lr]?l)es$"
    r"|[gq]ue[sd]?$|ically$"
)
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


class Sound(NamedTuple):
    """One way to say a word."""

    syllables: int
    rhyme: str  # A letter for each sound from the last stressed vowel on. Vowels are capitals.


def spelt_syllables(word: str) -> int:
    """A guess from the spelling alone."""
    heard = len(re.findall("[aeiouy]+", word)) + len(_HIATUS.findall(word))
    return max(heard - len(_SILENT.findall(word)), 1)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


class Sounds:
    """Words are asked for in lower case, without accents."""

    def __init__(self, rows: Mapping[str, str]) -> None:
        """A row has each sound as its syllables and its rhyme: "1Ed 1Id" for "read"."""
        self._rows = rows

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted(word[::-1] for word in self._rows)

    def listed(self, word: str) -> list[Sound]:
        return [Sound(int(each[0]), each[1:]) for each in self._rows.get(word, "").split()]

    def syllables(self, text: str) -> set[int]:
        """How many a word or phrase may have. It is empty for one with digits, or no letters."""
        totals = {0}
        for word in words_in(text):
            totals = {total + count for total in totals for count in self._syllables(word)}
        return totals - {0}

    def rhymes(self, word: str) -> set[str]:
        """A missing word rhymes as the word does that ends most like it, if one ends enough so."""
        if listed := self.listed(word):
            return {sound.rhyme for sound in listed}
        for ending, other in self._ending_alike(word):
            if rhymes := {each.rhyme for each in self.listed(other) if _spells(ending, each.rhyme)}:
                return rhymes
        return set()

    def endings(self, rhymes: Collection[str]) -> tuple[str, ...]:
        """Every word with one of these rhymes ends in one of these. That is far quicker to test."""
        wanted = tuple(rhymes)
        alike = (word for word, row in self._rows.items() if any(each in row for each in wanted))
        found = (word for word in alike if not self.rhymes(word).isdisjoint(rhymes))
        return tuple({word[-SHORTEST_ENDING:] for word in found})

    def _syllables(self, word: str) -> set[int]:
        if listed := self.listed(word):
            return {sound.syllables for sound in listed}
        return {spelt_syllables(word)} if re.fullmatch("[a-z']+", word) else set()

    def _ending_alike(self, word: str) -> Iterator[tuple[str, str]]:
        """Listed words, each after the ending that it shares with this one, the longest first."""
        at = bisect_left(self._backwards, backwards := word[::-1])
        near = self._backwards[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS]
        for length, other in sorted((-shared_start(backwards, each), each) for each in near):
            if -length >= SHORTEST_ENDING:
                yield word[length:], other[::-1]


def _spells(ending: str, rhyme: str) -> bool:
    """Whether the ending reaches back to the rhyme's stressed vowel."""
    has_vowel = re.search("[aeiouy].|[aiouy]", ending)
    return bool(has_vowel) and spelt_syllables(ending) >= sum(map(str.isupper, rhyme))


@cache
def english_sounds() -> Sounds:
    text = gzip.decompress(resource("english/sounds.tsv.gz").read_bytes()).decode()
    rows = (line.split("\t") for line in text.splitlines())
    return Sounds({word: sounds for sounds, words in rows for word in words.split()})
