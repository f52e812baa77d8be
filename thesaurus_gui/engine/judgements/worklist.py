"""The list of headwords with their progress, and searching through all entries."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from ..language.spelling import fold
from .entry import ACCEPTED, DRAFT, Entry
from .records import from_record


@dataclass(frozen=True)
class WorkItem:
    """A headword on the worklist.

    `status` is one of `STATUSES`. The figures count its `accepted` words, the words and examples
    still `to_judge`, and its `senses`.
    """

    word: str
    pos: str
    display: str
    status: str
    accepted: int
    to_judge: int
    senses: int

    @property
    def key(self) -> str:
        """Names its entry wherever a headword is asked for, such as "copper/n"."""
        return f"{self.word}/{self.pos}"

    @classmethod
    def of(cls, entry: Entry) -> "WorkItem":
        """An entry that has never been given a status counts as a draft."""
        accepted = sum(each.verdict in ACCEPTED for each in entry.judgements)
        counts = accepted, len(entry.unjudged), len(entry.senses)
        return cls(entry.word, entry.pos, entry.display, entry.status or DRAFT, *counts)


def entries_holding(db: Connection, texts: Iterable[str]) -> Iterator[Entry]:
    """The entries whose stored form has any of the texts, in the order of the worklist.

    This only saves parsing all the others: the caller still has to look at each entry.
    """
    wanted = [json.dumps(text, ensure_ascii=False)[1:-1] for text in texts]
    tests = " OR ".join(["instr(entry, ?)"] * len(wanted))
    for (text,) in db.execute(f"SELECT entry FROM entries WHERE {tests} ORDER BY rowid", wanted):
        yield from_record(json.loads(text))


def search(db: Connection, text: str) -> Iterator[Entry]:
    """The entries that have every word of the text somewhere, in any letter case."""
    parts = fold(text).split()
    # Quotes and accents have several spellings, so only plain letters can rule an entry out early.
    plain = [part for part in parts if part.isascii() and part.isalnum()]
    for (stored,) in db.execute("SELECT entry FROM entries ORDER BY rowid"):
        if not str(stored).isascii() or all(part in stored.lower() for part in plain):
            entry = from_record(json.loads(stored))
            written = fold(" ".join(_texts(entry)))
            if all(part in written for part in parts):
                yield entry


def _texts(entry: Entry) -> Iterator[str]:
    yield from (entry.display, entry.note, *entry.senses, *entry.labels)
    yield from (each.display for each in entry.judgements)
    yield from (f"{each.definition} {each.note}" for each in entry.sense_details)
    yield from (f"{each.text} {each.document}" for each in entry.examples)
