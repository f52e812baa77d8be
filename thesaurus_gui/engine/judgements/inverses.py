"""Keeps the two halves of each link between a broader and a narrower word in step."""

from collections.abc import Sequence
from functools import partial

from .entries.entry import VERDICTS, Entry, EntryWord, Judgement
from .entries.index import EntryIndex, keys_for
from .entries.links import (
    INVERSE,
    halves_in,
    main_sense,
    paired,
    senses_holding,
    with_inverses,
    without,
)
from .matching.matcher import CorpusMatcher
from .stored_links import StoredLinks, with_corpus_keys

Change = tuple[Entry, Entry]  # An entry before and after.
Halves = dict[tuple[str, str], list[Judgement]]  # By the other entry's key, and the verdict.


class LinkKeeper:
    """Works out what some changes mean for the entries at the other ends of their links."""

    def __init__(self, links: StoredLinks, matcher: CorpusMatcher, changes: Sequence[Change]):
        self._links = links
        matched = partial(with_corpus_keys, matcher)
        self._changes = [(matched(old), matched(new)) for old, new in changes]
        self._new = {new.key: new for _, new in self._changes}
        self._changing = EntryIndex(self._new.values())
        self.warnings: list[str] = []

    def entries(self) -> list[Entry]:
        """The changed entries and those other ends, as they are to be stored."""
        gone: dict[str, list[tuple[str, str]]] = {}
        stated: dict[str, list[tuple[EntryWord, str]]] = {}
        others: dict[str, Halves] = {}
        for old, new in self._changes:
            before, after = self._halves(old), self._halves(new)
            for key, verdict in after:
                if (key, verdict) not in before:
                    stated.setdefault(key, []).append((new, verdict))
            for (key, verdict), was in before.items():
                now = after.get((key, verdict), [])
                if len(now) < len(was) and not self._disputes(old, after, key, verdict):
                    other = self._entry(key)
                    others[key] = others.get(key) or self._halves(other)
                    theirs = others[key].get((new.key, INVERSE[verdict]), [])
                    lost = _left_alone(old, was, new, now, other, theirs) if now else theirs
                    gone.setdefault(key, []).extend(each.place for each in lost)
        for key, places in gone.items():
            self._new[key] = without(self._entry(key), places)
        for key, words in stated.items():
            self._new[key] = with_inverses(self._entry(key), words, self._entry_at)
            self._report_contrary(self._new[key], words)
        return [*self._new.values()]

    def _entry_at(self, key: str) -> Entry | None:
        return self._new.get(key) or self._links.entry(key)

    def _entry(self, key: str) -> Entry:
        entry = self._entry_at(key)
        assert entry
        return entry

    def _halves(self, entry: Entry) -> Halves:
        """Those whose word has an entry."""
        found: Halves = {}
        for half in halves_in(entry):
            other = self._new.get(half.key) or self._links.entry_of(half)
            if (other := other or self._changing.find(half)) and other.key != entry.key:
                found.setdefault((other.key, half.verdict), []).append(half)
        return found

    def _disputes(self, old: Entry, after: Halves, key: str, verdict: str) -> bool:
        """Whether a new entry begins by contradicting a link. That is a circle, for the checks."""
        return (key, INVERSE[verdict]) in after and not self._links.entry(old.key)

    def _report_contrary(self, entry: Entry, stated: list[tuple[EntryWord, str]]) -> None:
        verdicts = {(each.key, each.verdict) for each in entry.judgements}
        for word, verdict in stated:
            own = {v for v in VERDICTS for key in keys_for(word) if (key, v) in verdicts}
            if own and not own & INVERSE.keys():
                self.warnings.append(
                    f"“{word.display}” has “{entry.display}” as {verdict}, but in the entry for "
                    f"“{entry.display}” it is still marked as {min(own)}."
                )


def _left_alone(
    old: Entry,
    was: list[Judgement],
    new: Entry,
    now: list[Judgement],
    other: Entry,
    theirs: list[Judgement],
) -> list[Judgement]:
    """The other entry's halves that lose their partner when some of several senses drop a word."""
    if not theirs or not {each.sense for each in now} < {each.sense for each in was}:
        return []
    main = main_sense(other)
    pairs = paired(
        [*senses_holding(old, was, main_sense(old))], [*senses_holding(other, theirs, main)]
    )
    dropped = {*new.senses} - {*senses_holding(new, now, main_sense(new))}
    kept = {sense for own, sense in pairs if own not in dropped}
    return [each for each in theirs if (each.sense or main) not in kept]
