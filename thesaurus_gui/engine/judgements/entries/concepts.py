"""The things that a hierarchy links: the senses of an entry, or a word that has none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .entry import UNSORTED, UNTAGGED, Entry, EntryWord, Judgement, name_of
from .index import EntryIndex, likely_keys
from .links import BROADER, INVERSE, NARROWER, halves_in, main_sense, paired, senses_holding


@dataclass(frozen=True)
class Concept(EntryWord):
    """One `sense` of a word, or the word itself if it has no senses.

    `qualifier` is the sense as it is shown. It is empty for an only sense that has just a number.
    """

    sense: str = UNSORTED
    qualifier: str = field(default="", compare=False, kw_only=True)

    @property
    def label(self) -> str:
        """Such as "grain (cereal)"."""
        return f"{self.display} ({self.qualifier})" if self.qualifier else self.display


class ConceptLink(NamedTuple):
    narrower: Concept
    broader: Concept


class Statement(NamedTuple):
    """Where a link is stated, and those of its ends whose sense the user has not chosen."""

    link: ConceptLink
    entry: Entry
    half: Judgement
    guessed: tuple[Concept, ...]


class Concepts:
    """The one reading of the entries' broader and narrower words."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = {entry.key: entry for entry in entries}
        self._index = EntryIndex(self.entries.values())
        self._main = {key: main_sense(entry) for key, entry in self.entries.items()}
        self._halves: dict[tuple[str, str, str], list[Judgement]] = {}
        self._words = dict(self.entries)  # With an empty entry for each word that has none.
        halves = [(entry, each) for entry in self.entries.values() for each in halves_in(entry)]
        self.include(halves)
        for entry, half in halves:
            other = self.entry_of(half, entry)
            self._halves.setdefault((entry.key, other.key, half.verdict), []).append(half)

    def include(self, listed: Iterable[tuple[Entry, EntryWord]]) -> None:
        """Takes note of words that entries list, so that each is one word in all of them."""
        # A word without a part of speech joins one that has it, so those must be known first.
        for holder, word in sorted(listed, key=lambda pair: pair[1].pos == UNTAGGED):
            entry = self.entry_of(word, holder)
            self._words.setdefault(entry.key, entry)

    def entry_of(self, word: EntryWord, holder: Entry | None = None) -> Entry:
        """The entry that a word means, which is empty if it has none, and is not its `holder`."""
        if not (entry := self._words.get(word.key) or self._index.find(word)):
            entry = next(filter(None, map(self._words.get, likely_keys(word))), None)
        if not entry or (holder and entry.key == holder.key):
            return Entry(*name_of(word), is_as_typed=True)
        return entry

    def of(self, entry: Entry, sense: str = UNSORTED) -> Concept:
        """What is unsorted belongs to the main sense."""
        sense = sense or self._main.get(entry.key, UNSORTED)
        return Concept(*name_of(entry), sense, qualifier="" if entry.senses == ("1",) else sense)

    def all_of(self, entry: Entry) -> list[Concept]:
        return [self.of(entry, sense) for sense in entry.senses or [UNSORTED]]

    def meant_by(self, word: EntryWord, holder: Entry | None = None) -> Concept:
        """A listed word means its sense that lists the `holder` in turn, or else its main sense."""
        entry = self.entry_of(word, holder)
        return self.of(entry, self._mentions.get((entry.key, holder.key if holder else ""), ""))

    def words_with(self, keys: Iterable[str]) -> list[Entry]:
        """The headwords and linked words that have one of the keys."""
        return [self._words[key] for key in keys if key in self._words]

    def labelled(self, label: str) -> Concept | None:
        """The sense that has a label such as "grain (cereal)"."""
        entries = self.entries.values() if label.endswith(")") else ()
        fitting = (each for each in entries if each.senses and label.startswith(each.display))
        return next((e for entry in fitting for e in self.all_of(entry) if e.label == label), None)

    def halves(self, entry: Entry, other: Entry, verdict: str) -> list[Judgement]:
        """Where the entry has the other word with this verdict."""
        return self._halves.get((entry.key, other.key, verdict), [])

    def statements(self) -> Iterator[Statement]:
        """Each link once, whether one of its entries states it or both."""
        seen = set()
        for (key, other_key, verdict), halves in self._halves.items():
            if (other_key, key, INVERSE[verdict]) not in seen:
                seen.add((key, other_key, verdict))
                entry, other = self._words[key], self._words[other_key]
                lower, upper = (entry, other) if verdict == BROADER else (other, entry)
                below, guesses_below = self._senses(lower, upper, BROADER)
                above, guesses_above = self._senses(upper, lower, NARROWER)
                for senses in paired(below, above):
                    link = ConceptLink(self.of(lower, senses[0]), self.of(upper, senses[1]))
                    guesses = zip(link, (guesses_below, guesses_above), strict=True)
                    guessed = tuple(end for end, guess in guesses if end.sense == guess)
                    yield Statement(link, entry, halves[0], guessed)

    def _senses(self, entry: Entry, other: Entry, verdict: str) -> tuple[list[str], str | None]:
        """The senses at the entry's end of its links to the other, and any that is a guess."""
        main, halves = self._main.get(entry.key, UNSORTED), self.halves(entry, other, verdict)
        if len(entry.senses) < 2:
            return [main], None
        if not halves:
            sense = self._mentions.get((entry.key, other.key))
            return [sense or main], None if sense else main
        stated = {each.sense for each in halves}
        is_guess = UNSORTED in stated and main not in stated
        return [*senses_holding(entry, halves, main)], main if is_guess else None

    @cached_property
    def _mentions(self) -> dict[tuple[str, str], str]:
        """The first sense in which an entry with several lists another headword."""
        found: dict[tuple[str, str], str] = {}
        for entry in self.entries.values():
            for each in entry.judgements if len(entry.senses) > 1 else ():
                if each.sense and each.verdict != "rejected" and (other := self._index.find(each)):
                    found.setdefault((entry.key, other.key), each.sense)
        return found
