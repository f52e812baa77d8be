"""Reads a manuscript in any format as one text, with no tidying, and saves it as plain text."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from ..base.errors import Message, ThesaurusError
from ..base.paths import PathLike, as_path
from ..base.whole_files import whole_text
from ..reading.archives import open_files, skipping
from ..reading.file import File
from ..reading.formats import READERS, format_of, parts_of
from ..reading.parts import PARAGRAPH, Sentence
from ..reading.report import Report, with_reasons
from ..reading.sources import Source, find_sources
from ..reading.user_files import read_text
from ..settings.reading import Verbatim

LONGEST_MANUSCRIPT = 5_000_000  # Characters. That is more than War and Peace has.
_PLAIN_FORMATS = ("text", "markdown")
PLAIN_SUFFIXES = {f".{end}" for name in _PLAIN_FORMATS for end in READERS[name].extensions.split()}
# Formats that we cannot read. Plain text must not be saved under their suffixes either.
_UNREAD_FORMATS = (
    "doc dot dotx dotm ott fodt sxw pages wpd wps abw fdx scriv scrivx gdoc rtfd mht mhtml xps ps "
    "djvu mobi azw azw3 fb2 idml indd ppt pptx odp key xlsb numbers msg png jpg jpeg "
    "zip 7z rar tar gz tgz bz2 xz zst"
)
_OTHER_SUFFIXES = {
    f".{end}"
    for ends in (_UNREAD_FORMATS, *(reader.extensions for reader in READERS.values()))
    for end in ends.split()
} - PLAIN_SUFFIXES
# These are recognised by how a file begins. Other layouts are guessed, and a poem might match one.
_UNMISTAKABLE = ("rtf", "html", "mail")


def check_length(characters: int) -> None:
    if characters > LONGEST_MANUSCRIPT:
        raise ThesaurusError(
            f"The text is longer than the limit of {LONGEST_MANUSCRIPT:,} characters. "
            "Take a part of it at a time."
        )


def names_plain_text(path: PathLike) -> bool:
    """False if the name promises a format that plain text is not, as "revised.docx" does."""
    return as_path(path).suffix.lower() not in _OTHER_SUFFIXES


def check_plain_name(path: Path) -> None:
    if not names_plain_text(path):
        raise ThesaurusError(
            f"Nothing was saved: this is plain text, and {path.name} would not be a real "
            f"{path.suffix[1:].upper()} file. End the name with .txt or .md."
        )


def is_plain_file(path: Path) -> bool:
    """Whether it is one file that is read as it was written, with any markup."""
    if path.suffix.lower() in PLAIN_SUFFIXES:
        return True
    report = Report()
    for source in find_sources([path], report) if os.path.isfile(path) else ():  # noqa: PTH113
        for file in open_files(source, Verbatim(), report):
            with skipping(file.name, report):
                return not file.depth and _is_plain(file, format_of(file, source))
    return False


def _is_plain(file: File, format_: str) -> bool:
    suffix = f".{file.extension}"
    return suffix in PLAIN_SUFFIXES or not (suffix in _OTHER_SUFFIXES or format_ in _UNMISTAKABLE)


def line_end_of(path: PathLike) -> str:
    """What most lines of a plain-text file end with. It is "\\n" for any other file."""
    file = as_path(path)
    try:
        text = read_text(file, keep_line_ends=True) if names_plain_text(file) else ""
    except ThesaurusError:
        text = ""
    ends = Counter(re.findall(r"\r\n?|\n", text))
    return max(("\n", "\r\n", "\r"), key=ends.__getitem__)


def read_manuscript(path: PathLike) -> tuple[str, str]:
    """The text of a file, and a message about any parts that were left out, which may be empty.

    Raises `ThesaurusError` if there is no text to read, or too much.
    """
    file = as_path(path)
    if file.suffix.lower() not in PLAIN_SUFFIXES:
        return _files_joined(file)
    text = read_text(file)
    check_length(len(text))
    return text, ""


def _files_joined(path: Path) -> tuple[str, str]:
    report, pieces, length = Report(), [], 0
    for source in find_sources([path], report):
        for file in open_files(source, Verbatim(), report):
            with skipping(file.name, report):
                for piece in _pieces(file, source):
                    pieces.append(piece)
                    check_length(length := length + len(piece))
    if not (text := "".join(pieces).removeprefix(PARAGRAPH)).strip():
        problem = with_reasons(f"There is no text to read in {path.name}.", report.skipped).problem
        raise ThesaurusError(problem)
    remarks = [Message(each).problem for each in report.warnings()]
    if report.skipped:
        remarks.append(with_reasons("Some of it could not be read.", report.skipped).problem)
    return text, " ".join(remarks)


def _pieces(file: File, source: Source) -> Iterator[str]:
    """The file's text, after a break between paragraphs."""
    # Warnings about the choice of format matter only to a corpus, so they go to a spare report.
    report, file.report = file.report, Report(file.report.skipped)
    name = format_of(file, source)
    file.report = report
    if _is_plain(file, name):
        yield from chain([PARAGRAPH], file.blocks())
        return
    file.options = replace(file.options, format=name)  # Naming a format turns tidying off.
    is_beginning = True  # Of a document or a chapter.
    for part in parts_of(file, name):
        if isinstance(part, Sentence):
            part = PARAGRAPH + part.text
        if not isinstance(part, str):
            is_beginning = True
        elif not is_beginning:
            yield part
        elif text := part.lstrip("\n"):
            is_beginning = False
            yield PARAGRAPH + text


def write_plain_text(path: Path, text: str, sources: Sequence[Path] = ()) -> None:
    check_plain_name(path)
    with whole_text(path, sources=sources) as file:
        file.write(text)
