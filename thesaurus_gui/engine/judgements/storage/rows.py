"""Reads, writes and searches the rows of entries and settings."""

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Connection

from ...language.spelling import fold
from ..entries.entry import Entry
from .records import from_record, labels_from, to_record

DEFAULT_LABELS = (
    "formal", "informal", "dated", "archaic", "literary", "technical", "slang", "offensive",
    "rare", "US", "UK",
)  # fmt: skip


def copy_rows(source: Connection, target: Connection) -> None:
    """Gives the target the source's entries and history in place of its own."""
    for table, width in (("entries", 2), ("steps", 6)):
        target.execute(f"DELETE FROM {table}")
        rows = source.execute(f"SELECT * FROM {table} ORDER BY rowid")
        target.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * width)})", rows)
    save_labels(target, load_labels(source))


def load_labels(db: Connection) -> tuple[str, ...]:
    row = db.execute("SELECT value FROM settings WHERE name = 'labels'").fetchone()
    return labels_from(json.loads(row[0])) if row else DEFAULT_LABELS


def save_labels(db: Connection, labels: tuple[str, ...]) -> None:
    db.execute("REPLACE INTO settings VALUES ('labels', ?)", [json.dumps(labels)])


def all_entries(db: Connection) -> list[Entry]:
    """In the order in which they were begun, which is that of the worklist."""
    rows = db.execute("SELECT entry FROM entries ORDER BY rowid")
    return [from_record(json.loads(text)) for (text,) in rows]


def load(db: Connection, key: str) -> Entry | None:
    row = db.execute("SELECT entry FROM entries WHERE headword = ?", [key]).fetchone()
    return from_record(json.loads(row[0])) if row else None


def save(db: Connection, entry: Entry) -> None:
    """A blank entry is deleted. Any other keeps its row, and so its place in the worklist."""
    if entry.is_blank:
        db.execute("DELETE FROM entries WHERE headword = ?", [entry.key])
    else:
        text = json.dumps(to_record(entry), ensure_ascii=False)
        db.execute(
            "INSERT INTO entries VALUES (?, ?) "
            "ON CONFLICT (headword) DO UPDATE SET entry = excluded.entry",
            [entry.key, text],
        )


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
    yield from (entry.display, entry.note, entry.synonym_note, *entry.senses, *entry.labels)
    yield from (each.display for each in (*entry.judgements, *entry.near_synonyms))
    yield from (f"{each.definition} {each.note}" for each in entry.sense_details)
    yield from (f"{each.text} {each.document}" for each in entry.examples)
