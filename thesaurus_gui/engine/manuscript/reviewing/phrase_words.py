"""The words that a language's phrases treat in a special way, from phrases.toml in its folder."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ...language.language import language_of


class PhraseWords(NamedTuple):
    persons: frozenset[str]
    links: frozenset[str]
    plain: frozenset[str]
    labels: Mapping[str, str]  # Forms that stand for each other have the same label.


@cache
def phrase_words(code: str) -> PhraseWords:
    """They are all empty for a language without the file."""
    file = language_of(code).folder / "phrases.toml"
    lists = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    persons, links, plain = (lists.get(key, "").split() for key in ("persons", "links", "plain"))
    groups = [persons, *(group.split() for group in lists.get("alike", ()))]
    labels = {form: f"({group[0]})" for group in groups for form in group}
    return PhraseWords(frozenset(persons), frozenset(links), frozenset(plain), labels)
