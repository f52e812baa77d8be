"""The steps of a build that make shards. Each can run twice with the same result."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..analysis.analyzer import analyze, kind_of
from ..reading import Report, Source, read
from ..reading.document import Document
from ..settings.building import Settings
from ..settings.reading import ReadOptions

ANNOTATED_WEIGHT = 8  # Annotated text takes about this much more memory and time than raw text.


def _shards(documents: Iterable[Document], size: int) -> Iterator[tuple[list[Document], int]]:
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
    sources: list[Source], options: ReadOptions, shard_size: int, stem: Path
) -> tuple[list[tuple[Path, int]], Report]:
    """Spools the documents to disk in shards, so that one huge file still keeps all cores busy."""
    report = Report()
    documents = (document for source in sources for document in read(source, options, report))
    spooled: list[tuple[Path, int]] = []
    for number, (shard, weight) in enumerate(_shards(documents, shard_size)):
        path = stem.with_name(f"{stem.name}-{number:06}.spool")
        with path.open("wb") as file:
            pickle.dump(shard, file, pickle.HIGHEST_PROTOCOL)
        spooled.append((path, weight))
    return spooled, report


def analyze_shard(spool: Path, settings: Settings) -> None:
    # Only this build wrote the spool, and it is gone before the thesaurus is complete.
    analyze(pickle.loads(spool.read_bytes()), settings).save(spool.with_suffix(""))
