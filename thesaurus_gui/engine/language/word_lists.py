"""Reads the English word lists that are parted into [sections]."""

import re
from functools import cache

from ..base.resources import resource_text


@cache
def sections(name: str) -> dict[str, list[str]]:
    """The lines of each section. An indented line continues the one before."""
    found: dict[str, list[str]] = {}
    for line in re.sub(r"\n +", " ", resource_text(f"english/{name}.txt")).splitlines():
        if line.startswith("["):
            lines = found.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            lines.append(line)
    return found


def labelled_words(name: str, section: str) -> list[tuple[str, str]]:
    """Each word of lines such as "on: depend rely", with its label. "_" stands for a space."""
    lines = (line.partition(":") for line in sections(name)[section])
    return [(word.replace("_", " "), label) for label, _, words in lines for word in words.split()]


@cache
def labels_by_word(name: str, section: str) -> dict[str, list[str]]:
    labels: dict[str, list[str]] = {}
    for word, label in labelled_words(name, section):
        labels.setdefault(word, []).append(label)
    return labels
