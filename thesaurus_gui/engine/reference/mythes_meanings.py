"""One meaning of a MyThes entry, which is a line "(label)|word|word (remark)".

The format leaves labels and remarks to each file's makers. resources/mythes.toml has those we know.
"""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from ..base.resources import resource_text
from ..language.spelling import fold, normalize
from .listings import Kind

_BRACKETS = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\))*)[)\]]")
_BETWEEN_REMARKS = re.compile(r"[,;/]| (?:und|oder|od\.|and|or|și) ")
_LABEL_WORD = re.compile(r"[^\s.,;/()\[\]{}-]+")
_ACCENTED = re.compile("[À-ž]")
_KINDS = (Kind.BROADER, Kind.NARROWER, Kind.SIMILAR, Kind.RELATED)


class MyThesMeaning(NamedTuple):
    parts_of_speech: tuple[str, ...]  # Only "x" if the label names none.
    gloss: str
    words: dict[str, Kind]
    opposites: tuple[str, ...]
    offensive: tuple[str, ...]
    remarks: dict[str, str]  # By word, the remarks that add something to its `Kind`.
    labels: dict[str, tuple[str, ...]]  # For each word or opposite, folded: how it is used.

    @property
    def pos(self) -> str:
        """Its one part of speech, or else "x"."""
        return self.parts_of_speech[0] if len(self.parts_of_speech) == 1 else "x"


def _or_garbled(letter: re.Match[str]) -> str:
    """LibreOffice's Spanish file has "Antï¿½nimo". This also takes "antonym" and "antònim"."""
    return rf"(?:{unicodedata.normalize('NFD', letter[0])[0]}|\?|[^ -~]{{1,3}})"


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    def compiled(items: list[str]) -> re.Pattern[str]:
        either = _ACCENTED.sub(_or_garbled, "|".join(items)).replace("*", r"\w*")
        return re.compile(rf"(?<!\w)(?:{either})(?!\w)")

    tables = tomllib.loads(resource_text("mythes.toml"))
    return {name: compiled(items) for table in tables.values() for name, items in table.items()}


@lru_cache(8_192)
def _classes(remark: str) -> frozenset[str]:
    """The names of the lists that its parts are in, with "unknown" for a part that is in none."""
    patterns, found = _patterns(), set()
    names = ("opposite", *(kind.name.lower() for kind in _KINDS), "harmless", "phrase")
    for part in _BETWEEN_REMARKS.split(remark.lower()):
        if part := part.strip().removesuffix("."):
            found.add(next((name for name in names if patterns[name].match(part)), "unknown"))
    if patterns["offensive"].search(remark.lower()):
        found.add("offensive")
    return frozenset(found)


@lru_cache(8_192)
def _usage_labels(remark: str) -> tuple[str, ...]:
    """The parts of a remark that tell of register, age, region or subject."""
    return tuple(
        part
        for part in map(str.strip, _BETWEEN_REMARKS.split(remark))
        if _classes(part) & {"harmless", "unknown"}
        and not _patterns()["unmarked"].match(part.lower().removesuffix("."))
    )


@lru_cache(1_024)
def _read_label(label: str) -> tuple[tuple[str, ...], str, frozenset[str], tuple[str, ...]]:
    """Its parts of speech and gloss, and the classes of remarks and the labels of all its words."""
    bracketed = _BRACKETS.match(label)  # The Brazilian file has a word after it.
    tag, _, gloss = (bracketed[1] if bracketed else label.strip("()[]-")).partition(":")
    # The Italian file defines the meaning after its tag: "(agg. Volgare)".
    tag = re.split(r"(?<=[a-z]\.) (?=[A-ZÀ-Ý][^.]{3})", tag)[0]
    patterns, words = _patterns(), _LABEL_WORD.findall(tag.lower())
    named = {word: pos for word in words for pos in "nvar" if patterns[pos].fullmatch(word)}
    if len(words) > 1:  # A lone letter is a tag only at the start: "(s.m.)", and not "(on a ship)".
        named = {word: pos for word, pos in named.items() if len(word) > 1 or word == words[0]}
    remark = " ".join(word for word in words if word not in named)
    # A label that we do not know is most likely a part of speech, and says nothing of the words.
    classes = _classes(remark) - {"unknown"}
    labels = _usage_labels(remark) if "harmless" in classes else ()
    return tuple(dict.fromkeys(named.values())) or ("x",), gloss.strip(), classes, labels


def word_and_remarks(field: str) -> tuple[str, list[str]]:
    """Brackets inside a word or phrase hold optional parts of it, unless we know the remark."""
    if "(" not in field and "[" not in field:
        return " ".join(field.split()), []
    remarks = []

    def taken_out(brackets: re.Match[str]) -> str:
        text = brackets[1].strip()
        before, after = (
            _BRACKETS.sub("", each) for each in (field[: brackets.start()], field[brackets.end() :])
        )
        if after.strip() and _patterns()["negation"].fullmatch(text):
            return text
        is_ending = before[-1:].isalpha() and len(text) <= 3  # "sitzen(d)"
        is_inside = is_ending or after[:1].isalpha() or (before.strip() and after.strip())
        if _classes(text) - ({"phrase", "unknown"} if is_inside else {"phrase"}):
            remarks.append(text)
        return ""

    return " ".join(_BRACKETS.sub(taken_out, field).split()), remarks


def is_offensive_remark(remark: str) -> bool:
    return "offensive" in _classes(remark)


def meaning_of(line: str, keeps_offensive: bool = False) -> MyThesMeaning:
    label, *fields = normalize(line).split("|")
    parts_of_speech, gloss, of_all, labels_of_all = _read_label(label.strip())
    words, opposites, offensive, shown, labels = {}, [], [], {}, {}
    for word, remarks in map(word_and_remarks, fields):
        if not word or "\ufffd" in word:  # The file has lost one of its letters.
            continue
        classes = of_all.union(*map(_classes, remarks))
        labels[fold(word)] = sum(map(_usage_labels, remarks), labels_of_all)
        if "offensive" in classes:
            offensive.append(word)
            if not keeps_offensive:
                continue
            classes -= {"unknown"}
        if "opposite" in classes:
            opposites.append(word)
            continue
        otherwise = Kind.RELATED if "unknown" in classes else Kind.SYNONYM
        words[word] = next((kind for kind in _KINDS if kind.name.lower() in classes), otherwise)
        if informative := [each for each in remarks if _classes(each) & {"harmless", "unknown"}]:
            shown[word] = ", ".join(informative)
    return MyThesMeaning(
        parts_of_speech, gloss, words, tuple(opposites), tuple(offensive), shown, labels
    )
