"""Reads a source: unpacks it, runs each file's reader, and picks the wanted documents."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ..metadata.document_filter import DocumentFilter
from ..settings.reading import ReadOptions
from .archives import open_files, skipping
from .document import Document
from .file import File
from .formats import COUNTS, READERS, format_of, parts_of
from .parts import PARAGRAPH, About, Chapter, Part, Sentence, Start, assemble
from .readers.counts import Count, read_count_table
from .readers.hyphens import join_scanned_words
from .readers.text import mark_chapters
from .report import Question, Report, Unclear, Unread
from .sources import Source

_MEMBERS_ASKED_ABOUT = 20
_LONGEST_HEADING = 60


def read(
    source: Source,
    options: ReadOptions,
    report: Report,
    language: str | None = None,
    document_filter: DocumentFilter | None = None,
) -> Iterator[Document]:
    """Streams the selected documents. What cannot be read goes into the report.

    `language` chooses among the translations in a file, if it has several.
    """
    if source.is_plain and not options.format:
        options = replace(options, format="text")
    document_filter = document_filter or DocumentFilter()
    first_skip = len(report.skipped)
    gave_text: set[str] = set()
    for file in open_files(source, options, report):
        if source.was_read(source.member(file.name), options.where):
            continue
        with skipping(file.name, report):
            file.language = language
            name = format_of(file, source)
            for document in assemble(_select(parts_of(file, name), file, source, document_filter)):
                gave_text.add(file.name)
                yield document
            _count(file, name)
    if skipped := {each.path for each in report.skipped[first_skip:]}:
        # A file or archive that gave some text counts as read, or that text would come twice.
        archives = {name[:end] for name in gave_text for end, c in enumerate(name) if c == "/"}
        members = {source.member(name): name for name in sorted(skipped - gave_text - archives)}
        report.unread[source.path] = [
            Unread(member, name, source.taken_from(member)) for member, name in members.items()
        ]


def _count(file: File, format_: str) -> None:
    file.report.formats[format_] += 1
    if file.encoding:
        file.report.encodings[file.encoding] += 1


def _select(
    parts: Iterable[Part], file: File, source: Source, document_filter: DocumentFilter
) -> Iterator[Document | Sentence | str]:
    """Prepares a reader's parts for `assemble`.

    Each start becomes an empty document with its name and metadata. The contents of a document
    are dropped if `where` leaves it out, or if an earlier build has taken it.
    """
    taken = source.taken_from(source.member(file.name))
    inherited = {**dict(source.metadata), "file": file.name}

    def begin(name: str, own: Start) -> Document:
        document = Document(name, "", {**own.metadata, **inherited})
        file.report.fields.update(document.metadata)
        return document

    def is_wanted(document: Document) -> bool:
        is_chosen, *were_taken = (
            document_filter.passes(where, document.name, document.metadata, file.report.values)
            for where in (file.options.where, *taken)
        )
        return is_chosen and not any(were_taken)

    by_chapter = source.alone and not file.is_member
    document, about = begin(file.name, Start()), Start()
    wanted = is_wanted(document)
    yield document
    starts, awaits_heading = 0, False
    for part in mark_chapters(parts) if by_chapter else parts:
        if isinstance(part, Start):
            starts, awaits_heading = starts + 1, False
            document = begin(f"{file.name}: {part.title or starts}", part)
            wanted = is_wanted(document)
            yield document
        elif isinstance(part, About):
            about = Start(metadata={**part.metadata, **document.metadata})
            document = begin(document.name, about)
            wanted = is_wanted(document)
            yield document
        elif isinstance(part, Chapter) and by_chapter and not starts:
            awaits_heading = True
        elif wanted:
            if awaits_heading and isinstance(part, str) and (text := part.lstrip()):
                awaits_heading = False
                heading = text[:_LONGEST_HEADING].partition("\n")[0].strip()
                yield begin(f"{file.name}: {heading}", about)
            if isinstance(part, str) and not part.isascii():
                # `File.blocks` has repaired plain text, but it cannot see through escapes.
                part = join_scanned_words(part if file.format == "text" else file.repair(part))
            yield PARAGRAPH if isinstance(part, Chapter) else part


def read_counts(sources: Iterable[Source], options: ReadOptions, report: Report) -> Iterator[Count]:
    """Streams the rows of ready tables: word, relation, context and count."""
    total = 0.0
    for source in sources:
        for file in open_files(source, options, report):
            with skipping(file.name, report):
                for row in read_count_table(file, total):
                    total += row[-1]
                    yield row
                _count(file, COUNTS)


def questions(source: Source, options: ReadOptions) -> Question | None:
    """What the user must answer before the source can be read. Looks only at its beginning."""
    for file in islice(open_files(source, options, Report()), _MEMBERS_ASKED_ABOUT):
        with suppress(Exception):  # The build will meet any other fault again, and report it.
            reader = READERS[format_of(file, source)]
            try:
                if reader.may_ask:
                    next(reader.read(file), None)
            except Unclear as unclear:
                return unclear.question
    return None
