"""Our list of English slurs and obscenities, which adds to those that WordNet marks."""

import re
from functools import cache

from ..base.resources import resource_text


@cache
def listed(section: str) -> frozenset[str]:
    """The words below "[section]" in the list."""
    text = resource_text("english/offensive.txt")
    body = text.partition(f"\n[{section}]\n")[2].partition("\n[")[0]
    return frozenset(word.replace("_", " ") for word in body.split())


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile("|".join(sorted(listed("stems"))))


def is_listed(word: str) -> bool:
    """Also for a phrase or a compound that holds such a word: "fuck up", "piss-poor"."""
    parts = [*word.replace("-", " ").split(), word.removesuffix("s"), word.removesuffix("es")]
    return (
        word in listed("sometimes")
        or not listed("always").isdisjoint([word, *parts])
        or bool(_pattern().search(word))
    )
