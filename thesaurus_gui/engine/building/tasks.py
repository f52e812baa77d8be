"""The steps of a build that read documents and analyse them, one shard at a time.

A cluster repeats a task whose worker has died, so each step must give the same result twice.
"""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..analysis.analyzer import analyze, kind_of
from ..metadata.document_filter import DocumentFilter
from ..reading import Report, Source, read
from ..reading.document import Document
from ..settings.building import Settings
from ..settings.reading import ReadOptions

ANNOTATED_WEIGHT = 8  # Annotated text takes about this much more memory and time than raw text.


def _shards(documents: Iterable[Document], size: int) -> Iterator[tuple[list[Document], int]]:
    """Groups documents into shards of about `size` characters that need the same analyser."""
    shard: list[Document] = []
    weight = 0
    for document in documents:
        if shard and (weight >= size or kind_of(document) != kind_of(shard[0])):
            yield shard, weight
            shard, weight = [], 0
        shard.append(document)
        weight += len(document.text) * (1 if document.sentences is None else ANNOTATED_WEIGHT) + 1
    if shard:
        yield shard, weight


def read_sources(
    sources: list[Source],
    options: ReadOptions,
    language: str,
    document_filter: DocumentFilter,
    shard_size: int,
    stem: Path,
) -> tuple[list[tuple[Path, int]], Report]:
    """Writes the documents to temporary files, called spools, with one shard in each.

    Any worker can then analyse any spool, so even one huge file keeps all cores busy. Returns each
    spool with its amount of work, and the report.
    """
    report = Report()
    documents = (
        document
        for source in sources
        for document in read(source, options, report, language, document_filter)
    )
    spooled: list[tuple[Path, int]] = []
    for number, (shard, weight) in enumerate(_shards(documents, shard_size)):
        path = stem.with_name(f"{stem.name}-{number:06}.spool")
        with path.open("wb") as file:
            pickle.dump(shard, file, pickle.HIGHEST_PROTOCOL)
        spooled.append((path, weight))
    return spooled, report


def analyze_shard(spool: Path, settings: Settings) -> None:
    # Unpickling is safe here: this build wrote the spool, and no finished thesaurus holds one.
    analyze(pickle.loads(spool.read_bytes()), settings).save(spool.with_suffix(""))
