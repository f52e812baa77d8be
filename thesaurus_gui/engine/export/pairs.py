"""A table with a row for each headword and neighbour."""

from collections.abc import Iterator
from pathlib import Path

from .job import ExportJob
from .tables import write_table

HEADERS = ("word", "pos", "neighbor", "neighbor_pos", "rank", "score")
JUDGED_HEADERS = ("verdict", "sense")


def write(path: Path, job: ExportJob) -> None:
    headers = HEADERS + JUDGED_HEADERS if job.entries else HEADERS
    write_table(path, headers, _rows(job, len(headers)), job.format)


def _rows(job: ExportJob, width: int) -> Iterator[tuple[object, ...]]:
    for head, sections, _ in job.articles():
        rank = 0
        for sense, links, _examples in sections:
            for word, verdict, score in links:
                rank += 1
                row = head.word, head.pos, word.word, word.pos, rank, score, verdict, sense
                yield row[:width]
