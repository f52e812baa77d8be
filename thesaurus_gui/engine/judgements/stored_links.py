"""Finds the links that other entries state to a headword, without reading all the entries.

An entry shows them even if its own half was never stored: the word may have had no entry then,
or an earlier release may have made the link.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from sqlite3 import Connection

from .entries.concepts import Concept
from .entries.entry import Entry, EntryWord, Judgement, name_of
from .entries.graph import ConceptGraph
from .entries.index import likely_keys
from .entries.links import halves_in, with_inverses
from .matching.matcher import CorpusMatcher
from .storage.rows import load

_LINKING = """(instr(entry, '"broader"') OR instr(entry, '"narrower"'))"""
_MOST_SEARCHES = 20  # After so many searches of the table, an index of it pays.


def with_corpus_keys(matcher: CorpusMatcher, entry: Entry) -> Entry:
    """Matches only the words. The entry may be saved, and its examples must be as they were."""
    return replace(matcher.matched(replace(entry, examples=())), examples=entry.examples)


class StoredLinks:
    """The links in the file, as it stands at one moment of a transaction."""

    def __init__(
        self, db: Connection, matcher: CorpusMatcher, earlier: Callable[[str], list[Entry]]
    ) -> None:
        """`earlier` gives the entries of a word of the corpus, whatever it was called before."""
        self._db, self._matcher, self._earlier = db, matcher, earlier
        self._entries: dict[str, Entry | None] = {}
        self._halves: dict[str, dict[str, list[Judgement]]] = {}
        self._searches = 0

    def entry(self, key: str) -> Entry | None:
        if key not in self._entries:
            stored = load(self._db, key)
            self._entries[key] = stored and with_corpus_keys(self._matcher, stored)
        return self._entries[key]

    def entry_of(self, word: EntryWord) -> Entry | None:
        """The stored entry that a listed word refers to, as `EntryIndex` would find it."""
        if entry := next(filter(None, map(self.entry, likely_keys(word))), None):
            return entry
        earlier = self._earlier(word.corpus_key)
        return self.entry(earlier[0].key) if earlier else None

    def naming(self, spelling: str) -> Iterator[tuple[Entry, Judgement]]:
        """Each half of a link whose word has this spelling, with the entry that holds it."""
        for key in self._holders(spelling):
            if entry := self.entry(key):
                if key not in self._halves:
                    self._halves[key] = {}
                    for half in halves_in(entry):
                        self._halves[key].setdefault(half.word, []).append(half)
                yield from ((entry, half) for half in self._halves[key].get(spelling, ()))

    def completed(self, entry: Entry) -> Entry:
        """The entry with its half of every link that another entry states."""
        if not self._has_links:
            return entry
        head = with_corpus_keys(self._matcher, entry)
        known = None if entry.is_as_typed else self._matcher.lookup.unit_named(head.corpus_key)
        names = (
            [] if known is None else self._matcher.earlier_keys(self._matcher.lookup.word(known))
        )
        stated = [
            (other, half.verdict)
            for spelling in dict.fromkeys((entry.word, *(key[:-2] for key in names)))
            for other, half in self.naming(spelling)
            if other.key != entry.key and self._refers(half, head)
        ]
        return with_inverses(head, stated, self.entry) if stated else entry

    def circle_through(self, entry: Entry, half: Judgement) -> list[Concept]:
        """A circle that leads on from one of the entry's links and back to it, if there is one."""
        ahead, waiting = (
            dict[str, Entry](),
            [with_corpus_keys(self._matcher, Entry(*name_of(half)))],
        )
        while waiting:
            word = waiting.pop()
            if (found := self.entry_of(word) or word).key not in ahead:
                ahead[found.key] = found = with_corpus_keys(self._matcher, self.completed(found))
                onward = (each for each in halves_in(found) if each.verdict == half.verdict)
                waiting += (Entry(*name_of(each), corpus_key=each.corpus_key) for each in onward)
        circles = ConceptGraph(ahead.values()).circles() if entry.key in ahead else iter(())
        return next((c for c in circles if any(each.key == entry.key for each in c)), [])

    def _refers(self, word: EntryWord, head: Entry) -> bool:
        if found := self.entry_of(word):
            return found.key == head.key
        return head.key in likely_keys(word)

    @cached_property
    def _has_links(self) -> bool:
        return bool(self._db.execute(f"SELECT 1 FROM entries WHERE {_LINKING}").fetchone())

    def _holders(self, spelling: str) -> list[str]:
        self._searches += 1
        if self._searches > _MOST_SEARCHES:
            return self._index.get(spelling, [])
        query = f"SELECT headword FROM entries WHERE instr(entry, ?) AND {_LINKING} ORDER BY rowid"
        quoted = json.dumps(spelling, ensure_ascii=False)
        return [key for (key,) in self._db.execute(query, [quoted])]

    @cached_property
    def _index(self) -> dict[str, list[str]]:
        rows = self._db.execute(
            "SELECT DISTINCT json_extract(word.value, '$.word'), headword "
            f"FROM entries, json_each(entry, '$.judgements') AS word WHERE {_LINKING} "
            "AND json_extract(word.value, '$.verdict') IN ('broader', 'narrower') "
            "ORDER BY entries.rowid"
        )
        index: dict[str, list[str]] = {}
        for spelling, key in rows:
            index.setdefault(spelling, []).append(key)
        return index
