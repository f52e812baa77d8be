"""A LibreOffice thesaurus: an extension, or the .dat file of one."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from ..base.errors import ThesaurusError
from ..export.mythes import ACCEPTED_LIST, IDENTIFIER
from ..language.spelling import fold
from ..reference.listings import Kind
from ..reference.mythes import LARGEST_FILE, meaning_of, read_mythes
from .parts import Contents, Listed, Part

_VERDICTS = {Kind.BROADER: "broader", Kind.NARROWER: "narrower", Kind.RELATED: "related"}
_OWN_LABEL = re.compile(r"\(\w+: (.*)\)")
_ALL_ACCEPTED = "A MyThes file does not say who chose its words, so they all count as accepted."


def read_extension(path: Path, language: str) -> Contents:
    thesaurus, accepted = read_mythes(path, language), _accepted(path)
    parts = []
    for headword in filter(None, thesaurus.words()):
        lines = thesaurus.lines(headword)
        meanings = [*map(meaning_of, lines)]
        unnamed = Counter(meaning.pos for meaning in meanings if not meaning.gloss)
        numbers: Counter[str] = Counter()
        for line, meaning in zip(lines, meanings, strict=True):
            label, *fields = line.split("|")
            numbers[meaning.pos] += 1
            sense = named[1] if (named := _OWN_LABEL.fullmatch(label)) else meaning.gloss
            if accepted is None and not sense and unnamed[meaning.pos] > 1:
                sense = str(numbers[meaning.pos])
            words = [
                word
                if accepted is None or fold(f"{headword}|{label}|{field}") in accepted
                else word._replace(verdict="")
                for field in fields
                for word in _words(label, field)
            ]
            pos = "" if meaning.pos == "x" else meaning.pos
            parts.append(Part(_unescaped(headword), pos, _unescaped(sense), words))
    return Contents(parts, [_ALL_ACCEPTED] if accepted is None else [], keeps_case=False)


def _words(label: str, field: str) -> Iterator[Listed]:
    meaning = meaning_of(f"{label}|{field}", keeps_offensive=True)
    for text, kind in meaning.words.items():
        labels = ("offensive",) if not meaning_of(f"{label}|{field}").words else ()
        yield Listed(_unescaped(text), _VERDICTS.get(kind, "synonym"), labels=labels)
    for text in meaning.opposites:
        yield Listed(_unescaped(text), "antonym")


def _unescaped(text: str) -> str:
    return text.replace("¦", "|")


def _accepted(path: Path) -> set[str] | None:
    """The lines of the list in one of our own extensions. None if another program made the file."""
    if not is_zipfile(path):
        beside = path.with_name(ACCEPTED_LIST)  # The extension may have been unpacked.
        return _lines(beside.read_bytes()) if beside.is_file() else None
    try:
        with ZipFile(path) as archive:

            def member(name: str) -> bytes:
                with archive.open(name) as file:
                    return file.read(LARGEST_FILE)

            if ACCEPTED_LIST in (names := archive.namelist()):
                return _lines(member(ACCEPTED_LIST))
            if "description.xml" in names and f'"{IDENTIFIER}'.encode() in member(
                "description.xml"
            ):
                raise ThesaurusError(
                    f"{path.name} is from version 1.0.0, which did not mark the accepted words. "
                    "Export it again, or unzip it and import its .dat file to accept them all."
                )
    except (BadZipFile, zlib.error) as error:
        raise ThesaurusError(f"{path.name} is not a whole .oxt extension: {error}.") from None
    return None


def _lines(data: bytes) -> set[str]:
    return {*map(fold, data.decode(errors="replace").split("\n"))}
