"""A MyThes thesaurus, as LibreOffice has them: a .dat file, alone or in an .oxt extension.

The first line names the encoding. Each entry is a line "word|number of meanings", and then a line
"(part of speech)|word|word (remark)" for each meaning. The .idx file is not needed.
"""

import codecs
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, is_zipfile

import numpy as np

from ..base.errors import ThesaurusError
from ..language.spelling import fold, normalize
from .listings import Kind, Listing, Nearness, ReferenceSense, Standing, WordLink

LARGEST_FILE = 2**27  # bytes
_HEAD = re.compile(r"^([^|\n]+)\| *(\d{1,4})[^\S\n]*$", re.MULTILINE)
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}  # MyThes's own.
# How labels and remarks begin, in the languages of LibreOffice's thesauri.
_PARTS_OF_SPEECH = {
    "r": re.compile(r"adv|avv|нареч|присл"),
    "a": re.compile(r"adj|agg|прил|прикм"),
    "v": re.compile(r"verb|(v|vb|tr|intr|prnl)\b|глаг|дієсл"),
    "n": re.compile(r"noun|nom\b|subst|sust|sost|(n|s|m|f)\b|сущ|імен"),
}
_OPPOSITE = re.compile(r"ant[oóô]n|ant\b|gegen(wort|teil|satz)|contrai?r|opposite|антон|ellentét")
_OFFENSIVE = re.compile(
    r"vulg|volg|wulg|derb\b|obs[cz][eéèö]n|offens|derog|slur|injur|grossi|malson|despect|abwert"
    r"|p[eé][jy]orat|beleidig|diskrimin|rassist|вульг|груб|бран"
)
_KINDS = {
    Kind.BROADER: re.compile(r"generic|oberbegriff|terme géné|término gen|pojęcie nadrz|hyperon"),
    Kind.NARROWER: re.compile(r"specific|unterbegriff|terme spéc|pojęcie podrz|hypon"),
    Kind.SIMILAR: re.compile(r"similar"),
    Kind.RELATED: re.compile(r"related"),
}


class _Meaning(NamedTuple):
    pos: str
    gloss: str
    words: dict[str, Kind]
    opposites: tuple[str, ...]


def meaning_of(line: str, keeps_offensive: bool = False) -> _Meaning:
    label, *fields = normalize(line).split("|")
    tag, _, gloss = label.strip(" ()[]-").partition(":")
    pos = next((p for p, name in _PARTS_OF_SPEECH.items() if name.match(tag.lower())), "x")
    words, opposites = {}, []
    for field in fields:
        remarks = [each.strip().lower() for each in _REMARK.findall(field)]
        word = " ".join(_REMARK.sub("", field).split())
        if not word or (not keeps_offensive and any(map(_OFFENSIVE.match, remarks))):
            continue
        if any(map(_OPPOSITE.match, [*remarks, tag.lower()])):
            opposites.append(word)
        else:
            kinds = (kind for kind, name in _KINDS.items() if any(map(name.match, remarks)))
            words[word] = next(kinds, Kind.SYNONYM)
    return _Meaning(pos, gloss.strip(), words, tuple(opposites))


def _shares(count: int) -> list[float]:
    """The file has no frequencies, but tends to give the commoner meanings first."""
    total = sum(1 / number for number in range(1, count + 1))
    return [1 / (number * total) for number in range(1, count + 1)]


class MyThes:
    source = "mythes"

    def __init__(self, text: str) -> None:
        self._text = text
        self._spans: dict[str, list[tuple[int, int]]] = {}
        heads = list(_HEAD.finditer(text))
        ends = [head.start() for head in heads[1:]] + [len(text)]
        for head, end in zip(heads, ends, strict=False):
            word = fold(_REMARK.sub("", head[1]) if "(" in head[1] else head[1])
            self._spans.setdefault(word, []).append((head.end(), end))
        self._all_meanings = lru_cache(4_096)(self._read_meanings)

    def lines(self, word: str) -> list[str]:
        """The line of each of the word's meanings, as the file has it."""
        bodies = (self._text[start:end] for start, end in self._spans.get(word, ()))
        return [line for body in bodies for line in body.split("\n") if "|" in line]

    def _read_meanings(self, word: str) -> list[_Meaning]:
        return [*map(meaning_of, self.lines(word))]

    def _meanings(self, word: str, pos: str) -> list[_Meaning]:
        return [m for m in self._all_meanings(word) if "x" in (pos, m.pos) or m.pos == pos]

    def parts_of_speech(self, word: str) -> list[str]:
        letters = [meaning.pos for meaning in self._all_meanings(word)]
        return sorted(dict.fromkeys(letters), key=letters.count, reverse=True)

    def listing(self, word: str, pos: str) -> Listing:
        meanings = self._meanings(word, pos)
        shares = _shares(len(meanings))
        senses = [
            ReferenceSense(at + 1, shares[at], opposites=meaning.opposites)
            for at, meaning in enumerate(meanings)
        ]
        links = [
            WordLink(other, kind, at, self._share(fold(other), pos, {word, *meaning.words}))
            for at, meaning in enumerate(meanings)
            for other, kind in meaning.words.items()
            if fold(other) != word
        ]
        return Listing(tuple(senses), tuple(links), dict(self._near_opposites(meanings, pos)))

    def _share(self, word: str, pos: str, companions: set[str]) -> float:
        """That of the word's meaning that has most of the companions."""
        meanings = self._meanings(word, pos)
        overlaps = [len(companions.intersection(meaning.words)) for meaning in meanings]
        if not any(overlaps):
            return 1 / (len(meanings) + 2)
        return _shares(len(meanings))[overlaps.index(max(overlaps))]

    def _near_opposites(self, meanings: list[_Meaning], pos: str) -> Iterator[tuple[str, float]]:
        for share, meaning in reversed([*zip(_shares(len(meanings)), meanings, strict=True)]):
            for opposite in meaning.opposites:
                for first in self._meanings(fold(opposite), pos)[:1]:
                    near = (word for word, kind in first.words.items() if kind <= Kind.SIMILAR)
                    yield from ((fold(word), share / 2) for word in near)

    def standing(self, word: str, pos: str) -> Standing:
        return Standing(senses=len(self._meanings(word, pos)))

    def nearness(self, word: str, pos: str, others: list[str]) -> Nearness:
        """Both measures come from the synonyms that a meaning shares with the other word."""
        own = [{word, *meaning.words} for meaning in self._meanings(word, pos)]
        paths, wording = np.zeros((2, len(own), len(others)))
        for column, other in enumerate(others):
            theirs = {other}.union(*(meaning.words for meaning in self._meanings(other, pos)))
            for row, words in enumerate(own):
                if shared := len(words & theirs):
                    paths[row, column] = shared / (len(words) * len(theirs))
                    wording[row, column] = shared / (len(words) * len(theirs)) ** 0.5
        return Nearness(paths, wording)

    def definition(self, word: str, pos: str, number: int) -> str | None:
        return self._meanings(word, pos)[number - 1].gloss or None

    def words(self) -> list[str]:
        return list(self._spans)


def _thesaurus_in(archive: ZipFile, path: Path, language: str) -> str:
    """Spelling and hyphenation data may be named .dat too, but they have no .idx beside them."""
    names = archive.namelist()
    found = [name for name in names if name.lower().endswith(".dat") and "__MACOSX" not in name]
    found = [name for name in found if f"{name[:-4]}.idx" in names] or found
    if not found:
        raise ThesaurusError(f"{path} holds no thesaurus: there is no .dat file in it.")
    in_language = re.compile(rf"(^|[/_-]){re.escape(language)}[_.-]", re.IGNORECASE)
    return min(found, key=lambda name: (not in_language.search(name), name))


def _bytes_of(path: Path, language: str) -> bytes:
    if path.suffix.lower() == ".oxt" or is_zipfile(path):
        with ZipFile(path) as archive, archive.open(_thesaurus_in(archive, path, language)) as file:
            return file.read(LARGEST_FILE + 1)
    with path.open("rb") as plain:
        return plain.read(LARGEST_FILE + 1)


def _decoded(data: bytes, path: Path) -> str:
    """A byte order mark, which an editor adds, is truer than the first line."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF8)):
        name = "UTF-8" if data.startswith(codecs.BOM_UTF8) else "UTF-16"
    else:
        name = "".join(data[:80].decode("latin-1").lower().split()[:1])
    try:
        return data.decode(_ENCODING_NAMES.get(name, name or "?"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ThesaurusError(
            f"{path} says that its encoding is {name.upper()}, but line {line} is not. "
            "Correct its first line, or save it in that encoding."
        ) from None
    except (LookupError, ValueError):
        raise ThesaurusError(
            f"{path} is not a MyThes thesaurus: its first line should name an encoding, "
            "such as UTF-8."
        ) from None


def read_mythes(path: Path, language: str) -> MyThes:
    """`language` chooses among the thesauri of an extension that has several."""
    try:
        status = path.stat()
        return _read(path.absolute(), language, (status.st_mtime_ns, status.st_size))
    except OSError as error:
        raise ThesaurusError(f"Could not read {path}: {error.strerror or error}.") from None
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ThesaurusError(f"{path} is not a whole .oxt extension: {error}.") from None


@lru_cache(2)
def _read(path: Path, language: str, version: tuple[int, int]) -> MyThes:
    """`version` has a file read again when it changes."""
    if path.suffix.lower() == ".idx":
        raise ThesaurusError(f"{path} is only an index. Choose the .dat file beside it.")
    if len(data := _bytes_of(path, language)) > LARGEST_FILE:
        raise ThesaurusError(f"{path} is larger than the limit of {LARGEST_FILE // 2**20} MB.")
    thesaurus = MyThes(_decoded(data, path).replace("\r\n", "\n").replace("\r", "\n"))
    if not any(map(thesaurus.parts_of_speech, thesaurus.words())):
        raise ThesaurusError(
            f"{path} has no entries. Each should be a line such as 'cold|1', and then a line "
            "such as '(adj)|chilly|icy' for each meaning."
        )
    return thesaurus
