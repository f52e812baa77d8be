"""A table with a row for each headword and neighbour.

What is written about a sense or an entry stands in further columns of its first row. If it has no
words, it gets a row without a neighbour.
"""

from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path

from ..judgements.entries.entry import Citation
from .articles import Article, Section, is_by_hand, labels_of
from .cell_text import labels_cell, note_cell, text_cell
from .job import ExportJob
from .tables import write_table

HEADERS = ("word", "pos", "neighbor", "neighbor_pos", "rank", "score")
JUDGED_HEADERS = ("verdict", "sense")
# These follow if any entry needs them, and then a pair of columns for each example.
WRITTEN_HEADERS = ("labels", "added", "definition", "sense_note", "named_by", "note", "status")
# So does each of these groups.
SENSE_LABELS = ("sense_labels",)
SYNONYM_NOTE = ("synonym_note", "synonym_note_words")
CITATION = ("source_author", "source_title", "source_year")
BY_HAND, BY_PROGRAM = "by hand", "program"


def write(path: Path, job: ExportJob) -> None:
    headers = _headers(job)
    rows = (row for article in job.articles(scored=True) for row in _rows(article, headers))
    write_table(path, headers, rows, job.format)


def _headers(job: ExportJob) -> list[str]:
    entries = job.entries.values()
    headers = [*HEADERS, *(JUDGED_HEADERS if entries else ())]
    if any(
        e.note or e.status or e.examples or e.sense_details or e.labels
        or e.synonym_note or e.near_synonyms or any(each.by_hand for each in e.judgements)
        for e in entries
    ):  # fmt: skip
        headers += WRITTEN_HEADERS
        most = max(len(e.examples_in(sense)) for e in entries for sense in (*e.senses, ""))
        headers += SENSE_LABELS * any(each.labels for e in entries for each in e.sense_details)
        headers += SYNONYM_NOTE * any(e.synonym_note or e.near_synonyms for e in entries)
        cited = CITATION * any(each.citation for e in entries for each in e.examples)
        for number in range(1, most + 1):
            headers += (f"{name}_{number}" for name in ("example", "source", *cited))
    return headers


def _entry_cells(article: Article) -> dict[str, str]:
    words = labels_cell(tuple(f"{each.display}/{each.pos}" for each in article.near_synonyms))
    cells = dict(zip(SYNONYM_NOTE, (note_cell(article.synonym_note), words), strict=True))
    return cells | {"note": note_cell(article.note), "status": article.status}


def _sense_cells(section: Section) -> dict[str, str]:
    cells = {
        "definition": section.definition,
        "sense_note": note_cell(section.note),
        "named_by": BY_PROGRAM if section.is_found else "",
        "sense_labels": labels_cell(section.labels),
    }
    for number, each in enumerate(section.examples, 1):
        texts = each.text, each.document, *astuple(each.citation or Citation())
        names = (f"{name}_{number}" for name in ("example", "source", *CITATION))
        cells.update(zip(names, texts, strict=True))
    return cells


def _rows(article: Article, headers: list[str]) -> Iterator[tuple[object, ...]]:
    head, rank, width = article.head, 0, len(headers)
    further = headers[headers.index("definition") :] if "definition" in headers else []
    of_entry = _entry_cells(article) if further else {}
    for section in article.sections or ([] if article.is_empty else [Section("", [])]):
        cells, of_entry = _sense_cells(section) | of_entry, {}
        written = tuple(cells.get(name, "") for name in further)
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
