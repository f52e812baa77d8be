"""The first sentences of some texts as a build would read them, or what it must ask first."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..analysis.analyzer import analyze
from ..analysis.spacy_pipeline import check_pipeline
from ..base.errors import Message
from ..base.progress import Progress, silent
from ..reading import Document, Question, Report, Skipped, Source, find_sources, questions, read
from ..reading.report import with_reasons
from ..settings.building import Settings
from ..settings.reading import ReadOptions
from .detection import detect_language
from .plan import needs_detection, split_options

SENTENCES = 5
_CHARACTERS = 3_000
_FILES_ASKED_ABOUT = 50

Sentence = list[tuple[str, str]]  # Forms and their tags.


@dataclass(frozen=True)
class Preview:
    """How many files a build would read, and how the first of them begins."""

    files: int
    size: int  # bytes
    question: Question | None = None
    document: str = ""
    sentences: Sequence[Sentence] = ()
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()  # The layout that was recognised, and what was left out so far.
    language: str = ""  # The code of the detected language. Empty if one was given.

    @property
    def why_empty(self) -> Message:
        """What to tell the user if there are no sentences."""
        return with_reasons("There is no text to read here.", self.skipped)


def preview(
    paths: Sequence[Path], sample: bool = False, progress: Progress = silent, **options: Any
) -> Preview:
    """Reads the beginning of the texts as a build with these options would, and writes nothing.

    Raises `ThesaurusError` if a path does not exist or an option is wrong.
    """
    changes, read_options = split_options(options)
    reading = ReadOptions(**read_options)
    settings, report = Settings(**changes), Report()
    if settings.spacy_pipeline:
        check_pipeline(settings.spacy_pipeline)
    sources = find_sources(paths, report, sample)
    found = Preview(len(sources), sum(source.size for source in sources), skipped=report.skipped)
    if reading.format == "counts":
        return found
    if question := _question(sources, reading):
        return dataclasses.replace(found, question=question)
    if needs_detection(changes):
        settings = dataclasses.replace(settings, language=detect_language(sources, reading))
        found = dataclasses.replace(found, language=settings.language)
    for number, source in enumerate(sources):
        progress("Reading", number / len(sources))
        for document in read(source, reading, report, settings.language):
            if document.text.strip():
                sentences = _first_sentences(document, settings)
                return dataclasses.replace(
                    found, document=document.name, sentences=sentences, notes=report.warnings()
                )
    return found


def detected_language(paths: Sequence[Path], sample: bool = False) -> str:
    """The `language` of a preview with no options, without the wait for its sentences."""
    sources, reading = find_sources(paths, Report(), sample), ReadOptions()
    return "" if _question(sources, reading) else detect_language(sources, reading)


def first_question(paths: Sequence[Path]) -> Question | None:
    """What the user must answer before these texts can be read, if anything."""
    return _question(find_sources(paths, Report()), ReadOptions())


def _question(sources: list[Source], reading: ReadOptions) -> Question | None:
    asked = (questions(source, reading) for source in sources[:_FILES_ASKED_ABOUT])
    return next(filter(None, asked), None)


def _first_sentences(document: Document, settings: Settings) -> list[Sentence]:
    if document.sentences is None:
        opening = dataclasses.replace(document, text=document.text.lstrip()[:_CHARACTERS])
    else:
        opening = dataclasses.replace(document, sentences=document.sentences[:SENTENCES])
    corpus = analyze([opening], settings)
    sentences: list[Sentence] = []
    for form, tag, _ in corpus.annotated_tokens():
        if form:
            sentences[-1].append((form, tag))
        else:
            sentences.append([])
    return [sentence for sentence in sentences if sentence][:SENTENCES]
