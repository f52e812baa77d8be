"""Puts what a user types into the form in which an entry keeps it."""

import re
from collections.abc import Iterable

from ...language.spelling import normalize

_BREAKING_SPACE = re.compile(r"[^\S\u00a0\u2007\u202f]+")


def storable(text: str) -> str:
    """Puts "?" for what UTF-8 cannot hold, such as a byte of a mis-encoded command line."""
    return text.encode(errors="replace").decode()


def one_line(text: str) -> str:
    """With single spaces between its words. A no-break space is the writer's choice, and stays."""
    return _BREAKING_SPACE.sub(" ", storable(text).strip())


def sense_name(text: str) -> str:
    return one_line(normalize(text))


def joined_once(between: str, *texts: str) -> str:
    """Joins texts, leaving out the empty and the repeated ones."""
    return between.join(dict.fromkeys(filter(None, texts)))


def label_names(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(sense_name, texts))))
