"""The current senses of Wiktionary's words, from the JSON files of open-dictionary."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from .senses import Sense, uses_in

PARTS_OF_SPEECH = {"Noun": "n", "Verb": "v", "Adjective": "a", "Adverb": "r"}
_LABELS = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)\s*")
_OUT_OF_USE = re.compile(
    r"obsolete|archaic|\brare|uncommon|dialect|regional|historical|nonstandard|proscribed"
    r"|in combination|heraldry|fandom|\bcant\b",
    re.IGNORECASE,
)
_ELSEWHERE = re.compile(
    r"Scot|Ireland|Irish|England|Geordie|Yorkshire|India|Philippines|Singap|Africa|Australia|\bAU\b"
    r"|Zealand|\bNZ\b|Canada|Jamaica|Caribbean|Southern|Appalachia|AAVE|MLE|Cockney|Polari"
    r"|Hong Kong"
)
_BRITAIN_OR_AMERICA = re.compile(r"(?<!Southern )\b(UK|US|Britain|British|North America)\b")
_FORM_OF = re.compile(
    r"\b(plural|form|spelling|tense|participle|indicative|misspelling|comparative|superlative"
    r"|gerund|initialism|acronym)\b[\w ]{0,12} of [^ ]+( [^ ]+){0,3}$|^See \w+",
    re.IGNORECASE,
)
_POINTER = re.compile(r"^(clipping|abbreviation|synonym|ellipsis|short) (of|for) ", re.IGNORECASE)


def _labels_and_definition(text: str) -> tuple[str, str]:
    labels = _LABELS.match(text)
    return (labels[1], text[labels.end() :]) if labels else ("", text)


def _is_current(labels: str) -> bool:
    is_local = _ELSEWHERE.search(labels) and not _BRITAIN_OR_AMERICA.search(labels)
    return not (is_local or _OUT_OF_USE.search(labels))


def _senses_of(word: str, entry: dict, is_wanted: Callable[[str, str], bool]) -> Iterator[Sense]:
    ranks: Counter[str] = Counter()
    for part in (part for each in entry["etymologies"] for part in each["partsOfSpeech"]):
        if not ((pos := PARTS_OF_SPEECH.get(part["partOfSpeech"])) and is_wanted(word, pos)):
            continue
        for each in part["senses"]:
            labels, definition = _labels_and_definition(each["sense"].partition("\n")[0])
            if _is_current(labels) and len(definition) > 2 and not _FORM_OF.search(definition):
                ranks[pos] += 1
                yield Sense(
                    "wiktionary",
                    pos,
                    [word],
                    _POINTER.sub("", definition).rstrip(".:"),
                    [*uses_in(each["examples"], [word], pos)],
                    labels={word: labels},
                    rank=ranks[pos],
                )


def wiktionary_senses(folder: Path, is_wanted: Callable[[str, str], bool]) -> list[Sense]:
    return [
        sense
        for path in sorted(folder.glob("*/*.json"))
        for word, entry in json.loads(path.read_bytes()).items()
        for sense in _senses_of(word, entry, is_wanted)
    ]
