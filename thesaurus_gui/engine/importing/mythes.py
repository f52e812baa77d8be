"""Another program's LibreOffice thesaurus: an extension, or the .dat file of one."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..export.mythes import unescaped
from ..reference.listings import Kind
from ..reference.mythes import read_mythes
from ..reference.mythes_meanings import meaning_of
from .parts import OPTIONAL_FIELDS, Contents, Listed, Part, Remarks

_VERDICTS = {Kind.BROADER: "broader", Kind.NARROWER: "narrower", Kind.RELATED: "related"}
_OWN_LABEL = re.compile(r"\(\w+: (.*)\)")
_ALL_ACCEPTED = "A MyThes file does not say who chose its words, so they all count as accepted."


def read_extension(path: Path, language: str) -> Contents:
    thesaurus, remarks = read_mythes(path, language), Remarks()
    remarks.say(_ALL_ACCEPTED)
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
            if not sense and unnamed[meaning.pos] > 1:
                sense = str(numbers[meaning.pos])
            words = [word for field in fields for word in _words(label, field)]
            pos = "" if meaning.pos == "x" else meaning.pos
            parts.append(Part(unescaped(headword), pos, unescaped(sense), words))
    return Contents(parts, remarks, keeps_case=False, lacks=OPTIONAL_FIELDS - {"labels"})


def _words(label: str, field: str) -> Iterator[Listed]:
    meaning = meaning_of(f"{label}|{field}", keeps_offensive=True)
    for text, kind in meaning.words.items():
        labels = ("offensive",) if not meaning_of(f"{label}|{field}").words else ()
        yield Listed(unescaped(text), _VERDICTS.get(kind, "synonym"), labels=labels)
    for text in meaning.opposites:
        yield Listed(unescaped(text), "antonym")
