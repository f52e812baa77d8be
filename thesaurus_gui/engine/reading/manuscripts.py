"""A writer's manuscript, in any format that we read, as one text."""

from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.paths import PathLike, as_path
from ..settings.reading import ReadOptions
from .read import read
from .report import Report, with_reasons
from .sources import find_sources
from .user_files import read_text

LONGEST_MANUSCRIPT = 5_000_000  # Characters. That is more than War and Peace has.
# A corpus's reader tidies these, but a writer must get every mark and line break back.
_SHOWN_AS_WRITTEN = (".txt", ".md", ".markdown")


def check_length(characters: int) -> None:
    if characters > LONGEST_MANUSCRIPT:
        raise ThesaurusError(
            f"The text is longer than the limit of {LONGEST_MANUSCRIPT:,} characters. "
            "Take a part of it at a time."
        )


def read_manuscript(path: PathLike) -> tuple[str, str]:
    """The text of a file, and a message about any parts that were skipped, which may be empty.

    Raises `ThesaurusError` if there is no text to read, or too much.
    """
    file = as_path(path)
    if file.suffix.lower() not in _SHOWN_AS_WRITTEN:
        return _documents_joined(file)
    text = read_text(file)
    check_length(len(text))
    return text, ""


def _documents_joined(file: Path) -> tuple[str, str]:
    report, pieces, length = Report(), [], 0
    for source in find_sources([file], report):
        for document in read(source, ReadOptions(), report):
            pieces.append(document.text if document.continues else f"\n\n{document.text.lstrip()}")
            check_length(length := length + len(document.text))
    if not (text := "".join(pieces).strip()):
        problem = with_reasons(f"There is no text to read in {file.name}.", report.skipped).problem
        raise ThesaurusError(problem)
    skipped = with_reasons("Some of it could not be read.", report.skipped).problem
    return text, skipped if report.skipped else ""
