"""A MyThes thesaurus, as LibreOffice has them: a .dat file, alone or in an .oxt extension.

The first line names the encoding. Each entry is a line "word|number of meanings", and then a line
"(part of speech)|word|word (remark)" for each meaning. The .idx file is not needed.
"""

import codecs
import re
import zlib
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

import numpy as np

from ..base.charsets import codec_for
from ..base.errors import ThesaurusError, first_few
from ..language.language import language_of
from ..language.spelling import fold
from ..reading.mojibake import repair_mojibake
from .listings import Kind, Listing, Nearness, Reference, ReferenceSense, Standing, WordLink
from .mythes_meanings import MyThesMeaning, is_offensive_remark, meaning_of, word_and_remarks

LARGEST_FILE = 2**27  # bytes
_HEAD = re.compile(r"^([^|\n]*)\|[ \t]*(\d{1,4})\|?[^\S\n]*$", re.MULTILINE)
_LABEL = re.compile(r"\s*(?:-|[(\[][^()]*[)\]])?\s*")
_ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}  # MyThes's own.
_LINES_NAMED, _ENTRIES_SAMPLED = 5, 150


def _shares(count: int) -> list[float]:
    """The file has no frequencies, but tends to give the commoner meanings first."""
    total = sum(1 / number for number in range(1, count + 1))
    return [1 / (number * total) for number in range(1, count + 1)]


def _heads(text: str) -> list[re.Match[str]]:
    """The lines that begin entries. A meaning may look like one: "(noun)|12" under "dozen|1"."""
    heads: list[re.Match[str]] = []
    for line in _HEAD.finditer(text):
        last = heads[-1] if heads and _LABEL.fullmatch(line[1]) else None
        if not last or text.count("\n", last.end(), line.start()) > int(last[2]):
            heads.append(line)
    return heads


class MyThes(Reference):
    source = "mythes"

    def __init__(self, text: str, name: str, language: str) -> None:
        self.name = name  # Of the .dat file, which may be in an extension.
        self._text, self._orthography = text, language_of(language).orthography
        self._spans: dict[str, list[tuple[int, int]]] = {}
        self._offensive_heads: set[tuple[int, int]] = set()
        heads = _heads(text)
        starts = [head.start() for head in heads] + [len(text)]
        self._strays = [(text.find("\n") + 1, starts[0])]  # The spans that belong to no entry.
        for head, limit in zip(heads, starts[1:], strict=True):
            span = head.end(), self._end_of_meanings(head.end(), limit, int(head[2]))
            if span[1] < limit - 1:
                self._strays.append((span[1], limit))
            word, remarks = word_and_remarks(head[1])
            self._spans.setdefault(fold(word), []).append(span)
            if any(map(is_offensive_remark, remarks)):
                self._offensive_heads.add(span)
        self._all_meanings = lru_cache(4_096)(self._read_meanings)

    def _end_of_meanings(self, start: int, limit: int, count: int) -> int:
        """Lines past the entry's count may be those of another, whose first line is damaged."""
        while count and start + 1 < limit:
            if (end := self._text.find("\n", start + 1, limit)) < 0:
                end = limit
            count -= not self._text[start:end].isspace()
            start = end
        return start

    @cached_property
    def warnings(self) -> list[str]:
        numbers, line, counted = [], 1, 0
        for start, end in self._strays:
            line, counted = line + self._text.count("\n", counted, start), start
            lines = enumerate(self._text[start:end].split("\n"), line)
            numbers += [number for number, text in lines if text.strip()]
        if not numbers:
            return []
        named = first_few([*map(str, numbers)], _LINES_NAMED)
        return [
            f"{self.name}: lines that belong to no entry were left out ({named}). "
            "Check the number of meanings that the entry before them gives."
        ]

    def _spans_of(self, word: str) -> list[tuple[int, int]]:
        """The file may have "coeur" for "cœur"."""
        spellings = word, *self._orthography.spellings_of(word)
        return next(filter(None, map(self._spans.get, spellings)), [])

    def lines(self, word: str) -> list[str]:
        """The line of each of the word's meanings, as the file has it."""
        bodies = (self._text[start:end] for start, end in self._spans_of(word))
        return [line for body in bodies for line in body.split("\n") if "|" in line]

    @cached_property
    def sample(self) -> tuple[str, ...]:
        """Some hundreds of different words from all over the file."""
        heads, found = self.words(), []
        for head in heads[:: max(len(heads) // _ENTRIES_SAMPLED, 1)]:
            words = [word for meaning in self._all_meanings(head) for word in meaning.words]
            found += [head, *words[: max(4, _ENTRIES_SAMPLED // len(heads))]]
        return tuple(dict.fromkeys(map(fold, found)))

    def _read_meanings(self, word: str) -> list[MyThesMeaning]:
        return [*map(meaning_of, self.lines(word))]

    def _meanings(self, word: str, pos: str) -> list[MyThesMeaning]:
        meanings = self._all_meanings(word)
        return [m for m in meanings if pos == "x" or not {pos, "x"}.isdisjoint(m.parts_of_speech)]

    def parts_of_speech(self, word: str) -> list[str]:
        letters = [pos for meaning in self._all_meanings(word) for pos in meaning.parts_of_speech]
        return sorted(dict.fromkeys(letters), key=letters.count, reverse=True)

    def listing(self, word: str, pos: str) -> Listing:
        meanings = self._meanings(word, pos)
        shares = _shares(len(meanings))
        senses = [
            ReferenceSense(at + 1, shares[at], opposites=meaning.opposites, remarks=meaning.remarks)
            for at, meaning in enumerate(meanings)
        ]
        links = [
            WordLink(other, kind, at, self._share(fold(other), pos, {word, *meaning.words}))
            for at, meaning in enumerate(meanings)
            for other, kind in meaning.words.items()
            if fold(other) != word
        ]
        # A word may be crude in one meaning and harmless in another, which then has its link.
        offensive = {fold(other) for meaning in meanings for other in meaning.offensive}
        offensive -= {fold(link.word) for link in links}
        near = dict(self._near_opposites(meanings, pos))
        return Listing(tuple(senses), tuple(links), near, frozenset(offensive))

    def _share(self, word: str, pos: str, companions: set[str]) -> float:
        """The share of the word's meaning that lists most of the `companions`."""
        meanings = self._meanings(word, pos)
        overlaps = [len(companions.intersection(meaning.words)) for meaning in meanings]
        if not any(overlaps):
            return 1 / (len(meanings) + 2)
        return _shares(len(meanings))[overlaps.index(max(overlaps))]

    def _near_opposites(
        self, meanings: list[MyThesMeaning], pos: str
    ) -> Iterator[tuple[str, float]]:
        for share, meaning in reversed([*zip(_shares(len(meanings)), meanings, strict=True)]):
            for opposite in meaning.opposites:
                for first in self._meanings(fold(opposite), pos)[:1]:
                    near = (word for word, kind in first.words.items() if kind <= Kind.SIMILAR)
                    yield from ((fold(word), share / 2) for word in near)

    def standing(self, word: str, pos: str) -> Standing:
        meanings, spans = self._meanings(word, pos), self._spans_of(word)
        # A file marks a headword on its own line, or where the word stands among its synonyms.
        is_offensive = bool(meanings) and (
            self._offensive_heads.issuperset(spans)
            or all(word in map(fold, m.offensive) for m in meanings)
        )
        opposites = frozenset(fold(each) for meaning in meanings for each in meaning.opposites)
        return Standing(senses=len(meanings), opposites=opposites, is_offensive=is_offensive)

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
        return Nearness(paths, wording, np.zeros_like(paths))

    def definition(self, word: str, pos: str, number: int) -> str | None:
        return self._meanings(word, pos)[number - 1].gloss or None

    def remarks(self, word: str, pos: str, head: str = "", number: int = 0) -> tuple[str, ...]:
        """Where the head's entry has none, the word's own entry may list it among its synonyms."""
        theirs, own = self._meanings(head, pos), self._meanings(word, pos)
        theirs = theirs[number - 1 : number] if number else [m for m in theirs if word in m.labels]
        own = [each for each in own if head in each.labels] or own
        found = (each.labels.get(word) for each in (*theirs[:1], *own[:1]))
        return next(filter(None, found), ())

    def words(self) -> list[str]:
        return list(filter(None, self._spans))


def _thesaurus_in(archive: ZipFile, path: Path, language: str) -> str:
    """Spelling and hyphenation data may be named .dat too, but they have no .idx beside them."""
    names = archive.namelist()
    found = [name for name in names if name.lower().endswith(".dat") and "__MACOSX" not in name]
    found = [name for name in found if f"{name[:-4]}.idx" in names] or found
    if not found:
        raise ThesaurusError(f"{path} holds no thesaurus: there is no .dat file in it.")
    in_language = re.compile(rf"(^|[/_-]){re.escape(language)}[_.-]", re.IGNORECASE)
    return min(found, key=lambda name: (not in_language.search(name), name))


def _name_and_bytes(path: Path, language: str) -> tuple[str, bytes]:
    if path.suffix.lower() == ".oxt" or is_zipfile(path):
        with ZipFile(path) as archive, archive.open(_thesaurus_in(archive, path, language)) as file:
            return file.name.rpartition("/")[2], file.read(LARGEST_FILE + 1)
    with path.open("rb") as plain:
        return path.name, plain.read(LARGEST_FILE + 1)


def _decoded(data: bytes, path: Path) -> str:
    """A byte order mark, which an editor adds, overrides the encoding in the first line."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF8)):
        name = "UTF-8" if data.startswith(codecs.BOM_UTF8) else "UTF-16"
    else:
        name = "".join(data[:80].decode("latin-1").lower().split()[:1])
    try:
        return data.decode(codec_for(_ENCODING_NAMES.get(name, name or "ascii")))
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
    """`version` is only a part of the cache's key, so that a changed file is read again."""
    if path.suffix.lower() == ".idx":
        raise ThesaurusError(f"{path} is only an index. Choose the .dat file beside it.")
    name, data = _name_and_bytes(path, language)
    if len(data) > LARGEST_FILE:
        raise ThesaurusError(f"{path} is larger than the limit of {LARGEST_FILE // 2**20} MB.")
    text = _decoded(data, path).replace("\r\n", "\n").replace("\r", "\n")
    thesaurus = MyThes(repair_mojibake(text), name, language)
    if not any(map(thesaurus.parts_of_speech, thesaurus.words())):
        raise ThesaurusError(
            f"{path} has no entries. Each should be a line such as 'cold|1', and then a line "
            "such as '(adj)|chilly|icy' for each meaning."
        )
    return thesaurus
