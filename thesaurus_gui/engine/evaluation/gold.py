"""Reads gold files: rated pairs, or words with lists of related words."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from ..base.errors import ThesaurusError
from ..language.spelling import fold
from ..metadata.numbers import plain_number
from ..reading.user_files import read_text

_POS = {"n": "n", "v": "v", "a": "a", "r": "r", "j": "a", "adj": "a", "adv": "r"}
_POS |= {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}
_LIST_COLUMNS = ("related", "neighbors", "neighbours", "synonyms")
_RATING_COLUMNS = ("score", "similarity", "rating")
_NUMBERING_COLUMNS = ("", "id", "index", "no", "nr", "row")
_TAGGED = re.compile(r"(.{2,})-([nvj])")  # As MEN writes them: sun-n.
_SHAPES = (
    "A gold file has the columns word1, word2 and score, or word and related, "
    "and optionally pos (or pos1 and pos2)."
)


@dataclass(frozen=True)
class Ratings:
    name: str
    pairs: list[tuple[str, str, float]]


@dataclass(frozen=True)
class RelatedLists:
    name: str
    queries: list[tuple[str, frozenset[str]]]


def _rows(path: Path, language: str) -> list[tuple[int, list[str]]]:
    text = read_text(path, language)
    lines = [line for line in text.split("\n")[:20] if line.strip() and not line.startswith("#")]
    used = (mark for mark in "\t;," if 2 * sum(mark in line for line in lines) > len(lines))
    reader = csv.reader(io.StringIO(text), delimiter=next(used, " "), skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise ThesaurusError(f"{path}, line {reader.line_num}: {error}.") from None
    return [(line, row) for line, row in rows if sum(map(bool, row)) and not row[0].startswith("#")]


def _word(text: str, pos: str) -> str:
    if not pos and (tagged := _TAGGED.fullmatch(text)):
        text, pos = tagged.groups()
    return f"{text}/{_POS[pos.lower()]}" if pos.lower() in _POS else text


def _header(first_row: list[str]) -> tuple[list[str], int]:
    """The names of the columns, and 1 if the first row holds them or 0 if they were guessed."""
    if any(plain_number(cell) is not None for cell in first_row[2:]):
        has_pos = first_row[2].lower() in _POS
        return ["word1", "word2", *["pos"] * has_pos, "score"], 0
    return [re.sub(r"[\s_]", "", cell.lower()) for cell in first_row], 1


def read_gold(path: Path, language: str = "") -> Ratings | RelatedLists:
    # Opening rows with only one cell are a title, and are skipped.
    rows = list(dropwhile(lambda row: sum(map(bool, row[1])) < 2, _rows(path, language)))
    header, taken = _header(rows[0][1] if rows else [])
    records = [(line, dict(zip(header, row, strict=False))) for line, row in rows[taken:]]
    numeric = [n for n in header if any(plain_number(r.get(n, "")) is not None for _, r in records)]
    # Without these names, the words are in the first columns after any row numbers.
    words: list[str] = [name for name in ("word", "word1", "word2") if name in header]
    words += [n for n in dropwhile(numeric.__contains__, header) if n not in words]
    listed = next((name for name in words[1:] if name in _LIST_COLUMNS), None)
    if listed and records:
        at = header.index(listed)
        # If the list is the last column, it may run on into further cells.
        span = slice(at, None if listed == header[-1] else at + 1)
        queries = [
            (_word(record.get(words[0], ""), record.get("pos", "")), _related(row[span]))
            for (_, record), (_, row) in zip(records, rows[taken:], strict=True)
        ]
        return RelatedLists(path.name, queries)
    after_words = [name for name in words[2:] if name in numeric]
    ratings = [name for name in _RATING_COLUMNS if name in numeric] + [
        name for name in after_words if name not in _NUMBERING_COLUMNS
    ]
    if len(words) < 2 or not ratings:
        raise ThesaurusError(f"{path} has neither ratings nor lists of related words. {_SHAPES}")
    pairs = [_pair(row, words[:2], ratings[0], f"{path}, line {line}") for line, row in records]
    return Ratings(path.name, pairs)


def _pair(row: dict[str, str], words: list[str], rating: str, place: str) -> tuple[str, str, float]:
    if not all(map(row.get, words)):
        raise ThesaurusError(f"{place}: a word is missing.")
    if (score := plain_number(row.get(rating, ""))) is None:
        raise ThesaurusError(f"{place}: the {rating} '{row.get(rating, '')}' is no number.")
    first, second = (
        _word(row[name], row.get(f"pos{n}", row.get("pos", ""))) for n, name in enumerate(words, 1)
    )
    return first, second, score


def _related(cells: list[str]) -> frozenset[str]:
    """The words of a list. Commas, semicolons, bars or cells separate them, or else spaces do."""
    items = re.split("[,;|]", ",".join(filter(None, cells)))
    items = items if len(items) > 1 else items[0].split()
    return frozenset(fold(item.replace("_", " ")) for item in items)
