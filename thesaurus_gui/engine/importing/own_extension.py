"""A LibreOffice extension that `export` wrote. It says which of its words were accepted."""

import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from ..base.errors import ThesaurusError
from ..export.mythes import ACCEPTED_LIST, IDENTIFIER, LONGEST_SENSE, REMARKS, escaped, unescaped
from ..judgements import Entry, Judgements
from ..language.spelling import fold
from ..reference.mythes import LARGEST_FILE
from .names import POS
from .parts import OPTIONAL_FIELDS, Contents, Listed, Part, Remarks


def read_own_extension(path: Path, judgements: Judgements) -> Contents | None:
    """None if another program made the file."""
    if not (files := _files(path)):
        return None
    data, listed = (each.decode(errors="replace").split("\n") for each in files)
    accepted, parts = Counter(map(fold, listed)), []
    own = {escaped(key): e for e in judgements.entries() for key in (e.corpus_key, e.key)}
    for head, label, fields in _meanings(data, path):
        kind, _, sense = label[1:-1].partition(": ")
        pos, words = POS.get(kind, "x"), []
        for field in fields:
            verdict = next((v for v, remark in REMARKS.items() if field.endswith(remark)), "")
            text = field.removesuffix(REMARKS.get(verdict, ""))
            line = fold(f"{head}|{label}|{field}")
            words.append(Listed(unescaped(text), (verdict or "synonym") * (accepted[line] > 0)))
            accepted[line] -= 1
        part = Part(unescaped(head), pos.strip("x"), unescaped(sense), words)
        if entry := own.get(f"{fold(head)}/{pos}"):
            _complete(part, entry)
        elif sense or any(word.verdict for word in words):
            part.headword = judgements.spelling(part.headword, part.pos).display
        parts.append(part)
    return Contents(parts, Remarks(), keeps_case=True, lacks=OPTIONAL_FIELDS)


def _complete(part: Part, entry: Entry) -> None:
    """The file has no part of speech for a word, and cuts a sense's name. The entry has both."""
    part.headword, part.pos = entry.display, entry.pos
    texts = {(escaped(word.text), word.verdict) for word in part.words}
    senses = [s for s in entry.senses if escaped(s[:LONGEST_SENSE]) == escaped(part.sense)]

    def difference(sense: str) -> int:
        own = (w for w in entry.words_in(sense) if w.verdict != "rejected")
        return len(texts ^ {(escaped(w.display), w.verdict) for w in own})

    part.sense = min(senses, key=difference, default=part.sense)
    held = entry.words_in(part.sense)
    for at, word in enumerate(part.words):
        same = (
            e for e in held if (escaped(e.display), e.verdict) == (escaped(word.text), word.verdict)
        )
        if found := next(same, None):
            held.remove(found)
            part.words[at] = word._replace(text=found.display, pos=found.pos)


def _meanings(data: list[str], path: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Each line's headword, label and words."""
    lines, seen = filter(None, (line.rstrip("\r") for line in data[1:])), set()
    for line in lines:
        head, _, count = line.partition("|")
        if not (fold(head) and count.isdecimal()):
            raise ThesaurusError(f"{path.name} is damaged: '{line[:60]}' should begin an entry.")
        meanings = [each.split("|") for each in islice(lines, int(count))]
        # A headword is there a second time with a curly apostrophe.
        if fold(head) not in seen:
            seen.add(fold(head))
            yield from ((head, label, fields) for label, *fields in meanings)


def _files(path: Path) -> tuple[bytes, bytes] | None:
    """The thesaurus, and the list of its accepted words."""
    if not is_zipfile(path):
        beside = path.with_name(ACCEPTED_LIST)  # The extension may have been unpacked.
        is_ours = beside.is_file() and path.suffix.lower() == ".dat"
        return (path.read_bytes(), beside.read_bytes()) if is_ours else None
    try:
        with ZipFile(path) as archive:

            def member(name: str) -> bytes:
                if archive.getinfo(name).file_size > LARGEST_FILE:
                    limit = LARGEST_FILE // 2**20
                    raise ThesaurusError(f"{path} is larger than the limit of {limit} MB.")
                return archive.read(name)

            names = archive.namelist()
            if ACCEPTED_LIST in names and (data := [n for n in names if n.endswith(".dat")]):
                return member(data[0]), member(ACCEPTED_LIST)
            if "description.xml" in names and f'"{IDENTIFIER}'.encode() in member(
                "description.xml"
            ):
                raise ThesaurusError(
                    f"{path.name} is from version 1.0.0, which did not mark the accepted words. "
                    "Export it again, or unzip it and import its .dat file to accept them all."
                )
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ThesaurusError(f"{path.name} is not a whole .oxt extension: {error}.") from None
    return None
