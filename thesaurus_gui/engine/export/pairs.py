"""A table with a row for each headword and neighbour.

What is written about a sense or an entry stands in further columns of its first row. If it has no
words, it gets a row without a neighbour.
"""

from collections.abc import Iterator
from pathlib import Path

from .articles import Article, Section, is_by_hand, labels_of
from .cell_text import labels_cell, note_cell, text_cell
from .job import ExportJob
from .tables import write_table

HEADERS = ("word", "pos", "neighbor", "neighbor_pos", "rank", "score")
JUDGED_HEADERS = ("verdict", "sense")
# These follow if any entry needs them, and then a pair of columns for each example.
WRITTEN_HEADERS = ("labels", "added", "definition", "sense_note", "named_by", "note", "status")
BY_HAND, BY_PROGRAM = "by hand", "program"


def write(path: Path, job: ExportJob) -> None:
    headers = _headers(job)
    rows = (row for article in job.articles(scored=True) for row in _rows(article, len(headers)))
    write_table(path, headers, rows, job.format)


def _headers(job: ExportJob) -> list[str]:
    entries = job.entries.values()
    headers = [*HEADERS, *(JUDGED_HEADERS if entries else ())]
    if any(
        e.note or e.status or e.examples or e.sense_details or e.labels
        or any(each.by_hand for each in e.judgements)
        for e in entries
    ):  # fmt: skip
        headers += WRITTEN_HEADERS
        most = max(len(e.examples_in(sense)) for e in entries for sense in (*e.senses, ""))
        for number in range(1, most + 1):
            headers += f"example_{number}", f"source_{number}"
    return headers


def _rows(article: Article, width: int) -> Iterator[tuple[object, ...]]:
    head, sections, note, status = article
    rank, of_entry = 0, (note_cell(note), status)
    for section in sections or ([Section("", [])] if note else []):
        named_by = BY_PROGRAM if section.is_found else ""
        examples = (cell for each in section.examples for cell in (each.text, each.document))
        of_sense = section.definition, note_cell(section.note), named_by
        written: tuple = (*of_sense, *of_entry, *examples)
        of_entry = "", ""
        if not section.links:
            yield _fitted(
                (head.display, head.pos, *[""] * 5, section.sense, "", "", *written), width
            )
        for word, verdict, score in section.links:
            rank += 1
            row: tuple = head.display, head.pos, word.display, word.pos, rank, score
            if width > len(HEADERS):
                labels = labels_cell(labels_of(word))
                added = BY_HAND if is_by_hand(word) else ""
                row = _fitted((*row, verdict, section.sense, labels, added, *written), width)
                written = ()
            yield row


def _fitted(row: tuple[object, ...], width: int) -> tuple[object, ...]:
    cells = (text_cell(c) if isinstance(c, str) and c[:1] == "'" else c for c in row[:width])
    return (*cells, *[""] * (width - len(row)))
