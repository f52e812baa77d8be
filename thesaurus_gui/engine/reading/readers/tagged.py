"""Running text in which each word carries its tag, as in "otter_NN" or "otter/nn/otter"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...base.errors import Message
from ...language.tagsets import best_tagset
from ..file import File
from ..parts import Part
from ..report import READ_AS_TEXT, Unreadable
from .columns import Rows, column, inferred_roles
from .vertical import token_lines

_SEPARATORS = "_/|"
_ITEM = re.compile(r"</?[A-Za-z][^<>\n]*>(?![_/|])|\S+")
_DECORATION = re.compile(r"[\[\]]|={5,}")  # The Penn Treebank's, around phrases and paragraphs.


class Tagging(NamedTuple):
    separator: str
    roles: list[str]
    sample: Rows


def find_tagging(opening: str) -> Tagging | None:
    """How the words of a text are tagged, or None if they are not."""
    items = [n for n in _ITEM.findall(opening[:8000]) if n[0] != "<" and not _DECORATION.match(n)]
    for separator in _SEPARATORS:
        tagged = [item for item in items if separator in item[1:-1]]
        if len(tagged) < max(3, 0.8 * len(items)):
            continue
        splits = 2 if sum(item.count(separator) > 1 for item in tagged) > 0.8 * len(tagged) else 1
        rows = [item.rsplit(separator, splits) for item in tagged]
        # Lists of paths or identifiers look alike, but have no full stops as tokens.
        has_stops = any(row[0] in (".", ",") for row in rows)
        roles = inferred_roles(rows) if splits == 2 else ["word", "tag"]
        if roles and (has_stops or best_tagset(column(rows, roles.index("tag")))):
            return Tagging(separator, roles, rows)
    return None


def read_tagged(file: File) -> Iterator[Part]:
    if tagging := find_tagging(file.opening()):
        yield from token_lines(file, _as_vertical(file, tagging), tagging.roles, tagging.sample)
    elif file.opening().strip():
        raise Unreadable(Message("expected tagged words, such as otter_NN", READ_AS_TEXT))


def _as_vertical(file: File, tagging: Tagging) -> Iterator[str]:
    lines = [line for line in file.opening()[:8000].split("\n") if tagging.separator in line]
    stops = sum(line.split()[-1][0] in ".!?'\"" for line in lines)
    is_wrapped = 0 < stops < len(lines) / 2 or len(lines) == 1
    for line in file.lines():
        for item in _ITEM.findall(line):
            if item[0] == "<" and item[-1] == ">":
                yield item
            elif not _DECORATION.fullmatch(item):
                yield "\t".join(item.rsplit(tagging.separator, len(tagging.roles) - 1))
        if not is_wrapped or not line.strip():
            yield ""
