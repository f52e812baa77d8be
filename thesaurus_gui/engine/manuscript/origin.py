"""Opens a manuscript's file, and says what a copy of it will be."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import ThesaurusError
from ..reading.formats import READERS
from ..reading.sources import printable
from ..reading.user_tables import LARGEST_FILE
from .docx.source import DOCX_SUFFIXES, DocxSource
from .files import check_length, check_plain_name, is_plain_file, names_plain_text, read_manuscript
from .plain import PlainSource, encoding_of, remark_on_guess
from .source import ManuscriptSource

LARGEST_DOCX = 2**29  # Bytes. It is kept in memory, pictures and all.
# A point in a name does not always begin a suffix: "Mr. Smith" and "Draft 1.2" have none.
_SUFFIX = re.compile(r"\.(?!\d+$)[a-z0-9]{1,10}")


@dataclass(frozen=True)
class Origin:
    path: str = ""  # It is empty for a pasted text.
    suffix: str = ".txt"  # Of a copy.
    encoding: str = "utf-8"  # Of a copy that is plain text.
    remark: str = ""
    is_edited: bool = False  # Whether the source already has edits that the file lacks.

    @property
    def format(self) -> str:
        if self.suffix in DOCX_SUFFIXES:
            return "docx"
        return "markdown" if self.suffix[1:] in READERS["markdown"].extensions.split() else "text"

    def check_name(self, copy: Path) -> None:
        if self.format != "docx":
            check_plain_name(copy)
        elif copy.suffix.lower() != self.suffix:
            raise ThesaurusError(
                f"Nothing was saved: this is a {self.suffix[1:].upper()} file, which {copy.name} "
                f"does not say. End the name with {self.suffix}, or with .txt for its text alone."
            )

    def source_of(self, data: bytes) -> ManuscriptSource:
        if self.format == "docx":
            return DocxSource(data, printable(Path(self.path).name))
        return PlainSource(data, self.encoding)


def plain_suffix(path: Path) -> str:
    suffix = path.suffix.lower()
    return suffix if _SUFFIX.fullmatch(suffix) and names_plain_text(path) else ".txt"


def pasted_source(text: str) -> ManuscriptSource:
    check_length(len(text))
    PlainSource(b"").check_characters(text)
    return PlainSource(text.encode())


def open_source(path: Path) -> tuple[ManuscriptSource, Origin]:
    name, place, suffix = printable(path.name), str(path.absolute()), path.suffix.lower()
    source: ManuscriptSource
    if suffix in DOCX_SUFFIXES:
        source = DocxSource(_read(path, LARGEST_DOCX), name)
        unshown = ", ".join(source.unshown)
        remark = f"Kept in the file, but not shown here: {unshown}." if unshown else ""
        origin = Origin(place, suffix, remark=remark)
    elif is_plain_file(path):
        data = _read(path, LARGEST_FILE)
        encoding = encoding_of(data, name)
        origin = Origin(place, plain_suffix(path), encoding, remark_on_guess(data, encoding, name))
        source = origin.source_of(data)
    else:
        text, left_out = read_manuscript(path)
        source = PlainSource(text.encode(errors="replace"))
        origin = Origin(place, remark=f"{name} will be saved as plain text. {left_out}".strip())
    check_length(len(source.text))
    return source, origin


def _read(path: Path, largest: int) -> bytes:
    try:
        if path.stat().st_size > largest:
            raise ThesaurusError(f"{path} is larger than the limit of {largest // 2**20} MB.")
        if not path.is_file():
            raise ThesaurusError(f"{path} is not a regular file.")
        return path.read_bytes()
    except OSError as error:
        raise ThesaurusError(f"Could not read {path}: {error.strerror}.") from None
